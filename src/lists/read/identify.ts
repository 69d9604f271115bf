// Turns a draft into a list: which cards these are, who is named, what they cost and whose they are.
import { sumOf } from "../../lib/collections";
import { currentId, gameOf, has, lookUp, serves, type Entry, type Kind } from "../catalogue/catalogue";
import { characterLike } from "../catalogue/characters";
import { hasLoadouts, isExact, listedCost, TYPICAL_COST, upgradeCost } from "../catalogue/costs";
import type { EditionId } from "../editions";
import type { Card, Faction, Unit } from "../list";
import { keyOf, safeText } from "../names";
import { bareUnit, listedCard, unlistedCard } from "./cards";
import type { Draft, DraftUnit, Mention } from "./draft";
import { factionsOf, leadingFactions, withAllies } from "./list-faction";
import { candidates, rowsFor, shipNamed } from "./matching";
import { isInclusive, printedCost } from "./printed-cost";
import { noRemarks, remarksAsWarnings, versionLabel, type Remarks } from "./remarks";
import { likeliest, possible, type Choice, type Clues } from "./versions";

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
  /** Its factions narrow as units are chosen, so that two guesses never make a list of two factions. */
  clues: Clues;
  readonly inclusive: boolean;
  readonly chosen: Entry[];
  readonly remarks: Remarks;
}

/** A guess at an upgrade that nothing is known about. */
const SOME_POINTS = 3;

/** A card that the catalogue lacks. It may still spell the name of a character whom the catalogue has. */
function strangerOf({ clues, remarks }: Work, kind: Kind, written: Mention): Card {
  const card = unlistedCard(written);
  const like = characterLike(clues.source, kind, card.name);
  if (!like) return card;
  const { named, commander } = listedCard(clues.edition, like);
  if (named !== undefined) remarks.lookalikes.push(`${card.name} as ${named}`);
  return { ...card, named, commander };
}

/** The card as the list keeps it. A version that the catalogue lacks keeps the paste's id or name. */
function cardOf(work: Work, kind: Kind, written: Mention, { entry, guessed }: Choice): Card {
  const { source, edition } = work.clues;
  if (!entry) return strangerOf(work, kind, written);
  const card = listedCard(edition, entry);
  const known = candidates(source, kind, written);
  const { id } = written;
  if (source === "xwing2" && id !== undefined && id !== written.key && !known.some((other) => other.id === id)) {
    return { ...card, id, unlisted: true };
  }
  if (source === "legion" && written.key !== entry.key) {
    const subtitle = kind === "units" && entry.named !== undefined ? written.hints[0] : undefined;
    const isNew = subtitle !== undefined && lookUp(source, kind, written.key + keyOf(subtitle)).length === 0;
    if (isNew && entry.named !== subtitle && !entry.tags.includes(keyOf(subtitle))) {
      return { ...card, name: safeText(`${written.name} ${subtitle}`), unlisted: true };
    }
    if (known.length === 0) return { ...card, name: written.name, unlisted: true };
  }
  if (guessed) work.remarks.guesses.push(versionLabel(source, kind, entry, known));
  return card;
}

function upgradeChoices({ clues }: Work, unit: DraftUnit, holder: Entry | undefined): Choice[] {
  const choose = (written: Mention, cost: number | undefined): Choice =>
    likeliest(rowsFor(clues.source, "upgrades", written), written, { ...clues, cost, holder });
  const choices = unit.upgrades.map((written) => choose(written, written.cost));
  const open = unit.upgrades.filter((written, index) => choices[index].guessed && written.cost === undefined);
  const total = unit.total ?? unit.groupTotal;
  if (open.length === 1 && holder && total !== undefined && unit.count === 1 && !hasLoadouts(clues.edition)) {
    // A format that prices only the whole unit still tells one card's cost: what the others leave.
    const at = unit.upgrades.indexOf(open[0]);
    const costs = upgradeCosts(clues, unit, holder, choices);
    const others = sumOf(costs, (cost) => cost) - costs[at];
    choices[at] = choose(open[0], total - listedCost(holder, clues.edition) - others);
  }
  return choices;
}

/** What each upgrade adds, with 0 for one that nothing is known about. */
function upgradeCosts({ edition }: Clues, unit: DraftUnit, holder: Entry | undefined, choices: Choice[]): number[] {
  const siblings = unit.upgrades.map((card) => card.key);
  return choices.map(({ entry }, index) =>
    hasLoadouts(edition)
      ? 0
      : (unit.upgrades[index].cost ?? (entry && upgradeCost(entry, holder, siblings, edition)) ?? 0),
  );
}

function upgradesOf(work: Work, unit: DraftUnit, holder: Entry | undefined): Card[] {
  const choices = upgradeChoices(work, unit, holder);
  const costs = upgradeCosts(work.clues, unit, holder, choices);
  return unit.upgrades.map((written, index) => {
    const isPriced = !hasLoadouts(work.clues.edition) && (written.cost ?? choices[index].entry) !== undefined;
    return { ...cardOf(work, "upgrades", written, choices[index]), points: isPriced ? costs[index] : undefined };
  });
}

function unitChoice(work: Work, unit: DraftUnit): Choice {
  const clues = { ...work.clues, unit };
  const entries = possible(rowsFor(clues.source, "units", unit.card), unit.card, clues);
  if (entries.length < 2) return likeliest(entries, unit.card, clues);
  const extras = sumOf(upgradeCosts(clues, unit, undefined, upgradeChoices(work, unit, undefined)), (cost) => cost);
  const printed = printedCost(unit, { edition: clues.edition, extras, inclusive: work.inclusive });
  return likeliest(entries, unit.card, { ...clues, cost: printed === undefined ? undefined : printed - extras });
}

/** A version that the catalogue lacks says nothing of the faction, whichever card stands in for it. */
function enlist(work: Work, entry: Entry, card: Card): void {
  const { source, factions } = work.clues;
  if (card.unlisted) work.remarks.versions.push(card.name);
  if (card.unlisted && !serves(entry, factions)) return;
  work.chosen.push(entry);
  const shared = factions.filter((faction) => withAllies(source, entry.factions).includes(faction));
  if (shared.length > 0 && shared.length < factions.length) work.clues = { ...work.clues, factions: shared };
}

/** A standard loadout's upgrades are part of its card, and the battle table would spawn them twice. */
function withoutBuiltIn({ remarks }: Work, unit: DraftUnit, card: Card): DraftUnit {
  // Builders list them at 0, or in XWS. Any other was meant as an extra.
  if (unit.upgrades.some(({ cost, id }) => cost !== 0 && id === undefined)) remarks.builtIn.push(card.name);
  return { ...unit, upgrades: [] };
}

function unitOf(work: Work, pasted: DraftUnit): { unit: Unit; guess: number } {
  const { draft, inclusive } = work;
  const { source, edition } = work.clues;
  const written = pasted.card;
  const choice = unitChoice(work, pasted);
  const { entry } = choice;
  const card = cardOf(work, "units", written, choice);
  if (entry) enlist(work, entry, card);
  const unit = has(entry, "standard") && !card.unlisted ? withoutBuiltIn(work, pasted, card) : pasted;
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
  if (exact !== undefined && points !== exact) {
    work.remarks.offCatalogue.push(`${card.name} (${points ?? 0}, not ${exact})`);
  }

  const bare: Unit = entry ? bareUnit(edition, entry) : { name: "", upgrades: [] };
  const hint = gameOf(source) === "xwing" && card.unlisted ? written.hints[written.hints.length - 1] : undefined;
  const ship = hint === undefined ? bare.ship : (shipNamed(source, hint) ?? bare.ship ?? hint);
  // Nearly every pilot that is added to 2.x is named, and a named one is never flown twice.
  const twins = draft.units.filter(({ card: other }) => other.key === written.key && other.id === written.id);
  const alone = unit.count === 1 && (twins.length === 1 || written.key === "");
  // G7.4: the paste decides only for a card that the catalogue lacks.
  const isOpen = card.unlisted === true && card.named === undefined;
  const isNamed = isOpen ? (unit.named ?? (!entry && source === "xwing2" && alone)) : card.named !== undefined;
  if (unit.named === !isNamed) work.remarks.overruled.push(`${card.name} is ${isNamed ? "named" : "unnamed"}`);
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

/** Builders that are built on older data still write a few ids that have since changed. */
function renewIds({ units }: Draft): void {
  for (const { card, upgrades } of units) {
    if (card.id !== undefined) card.id = currentId("units", card.id);
    for (const each of upgrades) if (each.id !== undefined) each.id = currentId("upgrades", each.id);
  }
}

function isCommanded({ source, units }: Draft): boolean {
  const isCommander = (card: Mention): boolean => {
    const entries = candidates(source, "upgrades", card);
    return entries.length === 1 && entries[0].group === "commander";
  };
  return source === "armada" && units.some(({ upgrades }) => upgrades.some((card) => isCommander(card)));
}

/** `side` holds the factions that the caller expects. It settles what the paste leaves open. */
export function identify(draft: Draft, edition: EditionId, side: readonly Faction[] = []): Identified {
  const { source, verbatim, tagged } = draft;
  if (source === "xwing2") renewIds(draft);
  const open: Clues = { source, edition, factions: [], verbatim, tagged, commanded: isCommanded(draft) };
  const work: Work = {
    draft,
    clues: { ...open, factions: leadingFactions(draft, open, side) },
    inclusive: isInclusive(draft, edition),
    chosen: [],
    remarks: noRemarks(),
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
  const factions = factionsOf(draft, work.chosen, work.clues.factions);
  if (source === "legion" && work.clues.factions.length > 1) work.remarks.faction = factions[0];
  return {
    units,
    guesses,
    entries: work.chosen,
    factions,
    warnings: draft.warnings.concat(remarksAsWarnings(work.remarks, units)),
  };
}
