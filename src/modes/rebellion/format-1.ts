// What has changed in the world since format 1 of the save.
import type { Options } from "./setup/options";
import type { World } from "./world";

export function fromFormat1(world: World): World {
  const { name, setup } = world.settings as unknown as { name: string } & Options;
  return { ...world, settings: { name, options: { setup } } };
}
