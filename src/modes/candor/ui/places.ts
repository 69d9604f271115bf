// Where things are on the table, in inches. The players sit along its near edge, at the lowest z.
import type { CameraShot, Spot } from "../../../shell/board/board";
import { THEATRES, type Side, type Theatre } from "../setup/units";

export interface Patch extends Spot {
  readonly width: number;
  readonly depth: number;
}

export const TABLE: Patch = { x: 0, z: -24, width: 110, depth: 104 };
/** Three feet square. */
export const MAT: Patch = { x: 0, z: -52, width: 36, depth: 36 };
export const CASE_SPOT: Spot = { x: 36, z: MAT.z };

/** The areas stand in a horseshoe around the star, where the convoys run. */
const CELLS: Record<Theatre, Spot> = {
  "1": { x: -23, z: -1 },
  "2": { x: -23, z: 13 },
  "3": { x: 0, z: 13 },
  "4": { x: 23, z: 13 },
  "5": { x: 23, z: -1 },
  convoy: { x: 0, z: -1 },
};

export function cellOf(theatre: Theatre): Patch {
  return { ...CELLS[theatre], width: 22, depth: 13 };
}

/** The Empire keeps to the left of everything, and the Alliance to the right. */
export function toward(side: Side): number {
  return side === "empire" ? -1 : 1;
}

/** A side's score, REP dice and deep space. */
export function quarters(side: Side): Patch {
  return { x: 17.25 * toward(side), z: -12.5, width: 33.5, depth: 8 };
}

/** For the players' own models. */
export function tray(side: Side): Patch {
  return { x: 36 * toward(side), z: -29, width: 30, depth: 12 };
}

export function isOn({ x, z, width, depth }: Patch, spot: Spot): boolean {
  return Math.abs(spot.x - x) <= width / 2 + 0.5 && Math.abs(spot.z - z) <= depth / 2 + 0.5;
}

export function theatreUnder(spot: Spot): Theatre | undefined {
  return THEATRES.find((theatre) => isOn(cellOf(theatre), spot));
}

/** Clear of the panels above and to the right. */
export const OVERVIEW: CameraShot = { x: 14, z: 4, distance: 54 };
export const MAT_SHOT: CameraShot = { x: 8, z: MAT.z + 4.5, distance: 52 };
