import { drawnId, roll, seeded, shuffled } from "../../src/engine/dice";

function tally(count: number, outcome: (at: number) => unknown): number[] {
  const counts = new Map<unknown, number>();
  for (let at = 0; at < count; at++) {
    const key = outcome(at);
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return [...counts.values()];
}

function expectEven(counts: number[], outcomes: number, each: number): void {
  expect(counts).toHaveLength(outcomes);
  for (const count of counts) expect(Math.abs(count - each)).toBeLessThan(4 * Math.sqrt(each));
}

describe("dice", () => {
  it("are the minimal standard generator, whose 10,000th value is published as C++'s minstd_rand", () => {
    const holder = { dice: 1 };
    for (let count = 0; count < 10000; count++) roll(holder, 6);
    expect(holder.dice).toBe(399268537);
  });

  it("show every face equally often", () => {
    const dice = seeded([1]);
    expectEven(
      tally(6000, () => roll(dice, 6)),
      6,
      1000,
    );
  });

  it("give neighbouring seeds unrelated first rolls", () => {
    expectEven(
      tally(3600, (at) => `${roll(seeded([2 * at]), 6)} ${roll(seeded([2 * at + 1]), 6)}`),
      36,
      100,
    );
  });

  it("never stick, whatever the seed", () => {
    for (const seed of [0, -1, 2147483646, 2147483647, 1e13]) {
      const dice = seeded([seed]);
      expect(tally(100, () => roll(dice, 6))).toHaveLength(6);
    }
  });

  it("shuffle into every order equally often", () => {
    const dice = seeded([2]);
    expectEven(
      tally(6000, () => shuffled(dice, Object.freeze(["a", "b", "c"])).join()),
      6,
      1000,
    );
  });

  it("draw ids without signs that look alike", () => {
    const ids = Array.from({ length: 500 }, (_, seed) => drawnId(seeded([seed])));
    expect(ids.filter((id) => !/^[0-9A-HJKMNP-TV-Z]{5}$/.test(id))).toEqual([]);
    expect(new Set(ids).size).toBe(500);
  });
});
