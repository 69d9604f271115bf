// Gives each item of a pool one of its copies. XML cannot be reordered, so the copies are taken in rising order.
import { newLookup } from "../../lib/native";

/**
 * An item keeps the copy that its key had, if there is room for the new items before and after it. New items leave
 * gaps between them, so that a later one can come in without moving the others.
 */
export function slotsFor(
  keys: readonly string[],
  old: readonly { key: string; slot: number }[],
  count: number,
): number[] {
  // Of items with the same key the first is found. The others are placed as new ones.
  const had = newLookup<string, number>();
  for (let index = old.length - 1; index >= 0; index--) had.set(old[index].key, old[index].slot);
  const slots: number[] = [];
  const size = keys.length;
  let [placed, last] = [0, -1];
  const placeNew = (until: number, limit: number): void => {
    const step = limit - last - 1 >= 2 * (until - placed) ? 2 : 1;
    for (; placed < until; placed++) {
      last += step;
      slots[placed] = last;
    }
  };
  for (let index = 0; index < size; index++) {
    const slot = had.get(keys[index]) ?? -1;
    if (slot - last > index - placed && count - slot >= size - index) {
      if (placed < index) placeNew(index, slot);
      slots[index] = slot;
      [placed, last] = [index + 1, slot];
    }
  }
  placeNew(size, count);
  return slots;
}
