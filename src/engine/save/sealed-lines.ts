// Whole numbers as short ASCII text, and lines of a save that carry their own length and checksum.
import { BASE, PRIME, textSum, type Part, type Sealed } from "../../lib/checksum";
import { writeAsciiJson } from "../../lib/json-write";
import { codesOf, cut, fromCodePoint, newLookup } from "../../lib/native";
import { wholeNumber } from "../../lib/text";

/** A number is any leading signs, "]" to "~", and then one last sign, "#" to "[". JSON escapes none of them. */
const [LAST, LAST_COUNT, LEADING, LEADING_COUNT] = [35, 57, 92, 34];
const CHUNK = 200;
const REMEMBERED = 50000;

const known = newLookup<number, string>();

function signsOf(number: number): string {
  const old = known.get(number);
  if (old !== undefined) return old;
  let signs = fromCodePoint(LAST + (number % LAST_COUNT));
  for (let rest = Math.floor(number / LAST_COUNT); rest > 0; rest = Math.floor((rest - 1) / LEADING_COUNT)) {
    signs = fromCodePoint(LEADING + 1 + ((rest - 1) % LEADING_COUNT)) + signs;
  }
  if (number < REMEMBERED) known.set(number, signs);
  return signs;
}

/** The numbers that the signs spell, and the checksum of those numbers. */
export function numbersIn(text: string): { numbers: number[]; count: number; sum: number } {
  const numbers: number[] = [];
  let [count, sum, leading] = [0, 0, 0];
  for (let from = 0; from < text.length; from += CHUNK) {
    const codes = codesOf(text, from, from + CHUNK);
    const size = codes.length;
    for (let at = 0; at < size; at++) {
      const code = codes[at];
      // The constants are spelt out, since this loop is most of a load.
      if (code > 92) leading = leading * 34 + code - 92;
      else {
        const number = leading * 57 + code - 35;
        numbers[count] = number;
        count++;
        sum = (sum * 4099 + number + 1) % 67108859;
        leading = 0;
      }
    }
  }
  return { numbers, count, sum: sum + leading };
}

export function numberPart(number: number): Part {
  return { text: signsOf(number), sum: (number + 1) % PRIME, shift: BASE };
}

/** A line holds its text in quotes, unless that text is JSON already. */
export function sealedLine({ text, sum }: Sealed, quote = '"'): string {
  return `[${text.length},${sum},${quote}${text}${quote}],\n`;
}

export function jsonLine(value: unknown): string {
  const text = writeAsciiJson(value);
  return sealedLine({ text, sum: textSum(text) }, "");
}

/** The sealed line that starts at `from`, and where the next starts. Its checksum is left to whoever opens it. */
export function sealedAt(save: string, from: number, quote = '"'): (Sealed & { readonly end: number }) | undefined {
  const head = cut(save, from + 1, from + 32).split(",");
  const [size, sum] = head.length < 3 ? [] : [wholeNumber(head[0]), wholeNumber(head[1])];
  if (size === undefined || size < 0 || sum === undefined) return undefined;
  const [opening, closing] = [`[${size},${sum},${quote}`, `${quote}],\n`];
  const start = from + opening.length;
  const end = start + size + closing.length;
  const framed = cut(save, from, start) === opening && cut(save, start + size, end) === closing;
  return framed ? { text: cut(save, start, start + size), sum, end } : undefined;
}
