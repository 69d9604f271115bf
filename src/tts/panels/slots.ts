// Gives each item of a pool one of its copies. XML cannot be reordered, so the copies are taken in rising order.

/**
 * An item keeps the copy that its key had, if there is room for the new items before and after it. New items leave
 * gaps between them, so that a later one can come in without moving the others.
 */
export function slotsFor(
  keys: readonly string[],
  oldKeys: readonly string[],
  oldSlots: readonly number[],
  count: number,
): number[] {
  const slots: number[] = [];
  const [size, oldSize] = [keys.length, oldKeys.length];
  let [placed, last, searchFrom] = [0, -1, 0];
  const placeNew = (until: number, limit: number): void => {
    const step = limit - last - 1 >= 2 * (until - placed) ? 2 : 1;
    for (; placed < until; placed++) {
      last += step;
      slots[placed] = last;
    }
  };
  for (let index = 0; index < size; index++) {
    let old = searchFrom;
    while (old < oldSize && oldKeys[old] !== keys[index]) old++;
    const slot = old < oldSize ? oldSlots[old] : -1;
    if (slot - last > index - placed && count - slot >= size - index) {
      if (placed < index) placeNew(index, slot);
      slots[index] = slot;
      [placed, last, searchFrom] = [index + 1, slot, old + 1];
    }
  }
  placeNew(size, count);
  return slots;
}
