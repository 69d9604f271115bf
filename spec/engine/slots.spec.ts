import fc from "fast-check";
import { slotsFor } from "../../src/tts/panels/slots";

const placed = (keys, slots) => keys.map((key, at) => ({ key, slot: slots[at] }));

describe("the copies of a keyed pool", () => {
  it("stay with their keys when a row comes in above them, or one leaves", () => {
    const first = slotsFor(["a", "b", "c"], [], 10);
    const old = placed(["a", "b", "c"], first);
    expect(slotsFor(["new", "a", "b", "c"], old, 10).slice(1)).toEqual(first);
    expect(slotsFor(["a", "new", "b", "c"], old, 10).filter((_slot, at) => at !== 1)).toEqual(first);
    expect(slotsFor(["a", "c"], old, 10)).toEqual([first[0], first[2]]);
  });

  it("rise in the order of the items and stay within the pool, whatever came before", () => {
    const lists = fc.array(fc.array(fc.constantFrom(..."abcdefghij"), { maxLength: 8 }), { maxLength: 6 });
    fc.assert(
      fc.property(lists, (all) => {
        let old = [];
        for (const keys of all) {
          const slots = slotsFor(keys, old, 8);
          expect(slots).toEqual([...new Set(slots)].sort((a, b) => a - b));
          expect([slots.length, slots.every((slot) => slot >= 0 && slot < 8)]).toEqual([keys.length, true]);
          old = placed(keys, slots);
        }
      }),
    );
  });
});
