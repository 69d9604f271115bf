// Changing a force: a plan that starts as the mod's proposal, and the terms that it must keep.
import type { Party } from "../../engine/prompt";
import { omitted, sumOf } from "../../lib/collections";
import { accept, refuse, type Result } from "../../lib/result";
import { recognised } from "../../lists/catalogue/lookalikes";
import { difference } from "../../lists/change";
import type { EditionId } from "../../lists/editions";
import type { Faction } from "../../lists/list";
import { UNIT_LIMIT } from "../../lists/read/draft";
import {
  type Character,
  charactersIn,
  type FieldedUnit,
  type Muster,
  pilotOf,
  pointsOf,
  stripped,
} from "../fielded-list";
import { copyOf } from "../unit-ids";

export type Purpose = "stage" | "refill" | "bonus" | "fill" | "trim" | "update" | "edge";

interface Terms {
  /** Units may come, and those that were there stay. Otherwise units only leave. */
  readonly grows: boolean;
  readonly names: boolean;
  readonly upgrades: boolean;
  /** Any unit may leave, and costs may be corrected. */
  readonly free?: boolean;
}

export const TERMS: Record<Purpose, Terms> = {
  stage: { grows: true, names: true, upgrades: true, free: true },
  update: { grows: true, names: true, upgrades: true, free: true },
  refill: { grows: true, names: true, upgrades: false },
  bonus: { grows: true, names: false, upgrades: true },
  edge: { grows: true, names: false, upgrades: true, free: true },
  fill: { grows: true, names: false, upgrades: false },
  trim: { grows: false, names: false, upgrades: false },
};

export interface Refit {
  readonly id: string;
  readonly side: Party;
  readonly commander?: Party;
  readonly purpose: Purpose;
  /** What is being changed: a force, or the kind of list being staged. */
  readonly subject: string;
  readonly title: string;
  readonly notes: readonly string[];
  readonly edition: EditionId;
  readonly factions: readonly Faction[];
  /** The force as it was. Where it grows, the plan starts with these, in this order. */
  readonly base: readonly FieldedUnit[];
  /** On their way to the force, with their points reserved. */
  readonly reserved: readonly FieldedUnit[];
  readonly plan: Muster;
  /** What the mod proposed, which "Start over" brings back. */
  readonly proposal?: Pick<Muster, "units">;
  readonly limit: number;
}

/**
 * Who may not join a force.
 * @noSelf
 */
export interface Bar {
  /** Why this character may not, if that is so. */
  readonly against: (character: Character) => string | undefined;
  /** Characters that homebrew may not pass itself off as (G7.4). */
  readonly names: readonly string[];
}

export const NO_BAR: Bar = { against: () => undefined, names: [] };

export function committed({ plan, reserved }: Pick<Refit, "plan" | "reserved">): number {
  return pointsOf(plan.units) + pointsOf(reserved);
}

export function withUnits(refit: Refit, units: readonly FieldedUnit[]): Refit {
  return { ...refit, plan: { ...refit.plan, units } };
}

/** The refit with these units as the mod's proposal. */
export function proposing(refit: Refit, units: readonly FieldedUnit[]): Refit {
  return { ...withUnits(refit, units), proposal: { units } };
}

export function overLimit(refit: Refit): string | undefined {
  const total = committed(refit);
  return total > refit.limit
    ? `That makes ${total} points, ${total - refit.limit} over the limit of ${refit.limit}.`
    : undefined;
}

/** Why the characters that the plan adds may not come. */
export function namesFault(refit: Refit, bar: Bar): string | undefined {
  const had = charactersIn(recognised(refit.base, bar.names)).map(({ name }) => name);
  const seen: string[] = [];
  for (const character of charactersIn(recognised(refit.plan.units, bar.names))) {
    const { name } = character;
    const before = had.indexOf(name);
    if (before >= 0) had.splice(before, 1);
    else if (!TERMS[refit.purpose].names) return `Only unnamed cards may be added here, and ${name} is named.`;
    else if (seen.includes(name)) return `${name} is already in this list.`;
    else if (bar.against(character) !== undefined) return bar.against(character);
    seen.push(name);
  }
  return undefined;
}

/** The unit without those of its upgrades that `bar` keeps out. */
export function withoutBarred(unit: FieldedUnit, bar: Bar): FieldedUnit {
  return stripped(
    unit,
    ({ named, commander }) =>
      named !== undefined && bar.against({ name: named, leads: commander === true }) !== undefined,
  );
}

/** The plan that a whole new list from a builder stands for. What was there keeps its old cost. */
export function planFrom(refit: Refit, pasted: readonly FieldedUnit[]): Result<readonly FieldedUnit[]> {
  const { base, purpose } = refit;
  const terms = TERMS[purpose];
  const coming = refit.reserved.map((unit) => pilotOf(unit) ?? unit.name);
  const units = pasted.filter((unit) => !coming.includes(pilotOf(unit) ?? ""));
  const { kept, changed, removed, added } = difference(base, units);
  if (changed.length > 0 && !terms.upgrades) {
    return refuse(`${base[changed[0].before].name} has other upgrades in that list, but must stay as it is.`);
  }
  if (!terms.grows) {
    if (added.length > 0) return refuse(`${units[added[0]].name} is new in that list, but units may only be dropped.`);
    return accept(base.filter((_unit, at) => kept.some(({ before }) => before === at)));
  }
  if (removed.length > 0) return refuse(`${base[removed[0]].name} is missing from that list, but must stay.`);
  const plan = base.slice();
  for (const { before, after } of changed) {
    const { upgrades, points, estimated, correction } = units[after];
    const dropped = base[before].upgrades.find(({ name }) => !upgrades.some((card) => card.name === name));
    if (dropped) return refuse(`${base[before].name} lacks ${dropped.name} in that list, but must keep it.`);
    // An estimate for the whole unit may fall short of its old cost, which would make the new cards free.
    const cards = (unit: FieldedUnit): number => sumOf(unit.upgrades, (card) => card.points ?? 0);
    const cost = estimated ? base[before].points + cards(units[after]) - cards(base[before]) : points;
    plan[before] = { ...base[before], upgrades, points: Math.max(cost, base[before].points) };
    if (correction !== undefined && cost >= base[before].points) plan[before] = { ...plan[before], correction };
  }
  return accept([...plan, ...added.map((at) => units[at])]);
}

/** A copy that holds no character. */
export function anonymous(unit: FieldedUnit): FieldedUnit {
  const plain = stripped(unit, ({ named }) => named !== undefined);
  return copyOf(omitted(omitted(plain, "bonus"), "filler"));
}

/** The most units that a force may grow to. The Legion table has room for 20, and a fleet may be as long as a paste. */
export function unitLimit({ plan }: Pick<Refit, "plan">): number {
  return plan.game === "legion" ? 20 : UNIT_LIMIT;
}
