import type { Kinds, State } from "../../src/engine/game";
import type { Result } from "../../src/lib/result";

export function deepFreeze<T>(value: T): T {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

/** The engine's law: the fields of the world and of each frame may be assigned, and nothing in them may change. */
export function freeze<K extends Kinds>(state: State<K>): void {
  for (const holder of [state.world, ...state.stack]) Object.values(holder).forEach(deepFreeze);
  deepFreeze(state.recent);
  Object.freeze(state.stack);
}

/** Equal for values that Lua cannot tell apart: key order, absent fields and the kind of an empty table do not count. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_key, part: unknown) => {
    if (typeof part !== "object" || part === null || Array.isArray(part)) return part;
    const entries = Object.entries(part).filter(([, member]) => member !== undefined);
    return entries.length === 0 ? [] : Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

export function valueOf<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}

export function reasonOf(result: { ok: true } | { ok: false; reason: string }): string {
  if (result.ok) throw new Error("It was accepted.");
  return result.reason;
}
