// Where things are on the table, in inches. The players sit along its near edge, at the lowest z.
import type { Area, CameraShot, Spot } from "../../../shell/board/board";
import { framing, OPEN_REGION } from "../../../shell/board/camera";
import type { Side } from "../setup/settings";
import { chartOf } from "./chart";

/** It carries the staging areas, the trays and the mat. */
export const DECK: Area = { x: 0, z: -48, width: 150, depth: 66 };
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

/** The whole galaxy, clear of the panels. */
export function overview(planets: readonly Spot[]): CameraShot {
  return chartOf(planets).shot;
}

const ABOVE_CHAT = { ...OPEN_REGION, bottom: 830 };
export const STAGING_SHOT = framing({ x: 0, z: -28.5, width: 72, depth: 19 }, ABOVE_CHAT);
export const MAT_SHOT = framing({ x: 0, z: MAT.z + 1.5, width: 73, depth: 40 }, ABOVE_CHAT);
