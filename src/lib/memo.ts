// Values are replaced and never changed, so what is worked out from the same ones is the same.
import { firstDifference, newLookup } from "./native";

/** A function of up to four arguments. */
type Work = (a: never, b: never, c: never, d: never) => unknown;

interface Known {
  a: unknown;
  b: unknown;
  c: unknown;
  d: unknown;
  result: unknown;
}

/** Remembers the last result, for as long as the arguments are the very same. */
export function lastOf<F extends Work>(work: F): F {
  let isKnown = false;
  let result: unknown, lastA: unknown, lastB: unknown, lastC: unknown, lastD: unknown;
  const remembering: Work = (a, b, c, d) => {
    if (!(a === lastA && b === lastB && c === lastC && d === lastD && isKnown)) {
      result = work(a, b, c, d);
      [isKnown, lastA, lastB, lastC, lastD] = [true, a, b, c, d];
    }
    return result;
  };
  return remembering as F;
}

/** MoonSharp has no weak tables, so a memo forgets everything when it has grown this large. */
const KEYS = 1000;

/** Remembers the last result for each first argument, for as long as the others are the very same. */
export function eachOf<F extends Work>(work: F): F {
  let known = newLookup<NonNullable<unknown>, Known>();
  let count = 0;
  const remembering: Work = (a, b, c, d) => {
    const old = known.get(a);
    if (old && old.b === b && old.c === c && old.d === d) return old.result;
    if (!old && ++count > KEYS) [known, count] = [newLookup(), 0];
    const result = work(a, b, c, d);
    known.set(a, { a, b, c, d, result });
    return result;
  };
  return remembering as F;
}

/** The same for a function of one argument, at a third of the cost. A result of `undefined` is not remembered. */
export function eachOne<K extends NonNullable<unknown>, R>(work: (key: K) => R): (key: K) => R {
  let known = newLookup<K, R>();
  let count = 0;
  return (key) => {
    const old = known.get(key);
    if (old !== undefined) return old;
    if (++count > KEYS) [known, count] = [newLookup(), 0];
    const result = work(key);
    known.set(key, result);
    return result;
  };
}

/** Maps a list, and the next time works only on the places that hold another item. Equal results are the same list. */
export function placesOf<T, R>(work: (item: T) => R): (items: readonly T[]) => readonly R[] {
  let [before, results]: [readonly T[], readonly R[]] = [[], []];
  return (items) => {
    if (items === before) return results;
    const size = items.length;
    let mapped = size < results.length ? results.slice(0, size) : undefined;
    for (
      let at = firstDifference(before, items, 0, size);
      at < size;
      at = firstDifference(before, items, at + 1, size)
    ) {
      const result = work(items[at]);
      if (result !== results[at]) (mapped ??= results.slice())[at] = result;
    }
    [before, results] = [items, mapped ?? results];
    return results;
  };
}
