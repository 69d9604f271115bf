// S7.6: the terrain tiles of Star Wars Miniatures. Squares count from the map's bottom left corner, from 0.
import { charAt, emptyRecord } from "../../lib/native";

export const MAP_WIDTH = 34;
export const MAP_DEPTH = 22;
const TILE_WIDTH = 8;
const TILE_DEPTH = 5;

/** North, south, west and east, read left to right or top to bottom: a wall, a door or corridor, or open. */
const EDGES: Record<string, readonly string[]> = {
  "Hangar Bay": ["........", "########", ".....", "##D##"],
  Storage: ["##D##D##", "########", "#####", "#...#"],
  "Cargo Bay": ["##....##", "########", ".....", "....."],
  Hyperdrive: ["###DD###", "########", "##D##", "##D##"],
  "Control Room": ["#......#", "########", "##D##", "....."],
  "Turboshaft Cluster": ["###DD###", "###DD###", "#####", "##D##"],
  Shaft: ["........", "........", "##D##", "##D##"],
  "Detention Block": ["#D####D#", "###D####", "#####", "##D##"],
  Barracks: ["###D####", "####D###", "#...#", "#####"],
};

/** The ninth is for three players. */
export const TILES: readonly string[] = [
  "Hangar Bay",
  "Storage",
  "Cargo Bay",
  "Hyperdrive",
  "Control Room",
  "Turboshaft Cluster",
  "Shaft",
  "Detention Block",
  "Barracks",
];

export interface Square {
  readonly x: number;
  readonly y: number;
}

/** A tile on the map, by its bottom left square, after `turn` quarter turns clockwise. */
export interface Placement extends Square {
  readonly tile: string;
  readonly turn: number;
}

/** The bottom side of a square, or if `upright` its left side. */
export interface Edge extends Square {
  readonly upright: boolean;
  readonly door: boolean;
}

/** A turned tile, from its own bottom left corner. */
export interface Shape {
  readonly width: number;
  readonly depth: number;
  /** Walls and doors. */
  readonly edges: readonly Edge[];
  readonly pits: readonly Square[];
}

function printed(tile: string): Shape {
  const [north, south, west, east] = EDGES[tile];
  const edges: Edge[] = [];
  const add = (sign: string, x: number, y: number, upright: boolean): void => {
    if (sign !== ".") edges.push({ x, y, upright, door: sign === "D" });
  };
  for (let x = 0; x < TILE_WIDTH; x++) add(charAt(north, x), x, TILE_DEPTH, false);
  for (let x = 0; x < TILE_WIDTH; x++) add(charAt(south, x), x, 0, false);
  for (let y = 0; y < TILE_DEPTH; y++) add(charAt(west, TILE_DEPTH - 1 - y), 0, y, true);
  for (let y = 0; y < TILE_DEPTH; y++) add(charAt(east, TILE_DEPTH - 1 - y), TILE_WIDTH, y, true);
  const pits = tile === "Shaft" ? [2, 3, 4, 5].map((x) => ({ x, y: 2 })) : [];
  return { width: TILE_WIDTH, depth: TILE_DEPTH, edges, pits };
}

function turned({ width, depth, edges, pits }: Shape): Shape {
  return {
    width: depth,
    depth: width,
    edges: edges.map(({ x, y, upright, door }) => ({
      x: y,
      y: width - x - (upright ? 0 : 1),
      upright: !upright,
      door,
    })),
    pits: pits.map(({ x, y }) => ({ x: y, y: width - x - 1 })),
  };
}

const shapes = emptyRecord<Shape>();

export function shapeOf({ tile, turn }: Pick<Placement, "tile" | "turn">): Shape {
  const key = `${tile} ${turn}`;
  const shape = shapes[key] ?? (turn === 0 ? printed(tile) : turned(shapeOf({ tile, turn: turn - 1 })));
  shapes[key] = shape;
  return shape;
}
