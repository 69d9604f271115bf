// The Lehmer generator: its products stay below 2^53, so every runtime rolls the same.
import { charAt } from "./native";

const MODULUS = 2147483647;

export interface Dice {
  dice: number;
}

/** A whole number from 0 up to, not including, `count`. */
export function roll(holder: Dice, count: number): number {
  holder.dice = (holder.dice * 48271) % MODULUS;
  return Math.floor((holder.dice / MODULUS) * count);
}

/** Dice seeded from whole numbers. Near seeds give unrelated rolls. */
export function seeded(seeds: readonly number[]): Dice {
  const holder = { dice: 1 };
  for (const seed of seeds) {
    holder.dice = ((holder.dice + Math.abs(seed)) % (MODULUS - 1)) + 1;
    for (let i = 0; i < 3; i++) {
      // The generator alone is linear, so it would carry the seeds' differences along.
      const low = roll(holder, 65536);
      holder.dice = ((holder.dice + low * low) % (MODULUS - 1)) + 1;
    }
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
