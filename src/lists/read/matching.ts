// Which catalogue rows a written name may mean.
import { eachOf, eachOne } from "../../lib/memo";
import { charAt, cut } from "../../lib/native";
import { isLetterOrDigit, lowered } from "../../lib/text";
import { type Entry, type Kind, lookUp, type Source } from "../catalogue/catalogue";
import { hasKey, wordsOf } from "../catalogue/shelves";
import { keyOf } from "../names";
import type { Mention } from "./draft";

/** The first way of reading the name under which the catalogue has a card. */
function keyFor(source: Source, kind: Kind, { key, id, hints }: Mention): string | undefined {
  const isPlain = id !== undefined || hints.length === 0;
  // A 2.x card's tag is no part of its name, and picks among the cards of that name.
  if ((isPlain || source === "xwing2") && hasKey(source, kind, key)) return key;
  const hintKeys = isPlain ? undefined : hints.map((hint) => keyOf(cut(hint, 0, 60)));
  if (hintKeys) {
    const hint = hintKeys.find((own) => hasKey(source, kind, key + own));
    if (hint !== undefined) return key + hint;
    if (hasKey(source, kind, key)) return key;
  }
  if (id !== undefined && hasKey(source, kind, keyOf(id))) return keyOf(id);
  if (kind !== "units") return undefined;
  // "Super Tactical Droid - Kraken"
  if (source === "legion" && hintKeys && key.endsWith("droid"))
    return hintKeys.find((own) => hasKey(source, kind, own));
  return source === "armada" ? squadronKey(key) : undefined;
}

/** "X-wings", "A-wing", and Fab's "Luke Skywalker X-wing Squadron". */
const squadronKey = eachOf((key: string): string | undefined => {
  const singular = key.endsWith("s") ? cut(key, 0, key.length - 1) : key;
  const keys = [singular, `${singular}squadron`];
  if (singular.endsWith("squadron")) keys.push(cut(singular, 0, singular.length - "squadron".length));
  return keys.find((own) => hasKey("armada", "units", own));
});

export function candidates(source: Source, kind: Kind, card: Mention): readonly Entry[] {
  const key = keyFor(source, kind, card);
  return key === undefined ? [] : lookUp(source, kind, key);
}

export function isKnown(source: Source, kind: Kind, card: Mention): boolean {
  return keyFor(source, kind, card) !== undefined;
}

/** Legion cards whose name is the start of this one: a character stays himself under any new subtitle. */
export function namesakes(kind: Kind, card: Mention): readonly Entry[] {
  const words = card.name.split(" ");
  for (let count = Math.min(words.length - 1, 5); count > 0; count--) {
    const key = keyOf(words.slice(0, count).join(""));
    // One word of an upgrade's name proves little: "Hunter Training" is not Hunter.
    const isName = count > 1 || words[0].endsWith(",");
    const entries = lookUp("legion", kind, key).filter(
      (entry) => kind === "units" || (isName && entry.named !== undefined),
    );
    if (entries.length > 0) return entries;
  }
  return [];
}

/** The candidates, or for Legion the namesakes where there are none. */
export function rowsFor(source: Source, kind: Kind, card: Mention): readonly Entry[] {
  const entries = candidates(source, kind, card);
  return entries.length === 0 && source === "legion" ? namesakes(kind, card) : entries;
}

/** The keys of the runs of letters and digits that end within 60 characters. */
const wordsAmong = eachOne((text: string): string[] => {
  const words: string[] = [];
  let from = 0;
  for (let at = 0; at <= Math.min(text.length, 60); at++) {
    if (!isLetterOrDigit(charAt(text, at))) {
      if (at > from) words.push(keyOf(cut(text, from, at)));
      from = at + 1;
    }
  }
  return words;
});

/** How well the text names this ship, from 0 to 1. Builders shorten and lengthen ships' names freely. */
export function shipFit(text: string, ship: string | undefined): number {
  const written = keyOf(cut(text, 0, 60));
  const key = keyOf(ship ?? "");
  if (written === "" || key === "") return 0;
  if (key.includes(written) || written.includes(key)) return written.length > 2 ? 1 : 0;
  const words = wordsAmong(cut(text, 0, 61));
  return (0.8 * words.filter((word) => key.includes(word)).length) / Math.max(1, words.length);
}

/** The printed name of the ship with this XWS id. Slots, tags and id endings are in lower case. */
export function shipNamed(source: Source, id: string): string | undefined {
  const key = keyOf(id);
  return wordsOf(source).find((ship) => keyOf(ship) === key && ship !== lowered(ship));
}
