// The modes that can be built and simulated, by the name of their folder in src/modes.
import { VAULTS } from "../../src/tts/tags";
import { BUILDABLES } from "../modes/generated";
import type { Buildable } from "./buildable";
import { Refused } from "./refused";
import type { SaveFile } from "./save";

export const MODES = new Map(BUILDABLES.map((buildable) => [buildable.mode.rules.mode, buildable]));

export function modeNamed(name = "conquest"): Buildable {
  const mode = MODES.get(name.trim().toLowerCase());
  if (!mode) throw new Refused(`There is no mode "${name}". The modes are: ${[...MODES.keys()].join(", ")}.`);
  return mode;
}

/** By the first line of its state or of a checkpoint. Players can rename the game, so its title comes last. */
export function modeOf({ GameMode, LuaScriptState, ObjectStates }: Partial<SaveFile>): Buildable | undefined {
  const vaults = (Array.isArray(ObjectStates) ? ObjectStates : []).filter((object) => object?.Memo === VAULTS.loaded);
  for (const state of [LuaScriptState, ...vaults.map((vault) => vault.LuaScriptState)]) {
    const mode = MODES.get(/^\s*\[\{"format": ?\d+,"mode":"([\w-]+)"/.exec(String(state))?.[1] ?? "");
    if (mode) return mode;
  }
  return [...MODES.values()].find(({ title }) => title === GameMode);
}
