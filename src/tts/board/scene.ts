// All that a campaign shows on the table: the mode's board, what a lifted piece lights, arrows and close-ups.
import type { Entry, Kinds } from "../../engine/game";
import { type Party, PUBLIC } from "../../engine/prompt";
import type { Session } from "../../engine/session";
import type { View } from "../../engine/view";
import { lastOf } from "../../lib/memo";
import { emptyRecord } from "../../lib/native";
import type { Board, CameraShot, Piece, Reach, Trail } from "../../shell/board/board";
import { TETHER } from "../../shell/board/forces";
import { arrowsOf } from "../../shell/board/trails";
import type { Mode } from "../../shell/mode";
import { removeSpentCases } from "../case/hand-out";
import { announce, warn } from "../chat";
import { CANVAS, SCENERY, SURFACE } from "../tags";
import { BARE, lookOf } from "./bodies";
import { look } from "./camera";
import type { Fixtures } from "./fixtures";
import type { Pieces } from "./pieces";
import { keepTethered } from "./tether";
import { tintOf } from "./tint";

const NONE: readonly Piece[] = [];
/** Where the scenery lies while it is switched off: under the floor. */
const STOWED = -5;

const posedIn = lastOf((closeUps: Board["closeUps"]) => closeUps?.flatMap((own) => own.pieces) ?? NONE);

/** What a scene needs of its campaign. */
interface Source<K extends Kinds> {
  readonly mode: Mode<K>;
  readonly session: Session<K>;
  readonly pieces: Pieces;
  readonly fixtures: Fixtures;
  view(viewer: Party): View<K>;
  copyFor(player: Player): string;
  drawPanels(): void;
}

export class Scene<K extends Kinds> {
  private board: Board | undefined;
  /** The close-ups, the arrows and each side's secrets. */
  private extras: readonly (readonly Piece[])[] = [];
  /** The pieces that glow for each lifted one. */
  private readonly glowing = emptyRecord<Reach["marks"]>();
  private lit: { readonly piece: string; readonly pieces: readonly Piece[] } | undefined;
  /** The close-up that each copy of the panels has behind it. */
  private readonly watched = emptyRecord<CameraShot>();

  constructor(private readonly campaign: Source<K>) {}

  draw(): void {
    this.plan();
    this.layExtras();
  }

  /** Works out the map, and says whether a battle has begun or ended, which changes every screen. */
  plan(): boolean {
    const { campaign, board: was } = this;
    const board = campaign.mode.presenter.board(campaign.view(PUBLIC), campaign.pieces.bodies.look);
    this.board = board;
    campaign.pieces.drawLines(board.linesKey, board.lines);
    if (was) this.clearBattles(was, board);
    return was?.battles?.length !== board.battles?.length;
  }

  /** Puts the map's pieces on the table. */
  lay(): void {
    const { board, lit, extras } = this;
    if (board) this.campaign.pieces.draw([...(board.groups ?? []), board.pieces, lit?.pieces ?? NONE, ...extras]);
  }

  layExtras(): void {
    const { campaign } = this;
    const { presenter, rules } = campaign.mode;
    const { secrets } = presenter;
    const arrows = campaign.pieces.bodies.look === "bare" ? NONE : arrowsOf(presenter, campaign.view(PUBLIC));
    const hidden = secrets ? rules.sides.map((side) => secrets(campaign.view(side))) : [];
    this.extras = [posedIn(this.board?.closeUps), arrows, ...hidden];
    this.lay();
  }

  /** The view of the whole map. */
  mapShot(): CameraShot {
    return this.campaign.mode.presenter.shot(this.campaign.view(PUBLIC));
  }

  /** Points a player's camera at the whole map. */
  frameMap(player: Player): void {
    look(player, this.mapShot());
  }

  /** Points it at the close-up that belongs to the player's screen, or else at the map. */
  frameAction(player: Player): void {
    look(player, this.watched[this.campaign.copyFor(player)] ?? this.mapShot());
  }

  /** Cameras go to the close-up that their screen names, and come back when it names none. */
  watch(copy: string, closeUp: string | undefined): void {
    const shot = closeUp === undefined ? undefined : this.board?.closeUps?.find(({ id }) => id === closeUp)?.shot;
    if (shot === this.watched[copy]) return;
    this.watched[copy] = shot;
    for (const player of Player.getPlayers()) if (this.campaign.copyFor(player) === copy) this.frameAction(player);
  }

  /** Spent cases leave. After the last battle, so do the cameras that were on a mat or a case. */
  private clearBattles({ battles: before = [] }: Board, { battles = [] }: Board): void {
    const ended = before.filter((battle) => !battles.includes(battle));
    if (ended.length === 0) return;
    removeSpentCases(this.campaign.session.state.id, ended);
    if (battles.length === 0) for (const player of Player.getPlayers()) this.frameAction(player);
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
    const more = reach && this.litBy(piece, reach);
    if (!more && this.lit?.piece !== piece) return;
    const lit = more && { piece, pieces: more };
    this.lit = lit;
    this.lay();
    if (lit?.pieces[0] === TETHER) keepTethered(pieces, piece, () => this.lit === lit);
  }

  /** Lines are seen by all, so a secret piece gets no tether. */
  private litBy(id: string, reach: Reach): readonly Piece[] | undefined {
    const { pieces } = this.campaign;
    const object = pieces.objectOf(id);
    const held = object && pieces.pieceOf(object);
    const ways = reach.marks.length > 0 ? this.board?.lit?.(id, reach) : undefined;
    const isForce = held?.model !== undefined && held.shape === "block" && held.secretTo === undefined;
    return isForce ? [TETHER, ...(ways ?? NONE)] : ways;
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
    this.campaign.drawPanels();
    announce(off ? "The decoration is off. Type !decor to bring it back." : "The decoration is on.");
  }
}
