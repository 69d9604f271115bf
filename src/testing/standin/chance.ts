import { roll, seeded, type Dice } from "../../engine/dice";

/** Lua's `math.random`. It follows from when the script started, so that a spec rolls the same on every run and runtime. */
export function randomFrom(now: () => number): (this: void, from?: number, to?: number) => number {
  const start = Math.floor(now());
  let dice: Dice | undefined;
  return (from, to) => {
    dice ??= seeded([start]);
    if (from === undefined) return roll(dice, 2 ** 32) / 2 ** 32;
    return to === undefined ? 1 + roll(dice, from) : from + roll(dice, to - from + 1);
  };
}
