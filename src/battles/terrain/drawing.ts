// The 34 by 22 map and its tiles as lines and pieces. A square is a unit of the table, and `map` is the map's centre.
import type { Line, Piece, Spot } from "../../shell/board/board";
import { PALETTE } from "../../shell/ui/palette";
import { MAP_DEPTH, MAP_WIDTH, shapeOf, type Placement, type Square } from "./tiles";

/** Of a square's bottom left corner. */
export function gridSpot(map: Spot, x: number, y: number): Spot {
  return { x: map.x + x - MAP_WIDTH / 2, z: map.z + y - MAP_DEPTH / 2 };
}

/** Where a tile snaps to when its centre is dropped at a spot. */
export function snapped(map: Spot, tile: Pick<Placement, "tile" | "turn">, { x, z }: Spot): Square {
  const { width, depth } = shapeOf(tile);
  const origin = gridSpot(map, width / 2, depth / 2);
  return { x: Math.floor(x - origin.x + 0.5), y: Math.floor(z - origin.z + 0.5) };
}

export function mapPiece(id: string, map: Spot, color = "#1A2533"): Piece {
  const size = { width: MAP_WIDTH, height: 0.02, depth: MAP_DEPTH };
  return { id, shape: "block", x: map.x, z: map.z, ...size, color, name: "", description: "", labels: [] };
}

export function frameLine(map: Spot, inset: number, color: string, thickness: number): Line {
  const [right, top] = [MAP_WIDTH - inset, MAP_DEPTH - inset];
  const corners = [
    [inset, inset],
    [inset, top],
    [right, top],
    [right, inset],
    [inset, inset],
  ];
  return { points: corners.map(([x, y]) => gridSpot(map, x, y)), color, thickness };
}

/** Two lines that wind to and fro, since each line is an object in the game. */
export function gridLines(map: Spot, color = "#62788F"): Line[] {
  const [upright, level]: Spot[][] = [[], []];
  for (let x = 0; x <= MAP_WIDTH; x++)
    upright.push(gridSpot(map, x, (x % 2) * MAP_DEPTH), gridSpot(map, x, ((x + 1) % 2) * MAP_DEPTH));
  for (let y = 0; y <= MAP_DEPTH; y++)
    level.push(gridSpot(map, (y % 2) * MAP_WIDTH, y), gridSpot(map, ((y + 1) % 2) * MAP_WIDTH, y));
  return [
    ...[upright, level].map((points) => ({ points, color, thickness: 0.03 })),
    frameLine(map, 0, PALETTE.frame, 0.1),
  ];
}

/** Walls in white, doors in yellow and a pit crossed out in red. A run of one kind is one line. */
export function tileLines(map: Spot, placement: Placement): Line[] {
  const { edges, pits } = shapeOf(placement);
  const at = (x: number, y: number): Spot => gridSpot(map, placement.x + x, placement.y + y);
  const like = (x: number, y: number, upright: boolean, door: boolean): boolean =>
    edges.some((own) => own.x === x && own.y === y && own.upright === upright && own.door === door);
  const runs = edges.flatMap(({ x, y, upright, door }): Line[] => {
    const [across, up] = upright ? [0, 1] : [1, 0];
    if (like(x - across, y - up, upright, door)) return [];
    let length = 1;
    while (like(x + across * length, y + up * length, upright, door)) length++;
    const points = [at(x, y), at(x + across * length, y + up * length)];
    return [{ points, color: door ? PALETTE.warn : PALETTE.text, thickness: door ? 0.12 : 0.22 }];
  });
  const crosses = pits.map(({ x, y }) => ({
    points: [at(x, y), at(x + 1, y + 1), at(x + 1, y), at(x, y + 1), at(x, y)],
    color: PALETTE.bad,
    thickness: 0.07,
  }));
  return [...runs, ...crosses];
}

export function tilePiece(id: string, map: Spot, placement: Placement, color = "#2E4054"): Piece {
  const { width, depth } = shapeOf(placement);
  const { tile, x, y } = placement;
  // A word a line, so that a name fits a tile that stands on end. They keep clear of the pit.
  const labels = tile
    .split(" ")
    .map((text, at) => ({ text, z: depth / 2 - 0.9 - at * 0.9, size: 0.8, color: PALETTE.text }));
  const centre = gridSpot(map, x + width / 2, y + depth / 2);
  return { id, shape: "block", ...centre, width, height: 0.04, depth, color, name: tile, description: "", labels };
}
