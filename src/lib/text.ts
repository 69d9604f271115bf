// Text helpers that behave alike on Node, Lua 5.2 and MoonSharp.
import { charAt, continuesCharacter, cut, emptyRecord, fromCodePoint, joined, seeker } from "./native";

const UPPER = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const LOWER = "abcdefghijklmnopqrstuvwxyz";

function swaps(from: string, to: string): Record<string, string | undefined> {
  const table = emptyRecord<string>();
  for (let i = 0; i < from.length; i++) table[charAt(from, i)] = charAt(to, i);
  return table;
}

const TO_LOWER = swaps(UPPER + LOWER, LOWER + LOWER);
const TO_UPPER = swaps(LOWER, UPPER);
const TO_HARMLESS = swaps("<>[]{}", "()()()");
for (let code = 0; code < 32; code++) TO_HARMLESS[fromCodePoint(code)] = " ";
const DIGITS = emptyRecord<number>();
for (let digit = 0; digit <= 9; digit++) DIGITS[`${digit}`] = digit;

const SPACES = emptyRecord<boolean>();
for (const space of [" ", "\n", "\r", "\t"]) SPACES[space] = true;

function swapped(text: string, table: Record<string, string | undefined>): string {
  const out: string[] = [];
  for (let i = 0; i < text.length; i++) {
    const char = charAt(text, i);
    out[i] = table[char] ?? char;
  }
  return joined(out, "");
}

export function isSpace(char: string): boolean {
  return char === " " || char === "\n" || char === "\r" || char === "\t";
}

/** ASCII ones only. */
export function isLetterOrDigit(char: string): boolean {
  return TO_LOWER[char] !== undefined || DIGITS[char] !== undefined;
}

export function digitOf(char: string): number | undefined {
  return DIGITS[char];
}

export function trimmed(text: string): string {
  if (!SPACES[charAt(text, 0)] && !SPACES[charAt(text, text.length - 1)]) return text;
  let from = 0;
  let to = text.length;
  while (from < to && isSpace(charAt(text, from))) from++;
  while (to > from && isSpace(charAt(text, to - 1))) to--;
  return cut(text, from, to);
}

/** How much of a long text is searched at a time. */
const STRETCH = 500;

/** What `split` gives, for a mark of one character or a few. On MoonSharp that takes time by the square of the length. */
export function cutAt(text: string, mark: string): string[] {
  const [parts, width] = [[] as string[], mark.length];
  let [count, from] = [0, 0];
  for (let start = 0; start < text.length; start = Math.max(from, start + STRETCH)) {
    const stretch = cut(text, start, start + STRETCH + width - 1);
    for (let at = stretch.indexOf(mark); at >= 0; at = stretch.indexOf(mark, at + width)) {
      parts[count++] = cut(text, from, start + at);
      from = start + at + width;
    }
  }
  parts[count] = cut(text, from, text.length);
  return parts;
}

/** The same for `replaceAll`. */
export function replaced(text: string, mark: string, by: string): string {
  return text.includes(mark) ? joined(cutAt(text, mark), by) : text;
}

/** What stands between spaces, tabs and no-break spaces. */
export function wordsIn(text: string): string[] {
  return cutAt(replaced(replaced(text, "\u00a0", " "), "\t", " "), " ").filter((word) => word !== "");
}

/** Lowers A to Z and nothing else. */
export function lowered(text: string): string {
  return swapped(text, TO_LOWER);
}

/** Raises the first letter, if it is one of a to z. */
export function capitalised(text: string): string {
  const first = TO_UPPER[charAt(text, 0)];
  return first === undefined ? text : first + cut(text, 1, text.length);
}

/** The number that up to 13 digits spell, with an optional minus. */
export function wholeNumber(text: string): number | undefined {
  const from = charAt(text, 0) === "-" ? 1 : 0;
  if (text.length === from || text.length - from > 13) return undefined;
  let value = 0;
  for (let i = from; i < text.length; i++) {
    const digit = DIGITS[charAt(text, i)];
    if (digit === undefined) return undefined;
    value = value * 10 + digit;
  }
  return from === 1 ? 0 - value : value;
}

/** The text, or its start and "..." when it is longer than `limit`. */
export function clipped(text: string, limit: number): string {
  if (text.length <= limit) return text;
  let end = limit - 3;
  while (end > 0 && (continuesCharacter(text, end) || " ,.;:".includes(charAt(text, end - 1)))) end--;
  return `${cut(text, 0, end)}...`;
}

const nextHarmful = seeker("%]%[<>{}\u0001-\u001f");

/** Players' text on one line, without the brackets that XML text, chat and tooltips read as markup. */
export function harmless(text: string): string {
  const isClean = nextHarmful(text, 0) === text.length && !text.includes("\u0000");
  return trimmed(isClean ? text : swapped(text, TO_HARMLESS));
}

/** "1 jump", "2 jumps". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** "A", "A and B", "A, B and C". */
export function listed(items: readonly string[], word = "and"): string {
  if (items.length < 2) return items[0] ?? "";
  return `${items.slice(0, -1).join(", ")} ${word} ${items[items.length - 1]}`;
}

/** Each text once, with its copies counted: "3x Academy Pilot". */
export function tallied(texts: readonly string[]): string[] {
  return texts
    .filter((text, at) => texts.indexOf(text) === at)
    .map((text) => {
      const copies = texts.filter((other) => other === text).length;
      return copies === 1 ? text : `${copies}x ${text}`;
    });
}
