// S7: dealing tiles, the four rules of placing them, and a whole legal map at random.
import { roll, shuffled, type Dice } from "../../engine/dice";
import { MAP_DEPTH, MAP_WIDTH, shapeOf, TILES, type Placement } from "./tiles";

/** Bottom left, top right, top left, bottom right: each even one is opposite the next. */
export const MAP_CORNERS = [0, 1, 2, 3];
export const CORNER_NAMES = ["bottom left", "top right", "top left", "bottom right"];
export const TURNS = [0, 1, 2, 3];

/** Squares and their sides are numbered with a spare column, so that no step wraps round the map. */
const ROW = MAP_WIDTH + 1;
type Flags = Record<number, boolean | undefined>;

/** S7.1, for two to four players. */
export function dealt(dice: Dice, players: number): string[][] {
  const deck = shuffled(dice, TILES.slice(0, players === 3 ? 9 : 8));
  const size = deck.length / players;
  const hands: string[][] = [];
  for (let player = 0; player < players; player++) hands.push(deck.slice(player * size, (player + 1) * size));
  return hands;
}

export function inCorner(tile: string, turn: number, corner: number): Placement {
  const { width, depth } = shapeOf({ tile, turn });
  const [right, top] = [corner === 1 || corner === 3, corner === 1 || corner === 2];
  return { tile, turn, x: right ? MAP_WIDTH - width : 0, y: top ? MAP_DEPTH - depth : 0 };
}

/** How many squares apart two tiles are along the axis that parts them most. Below 0 they overlap. */
function clearance(a: Placement, b: Placement): number {
  const [own, other] = [shapeOf(a), shapeOf(b)];
  return Math.max(a.x - b.x - other.width, b.x - a.x - own.width, a.y - b.y - other.depth, b.y - a.y - own.depth);
}

/** Whether a wall of `a` stands on a door of `b`. */
function walls(a: Placement, b: Placement): boolean {
  const solid = shapeOf(a).edges;
  return shapeOf(b).edges.some(
    ({ x, y, upright, door }) =>
      door &&
      solid.some((own) => !own.door && own.upright === upright && own.x + a.x === x + b.x && own.y + a.y === y + b.y),
  );
}

/** How many squares cannot be reached from the greater part of the map. */
export function sealedSquares(placed: readonly Placement[]): number {
  const [left, below, shut]: Flags[] = [{}, {}, {}];
  let open = MAP_WIDTH * MAP_DEPTH;
  for (const placement of placed) {
    const { edges, pits } = shapeOf(placement);
    const origin = placement.y * ROW + placement.x;
    for (const { x, y, upright, door } of edges) if (!door) (upright ? left : below)[origin + y * ROW + x] = true;
    for (const { x, y } of pits) shut[origin + y * ROW + x] = true;
    open -= pits.length;
  }
  for (let y = 0; y < MAP_DEPTH; y++) left[y * ROW] = left[y * ROW + MAP_WIDTH] = true;
  for (let x = 0; x < MAP_WIDTH; x++) below[x] = below[MAP_DEPTH * ROW + x] = true;

  // No pit lies on a tile's edge, so none lies in the map's corner.
  const reached = [0];
  let count = 1;
  shut[0] = true;
  for (let next = 0; next < count; next++) {
    const at = reached[next];
    // The four steps are spelt out, since a call for each would double the work.
    if (!left[at] && !shut[at - 1]) shut[(reached[count++] = at - 1)] = true;
    if (!left[at + 1] && !shut[at + 1]) shut[(reached[count++] = at + 1)] = true;
    if (!below[at] && !shut[at - ROW]) shut[(reached[count++] = at - ROW)] = true;
    if (!below[at + ROW] && !shut[at + ROW]) shut[(reached[count++] = at + ROW)] = true;
  }
  return Math.min(count, open - count);
}

/** It has open squares all round it. No tile seals a square by itself, so such a place is always legal. */
function standsFree(placed: readonly Placement[], placement: Placement): boolean {
  const [{ x, y }, { width, depth }] = [placement, shapeOf(placement)];
  const isInside = x > 0 && y > 0 && x + width < MAP_WIDTH && y + depth < MAP_DEPTH;
  return isInside && placed.every((other) => clearance(placement, other) > 0);
}

/** S7.4 and S7.5. */
export function placementFault(placed: readonly Placement[], placement: Placement): string | undefined {
  const { tile, x, y } = placement;
  const { width, depth } = shapeOf(placement);
  if (x !== Math.floor(x) || y !== Math.floor(y)) return `${tile} would cover part of a square.`;
  if (x < 0 || y < 0 || x + width > MAP_WIDTH || y + depth > MAP_DEPTH) return `${tile} must lie wholly on the map.`;
  const under = placed.find((other) => clearance(placement, other) < 0);
  if (under) return `${tile} would overlap ${under.tile}.`;
  for (const other of placed.filter((own) => clearance(placement, own) === 0)) {
    if (walls(placement, other)) return `A wall of ${tile} would block a door of ${other.tile}.`;
    if (walls(other, placement)) return `A wall of ${other.tile} would block a door of ${tile}.`;
  }
  const sealed = standsFree(placed, placement) ? 0 : sealedSquares([...placed, placement]);
  return sealed > 0
    ? `${tile} would leave ${sealed === 1 ? "a square" : `${sealed} squares`} with no way out.`
    : undefined;
}

const PLACES = MAP_WIDTH * MAP_DEPTH * TURNS.length;
/** Shares no factor with their number, so that stepping by it visits every place once, and far apart. */
const STRIDE = 1151;

/** How many places are tried for a free-standing one, which is much quicker to judge than any other. */
const GLANCES = 40;

function placeNumbered(tile: string, from: number, step: number): Placement {
  const place = (from + step * STRIDE) % PLACES;
  const square = Math.floor(place / 4);
  return { tile, turn: place % 4, x: square % MAP_WIDTH, y: Math.floor(square / MAP_WIDTH) };
}

/** A legal place for the tile, if there is any. The search starts at `from`. */
export function placeFor(placed: readonly Placement[], tile: string, from = 0): Placement | undefined {
  for (let step = 0; step < PLACES; step++) {
    const placement = placeNumbered(tile, from, step);
    if (placementFault(placed, placement) === undefined) return placement;
  }
  return undefined;
}

export function fitsSomewhere(placed: readonly Placement[], tile: string): boolean {
  for (let step = 0; step < GLANCES; step++) if (standsFree(placed, placeNumbered(tile, 0, step))) return true;
  return placeFor(placed, tile) !== undefined;
}

export function randomPlace(dice: Dice, placed: readonly Placement[], tile: string): Placement | undefined {
  return placeFor(placed, tile, roll(dice, PLACES));
}

/** Every tile has a way to lie in every corner, and the corners are too far apart to matter to each other. */
export function randomStart(dice: Dice, tile: string, corner: number): Placement {
  const turn = shuffled(dice, TURNS).find((own) => placementFault([], inCorner(tile, own, corner)) === undefined);
  return inCorner(tile, turn ?? 0, corner);
}

/** A whole legal map. It begins with each player's starting tile, in the order of MAP_CORNERS. */
export function randomMap(dice: Dice, players: number): Placement[] {
  const hands = dealt(dice, players);
  const placed = hands.map((hand, corner) => randomStart(dice, hand[0], corner));
  for (const tile of hands.flatMap((hand) => hand.slice(1))) {
    const placement = randomPlace(dice, placed, tile);
    if (placement) placed.push(placement);
  }
  return placed;
}
