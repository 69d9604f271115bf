// Ready and random galaxies. Each looks the same from both homes, which makes it fair.
import { roll, shuffled, type Dice } from "../../../engine/dice";
import { sortedBy } from "../../../lib/collections";
import { joins, neighboursOf, routesFrom } from "./lanes";
import { gridSpot } from "./layout";
import { DEFAULT_SETTINGS, planetAt, type Galaxy, type Lane } from "./settings";

const NAMES = (
  "Hoth,Endor,Tatooine,Sullust,Bespin,Dagobah,Jedha,Lothal,Mustafar,Kessel,Naboo,Corellia,Kashyyyk,Ryloth,Geonosis," +
  "Kamino,Dantooine,Mon Cala,Kuat,Eadu,Utapau,Felucia,Jakku,Crait,Takodana,Mandalore,Dathomir,Onderon,Ord Mantell," +
  "Nal Hutta,Malastare,Mygeeto,Saleucami,Christophsis,Umbara,Rodia,Bothawui,Fondor,Eriadu,Chandrila,Coruscant,Ilum," +
  "Nevarro,Batuu,Atollon,Mimban,Vandor,Savareen,Serenno,Raxus,Teth,Toydaria,Florrum,Pantora,Anaxes,Taris,Ithor,Bakura"
).split(",");

/** The heights of columns that hold `size` planets, the same from both ends, where the homes stand alone. */
function columnsFor(size: number): number[] {
  const between = size - 2;
  let count = Math.min(10, Math.round(Math.sqrt(between * 1.5)));
  if (between % 2 === 1 && count % 2 === 0) count += count === 10 || count > between ? -1 : 1;
  const heights: number[] = [];
  for (let i = 0; i < count; i++) heights.push(Math.floor(between / count));
  let spare = count === 0 ? 0 : between % count;
  if (spare % 2 === 1) heights[(count - 1) / 2]++;
  for (let i = Math.floor(count / 2) - 1; spare >= 2; i--, spare -= 2) {
    heights[i]++;
    heights[count - 1 - i]++;
  }
  return [1, ...heights, 1];
}

/** Planets are numbered column by column, so that the twin of number n is the last less n. */
function possibleLanes(columns: number[]): [number, number][] {
  const lanes: [number, number][] = [];
  let first = 0;
  columns.forEach((height, column) => {
    const next = columns[column + 1] ?? 0;
    for (let row = 0; row < height; row++) {
      if (row > 0) lanes.push([first + row - 1, first + row]);
      for (let other = 0; other < next; other++) {
        const apart = Math.abs(row - (height - 1) / 2 - (other - (next - 1) / 2));
        const reach = height === 1 || next === 1 ? 1 : 0.5;
        if (apart <= reach) lanes.push([first + row, first + height + other]);
      }
    }
    first += height;
  });
  return lanes;
}

type Pair = readonly [number, number];

/** `thin` picks the lanes to try closing, from those of one half that touch no home. */
function gridGalaxy(
  size: number,
  names: readonly string[],
  thin: (inner: readonly Pair[]) => readonly Pair[],
  columns = columnsFor(size),
): Galaxy {
  const { homes } = DEFAULT_SETTINGS;
  const all = [homes.light, ...names.slice(0, size - 2), homes.dark];
  const grid = { x: columns.length, z: Math.max(1, ...columns) };
  const spots = columns.flatMap((height, column) =>
    all.slice(0, height).map((_name, row) => gridSpot(grid, column, row, height)),
  );
  const possible = possibleLanes(columns);
  let lanes: readonly Lane[] = possible.map(([a, b]) => [all[a], all[b]] as const);
  // Thinning makes choke points. A lane goes with its twin, and leaves no dead end and no planet cut off.
  const inner = possible.filter(([a, b]) => a > 0 && a + b <= size - 1);
  for (const [a, b] of thin(inner)) {
    const [c, d] = [size - 1 - a, size - 1 - b];
    const rest = lanes.filter((lane) => !joins(lane, all[a], all[b]) && !joins(lane, all[c], all[d]));
    const busy = [a, b].every((end) => neighboursOf(rest, all[end]).length >= 2);
    if (busy && routesFrom(rest, homes.light, size).length === size - 1) lanes = rest;
  }
  return { planets: all.map((name, at) => planetAt(name, spots[at].x, spots[at].z)), lanes, homes };
}

export function fairGalaxy(size: number, dice: Dice, names: readonly string[] = shuffled(dice, NAMES)): Galaxy {
  return gridGalaxy(size, names, (inner) =>
    sortedBy(inner, () => roll(dice, 1000)).slice(0, Math.ceil(inner.length / 3)),
  );
}

/** L2.4: the league's own galaxy, whose front is three planets wide. */
export const LEAGUE_SIZE = 14;

export const READY_SIZES = [6, 12, 14, 24];
/** The lanes that the two larger ready galaxies leave out, by their planets' numbers. */
const CLOSED_IN_TWELVE: readonly Pair[] = [
  [2, 4],
  [4, 7],
  [4, 5],
];
const CLOSED_IN_TWENTY_FOUR: readonly Pair[] = [
  [1, 4],
  [5, 9],
  [5, 6],
  [8, 9],
];

export function readyGalaxy(size: number): Galaxy {
  const { planets, lanes, homes } = DEFAULT_SETTINGS;
  if (size === planets.length) return { planets, lanes, homes };
  if (size === LEAGUE_SIZE) return gridGalaxy(size, NAMES, () => [], [1, 3, 3, 3, 3, 1]);
  return gridGalaxy(size, NAMES, () => (size === 12 ? CLOSED_IN_TWELVE : CLOSED_IN_TWENTY_FOUR));
}
