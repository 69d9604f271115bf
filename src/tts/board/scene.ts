// All that a campaign shows on the table: the mode's board, what a lifted piece lights, arrows and close-ups.
import type { Entry, Kinds } from "../../engine/game";
import { PUBLIC, type Party } from "../../engine/prompt";
import type { Session } from "../../engine/session";
import type { View } from "../../engine/view";
import type { Mode } from "../../shell/mode";
import type { Fixtures } from "./fixtures";
import type { Pieces } from "./pieces";
import { emptyRecord } from "../../lib/native";
import type { Board, CameraShot, Piece, Reach, Trail } from "../../shell/board/board";
import { arrowsOf } from "../../shell/board/trails";
import { removeSpentCases } from "../case/hand-out";
import { announce, warn } from "../chat";
import { CANVAS, SCENERY, SURFACE } from "../tags";
import { BARE, lookOf } from "./bodies";
import { look } from "./camera";
import { tintOf } from "./tint";

const NONE: readonly Piece[] = [];
/** Where the scenery lies while it is switched off: under the floor. */
const STOWED = -2;

/** What a scene needs of its campaign. */
interface Source<K extends Kinds> {
  readonly mode: Mode<K>;
  readonly session: Session<K>;
  readonly pieces: Pieces;
  readonly fixtures: Fixtures;
  view(viewer: Party): View<K>;
}

export class Scene<K extends Kinds> {
  private board: Board | undefined;
  /** The pieces that glow for each lifted one. */
  private readonly glowing = emptyRecord<Reach["marks"]>();
  private lit: { readonly piece: string; readonly pieces: readonly Piece[] } | undefined;

  constructor(private readonly campaign: Source<K>) {}

  draw(): void {
    const { campaign, board: was } = this;
    const { presenter, rules } = campaign.mode;
    const { pieces } = campaign;
    const view = campaign.view(PUBLIC);
    const board = presenter.board(view, pieces.bodies.look);
    const arrows = pieces.bodies.look === "bare" ? NONE : arrowsOf(presenter, view);
    const lists = [board.pieces, board.closeUp?.pieces ?? NONE, this.lit?.pieces ?? NONE, arrows];
    const { secrets } = presenter;
    if (secrets) for (const side of rules.sides) lists.push(secrets(campaign.view(side)));
    pieces.draw(board.groups ? lists.concat(board.groups) : lists);
    pieces.drawLines(board.linesKey, board.lines);
    this.board = board;
    if (was) this.follow(was, board);
  }

  /** The view of the whole map. */
  mapShot(): CameraShot {
    return this.campaign.mode.presenter.shot(this.campaign.view(PUBLIC));
  }

  /** Points a player's camera at the whole map. */
  frameMap(player: Player): void {
    look(player, this.mapShot());
  }

  /** Points it at the close-up of the battle or the ending, or else at the map. */
  frameAction(player: Player): void {
    look(player, this.board?.closeUp?.shot ?? this.mapShot());
  }

  /** Cameras go to a new close-up, and come back when the last battle is over. */
  private follow({ battles: before = [], closeUp }: Board, now: Board): void {
    const { battles = [] } = now;
    const ended = before.filter((battle) => !battles.includes(battle));
    if (ended.length > 0) removeSpentCases(this.campaign.session.state.id, ended);
    if (closeUp?.id === now.closeUp?.id && (ended.length === 0 || battles.length > 0)) return;
    for (const player of Player.getPlayers()) this.frameAction(player);
  }

  /** A player who leaves lets go of a piece without any event. */
  dimIfLetGo(): void {
    const piece = this.lit?.piece;
    if (piece !== undefined && this.campaign.pieces.objectOf(piece)?.held_by_color === undefined) this.light(piece);
  }

  /** Shows where a lifted piece may go, or without a reach stops showing it. */
  light(piece: string, reach?: Reach): void {
    const { pieces } = this.campaign;
    for (const mark of this.glowing[piece] ?? []) pieces.objectOf(mark.piece)?.highlightOff();
    this.glowing[piece] = reach?.marks;
    for (const mark of reach?.marks ?? []) pieces.objectOf(mark.piece)?.highlightOn(tintOf(mark.color));
    const more = reach && reach.marks.length > 0 ? this.board?.lit?.(piece, reach) : undefined;
    if (!more && this.lit?.piece !== piece) return;
    this.lit = more && { piece, pieces: more };
    this.draw();
  }

  /** Pings the last move in the news, if anyone but its maker is seated. */
  ping(news: readonly Entry<K["event"]>[], actor: Player | undefined): void {
    const { campaign } = this;
    const { trail } = campaign.mode.presenter;
    if (!trail || campaign.pieces.bodies.look === "bare") return;
    let last: Trail | undefined;
    for (const entry of news) if (entry.audience === PUBLIC) last = trail(campaign.view(PUBLIC), entry) ?? last;
    if (!last) return;
    const seated = Player.getPlayers().filter(({ color }) => color !== "Grey");
    const { x, z } = last.points[last.points.length - 1];
    if (seated.some(({ color }) => color !== actor?.color)) (actor ?? seated[0]).pingTable({ x, y: SURFACE, z });
  }

  /** Switches all that TTS has not been seen to draw well. The choice is kept in the save. */
  toggleDecoration(player: Player): void {
    if (player.host !== true) return warn(player, "Only the host can switch the decoration.");
    const { fixtures, pieces } = this.campaign;
    const off = pieces.bodies.look !== "bare";
    fixtures.get(CANVAS)?.setGMNotes(off ? BARE : "");
    pieces.bodies.look = lookOf(fixtures);
    if (!off && pieces.bodies.look === "bare")
      return warn(player, "This save has no decoration. The upgrade command adds it.");
    fixtures.get(SCENERY)?.setPosition({ x: 0, y: off ? STOWED : 0, z: 0 });
    this.lit = undefined;
    pieces.forget();
    this.draw();
    announce(off ? "The decoration is off. Type !decor to bring it back." : "The decoration is on.");
  }
}
