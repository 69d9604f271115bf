// The checksum of a save's lines. A row of values is read as the digits of one number in base 4099, modulo a prime.
// So it depends on their order, and the checksums of two parts give that of the whole without reading either again.
import { digitSum } from "./native";

export const BASE = 4099;
/** The largest prime below 2^26, so that the product of two checksums is exact. */
export const PRIME = 67108859;

/** Text with its checksum. */
export interface Sealed {
  readonly text: string;
  readonly sum: number;
}

/** What can be joined to other parts. A checksum is multiplied by `shift` to make room for this part behind it. */
export interface Part extends Sealed {
  readonly shift: number;
}

/** The checksum of ASCII text, or with `before` that of some earlier text with this behind it. */
export function textSum(text: string, before = 0): number {
  return digitSum(text, before, BASE, PRIME);
}

export function textPart(text: string): Part {
  let [shift, square] = [1, BASE];
  for (let rest = text.length; rest > 0; rest = Math.floor(rest / 2)) {
    if (rest % 2 === 1) shift = (shift * square) % PRIME;
    square = (square * square) % PRIME;
  }
  return { text, sum: textSum(text), shift };
}

export function appended({ text, sum }: Sealed, part: Part): Sealed {
  return { text: text + part.text, sum: (sum * part.shift + part.sum) % PRIME };
}

export function inRow(parts: readonly Part[]): Part {
  let [text, sum, shift] = ["", 0, 1];
  for (const part of parts)
    [text, sum, shift] = [text + part.text, (sum * part.shift + part.sum) % PRIME, (shift * part.shift) % PRIME];
  return { text, sum, shift };
}
