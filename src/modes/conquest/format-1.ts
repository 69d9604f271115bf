// What has changed in the world since format 1 of the save.
import { enemyOf } from "./setup/settings";
import type { Battle, World } from "./world";

function withDisputer(battle: Battle): Battle {
  return battle.stage === "disputed" ? { ...battle, disputer: enemyOf(battle.reporter ?? "light") } : battle;
}

export function fromFormat1(world: World): World {
  return { ...world, battles: world.battles.map((battle) => withDisputer(battle)) };
}
