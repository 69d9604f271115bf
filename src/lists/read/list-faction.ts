// Whose list a paste is. Most text formats do not say, so its cards vote.
import type { Entry, Source } from "../catalogue/catalogue";
import { FACTIONS } from "../catalogue/packed";
import { parentOf } from "../factions";
import type { Faction } from "../list";
import type { Draft } from "./draft";
import { candidates, rowsFor } from "./matching";
import { costGap, possible, type Clues } from "./versions";

/** Each kind of vote outweighs any number of the next: a unit, the expected side, a cost that fits, an upgrade. */
const VOTES = { unit: 1e7, side: 1e6, cost: 1e4, upgrade: 1 };

/** The factions with those that share a list with them, as Rebels and Resistance do in the first edition. */
export function withAllies(source: Source, factions: readonly Faction[]): readonly Faction[] {
  if (source !== "xwing1") return factions;
  const parents = factions.map((own) => parentOf(own));
  return FACTIONS.filter((faction) => parents.includes(parentOf(faction)));
}

/** The factions that can field most of the list. Where several can, those of `side` come first. */
export function leadingFactions(draft: Draft, clues: Clues, side: readonly Faction[]): readonly Faction[] {
  const { source } = draft;
  if (draft.faction !== undefined) return withAllies(source, [draft.faction]);
  // Legion's JSON names no faction for an army of mercenaries.
  const expected = withAllies(source, draft.verbatim === true && side.length === 0 ? ["scum"] : side);
  const votes = FACTIONS.map((faction): number => (expected.includes(faction) ? VOTES.side : 0));
  let forAll = 0;
  const vote = (entries: readonly Entry[], weight: number): void => {
    if (entries.some(({ factions }) => factions.length === 0)) forAll += weight;
    else if (entries.length > 0) {
      const own = entries.length === 1 ? entries[0].factions : entries.flatMap(({ factions }) => factions);
      const owners = withAllies(source, own);
      owners.forEach((faction, at) => {
        if (owners.indexOf(faction) === at) votes[FACTIONS.indexOf(faction)] += weight;
      });
    }
  };
  for (const unit of draft.units) {
    const { card } = unit;
    const entries = possible(rowsFor(source, "units", card), card, { ...clues, unit });
    const cost = card.cost ?? unit.total ?? unit.groupTotal ?? -1;
    vote(entries, VOTES.unit);
    vote(
      entries.filter((entry) => costGap(entry, cost, clues.edition) === 0),
      VOTES.cost,
    );
    for (const upgrade of unit.upgrades) vote(candidates(source, "upgrades", upgrade), VOTES.upgrade);
  }
  const top = Math.max(forAll > 0 ? 0 : 1, ...votes);
  return FACTIONS.filter((_, index) => votes[index] === top);
}

/** Every faction that the chosen units belong to, so that a stray from the other side shows. */
export function factionsOf(draft: Draft, chosen: readonly Entry[], leading: readonly Faction[]): Faction[] {
  const own = chosen.filter((entry) => entry.factions.length === 1).map((entry) => entry.factions[0]);
  if (draft.faction !== undefined && (draft.source !== "xwing1" || !own.some((each) => leading.includes(each)))) {
    own.unshift(draft.faction);
  }
  if (own.length > 0) return FACTIONS.filter((faction) => own.includes(faction));
  const parents = leading.filter((faction) => !leading.includes(parentOf(faction)) || parentOf(faction) === faction);
  if (parents.length === 1 || chosen.length === 0) return parents.length === 1 ? parents : [];
  // Only an army of mercenaries leaves Scum level with the factions that hire them.
  return parents.includes("scum") ? ["scum"] : parents.slice(0, 1);
}
