import { drawnId, roll, seeded, shuffled, type Dice } from "../../src/engine/dice";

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
  it("give the values of the reference implementation of msws32", () => {
    const holder: Dice = { dice: [0, 0, 0, 0, 0xb5ad4ece, 0xda1ce2a9] };
    expect(Array.from({ length: 12 }, () => roll(holder, 2 ** 32).toString(16)).join(" ")).toBe(
      "b5ad4ece df4ee85c 1889155f c6dcbccf 1106e0c5 473066ae 374ac427 21e9e9bf 7294da52 212dbe1a 9c449b2a a2b9f2fc",
    );
  });

  it("lose no bit to rounding, even from the largest state", () => {
    const top = 2 ** 32 - 1;
    for (const holder of [seeded([1]), { dice: [top, top, top, top, top, top] } as Dice]) {
      const wide = (at: number) => (BigInt(holder.dice[at]) << 32n) + BigInt(holder.dice[at + 1]);
      let [square, weyl, wrong] = [wide(0), wide(2), 0];
      for (let count = 0; count < 20000; count++) {
        weyl = BigInt.asUintN(64, weyl + wide(4));
        square = BigInt.asUintN(64, square * square + weyl);
        square = BigInt.asUintN(64, (square >> 32n) | (square << 32n));
        if (roll(holder, 2 ** 32) !== Number(BigInt.asUintN(32, square))) wrong++;
      }
      expect(wrong).toBe(0);
    }
  });

  it("take every seed, and its high bits, into every word of their state", () => {
    const base = seeded([5, 6, 7]).dice;
    for (const seeds of [
      [4, 6, 7],
      [5, 7, 6],
      [5, 6, 7 + 2 ** 40],
      [5, 6, 7, 0],
    ]) {
      expect(seeded(seeds).dice.filter((word) => base.includes(word))).toEqual([]);
    }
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
