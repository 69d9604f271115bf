// The round table that every map lies on, and the views of it. Mats and trays lie on a deck, nearer to the players.
import type { CameraShot, Spot } from "./board";

export interface Disc extends Spot {
  readonly radius: number;
}

export const HOLO_TABLE: Disc = { x: 0, z: 30, radius: 38 };
/** A smaller one, out of the map's view, where battles and endings are posed. */
export const THEATRE: Disc = { x: -96, z: 44, radius: 23 };

/** Shows the far rim and the sky. It suits a map of a few planets. */
export const LOW_SHOT: CameraShot = { x: 7, z: 28.8, distance: 50, pitch: 44 };
/** The table fills the screen. */
export const HIGH_SHOT: CameraShot = { x: 5, z: 28, distance: 34, pitch: 62 };
