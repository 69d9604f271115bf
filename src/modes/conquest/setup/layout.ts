// Where planets stand. Each needs a cell to itself, which holds its label and its tokens.
import { sortedBy, sumOf } from "../../../lib/collections";
import { neighboursOf, routesFrom } from "./lanes";
import type { Galaxy, Planet } from "./settings";

export const CELL = { x: 12, z: 10 };
export const COLUMNS = 12;
export const ROWS = 7;
/** The centres of planets lie within these bounds. */
export const BOUNDS = { left: -66, right: 66, near: 0, far: 60 };

export interface Spot {
  readonly x: number;
  readonly z: number;
}

/** The planet whose cell a planet at `spot` would overlap. */
export function crowdedBy(planets: readonly Planet[], spot: Spot): Planet | undefined {
  return planets.find(({ x, z }) => Math.abs(x - spot.x) < CELL.x && Math.abs(z - spot.z) < CELL.z);
}

/** The free spot nearest to the middle of the players' edge. */
export function freeSpot(planets: readonly Planet[]): Spot | undefined {
  const spots: Spot[] = [];
  for (let z = BOUNDS.near; z <= BOUNDS.far; z += CELL.z) {
    for (let x = BOUNDS.left; x <= BOUNDS.right; x += CELL.x) if (!crowdedBy(planets, { x, z })) spots.push({ x, z });
  }
  return sortedBy(spots, ({ x, z }) => Math.abs(x) + z)[0];
}

/** The spot of a row in a column of `rows`, on a grid that is as airy as the table allows. */
export function gridSpot(grid: Spot, column: number, row: number, rows = grid.z): Spot {
  const across = Math.min(18, Math.floor((BOUNDS.right - BOUNDS.left) / Math.max(1, grid.x - 1)));
  const deep = Math.min(14, Math.floor(BOUNDS.far / Math.max(1, grid.z - 1)));
  return {
    x: Math.floor((column - (grid.x - 1) / 2) * across),
    z: Math.floor((row + (grid.z - rows) / 2) * deep) + (grid.z === 1 ? 10 : 0),
  };
}

/** Planets by their jumps from Light's home, each next to those that it is reached from. */
function ranks({ planets, lanes, homes }: Galaxy): string[][] {
  const found: string[][] = [[homes.light]];
  for (const { to, jumps } of routesFrom(lanes, homes.light, planets.length))
    found[jumps] = [...(found[jumps] ?? []), to];
  for (let rank = 1; rank < found.length; rank++) {
    const before = found[rank - 1];
    found[rank] = sortedBy(found[rank], (name) => {
      const parents = neighboursOf(lanes, name).filter((other) => before.includes(other));
      return sumOf(parents, (parent) => before.indexOf(parent)) / parents.length;
    });
  }
  return found;
}

/** Gives every planet of a connected galaxy a place: a column for each rank, or a snake where those do not fit. */
export function laidOut(galaxy: Galaxy): Planet[] {
  const columns = ranks(galaxy);
  const tallest = Math.max(1, ...columns.map((column) => column.length));
  const order = columns.flat();
  const rows = Math.min(ROWS, Math.max(Math.ceil(order.length / COLUMNS), Math.min(tallest, 5)));
  const spotOf = (name: string): Spot => {
    if (columns.length <= COLUMNS && tallest <= ROWS) {
      const column = columns.findIndex((names) => names.includes(name));
      return gridSpot({ x: columns.length, z: tallest }, column, columns[column].indexOf(name), columns[column].length);
    }
    const at = order.indexOf(name);
    const column = Math.floor(at / rows);
    const row = column % 2 === 0 ? at % rows : rows - 1 - (at % rows);
    return gridSpot({ x: Math.ceil(order.length / rows), z: rows }, column, row);
  };
  return galaxy.planets.map((planet) => ({ ...planet, ...spotOf(planet.name) }));
}
