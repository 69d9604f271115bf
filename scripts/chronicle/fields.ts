// The battlefields of X-Wing and of Star Wars Miniatures, as a story holds them.
import { MAT_SIDE, rect, type Rect } from "../../src/battles/missions/geometry";
import { RADII, TOKEN_NAMES, type Layout, type TokenKind, type Zone } from "../../src/battles/missions/layout";
import { MAP_DEPTH, MAP_WIDTH, shapeOf, type Placement } from "../../src/battles/terrain/tiles";
import { PALETTE } from "../../src/shell/ui/palette";
import type { Field, Point } from "./story";

const TOKEN_COLORS: Record<TokenKind, string> = {
  satellite: PALETTE.holo,
  debris: "#B08968",
  asteroid: PALETTE.neutral,
  container: PALETTE.warn,
  station: PALETTE.text,
};

function cornersOf({ left, bottom, right, top }: Rect): Point[] {
  return [
    [left, bottom],
    [left, top],
    [right, top],
    [right, bottom],
  ];
}

/** The corner that a notch shares with its area gives way to the notch's other three. */
function outlineOf({ area, notch }: Zone): Point[] {
  const cut = notch && cornersOf(notch);
  return cornersOf(area).flatMap((corner, at) =>
    cut?.[at].join() === corner.join() ? [3, 2, 1].map((by) => cut[(at + by) % 4]) : [corner],
  );
}

/** `taken` are the places in the layout of the tokens that have gone. `colors` are the attacker's and the defender's. */
export function matField(title: string, layout: Layout, taken: readonly number[], colors: string[]): Field {
  return {
    title,
    width: MAT_SIDE,
    depth: MAT_SIDE,
    areas: layout.zones.map((zone) => ({ outline: outlineOf(zone), color: colors[zone.corner], label: [zone.name] })),
    lines: layout.exits
      .filter(({ transports }) => transports !== false)
      .map(({ edge }) => ({ points: cornersOf(edge), color: PALETTE.good, kind: "Exit" })),
    discs: layout.tokens.flatMap(({ x, y, kind }, at): Field["discs"] => {
      const look = { radius: RADII[kind], color: TOKEN_COLORS[kind], kind: TOKEN_NAMES[kind] };
      return taken.includes(at) ? [] : [{ at: [x, y], mark: `${at + 1}`, ...look }];
    }),
  };
}

function wallsOf(placement: Placement): Field["lines"] {
  const { edges, pits } = shapeOf(placement);
  const at = (x: number, y: number): Point => [placement.x + x, placement.y + y];
  return [
    ...edges.map(({ x, y, upright, door }) => ({
      points: [at(x, y), upright ? at(x, y + 1) : at(x + 1, y)],
      ...(door ? { color: PALETTE.warn, kind: "Door" } : { color: PALETTE.text, kind: "Wall" }),
    })),
    ...pits.map(({ x, y }) => ({
      points: [at(x, y), at(x + 1, y + 1), at(x + 1, y), at(x, y + 1), at(x, y)],
      color: PALETTE.bad,
      kind: "Pit",
    })),
  ];
}

/** `starts` are those who start from the first tiles. `rim` is the depth of the border in which some deploy. */
export function gridField(
  title: string,
  tiles: readonly Placement[],
  starts: { name: string; color: string }[],
  rim?: number,
): Field {
  const inside = rim === undefined ? [] : [cornersOf(rect(rim, rim, MAP_WIDTH - rim, MAP_DEPTH - rim))];
  return {
    title,
    width: MAP_WIDTH,
    depth: MAP_DEPTH,
    squared: true,
    areas: tiles.map((placement, at) => {
      const [{ x, y, tile }, { width, depth }, start] = [placement, shapeOf(placement), starts.at(at)];
      const label = [...tile.split(" "), ...(start ? [`${start.name} starts`] : [])];
      return { outline: cornersOf(rect(x, y, x + width, y + depth)), color: start?.color ?? PALETTE.neutral, label };
    }),
    lines: [
      ...inside.map((corners) => ({ points: [...corners, corners[0]], color: PALETTE.dark, kind: "Deploy outside" })),
      ...tiles.flatMap(wallsOf),
    ],
    discs: [],
  };
}
