// A force on the map: a model that can be lifted, and a chip that names it.
import { PALETTE } from "../ui/palette";
import type { BoardLook, CameraShot, Piece, Pose } from "./board";
import { spotAt, unitAt } from "./camera";
import type { Livery } from "./planets";

/** The last three stand on a base. */
export type Craft = "fighter" | "capital" | "walker" | "squadron" | "fleet" | "army";

/** The sides face each other across the map. */
const POSES: Record<Livery, Pose> = {
  light: { x: 0, y: 100, z: 0 },
  dark: { x: 0, y: 255, z: 0 },
  neutral: { x: 0, y: 130, z: 0 },
};
const NO_LABELS: Piece["labels"] = [];

/** At a pixel of the screen, and so many pixels wide. Without decoration it is a block. */
export function craftAt(
  id: string,
  shot: CameraShot,
  x: number,
  y: number,
  pixels: number,
  craft: Craft,
  livery: Livery,
  look: BoardLook,
): Piece {
  const spot = spotAt(shot, x, y);
  const bare = look === "bare";
  const width = pixels * unitAt(shot, spot) * (bare ? 0.55 : 1);
  return {
    id,
    shape: "block",
    x: spot.x,
    z: spot.z,
    width,
    height: width * (craft === "army" || craft === "walker" ? 0.7 : 0.25),
    depth: width,
    color: PALETTE[livery],
    name: "",
    description: "",
    labels: NO_LABELS,
    model: bare ? undefined : `${craft}-${livery}`,
    pose: bare ? undefined : POSES[livery],
  };
}
