// Finding what a person meant by a name.
import { folded, SPELLINGS } from "./letter-case";
import { charAt, cut, joined } from "./native";
import { harmless, lowered, wordsIn } from "./text";

/** Players' text on one line, with single spaces and no markup. */
export function tidy(text: string): string {
  return joined(wordsIn(harmless(text)), " ");
}

/** What two spellings of one name share: spaces, hyphens and underscores never count, nor the case of A to Z. */
export function spellingKey(name: string, respell = lowered): string {
  return respell(tidy(name)).replaceAll(" ", "").replaceAll("-", "").replaceAll("_", "");
}

/** The known name that a new one could not be told from. "Köln" and "Koln" can be. */
export function twinOf<T extends string>(name: string, known: readonly T[]): T | undefined {
  const key = spellingKey(name);
  return known.find((other) => spellingKey(other) === key);
}

/** The known name that was meant, whatever its case and accents, unless that leaves two alike. */
export function spelt<T extends string>(name: string, known: readonly T[]): T | undefined {
  if (known.includes(name as T)) return name as T;
  let alike = known;
  for (const respell of SPELLINGS) {
    const key = spellingKey(name, respell);
    alike = alike.filter((other) => spellingKey(other, respell) === key);
    if (alike.length <= 1) break;
  }
  return alike[0];
}

export function editsBetween(a: string, b: string): number {
  if (Math.abs(a.length - b.length) > 60) return 60;
  let row: number[] = [];
  for (let j = 0; j <= b.length; j++) row[j] = j;
  for (let i = 1; i <= a.length; i++) {
    const next = [i];
    for (let j = 1; j <= b.length; j++) {
      const swap = row[j - 1] + (charAt(a, i - 1) === charAt(b, j - 1) ? 0 : 1);
      next[j] = Math.min(swap, row[j] + 1, next[j - 1] + 1);
    }
    row = next;
  }
  return row[b.length];
}

/** The known name that is the fewest edits away. */
export function nearest(name: string, known: readonly string[]): string {
  const key = name.length > 60 ? "" : spellingKey(name, folded);
  const edits = known.map((other) => editsBetween(key, spellingKey(other, folded)));
  return known[edits.indexOf(Math.min(edits[0], ...edits))];
}

/** One wrong, missing, extra or swapped letter behind the first, or two in a long word. */
export function isSlipOf(typed: string, name: string): boolean {
  if (charAt(typed, 0) !== charAt(name, 0) || name.length < 4 || Math.abs(typed.length - name.length) > 2) return false;
  let at = 0;
  while (at < typed.length && charAt(typed, at) === charAt(name, at)) at++;
  const swapped = `${cut(typed, 0, at)}${charAt(typed, at + 1)}${charAt(typed, at)}${cut(typed, at + 2, typed.length)}`;
  return swapped === name || editsBetween(typed, name) <= (name.length >= 8 ? 2 : 1);
}
