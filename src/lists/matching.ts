// Which catalogue rows a written name may mean, and which of them it most likely does.
import { charAt, cut } from "../engine/native";
import { isLetterOrDigit } from "../engine/text";
import { groupsOf, has, lookUp, type Entry, type Kind, type Source } from "./catalogue";
import { listedCost } from "./costs";
import type { DraftUnit, Mention } from "./draft";
import type { EditionId } from "./editions";
import type { Faction } from "./list";
import { keyOf } from "./names";

export function candidates(source: Source, kind: Kind, card: Mention): readonly Entry[] {
  const hints = card.id !== undefined ? [] : card.hints.map((hint) => keyOf(cut(hint, 0, 60)));
  const keys = [...hints.map((hint) => card.key + hint), card.key];
  if (card.id !== undefined) keys.push(keyOf(card.id));
  // "Super Tactical Droid - Kraken"
  if (source === "legion" && kind === "units" && card.key.endsWith("droid")) keys.push(...hints);
  if (source === "armada" && kind === "units") {
    const singular = card.key.endsWith("s") ? cut(card.key, 0, card.key.length - 1) : card.key;
    keys.push(singular, `${singular}squadron`);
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

/** How well the text names this ship, from 0 to 1. Builders shorten and lengthen ships' names freely. */
export function shipFit(text: string, ship: string | undefined): number {
  const written = keyOf(cut(text, 0, 60));
  const key = keyOf(ship ?? "");
  if (written === "" || key === "") return 0;
  if (written === key) return 1;
  if (key.includes(written) || written.includes(key)) return 0.9;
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

/** The printed name of the ship with this XWS id. */
export function shipNamed(source: Source, id: string): string | undefined {
  const key = keyOf(id);
  return groupsOf(source).find((ship) => keyOf(ship) === key);
}

export interface Clues {
  readonly source: Source;
  readonly edition: EditionId;
  readonly factions: readonly Faction[];
  /** The card's own cost, as far as the paste tells. */
  readonly cost?: number;
  readonly unit?: DraftUnit;
  /** The pilot that an upgrade is on. */
  readonly holder?: Entry;
}

function likeness(entry: Entry, card: Mention, { source, factions, unit, holder }: Clues): number {
  let score = entry.factions.length === 0 || entry.factions.some((faction) => factions.includes(faction)) ? 30 : 0;
  if (card.id === entry.id) score += 100;
  // In the first edition one id may serve two slots.
  if (card.slot !== undefined && card.slot === keyOf(entry.group ?? "")) score += source === "xwing1" ? 150 : 20;
  if (unit?.rank !== undefined && unit.rank === entry.group) score += 20;
  if (holder && (entry.group === "amd" || entry.group === "astromech")) score += has(holder, "astromech") ? 2 : -20;
  let fit = 0;
  for (const hint of card.hints) fit = Math.max(fit, shipFit(hint, entry.group));
  return score + Math.round(fit * 50);
}

/** The likeliest row, and whether the paste leaves another just as likely. */
export function likeliest(entries: readonly Entry[], card: Mention, clues: Clues): { entry?: Entry; doubt: boolean } {
  if (entries.length < 2) return { entry: entries[0], doubt: false };
  const scores = entries.map((entry) => likeness(entry, card, clues));
  const top = Math.max(-99, ...scores);
  const best = entries.filter((_, index) => scores[index] === top);
  const gap = (entry: Entry): number => Math.abs(listedCost(entry, clues.edition) - (clues.cost ?? 0));
  let entry = best[0];
  if (clues.cost !== undefined) for (const other of best) if (gap(other) < gap(entry)) entry = other;
  const sure = clues.cost !== undefined && best.filter((other) => gap(other) === 0).length === 1;
  return { entry, doubt: best.length > 1 && !sure };
}
