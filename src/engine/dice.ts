// Widynski's Middle Square Weyl Sequence generator (msws32). It is not linear, so the rolls that a player sees do not
// give its state away. It needs no bit operators, and its sums stay below 2^53, so every runtime rolls the same.
import { charAt } from "../lib/native";

const WORD = 4294967296;

/** The square, the Weyl sequence and its odd step: 64 bits each, as a high and a low word. A roll replaces it. */
export type DiceState = readonly [number, number, number, number, number, number];

export interface Dice {
  dice: DiceState;
}

/** What a campaign holds until it is seeded. It rolls only zeros. */
export const UNSEEDED: DiceState = [0, 0, 0, 0, 0, 0];

/** A whole number from 0 up to, not including, `count`, which is at most 2^32. */
export function roll(holder: Dice, count: number): number {
  const { dice } = holder;
  // The constants are spelt out, and nothing is called, since Lua pays for both.
  const high = dice[0];
  const low = dice[1];
  const weylSum = dice[3] + dice[5];
  const weylLow = weylSum % 4294967296;
  const weylHigh = (dice[2] + dice[4] + (weylSum - weylLow) / 4294967296) % 4294967296;
  // The square is worked out by halves of its low word, since a product of two whole words would not be exact.
  const bottom = low % 65536;
  const top = (low - bottom) / 65536;
  const middle = low * top;
  const middleLow = middle % 65536;
  const lowSum = low * bottom + middleLow * 65536 + weylLow;
  const nextLow = lowSum % 4294967296;
  const carried = (lowSum - nextLow) / 4294967296 + (middle - middleLow) / 65536;
  const nextHigh = (carried + 2 * (high * bottom + ((high * top) % 65536) * 65536) + weylHigh) % 4294967296;
  holder.dice = [nextLow, nextHigh, weylHigh, weylLow, dice[4], dice[5]];
  const scaled = (nextHigh / 4294967296) * count;
  return scaled - (scaled % 1);
}

/** Dice seeded from whole numbers below 2^53. Every seed changes the whole state, so near seeds give unrelated rolls. */
export function seeded(seeds: readonly number[]): Dice {
  const holder: Dice = { dice: [0, 0, 0, 0, 0xb5ad4ece, 0xda1ce2a9] };
  const word = (): number => roll(holder, WORD);
  for (const seed of seeds) {
    const [a, b, c, d, e, f] = holder.dice;
    const size = Math.abs(seed);
    holder.dice = [a, b, (c + Math.floor(size / WORD)) % WORD, (d + (size % WORD)) % WORD, e, f];
    // The first rolls have not yet carried the seed through the square.
    for (let i = 0; i < 3; i++) word();
    holder.dice = [word(), word(), word(), word(), word(), roll(holder, WORD / 2) * 2 + 1];
  }
  return holder;
}

export function drawn<T>(holder: Dice, items: readonly T[]): T {
  return items[roll(holder, items.length)];
}

export function shuffled<T>(holder: Dice, items: readonly T[]): T[] {
  const result: T[] = [];
  for (let i = 0; i < items.length; i++) {
    const at = roll(holder, i + 1);
    result[i] = at === i ? items[i] : result[at];
    result[at] = items[i];
  }
  return result;
}

/** 32 signs that are hard to mistake for one another. */
export const CODE_SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

export function drawnId(holder: Dice): string {
  let id = "";
  for (let i = 0; i < 5; i++) id += charAt(CODE_SIGNS, roll(holder, 32));
  return id;
}
