// What all result codes share. A code survives being read aloud or pasted from a chat: GC-7K2QM-12-A4X-1020-9F.
// Its parts are the kind of battle, the campaign, the battle, the briefing's fingerprint, the result and a checksum.
import { CODE_SIGNS } from "../engine/dice";
import { charAt, cut } from "../lib/native";
import { accept, refuse, type Result } from "../lib/result";
import { isLetterOrDigit, lowered, wholeNumber } from "../lib/text";

export const CODE_LIMIT = 2000;
/** Longer than the code of the largest battle. */
const LONGEST = 1000;
const SIGNS = lowered(CODE_SIGNS);
const DAMAGED = "That result code is damaged: a sign is wrong or missing. Copy it again, or report by hand.";

export function signs(value: number, count: number): string {
  return count === 0 ? "" : signs(Math.floor(value / 32), count - 1) + charAt(CODE_SIGNS, value % 32);
}

/** The number that a lower-case sign stands for, or -1. */
export function signValue(sign: string): number {
  return SIGNS.indexOf(sign);
}

/** Modulo a prime below 32 squared, so that any one wrong sign and any two swapped neighbours show. */
function checksum(text: string): string {
  const lower = lowered(text);
  let sum = 0;
  for (let i = 0; i < lower.length; i++) sum = (sum * 37 + SIGNS.indexOf(charAt(lower, i)) + 2) % 1021;
  return signs(sum, 2);
}

/** The signs that a count up to `most` needs. */
function widthOf(most: number): number {
  return most === 0 ? 0 : 1 + widthOf(Math.floor(most / 32));
}

export function countSigns(count: number, most: number): string {
  return signs(count, widthOf(most));
}

/** Reads back, one after another, the counts that `countSigns` wrote. */
export class CountReader {
  private at = 0;
  private sound = true;

  constructor(private readonly text: string) {}

  next(most: number): number {
    let count = 0;
    for (let i = widthOf(most); i > 0; i--) count = count * 32 + signValue(charAt(this.text, this.at++));
    if (count < 0 || count > most) this.sound = false;
    return this.sound ? count : 0;
  }

  /** Whether every count was in its range, and no sign is left. */
  fits(): boolean {
    return this.sound && this.at === this.text.length;
  }
}

export function codeOf(prefix: string, parts: readonly string[]): string {
  const body = parts.join("-");
  return `${prefix}-${body}-${checksum(body)}`;
}

/** Finds a code of `count` parts in whatever was pasted, and gives them in lower case. Signs that look alike read alike. */
export function codeParts(pasted: string, prefix: string, count: number): Result<string[]> {
  const text = lowered(pasted.replaceAll("–", "-").replaceAll("—", "-"));
  const start = `${lowered(prefix)}-`;
  let refusal = refuse(
    `That is no result code of this game. One starts with ${prefix}- and is shown by the battle's dispatch case.`,
    "no-code",
  );
  for (let at = text.indexOf(start); at >= 0; at = text.indexOf(start, at + start.length)) {
    let end = at + start.length;
    while (end < at + LONGEST && (charAt(text, end) === "-" || isLetterOrDigit(charAt(text, end)))) end++;
    const all = cut(text, at + start.length, end)
      .replaceAll("o", "0")
      .replaceAll("i", "1")
      .replaceAll("l", "1")
      .split("-");
    const parts = all.slice(0, count);
    if (all.length > count && lowered(checksum(parts.join("-"))) === all[count]) return accept(parts);
    refusal = refuse(DAMAGED, "damaged");
  }
  return refusal;
}

export interface Code {
  readonly campaign: string;
  readonly battle: number;
  readonly fingerprint: string;
  readonly result: string;
}

export const GALACTIC = "GC";

export function readCode(pasted: string, prefix = GALACTIC): Result<Code> {
  const parts = codeParts(pasted, prefix, 4);
  if (!parts.ok) return parts;
  const [campaign, number, fingerprint, result] = parts.value;
  const battle = wholeNumber(number);
  return battle === undefined ? refuse(DAMAGED, "damaged") : accept({ campaign, battle, fingerprint, result });
}
