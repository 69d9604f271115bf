// Where things are on the table, in inches. The bottom edge of every map is toward the lowest z.
import { TRUE_SCALE, type Mat } from "../../../battles/missions/drawing";
import type { CameraShot, Spot } from "../../../shell/board/board";
import { scenarioOf } from "../scenarios";
import { PLAYERS, type Settings } from "../setup/settings";

export const TABLE = { x: 0, z: 0, width: 128, depth: 76 };
export const MAT: Mat = { x: 0, z: 0, scale: TRUE_SCALE };
export const CASE_SPOT: Spot = { x: 32, z: 0 };

/** Half of the players have one each, where a scenario pairs them. */
export function mapCount(settings: Settings): number {
  return scenarioOf(settings).maps?.includes("tiles") ? 1 : Math.floor(settings.players / 2);
}

export function mapSpot(map: number, count: number): Spot {
  if (count === 1) return { x: 0, z: 0 };
  return { x: map % 2 === 0 ? -18.5 : 18.5, z: count === 2 ? 0 : map < 2 ? 13.5 : -13.5 };
}

/** Of the tile at this place in a player's hand. Hands lie in rows on both sides of the map. */
export function handSpot(player: string, at: number): Spot {
  const row = PLAYERS.indexOf(player);
  return { x: -13.5 + 9 * at, z: (row % 2 === 0 ? 1 : -1) * (row < 2 ? 17.5 : 27.5) };
}

/** Between the panels at the sides, and below the one above. */
export function mapShot({ x, z }: Spot): CameraShot {
  return { x: x + 1, z: z + 2, distance: 50 };
}

export function overview(settings: Settings): CameraShot {
  if (mapCount(settings) > 1) return { x: 2, z: 3, distance: 96 };
  if (settings.options.map === "tiles") return { x: 1, z: 3, distance: settings.players > 2 ? 74 : 56 };
  return mapShot(MAT);
}
