// The difference between two states, as plain data. What play did not replace is skipped at a glance.
import { differingKeys, firstDifference, hasItems, isEmpty } from "./native";

export interface Patch {
  /** The new value, whole. */
  readonly put?: unknown;
  /** Changed members of a record or array. A member without a patch is removed. */
  readonly members?: readonly { readonly key: string | number; readonly patch?: Patch }[];
  /** A stretch of an array and what takes its place. */
  readonly splice?: { readonly from: number; readonly to: number; readonly items: readonly unknown[] };
}

type Members = Record<string, unknown>;
type Change = { key: string | number; patch?: Patch };

function arrayPatch(from: unknown[], to: unknown[]): Patch | undefined {
  const [had, has] = [from.length, to.length];
  if (had === has) {
    const members: Change[] = [];
    for (let key = firstDifference(from, to, 0, has); key < has; key = firstDifference(from, to, key + 1, has)) {
      const patch = patchBetween(from[key], to[key]);
      if (patch) members.push({ key, patch });
    }
    return members.length > 0 ? { members } : undefined;
  }
  const shared = Math.min(had, has);
  const head = firstDifference(from, to, 0, shared);
  let tail = 0;
  while (head + tail < shared && from[had - 1 - tail] === to[has - 1 - tail]) tail++;
  return { splice: { from: head, to: had - tail, items: to.slice(head, has - tail) } };
}

function recordPatch(from: Members, to: Members): Patch | undefined {
  const members: Change[] = [];
  for (const key of differingKeys(from, to)) {
    const patch = to[key] === undefined ? undefined : patchBetween(from[key], to[key]);
    if (patch || to[key] === undefined) members.push(patch ? { key, patch } : { key });
  }
  return members.length > 0 ? { members } : undefined;
}

/** What turns `from` into `to`, or nothing when they are alike. */
export function patchBetween(from: unknown, to: unknown): Patch | undefined {
  if (typeof from !== "object" || typeof to !== "object") return from === to ? undefined : { put: to };
  const [old, now] = [from as object, to as object];
  if (hasItems(old) && hasItems(now)) return arrayPatch(old, now);
  if (hasItems(old) || hasItems(now)) return { put: to };
  // An empty array and an empty record look alike, so neither is patched member by member.
  if (isEmpty(old) || isEmpty(now)) return isEmpty(old) && isEmpty(now) ? undefined : { put: to };
  return recordPatch(old as Members, now as Members);
}

export function patched(value: unknown, { put, members, splice }: Patch): unknown {
  const items = value as unknown[];
  if (splice) return [...items.slice(0, splice.from), ...splice.items, ...items.slice(splice.to)];
  if (!members) return put;
  if (hasItems(items)) {
    const copy = items.slice();
    for (const { key, patch } of members) copy[key as number] = patched(items[key as number], patch ?? {});
    return copy;
  }
  const copy = { ...(value as Members) };
  for (const { key, patch } of members) copy[key as string] = patch && patched(copy[key as string], patch);
  return copy;
}
