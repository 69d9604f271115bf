// What has changed in the world since format 1 of the save.
import { omitted } from "../../lib/collections";
import type { Report } from "./rules/battle/briefing";
import { OPTIONS } from "./setup/options";
import type { Battle, World } from "./world";

/** A battle had no stage, and kept a rejected report under another name. */
function withStage(battle: Battle & { readonly setAside?: Report }): Battle {
  const { report, reporter, setAside } = battle;
  const stage = !report ? "fighting" : reporter === undefined ? "confirmed" : "reported";
  return { ...omitted(battle, "setAside"), stage, report: report ?? setAside };
}

export function fromFormat1(world: World): World {
  const settings = { ...world.settings, options: { ...OPTIONS.defaults, ...world.settings.options } };
  return { ...world, settings, battles: world.battles.map((battle) => withStage(battle)) };
}
