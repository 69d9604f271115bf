// Turns a draft into a list: which cards these are, who is named, what they cost and whose they are.
import { sumOf } from "../engine/collections";
import { bareUnit, listedCard, taggedId, unlistedCard } from "./cards";
import { gameOf, lookUp, type Entry, type Kind } from "./catalogue";
import { hasLoadouts, isExact, listedCost, TYPICAL_COST, upgradeCost } from "./costs";
import type { Draft, DraftUnit, Mention } from "./draft";
import type { EditionId } from "./editions";
import { parentOf } from "./factions";
import type { Card, Faction, Unit } from "./list";
import { characterLike } from "./lookalikes";
import { candidates, likeliest, namesakes, shipNamed, type Clues } from "./matching";
import { keyOf, safeText } from "./names";
import { FACTIONS } from "./packed";
import { isInclusive, printedCost } from "./printed-cost";
import { someOf } from "./warnings";

export interface Identified {
  /** One a copy. `points` is set where the paste or an exact catalogue gives it. */
  readonly units: Unit[];
  /** The catalogue's best guess at each unit's cost. */
  readonly guesses: number[];
  /** The catalogue's rows for the units that it has. */
  readonly entries: Entry[];
  readonly factions: Faction[];
  readonly warnings: string[];
}

interface Work {
  readonly draft: Draft;
  readonly clues: Clues;
  readonly inclusive: boolean;
  readonly chosen: Entry[];
  /** Names of units that the catalogue has only in another version. */
  readonly versions: string[];
  readonly doubts: string[];
  readonly offCatalogue: string[];
  readonly lookalikes: string[];
  /** Units that the paste marks as named or unnamed against the catalogue. */
  readonly overruled: string[];
}

/** A guess at an upgrade that nothing is known about. */
const SOME_POINTS = 3;

function rowsFor({ source }: Draft, kind: Kind, card: Mention): readonly Entry[] {
  const entries = candidates(source, kind, card);
  return entries.length === 0 && source === "legion" ? namesakes(kind, card) : entries;
}

/** The factions that can field most of the list. Upgrades only break a tie. */
function leadingFactions(draft: Draft): Faction[] {
  const family = (faction: Faction): Faction => (draft.source === "xwing1" ? parentOf(faction) : faction);
  const said = draft.faction;
  if (said !== undefined) return FACTIONS.filter((faction) => family(faction) === family(said));
  const votes = FACTIONS.map(() => 0);
  const vote = (entries: readonly Entry[], weight: number): void => {
    FACTIONS.forEach((faction, index) => {
      const fields = entries.some((entry) => entry.factions.some((own) => family(own) === family(faction)));
      if (fields) votes[index] += weight;
    });
  };
  for (const unit of draft.units) {
    vote(rowsFor(draft, "units", unit.card), 1000);
    for (const card of unit.upgrades) vote(candidates(draft.source, "upgrades", card), 1);
  }
  const top = Math.max(1, ...votes);
  return FACTIONS.filter((_, index) => votes[index] === top);
}

/** Every faction that the chosen units belong to, so that a stray from the other side shows. */
function factionsOf({ draft, clues, chosen }: Work): Faction[] {
  const own = chosen.filter((entry) => entry.factions.length === 1).map((entry) => entry.factions[0]);
  const leading = clues.factions;
  if (draft.faction !== undefined && (draft.source !== "xwing1" || !own.some((each) => leading.includes(each)))) {
    own.unshift(draft.faction);
  }
  if (own.length === 0) {
    const parents = leading.filter((faction) => !leading.includes(parentOf(faction)) || parentOf(faction) === faction);
    // Only an army of mercenaries leaves Scum level with the factions that hire them.
    return parents.length === 1 ? parents : leading.includes("scum") && chosen.length > 0 ? ["scum"] : [];
  }
  return FACTIONS.filter((faction) => own.includes(faction));
}

/** A card that the catalogue lacks. It may still spell the name of a character whom the catalogue has. */
function strangerOf({ draft, lookalikes }: Work, kind: Kind, written: Mention): Card {
  const card = unlistedCard(written);
  const like = characterLike(draft.source, kind, card.name);
  if (!like) return card;
  const { named, commander } = listedCard(draft.source, like);
  lookalikes.push(`${card.name} as ${named ?? ""}`);
  return { ...card, named, commander };
}

/** The card as the list keeps it. A version that the catalogue lacks keeps the paste's id or name. */
function cardOf(work: Work, kind: Kind, written: Mention, entry: Entry | undefined): Card {
  const { source, verbatim } = work.draft;
  if (!entry) return strangerOf(work, kind, written);
  const card = listedCard(source, entry);
  if (source === "xwing2" && written.id !== undefined && written.id !== entry.id) {
    return { ...card, id: written.id, unlisted: true };
  }
  if (source !== "legion" || written.key === entry.key) return card;
  const subtitled = lookUp(source, kind, written.key + keyOf(written.hints[0] ?? "?")).includes(entry);
  const isNewSubtitle = kind === "units" && written.hints.length > 0 && !subtitled && entry.named !== undefined;
  if (isNewSubtitle && entry.named !== written.hints[0]) {
    return { ...card, name: safeText(`${written.name} ${written.hints[0]}`), unlisted: true };
  }
  if (candidates(source, kind, written).length === 0) return { ...card, name: written.name, unlisted: true };
  // JSON goes back to the table as it came, unless it lacks the subtitle that the table needs.
  return verbatim === true && (kind !== "units" || !entry.key.startsWith(written.key))
    ? { ...card, name: written.name }
    : card;
}

function upgradesOf(work: Work, unit: DraftUnit, holder: Entry | undefined): Card[] {
  const { edition } = work.clues;
  const siblings = unit.upgrades.map((card) => card.key);
  return unit.upgrades.map((written) => {
    const clues = { ...work.clues, cost: written.cost, holder };
    const { entry } = likeliest(rowsFor(work.draft, "upgrades", written), written, clues);
    const points = written.cost ?? (entry && upgradeCost(entry, holder, siblings, edition));
    return { ...cardOf(work, "upgrades", written, entry), points: hasLoadouts(edition) ? undefined : points };
  });
}

function entryFor(work: Work, unit: DraftUnit): Entry | undefined {
  const { draft, clues } = work;
  const entries = rowsFor(draft, "units", unit.card);
  if (entries.length < 2) return entries[0];
  const extras = sumOf(upgradesOf(work, unit, undefined), (card) => card.points ?? 0);
  const printed = printedCost(unit, { edition: clues.edition, extras, inclusive: work.inclusive });
  const cost = printed === undefined ? undefined : printed - extras;
  const { entry, doubt } = likeliest(entries, unit.card, { ...clues, unit, cost });
  if (entry && doubt && unit.card.id === undefined) {
    work.doubts.push(draft.source === "legion" ? entry.name : `${entry.name} in the ${entry.group ?? "fleet"}`);
  }
  return entry;
}

function unitOf(work: Work, unit: DraftUnit): { unit: Unit; guess: number } {
  const { draft, clues, inclusive } = work;
  const { source, edition } = clues;
  const written = unit.card;
  if (source === "xwing2") written.id ??= taggedId(written);
  const entry = entryFor(work, unit);
  if (entry) work.chosen.push(entry);
  const card = cardOf(work, "units", written, entry);
  if (entry && card.unlisted) work.versions.push(card.name);
  const upgrades = upgradesOf(work, unit, entry);
  const base = entry && listedCost(entry, edition);
  const extras = sumOf(upgrades, (each) => each.points ?? 0);
  const unpriced = hasLoadouts(edition) ? 0 : upgrades.filter((each) => each.points === undefined).length;
  const guess = Math.max(
    1,
    (base ?? TYPICAL_COST[edition] / (unit.squadron ? 4 : 1)) + extras + unpriced * SOME_POINTS,
  );
  const exact = isExact(edition) && entry && unpriced === 0 ? guess : undefined;
  const points = printedCost(unit, { edition, base, extras, inclusive }) ?? exact;
  if (exact !== undefined && points !== exact) work.offCatalogue.push(`${card.name} (${points ?? 0}, not ${exact})`);

  const bare: Unit = entry ? bareUnit(source, entry) : { name: "", upgrades: [] };
  const hint = gameOf(source) === "xwing" && card.unlisted ? written.hints[0] : undefined;
  const ship = hint === undefined ? bare.ship : (shipNamed(source, hint) ?? bare.ship ?? hint);
  // Nearly every pilot added to 2.x since the catalogue is named, and a named one is never flown twice.
  const twins = draft.units.filter(({ card: other }) => other.key === written.key && other.id === written.id);
  const alone = unit.count === 1 && (twins.length === 1 || written.key === "");
  // G7.4: the paste decides only for a card that the catalogue lacks.
  const isOpen = card.unlisted === true && card.named === undefined;
  const isNamed = isOpen ? (unit.named ?? (!entry && source === "xwing2" && alone)) : card.named !== undefined;
  if (unit.named === !isNamed) work.overruled.push(`${card.name} is ${isNamed ? "named" : "unnamed"}`);
  return {
    guess: Math.round(guess),
    unit: {
      name: card.name,
      id: card.id,
      unlisted: card.unlisted,
      named: isNamed ? (card.named ?? card.name) : undefined,
      points,
      correction: exact !== undefined && points !== undefined && points !== exact ? points - exact : undefined,
      upgrades,
      ship,
      rank: source === "legion" ? (unit.rank ?? bare.rank) : undefined,
      vehicle: source === "legion" ? (bare.vehicle ?? false) : undefined,
      squadron: source === "armada" && !entry && unit.squadron ? true : bare.squadron,
      loadout: unit.loadout?.[0] === undefined ? undefined : unit.loadout,
    },
  };
}

function warningsOf(work: Work, units: readonly Unit[]): string[] {
  const warnings: string[] = [];
  const say = (names: readonly string[], before: string, after = ""): void => {
    if (names.length > 0) warnings.push(`${before} ${someOf(names)}.${after}`);
  };
  const label = (card: Card): string => (card.id === undefined ? card.name : `${card.name} (${card.id})`);
  const isVersion = (unit: Unit): boolean => work.versions.includes(unit.name);
  const isLookalike = (unit: Unit): boolean => work.lookalikes.includes(`${unit.name} as ${unit.named ?? ""}`);
  const versions = units.filter((unit) => unit.unlisted === true && isVersion(unit)).map((unit) => label(unit));
  const unlisted = units.filter((unit) => unit.unlisted === true && !isVersion(unit) && !isLookalike(unit));
  const upgrades = units.flatMap((unit) => unit.upgrades.filter((card) => card.unlisted === true));
  const named = unlisted.filter((unit) => unit.named !== undefined).map((unit) => label(unit));
  const unnamed = unlisted.filter((unit) => unit.named === undefined).map((unit) => label(unit));
  say(versions, "Versions not in the catalogue, kept as written:");
  say(named, "Not in the catalogue, and taken as named:", " Correct that if it is wrong.");
  say(unnamed, "Not in the catalogue, and taken as unnamed:", " Correct that if it is wrong.");
  say(
    upgrades.map((card) => label(card)),
    "Upgrades not in the catalogue, kept as written:",
  );
  say(work.lookalikes, "Not in the catalogue, but counted as its named characters:", " Check the spelling.");
  say(work.overruled, "The catalogue says who is named:");
  say(work.doubts, "The paste does not say which version it means, so it was read as");
  say(work.offCatalogue, "These costs are not the printed cards':");
  return warnings;
}

/** `side` holds the factions that the cards should be of, where the caller knows them. */
export function identify(draft: Draft, edition: EditionId, side: readonly Faction[] = []): Identified {
  const clues: Clues = { source: draft.source, edition, factions: side.length > 0 ? side : leadingFactions(draft) };
  const work: Work = {
    draft,
    clues,
    inclusive: isInclusive(draft, edition),
    chosen: [],
    versions: [],
    doubts: [],
    offCatalogue: [],
    lookalikes: [],
    overruled: [],
  };
  const units: Unit[] = [];
  const guesses: number[] = [];
  for (const written of draft.units) {
    const { unit, guess } = unitOf(work, written);
    for (let copy = 0; copy < written.count; copy++) {
      units.push(unit);
      guesses.push(guess);
    }
  }
  return {
    units,
    guesses,
    entries: work.chosen,
    factions: factionsOf(work),
    warnings: draft.warnings.concat(warningsOf(work, units)),
  };
}
