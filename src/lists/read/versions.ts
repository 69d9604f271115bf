// Which of several cards of one name a paste means. Each clue in turn narrows them, unless it would leave none.
import { omitted } from "../../lib/collections";
import { has, isFor, isIn, narrowed, serves, type Entry, type Source } from "../catalogue/catalogue";
import { hasLoadouts, listedCost } from "../catalogue/costs";
import type { EditionId } from "../editions";
import { factionNamed } from "../factions";
import type { Faction } from "../list";
import { keyOf } from "../names";
import type { DraftUnit, Mention } from "./draft";
import { shipFit } from "./matching";

export interface Clues {
  readonly source: Source;
  readonly edition: EditionId;
  /** The list's faction, or all that it may still be. */
  readonly factions: readonly Faction[];
  /** As in `Draft`. */
  readonly verbatim?: boolean;
  readonly tagged?: boolean;
  /** The card's own cost, as far as the paste tells. */
  readonly cost?: number;
  readonly unit?: DraftUnit;
  /** The unit that an upgrade is on. */
  readonly holder?: Entry;
  /** Armada: another card is the fleet's commander. */
  readonly commanded?: boolean;
}

export interface Choice {
  readonly entry?: Entry;
  /** The paste leaves room for another card, so the player must be shown this one. */
  readonly guessed: boolean;
}

/** A ship's name fits from here on. */
const FAIR_FIT = 0.4;

function isTagged(entry: Entry, card: Mention): boolean {
  return entry.tags.length > 0 && card.hints.some((hint) => entry.tags.includes(keyOf(hint)));
}

function fitOf(entry: Entry, card: Mention): number {
  let fit = 0;
  for (const hint of card.hints) fit = Math.max(fit, shipFit(hint, entry.group));
  return fit < FAIR_FIT ? 0 : fit;
}

function isOfHintedFaction(entry: Entry, card: Mention): boolean {
  return card.hints.some((hint) => entry.factions.some((faction) => faction === factionNamed(hint)));
}

/** What the paste says of the card itself: a full id, or the tag, faction, ship or slot beside its name. */
function described(entries: readonly Entry[], card: Mention): readonly Entry[] {
  // A bare id may be another version's, but one with an ending was chosen for this card.
  let rows = card.id === undefined || card.id === card.key ? entries : narrowed(entries, ({ id }) => id === card.id);
  if (card.hints.length > 0) {
    rows = narrowed(rows, (entry) => isTagged(entry, card));
    rows = narrowed(rows, (entry) => isOfHintedFaction(entry, card));
    const best = rows.length < 2 ? 0 : Math.max(0, ...rows.map((entry) => fitOf(entry, card)));
    if (best > 0) rows = narrowed(rows, (entry) => fitOf(entry, card) === best);
  }
  return card.slot === undefined ? rows : narrowed(rows, ({ group }) => card.slot === keyOf(group ?? ""));
}

function byHolder(entries: readonly Entry[], card: Mention, { source, holder, verbatim }: Clues): readonly Entry[] {
  if (source === "legion") {
    const own = narrowed(entries, (entry) => isFor(entry, holder));
    const named = verbatim === true ? narrowed(own, ({ key }) => key === card.key) : own;
    return holder ? narrowed(named, ({ group }) => group === undefined) : named;
  }
  if (!holder || has(holder, "crew")) return entries;
  return narrowed(entries, ({ group }) => (group === "amd" || group === "astromech") === has(holder, "astromech"));
}

/** The versions that the card can be, whatever it costs. */
export function possible(entries: readonly Entry[], card: Mention, clues: Clues): readonly Entry[] {
  if (entries.length < 2) return entries;
  const { unit, edition, factions } = clues;
  let rows = narrowed(described(entries, card), (entry) => serves(entry, factions));
  if (card.id !== undefined) rows = narrowed(rows, ({ id }) => id === card.id);
  if (clues.tagged === true) rows = narrowed(rows, (entry) => entry.tags.length === 0 || isTagged(entry, card));
  if (unit?.rank !== undefined) rows = narrowed(rows, ({ group }) => group === unit.rank);
  if (!unit) rows = byHolder(rows, card, clues);
  if (clues.commanded === true) rows = narrowed(rows, ({ group }) => group !== "commander");
  rows = narrowed(rows, (entry) => isIn(entry, edition));
  // A standard loadout's own upgrades are printed at 0.
  if (unit?.upgrades.some(({ cost }) => cost !== 0)) rows = narrowed(rows, (entry) => !has(entry, "standard"));
  const current = rows;
  const isSpare = (entry: Entry): boolean =>
    has(entry, "twin") && current.some((other) => !has(other, "twin") && other.group === entry.group);
  return narrowed(current, (entry) => !isSpare(entry));
}

/** How far the cost is from the card's, or from the nearest of several that it has in this edition. */
export function costGap(entry: Entry, cost: number, edition: EditionId): number {
  // Armada's builders print today's cost or the older one of the table.
  const varies = edition === "armada" || has(entry, "byInitiative") || has(entry, "byAgility") || has(entry, "bySize");
  const costs = varies ? entry.costs : [listedCost(entry, edition)];
  return Math.min(1e9, ...costs.map((each) => Math.abs(each - cost)));
}

export function nearestInCost(entries: readonly Entry[], cost: number, edition: EditionId): readonly Entry[] {
  const least = Math.min(1e9, ...entries.map((entry) => costGap(entry, cost, edition)));
  return narrowed(entries, (entry) => costGap(entry, cost, edition) === least);
}

/** Whether the entry goes against the paste: it has another id, or the tag or ship beside the name is not its own. */
function isAtOdds(entry: Entry, card: Mention, { source, unit }: Clues): boolean {
  if (card.id !== undefined) return card.id !== entry.id;
  if (source !== "xwing2" || !unit) return false;
  // YASB prints "undefined" for the pilots whose English name it lacks.
  if (card.key === "undefined") return true;
  return card.hints.some((hint) => {
    const alone = { ...card, hints: [hint] };
    return !isTagged(entry, alone) && fitOf(entry, alone) === 0 && !isOfHintedFaction(entry, alone);
  });
}

export function likeliest(entries: readonly Entry[], card: Mention, clues: Clues): Choice {
  const { edition, unit, holder } = clues;
  // In 2.5 the figure beside an upgrade is loadout, which the catalogue does not hold.
  const cost = !unit && hasLoadouts(edition) ? undefined : clues.cost;
  const atCost = (rows: readonly Entry[]): readonly Entry[] =>
    cost === undefined ? [] : rows.filter((entry) => costGap(entry, cost, edition) === 0);
  const rows = possible(entries, card, clues);
  if (rows.length === 0) return { guessed: false };
  const exact = atCost(rows);
  if (holder && exact.length === 0 && entries.length > 1) {
    // The holder is no proof, since other cards add slots.
    const others = atCost(possible(entries, card, omitted(clues, "holder")));
    if (others.length === 1) return { entry: others[0], guessed: true };
  }
  if (rows.length === 1) return { entry: rows[0], guessed: isAtOdds(rows[0], card, clues) };
  const isLater = (entry: Entry): boolean => entry.id !== entry.key && entry.tags.length > 0 && !isTagged(entry, card);
  // Costs drift, so one that fits a special version only by chance must not pick it in silence.
  if (exact.length === 1) return { entry: exact[0], guessed: isLater(exact[0]) || isAtOdds(exact[0], card, clues) };
  const likely = narrowed(exact.length > 0 ? exact : rows, (entry) => !isLater(entry));
  return { entry: (cost === undefined ? likely : nearestInCost(likely, cost, edition))[0], guessed: true };
}
