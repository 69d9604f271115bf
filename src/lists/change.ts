// Changes to a force: what a newly pasted list alters, and a player's corrections.
import { currentId, idOf, lookUp } from "./catalogue/catalogue";
import type { PricedUnit, Roster } from "./list";
import { keyOf, sameNameKey } from "./names";
import { COST_LIMIT } from "./read/draft";

export interface Pair {
  before: number;
  after: number;
}

/** Indexes into the two lists. */
export interface Difference {
  kept: Pair[];
  /** The same pilot or unit with other upgrades. */
  changed: Pair[];
  removed: number[];
  added: number[];
}

interface Identity {
  readonly card: string;
  readonly ship?: string;
  readonly upgrades: readonly string[];
}

function identityOf(unit: PricedUnit): Identity {
  return {
    card: `${sameNameKey(unit.name)} ${currentId("units", idOf(unit))}`,
    // Formats spell an unknown ship each in their own way.
    ship: unit.unlisted || unit.ship === undefined ? undefined : keyOf(unit.ship),
    upgrades: unit.upgrades.map((card) => sameNameKey(card.name)),
  };
}

/** How many upgrades one has and the other lacks, or nothing if they are different cards. */
function distance(one: Identity, other: Identity): number | undefined {
  if (one.card !== other.card || (one.ship ?? other.ship) !== (other.ship ?? one.ship)) return undefined;
  const unmatched = [...other.upgrades];
  let missing = 0;
  for (const upgrade of one.upgrades) {
    const at = unmatched.indexOf(upgrade);
    if (at >= 0) unmatched.splice(at, 1);
    else missing++;
  }
  return missing + unmatched.length;
}

/** Matches units by their cards alone: order and costs do not count. */
export function difference(before: readonly PricedUnit[], after: readonly PricedUnit[]): Difference {
  const older = before.map((unit) => identityOf(unit));
  const newer = after.map((unit) => identityOf(unit));
  const added = after.map((_, index) => index);
  const pairOff = (indexes: number[], pairs: Pair[], farthest: number): number[] =>
    indexes.filter((index) => {
      let best = -1;
      let nearest = farthest + 1;
      added.forEach((candidate, at) => {
        const gap = distance(older[index], newer[candidate]) ?? nearest;
        if (gap < nearest) {
          best = at;
          nearest = gap;
        }
      });
      if (best >= 0) pairs.push({ before: index, after: added.splice(best, 1)[0] });
      return best < 0;
    });
  const kept: Pair[] = [];
  const changed: Pair[] = [];
  const unkept = pairOff(
    before.map((_, index) => index),
    kept,
    0,
  );
  return { kept, changed, removed: pairOff(unkept, changed, 999), added };
}

/** The roster with the player's word on one unit's cost or named flag. A cost stays a whole number from 1. */
export function corrected(roster: Roster, index: number, change: { points?: number; named?: boolean }): Roster {
  const units = roster.units.map((unit, at): PricedUnit => {
    if (at !== index) return unit;
    // Spreading `undefined` over a key does not clear it in Lua.
    const { named, estimated, correction = 0, ...rest } = unit;
    const points = Math.max(1, Math.min(COST_LIMIT, Math.round(change.points ?? unit.points)));
    const corrections = correction + points - unit.points;
    return {
      ...rest,
      points,
      named: (change.named ?? named !== undefined) ? (named ?? characterOf(roster, unit)) : undefined,
      estimated: change.points === undefined ? estimated : undefined,
      correction: corrections === 0 ? undefined : corrections,
    };
  });
  return { ...roster, units };
}

/** The catalogue's spelling, so that clearing the flag and setting it again changes nothing. */
function characterOf(roster: Roster, unit: PricedUnit): string {
  const entries = roster.game === "legion" ? lookUp("legion", "units", keyOf(unit.name)) : [];
  return entries[0]?.named ?? unit.name;
}
