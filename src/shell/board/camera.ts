// What a camera sees, so that the board can be laid out in the pixels of a 1920 by 1080 screen.
import { eachOne } from "../../lib/memo";
import type { Area, CameraShot, Point, Spot } from "./board";

/** A place on the screen, from its top left corner. */
export interface Pixel {
  readonly x: number;
  readonly y: number;
}

export interface Region {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const RADIANS = Math.PI / 180;
const MIDDLE: Pixel = { x: 960, y: 540 };
/** In pixels, for a view that is taken to span 60 degrees from top to bottom. */
const FOCAL = 935.3;

/** Clear of the top bar, the side panel, a prompt of two rows and the game's tools. */
export const OPEN_REGION: Region = { left: 92, top: 168, right: 1488, bottom: 936 };
/** Clear of the chat and of a sheet on the left too. */
export const MIDDLE_REGION: Region = { left: 504, top: 168, right: 1488, bottom: 936 };
/** The corner of the game's chat window. */
export const CHAT: Pixel = { x: 484, y: 836 };

const eyeOf = eachOne(({ x, y = 0, z, distance, pitch }: CameraShot) => {
  const [sin, cos] = [Math.sin(pitch * RADIANS), Math.cos(pitch * RADIANS)];
  return { x, y: y + distance * sin, z: z - distance * cos, sin, cos };
});

/** Where the camera itself is. */
export function eyePoint(shot: CameraShot): Required<Point> {
  return eyeOf(shot);
}

/** How long one pixel is at this point, in the table's units. */
export function unitAt(shot: CameraShot, { y = 0, z }: Point): number {
  const eye = eyeOf(shot);
  return ((z - eye.z) * eye.cos + (eye.y - y) * eye.sin) / FOCAL;
}

export function pixelOf(shot: CameraShot, point: Point): Pixel {
  const eye = eyeOf(shot);
  const unit = unitAt(shot, point);
  const up = (point.z - eye.z) * eye.sin + ((point.y ?? 0) - eye.y) * eye.cos;
  return { x: MIDDLE.x + (point.x - eye.x) / unit, y: MIDDLE.y - up / unit };
}

/** The point that shows at a pixel, at this distance in front of the camera. */
export function pointBehind(shot: CameraShot, x: number, y: number, depth: number): Required<Point> {
  const eye = eyeOf(shot);
  const up = (MIDDLE.y - y) / FOCAL;
  return {
    x: eye.x + (depth * (x - MIDDLE.x)) / FOCAL,
    y: eye.y + depth * (up * eye.cos - eye.sin),
    z: eye.z + depth * (up * eye.sin + eye.cos),
  };
}

/** The point that shows at a pixel, at this height above the table. */
export function pointAt(shot: CameraShot, x: number, y: number, height = 0): Required<Point> {
  const eye = eyeOf(shot);
  return pointBehind(shot, x, y, (eye.y - height) / (eye.sin - ((MIDDLE.y - y) / FOCAL) * eye.cos));
}

export function spotAt(shot: CameraShot, x: number, y: number): Spot {
  const point = pointAt(shot, x, y);
  return { x: point.x, z: point.z };
}

const FLAT_PITCH = 82;

/** The nearest view from above that shows all of an area within a region of the screen. */
export function framing(
  { x, z, width, depth }: Area,
  { left, top, right, bottom }: Region,
  pitch = FLAT_PITCH,
): CameraShot {
  let shot: CameraShot = { x, z, distance: Math.max(width, depth), pitch };
  // Each round corrects most of what perspective has spoilt.
  for (let round = 0; round < 5; round++) {
    const nearLeft = pixelOf(shot, { x: x - width / 2, z: z - depth / 2 });
    const nearRight = pixelOf(shot, { x: x + width / 2, z: z - depth / 2 });
    const far = pixelOf(shot, { x, z: z + depth / 2 });
    const unit = unitAt(shot, { x, z });
    const zoom = Math.max((nearRight.x - nearLeft.x) / (right - left), (nearLeft.y - far.y) / (bottom - top));
    shot = {
      x: shot.x + ((unit * (nearLeft.x + nearRight.x - zoom * (left + right))) / 2 + unit * MIDDLE.x * (zoom - 1)),
      z: shot.z - ((unit * (nearLeft.y + far.y - zoom * (top + bottom))) / 2 + unit * MIDDLE.y * (zoom - 1)),
      distance: shot.distance * zoom,
      pitch,
    };
  }
  return shot;
}
