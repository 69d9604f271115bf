// The table's space and a camera in it. Coordinates are TTS's own: x right, y up, z away from the players.
import { Euler, MathUtils, Matrix4, Quaternion, Vector3 } from "three";
import type { CameraSight, Vec } from "../../../src/testing/standin/types";
import type { Sight } from "../../../src/testing/standin/viewer";
import { SCREEN, type Camera } from "../report";
import type { Pair } from "./attributes";

/** In degrees, from the top of the screen to the bottom. An assumption. */
export const VIEW_ANGLE = 60;
export const NEAR = 0.5;
export const TABLE_TOP = 0.96;
const FOCAL = SCREEN.height / 2 / Math.tan(MathUtils.degToRad(VIEW_ANGLE / 2));
const ONE = { x: 1, y: 1, z: 1 };
const NONE = { x: 0, y: 0, z: 0 };

export function placement(position: Vec, rotation: Vec = NONE, scale: Vec = ONE): Matrix4 {
  const [x, y, z] = [rotation.x, rotation.y, rotation.z].map(MathUtils.degToRad);
  const turn = new Quaternion().setFromEuler(new Euler(x, y, z, "YXZ"));
  return new Matrix4().compose(new Vector3().copy(position), turn, new Vector3().copy(scale));
}

export function fromAbove({ x, z, span }: Camera): CameraSight {
  return { position: { x, y: TABLE_TOP, z }, pitch: 90, yaw: 0, distance: (span * FOCAL) / SCREEN.height };
}

/** Where a script has pointed this person's camera, or else the save's first view. */
export function cameraOf({ camera, cameras }: Sight): CameraSight {
  return camera ?? cameras.at(0) ?? { position: NONE, pitch: 60, yaw: 0, distance: 45 };
}

export class Eye {
  /** From the camera's own space, in which z is the depth, to the table's. */
  readonly place: Matrix4;
  readonly position: Vector3;
  readonly forward: Vector3;
  private readonly inverse: Matrix4;

  constructor(readonly view: CameraSight) {
    const back = new Matrix4().makeTranslation(0, 0, -view.distance);
    this.place = placement(view.position, { x: view.pitch, y: view.yaw, z: 0 }).multiply(back);
    this.inverse = this.place.clone().invert();
    this.position = new Vector3().setFromMatrixPosition(this.place);
    this.forward = new Vector3().setFromMatrixColumn(this.place, 2);
  }

  depthOf(point: Vec): number {
    return this.seen(point).z;
  }

  /** How many pixels a unit spans at this point. */
  scaleAt(point: Vec): number {
    return FOCAL / Math.max(NEAR, this.depthOf(point));
  }

  /** The pixels of a line's points, without what lies behind the camera. */
  project(points: Vec[]): Pair[] {
    const seen = points.map((point) => this.seen(point));
    const kept = seen.flatMap((point, at) => {
      const before = seen[Math.max(0, at - 1)];
      const crosses = before.z < NEAR !== point.z < NEAR;
      const crossing = crosses ? [before.clone().lerp(point, (NEAR - before.z) / (point.z - before.z))] : [];
      return point.z < NEAR ? crossing : [...crossing, point];
    });
    return kept.map(({ x, y, z }) => [SCREEN.width / 2 + (FOCAL * x) / z, SCREEN.height / 2 - (FOCAL * y) / z]);
  }

  /** The place at this height under a pixel. Above the horizon it is far away. */
  spotAt([x, y]: Pair, height = TABLE_TOP): Vector3 {
    const ray = new Vector3(x - SCREEN.width / 2, SCREEN.height / 2 - y, FOCAL).transformDirection(this.place);
    return this.position.clone().addScaledVector(ray, (height - this.position.y) / Math.min(ray.y, -0.02));
  }

  private seen(point: Vec): Vector3 {
    return new Vector3().copy(point).applyMatrix4(this.inverse);
  }
}
