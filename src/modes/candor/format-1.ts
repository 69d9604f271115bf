// What has changed in the world since format 1 of the save.
import type { World } from "./world";

export function fromFormat1(world: World): World {
  const { battle } = world;
  if (!battle) return world;
  return { ...world, battle: { ...battle, stage: battle.reporter === undefined ? "fighting" : "reported" } };
}
