// Where things are on the table, in inches. The players sit along its near edge, at the lowest z.
import type { CameraShot, Spot } from "../../../shell/board/board";
import { EVERY_PLANET, PLANETS } from "../setup/map";

export const TABLE = { x: 20, z: 28, width: 236, depth: 186 };
export const PLATE = { width: 11.8, depth: 5.6 };
export const MAT_SPOTS: readonly Spot[] = [-19, 19, -57, 57].map((x) => ({ x, z: -24 }));

/** From the map's canvas, whose origin is top left. */
export function spotAt(x: number, y: number): Spot {
  return { x: (x - 500) * 0.15, z: (700 - y) * 0.135 };
}

export const SPOTS: readonly Spot[] = PLANETS.map(({ x, y }) => spotAt(x, y));

/** In front of the mats, clear of everyone's models. */
export const CASE_SPOT: Spot = { x: 0, z: -50 };

/** The whole galaxy, clear of the panels above and to the right. */
export const OVERVIEW: CameraShot = { x: 30, z: 56, distance: 104 };

export function matShot(mat: number): CameraShot {
  return { x: MAT_SPOTS[mat].x + 9, z: MAT_SPOTS[mat].z + 3, distance: 32 };
}

/** The planet whose plate or stack is under this spot. */
export function planetUnder({ x, z }: Spot): number | undefined {
  return EVERY_PLANET.find((at) => Math.abs(SPOTS[at].x - x) <= 7.4 && Math.abs(SPOTS[at].z + 1 - z) <= 5.3);
}
