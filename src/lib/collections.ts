import { emptyRecord } from "./native";

/** A copy in rising order of `rank`. Equal items keep their order, which Lua's own sort does not promise. */
export function sortedBy<T>(items: readonly T[], rank: (item: T) => number): T[] {
  const sorted: T[] = [];
  const ranks: number[] = [];
  let count = 0;
  for (const item of items) {
    const own = rank(item);
    let at = count++;
    for (; at > 0 && ranks[at - 1] > own; at--) {
      sorted[at] = sorted[at - 1];
      ranks[at] = ranks[at - 1];
    }
    sorted[at] = item;
    ranks[at] = own;
  }
  return sorted;
}

export function sumOf<T>(items: readonly T[], amount: (item: T) => number): number {
  let sum = 0;
  for (const item of items) sum += amount(item);
  return sum;
}

/** The first item with each key. */
export function distinctBy<T>(items: readonly T[], key: (item: T) => string): T[] {
  const seen = emptyRecord<boolean>();
  return items.filter((item) => {
    const own = key(item);
    const first = !seen[own];
    seen[own] = true;
    return first;
  });
}

/** A value that the rules guarantee. Its absence is a bug, which the session rolls back. */
export function present<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw `${what} is missing`;
  return value;
}

/** A copy with the item at `index` changed. */
export function replacedAt<T>(items: readonly T[], index: number, item: T): T[] {
  return items.map((old, at) => (at === index ? item : old));
}

export function removedAt<T>(items: readonly T[], index: number): T[] {
  return items.filter((_item, at) => at !== index);
}

/** A copy without one field. `{ ...record, field: undefined }` would keep it in Lua. */
export function omitted<T extends object>(record: T, field: keyof T): T {
  const copy = { ...record };
  copy[field] = undefined as T[keyof T];
  return copy;
}

/** The text that comes up most often. Of several, the one that got there first. */
export function commonest(names: readonly string[]): { name: string; count: number } | undefined {
  const counts = emptyRecord<number>();
  let best: { name: string; count: number } | undefined;
  for (const name of names) {
    const count = (counts[name] ?? 0) + 1;
    counts[name] = count;
    if (count > (best?.count ?? 0)) best = { name, count };
  }
  return best;
}

/** The first item with the lowest rank. */
export function leastBy<T>(items: readonly T[], rank: (item: T) => number): T | undefined {
  let best: T | undefined;
  let lowest = 0;
  for (const item of items) {
    const own = rank(item);
    if (best === undefined || own < lowest) {
      best = item;
      lowest = own;
    }
  }
  return best;
}

export function mostBy<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  return leastBy(items, (item) => -score(item));
}
