import type { CameraShot } from "../../shell/board/board";
import { SURFACE } from "../tags";

export function look(player: Player, { x, y = 0, z, distance, pitch }: CameraShot): void {
  player.lookAt({ position: { x, y: SURFACE + y, z }, pitch, yaw: 0, distance });
}
