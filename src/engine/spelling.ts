// Finding what a person meant by a name.
import { charAt } from "./native";
import { harmless, lowered } from "./text";

/** Players' text on one line, with single spaces and no markup. */
export function tidy(text: string): string {
  return harmless(text.replaceAll("\u00a0", " "))
    .split(" ")
    .filter((word) => word !== "")
    .join(" ");
}

/** What two spellings of one name share: neither case, spaces, hyphens nor underscores count. */
export function spellingKey(name: string): string {
  return lowered(tidy(name)).replaceAll(" ", "").replaceAll("-", "").replaceAll("_", "");
}

export function spelt<T extends string>(name: string, known: readonly T[]): T | undefined {
  const key = spellingKey(name);
  return known.find((other) => other === name) ?? known.find((other) => spellingKey(other) === key);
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
  const key = name.length > 60 ? "" : spellingKey(name);
  const edits = known.map((other) => editsBetween(key, spellingKey(other)));
  return known[edits.indexOf(Math.min(edits[0], ...edits))];
}
