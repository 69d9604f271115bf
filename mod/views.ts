// A save's lighting and camera states.
import type { CameraShot } from "../src/shell/board/board";
import { eyePoint } from "../src/shell/board/camera";
import { tintOf } from "../src/tts/board/tint";
import { SURFACE } from "../src/tts/tags";

/** Ambient type 1 is a gradient. Otherwise the background lights the table, and a dark sky would leave it dark. */
export const LIGHTING = {
  LightIntensity: 0.7,
  LightColor: tintOf("#FFF8EE"),
  AmbientIntensity: 0.9,
  AmbientType: 1,
  AmbientSkyColor: tintOf("#B6CDF0"),
  AmbientEquatorColor: tintOf("#A0B8E0"),
  AmbientGroundColor: tintOf("#8FA6D0"),
  ReflectionIntensity: 0.2,
  LutIndex: 0,
  LutContribution: 1,
};

/** Shift and a number goes to the state of that number, and Space to the first. */
export function cameraStates(shots: readonly CameraShot[]): object[] {
  return shots.map((shot) => {
    const eye = eyePoint(shot);
    return {
      Position: { x: shot.x, y: SURFACE + (shot.y ?? 0), z: shot.z },
      Rotation: { x: shot.pitch, y: 0, z: 0 },
      Distance: shot.distance,
      Zoomed: false,
      AbsolutePosition: { x: eye.x, y: SURFACE + eye.y, z: eye.z },
    };
  });
}
