// A picture of a model on a clear background, drawn triangle by triangle so that it needs no browser.
import { Box3, PerspectiveCamera, Vector3 } from "three";
import { PALETTE } from "../../../src/shell/ui/palette";
import type { Craft, Livery } from "../names";
import { craft } from "./craft";
import { type Face, paintedFaces } from "./mesh";
import { paintOf } from "./paint";
import { type Raster, rgb, type Rgb, sample, shrunk } from "./raster";

const OVERSAMPLING = 2;
const KEY_LIGHT = new Vector3(1, 3, 2).normalize();
const BACK_LIGHT = new Vector3(-2, 0.6, -2).normalize();
const UP = new Vector3(0, 1, 0);

type Size = Pick<Raster, "width" | "height">;

interface Pose {
  /** The turn about the upright axis, in radians. At 0 the nose points right. */
  turn: number;
  /** How high the camera stands, for a distance of 1. */
  height: number;
  backLight: Rgb;
}

/** The corners in pixels, with their depth, scaled so that the model fills the picture. */
function projected(faces: Face[], { turn, height }: Pose, size: Vector3): Vector3[][] {
  const camera = new PerspectiveCamera(24, 1, 1, 30);
  camera.position.set(0, height, 1).setLength(8);
  camera.lookAt(0, 0, 0);
  camera.updateMatrixWorld();
  const seen = faces.map((face) => face.map(({ point }) => point.clone().applyAxisAngle(UP, turn).project(camera)));
  const bounds = new Box3().setFromPoints(seen.flat());
  const [centre, extent] = [bounds.getCenter(new Vector3()), bounds.getSize(new Vector3())];
  const scale = 0.94 * Math.min(size.x / extent.x, size.y / extent.y);
  const toPixels = new Vector3(scale, -scale, 1);
  return seen.map((face) => face.map((point) => point.sub(centre).multiply(toPixels).addScaledVector(size, 0.5)));
}

function lightOn(normal: Vector3, { turn, backLight }: Pose): number[] {
  const facing = normal.clone().applyAxisAngle(UP, turn);
  const white = 0.2 + 0.08 * facing.y + 0.85 * Math.max(0, facing.dot(KEY_LIGHT));
  const tinted = 0.7 * Math.max(0, facing.dot(BACK_LIGHT));
  return backLight.map((part) => (white + (tinted * part) / 255) ** (1 / 1.8));
}

function portrait(faces: Face[], paint: Raster, pose: Pose, size: Size): Raster {
  const [width, height] = [size.width * OVERSAMPLING, size.height * OVERSAMPLING];
  const data = new Uint8ClampedArray(width * height * 4);
  const depths = new Float32Array(width * height).fill(Infinity);
  projected(faces, pose, new Vector3(width, height, 0)).forEach(([a, b, c], index) => {
    const area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
    // Back faces are left out, as TTS leaves them out.
    if (area >= 0) return;
    const [first, second, third] = faces[index];
    const light = lightOn(first.normal, pose);
    const { min, max } = new Box3().setFromPoints([a, b, c]);
    for (let y = Math.ceil(min.y); y <= max.y; y++) {
      for (let x = Math.ceil(min.x); x <= max.x; x++) {
        const ofB = ((x - a.x) * (c.y - a.y) - (c.x - a.x) * (y - a.y)) / area;
        const ofC = ((b.x - a.x) * (y - a.y) - (x - a.x) * (b.y - a.y)) / area;
        const ofA = 1 - ofB - ofC;
        const depth = a.z * ofA + b.z * ofB + c.z * ofC;
        if (ofA < 0 || ofB < 0 || ofC < 0 || depth >= depths[y * width + x]) continue;
        depths[y * width + x] = depth;
        const [u, v] = [0, 1].map((axis) => first.uv[axis] * ofA + second.uv[axis] * ofB + third.uv[axis] * ofC);
        const [red, green, blue] = sample(paint, u, 1 - v);
        data.set([red * light[0], green * light[1], blue * light[2], 255], (y * width + x) * 4);
      }
    }
  });
  return shrunk({ width, height, data }, OVERSAMPLING);
}

/** The two sides face each other: light looks right, and the others left. */
export function portraitOf(kind: Craft, side: Livery, size: Size): Raster {
  const [turn, backLight] = [side === "light" ? -0.65 : 0.65 - Math.PI, rgb(PALETTE[side])];
  const pose = { turn, backLight, height: kind === "walker" ? 0.42 : 0.78 };
  return portrait(paintedFaces(craft(kind, side)), paintOf(side), pose, size);
}
