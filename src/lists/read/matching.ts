// Which catalogue rows a written name may mean.
import { charAt, cut } from "../../lib/native";
import { isLetterOrDigit, lowered } from "../../lib/text";
import { lookUp, wordsOf, type Entry, type Kind, type Source } from "../catalogue/catalogue";
import { keyOf } from "../names";
import type { Mention } from "./draft";

export function candidates(source: Source, kind: Kind, card: Mention): readonly Entry[] {
  const hints = card.id !== undefined ? [] : card.hints.map((hint) => keyOf(cut(hint, 0, 60)));
  const longer = hints.map((hint) => card.key + hint);
  // A 2.x card's tag is no part of its name, and picks among the cards of that name.
  const keys = source === "xwing2" ? [card.key, ...longer] : [...longer, card.key];
  if (card.id !== undefined) keys.push(keyOf(card.id));
  // "Super Tactical Droid - Kraken"
  if (source === "legion" && kind === "units" && card.key.endsWith("droid")) keys.push(...hints);
  if (source === "armada" && kind === "units") {
    const singular = card.key.endsWith("s") ? cut(card.key, 0, card.key.length - 1) : card.key;
    // "X-wings", "A-wing", and Fab's "Luke Skywalker X-wing Squadron"
    keys.push(singular, `${singular}squadron`);
    if (singular.endsWith("squadron")) keys.push(cut(singular, 0, singular.length - "squadron".length));
  }
  for (const key of keys) {
    const entries = lookUp(source, kind, key);
    if (entries.length > 0) return entries;
  }
  return [];
}

export function isKnown(source: Source, kind: Kind, card: Mention): boolean {
  return candidates(source, kind, card).length > 0;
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

/** How well the text names this ship, from 0 to 1. Builders shorten and lengthen ships' names freely. */
export function shipFit(text: string, ship: string | undefined): number {
  const written = keyOf(cut(text, 0, 60));
  const key = keyOf(ship ?? "");
  if (written === "" || key === "") return 0;
  if (key.includes(written) || written.includes(key)) return written.length > 2 ? 1 : 0;
  let words = 0;
  let found = 0;
  let from = 0;
  for (let at = 0; at <= Math.min(text.length, 60); at++) {
    if (!isLetterOrDigit(charAt(text, at))) {
      if (at > from) words++;
      if (at > from && key.includes(keyOf(cut(text, from, at)))) found++;
      from = at + 1;
    }
  }
  return (0.8 * found) / Math.max(1, words);
}

/** The printed name of the ship with this XWS id. Slots, tags and id endings are in lower case. */
export function shipNamed(source: Source, id: string): string | undefined {
  const key = keyOf(id);
  return wordsOf(source).find((ship) => keyOf(ship) === key && ship !== lowered(ship));
}
