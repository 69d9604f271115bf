// What lifting, dropping and clicking a piece mean.
import { pointOn } from "../../../battles/missions/drawing";
import { holds, whole, WHOLE_MAT } from "../../../battles/missions/geometry";
import { tokenFault } from "../../../battles/missions/mkbuto";
import { snapped } from "../../../battles/terrain/drawing";
import { inCorner } from "../../../battles/terrain/placing";
import { MAP_DEPTH, MAP_WIDTH, type Placement, shapeOf } from "../../../battles/terrain/tiles";
import type { Answer } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import { replacedAt, sortedBy } from "../../../lib/collections";
import type { Reach, Spot } from "../../../shell/board/board";
import { pieceName, pieceNumber } from "../../../shell/board/piece-ids";
import type { Action } from "../../../shell/ui/action";
import type { Screen } from "../../../shell/ui/screen";
import { explaining } from "../../../shell/ui/widgets";
import { openCorners } from "../rules/terrain";
import { nameOf } from "../setup/settings";
import type { Skirmish, SkirmishView } from "../view";
import type { Sortie } from "../world";
import { AIM } from "./board";
import { mapSpot, MAT } from "./places";
import { seatContext } from "./seat";

export function amount(value: number): Answer {
  return { amounts: [value] };
}

export function aimAction(
  { operation, arriving }: Sortie,
  game: SkirmishView,
  x: number,
  y: number,
  heading: number,
): Action {
  const { player } = game.squadrons[operation.ships[arriving[0]].corner];
  const fields = { x: amount(whole(x)), y: amount(whole(y)), heading: amount((whole(heading) + 360) % 360) };
  return { kind: "answer", prompt: `aim:${player}`, answer: { fields } };
}

function dropOnMat(game: SkirmishView, sortie: Sortie, piece: string, at: Spot): Action {
  const point = pointOn(MAT, at);
  if (!holds(WHOLE_MAT, point)) return explaining("That is off the mat.");
  const [x, y] = [whole(point.x), whole(point.y)];
  if (piece === AIM) return aimAction(sortie, game, x, y, sortie.aim.heading);
  const index = pieceNumber(piece, "token") ?? 0;
  const fault = tokenFault(replacedAt(sortie.tokens, index, { ...sortie.tokens[index], x, y }), index);
  return {
    kind: "answer",
    prompt: `token:${game.squadrons[1].player}`,
    answer: { fields: { token: { pick: `${index}` }, x: amount(x), y: amount(y) } },
    offer: fault === undefined ? undefined : `${fault} Overrule that, and leave it there?`,
  };
}

/** A tile snaps to the grid and onto the map, and a starting tile to the nearest corner that is open. */
function dropTile({ hands, maps }: SkirmishView, name: string, at: Spot): Action | undefined {
  const { player, tiles, start } = hands[0];
  const tile = tiles.find((own) => own.tile === name);
  if (!tile || Math.abs(at.x) > MAP_WIDTH / 2 || Math.abs(at.z) > MAP_DEPTH / 2) return undefined;
  const { width, depth } = shapeOf(tile);
  const near = snapped(mapSpot(0, 1), tile, at);
  const corners = start === undefined ? [] : openCorners(maps[0]).map((corner) => inCorner(name, tile.turn, corner));
  const within = (value: number, most: number): number => Math.max(0, Math.min(most, value));
  const away = ({ x, y }: Placement): number => Math.abs(x - near.x) + Math.abs(y - near.y);
  const { x, y } = sortedBy(corners, away)[0] ?? {
    x: within(near.x, MAP_WIDTH - width),
    y: within(near.y, MAP_DEPTH - depth),
  };
  const fields = { tile: { pick: name }, x: amount(x), y: amount(y), turn: amount(tile.turn) };
  return { kind: "answer", prompt: `place:${player}`, answer: { fields } };
}

export function dropOn({ game }: View<Skirmish>, piece: string, at: Spot): Action | undefined {
  if (game.sortie) return dropOnMat(game, game.sortie, piece, at);
  return game.hands.length > 0 ? dropTile(game, pieceName(piece, "hand") ?? "", at) : undefined;
}

export function reachOf({ game }: View<Skirmish>, piece: string): Reach | undefined {
  if (piece === AIM) return { marks: [], text: "Drop it more than 200 mm from every enemy, then roll the arrival." };
  const kind = game.sortie?.tokens[pieceNumber(piece, "token") ?? 0]?.kind;
  if (kind === "satellite")
    return { marks: [], text: "It goes in the lower half, beyond range 1 of the edges and of other satellites." };
  if (kind === "debris")
    return { marks: [], text: "It goes in its upper quadrant, beyond range 1 of the edges and range 2 of tokens." };
  return game.hands.length > 0 ? { marks: [], text: "Drop it on the map. It snaps to the grid." } : undefined;
}

/** Only a tile in a hand has a button. */
export function touchOf({ view }: Screen<Skirmish>, piece: string): Action | undefined {
  const name = pieceName(piece, "hand");
  const hand = view.game.hands.find(({ tiles }) => tiles.some(({ tile }) => tile === name));
  if (!hand) return undefined;
  const prompt = `turn:${hand.player}`;
  if (!view.prompts.some(({ id }) => id === prompt))
    return explaining(`Only ${nameOf(hand.player)} can turn that tile.`);
  return { kind: "answer", prompt, answer: { pick: name } };
}

export function receiveCode(view: View<Skirmish>, code: string): Action {
  const asked = seatContext({ view, draft: {} }).prompt("code");
  return asked
    ? { kind: "answer", prompt: asked.id, answer: { text: code } }
    : explaining("No mission waits for your result now.");
}
