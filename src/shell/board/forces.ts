// A force on the map: a model that can be lifted, and a chip that names it.
import { PALETTE } from "../ui/palette";
import type { BoardLook, CameraShot, Line, Piece, Point, Pose } from "./board";
import { spotAt, unitAt } from "./camera";
import type { Livery } from "./planets";
import { dashes, distanceOf, drawing, LAYERS, ring } from "./strokes";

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

/** The drawing that gets a held force's lines. */
export const TETHER = drawing("tether", []);
const TETHER_DASHES = 7;

/** A dashed ring where a force stood, an arc from there to where it is held, and a plumb line to where it would land. */
export function tetherLines(piece: Piece, held: Point): Line[] {
  const { x, z, width, color } = piece;
  const [thickness, length, height] = [width / 18, distanceOf(piece, held), held.y ?? 0];
  const foot = { x: held.x, z: held.z };
  const lines = dashes({ x, z }, width / 2, 6, color, thickness);
  if (length < width) return lines;
  const at = (step: number): Point => {
    const part = (width / 2 + ((length - width) * step) / TETHER_DASHES) / length;
    const y = height * part + length * 0.25 * part * (1 - part);
    return { x: x + (held.x - x) * part, y, z: z + (held.z - z) * part };
  };
  for (let dash = 0; dash < TETHER_DASHES; dash++)
    lines.push({ points: [at(dash + 0.2), at(dash + 0.8)], color: PALETTE.text, thickness });
  const plumb = { color: PALETTE.warn, thickness: thickness * 0.7, layer: LAYERS.mark };
  // A flat line that stood quite upright would have no width.
  lines.push(
    { ...plumb, points: [foot, { ...held, z: held.z + 0.1 }] },
    { ...plumb, points: ring(foot, width / 4, 14) },
  );
  return lines;
}
