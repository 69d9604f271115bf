// Where things are on the table, in inches. The players sit along its near edge, at the lowest z.
import { lastOf } from "../../../lib/memo";
import type { CameraShot, Spot } from "../../../shell/board/board";
import { CELL } from "../setup/layout";
import type { Side } from "../setup/settings";

export interface Area extends Spot {
  readonly width: number;
  readonly depth: number;
}

export const TABLE: Area = { x: 0, z: -13, width: 150, depth: 136 };
/** Six feet by three. */
export const MAT: Area = { x: 0, z: -59, width: 72, depth: 36 };

const toward = (side: Side): number => (side === "light" ? -1 : 1);

export function stagingArea(side: Side): Area {
  return { x: 18 * toward(side), z: -29.5, width: 34, depth: 15 };
}

/** For the players' own models. */
export function tray(side: Side): Area {
  return { x: 55 * toward(side), z: -29.5, width: 36, depth: 15 };
}

/** Beside the mat, clear of everyone's models. */
export function caseSpot(side: Side): Spot {
  return { x: 55 * toward(side), z: MAT.z };
}

/** The galaxy's own z starts at its nearest row. */
const MAP_Z = -12;

export function onTable({ x, z }: Spot): Spot {
  return { x, z: z + MAP_Z };
}

export function onMap({ x, z }: Spot): Spot {
  return { x: Math.floor(x + 0.5), z: Math.floor(z + 0.5) - MAP_Z };
}

/** The planet whose cell holds this spot of the table, the nearest if several come close. */
export function planetUnder<P extends Spot>(planets: readonly P[], spot: Spot): P | undefined {
  const away = ({ x, z }: Spot): number =>
    Math.max(Math.abs(x - spot.x) / CELL.x, Math.abs(z + MAP_Z - spot.z) / CELL.z);
  let nearest: P | undefined;
  for (const planet of planets) if (away(planet) <= (nearest ? away(nearest) : 0.6)) nearest = planet;
  return nearest;
}

/** The galaxy and both staging areas, clear of the panels above and to the right. */
export const overview = lastOf((planets: readonly Spot[]): CameraShot => {
  const wide = Math.max(35, ...planets.map(({ x }) => Math.abs(x) + CELL.x / 2));
  const far = Math.max(0, ...planets.map(({ z }) => z)) + MAP_Z + CELL.z / 2;
  const near = -32;
  const distance = Math.max(wide * 1.5, (far - near) * 1.15);
  return { x: distance * 0.28, z: (far + near) / 2 + distance * 0.08, distance };
});

export const MAT_SHOT: CameraShot = { x: 8, z: MAT.z + 2, distance: 52 };
