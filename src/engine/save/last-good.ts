// What a campaign goes on from when its state is damaged.
import type { Kinds } from "../game";
import type { Rules } from "../rules";
import { loadSave, SaveWriter, type Loaded } from "../save";
import { cutOutDamage } from "./damage";

export interface Fallback<K extends Kinds> {
  readonly text: string;
  readonly loaded: Loaded<K>;
}

/** The state itself without its damaged records, if that is all that is wrong. Else the first checkpoint that loads. */
export function lastGood<K extends Kinds>(
  rules: Rules<K>,
  state: string,
  checkpoints: readonly string[],
): Fallback<K> | undefined {
  for (const text of [state, ...checkpoints]) {
    const loaded = loadSave(rules, text);
    if (loaded.ok && cutOutDamage(loaded.value.session)) {
      return { text: new SaveWriter(loaded.value.session).write(loaded.value.table), loaded: loaded.value };
    }
    if (loaded.ok && text !== state) return { text, loaded: loaded.value };
  }
  return undefined;
}
