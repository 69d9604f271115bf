// What a paste says that a unit costs. Formats differ in whether a figure includes upgrades, and copies.
import { sumOf } from "../../lib/collections";
import { gameOf, sourceOf } from "../catalogue/catalogue";
import { hasLoadouts, listedCost, TYPICAL_COST } from "../catalogue/costs";
import { EDITION_IDS, type EditionId } from "../editions";
import type { Draft, DraftUnit } from "./draft";
import { candidates } from "./matching";

export interface Basis {
  readonly edition: EditionId;
  /** The catalogue's cost of the bare unit. */
  readonly base?: number;
  /** What its upgrades add. */
  readonly extras: number;
  /** The figure beside a name includes the upgrades listed below it. */
  readonly inclusive: boolean;
}

/** "2 x X-wing Squadron (26)" prices the pair, and "2x Academy Pilot (12)" each one. */
function perCopy(figure: number, { count }: DraftUnit, { edition, base, extras }: Basis): number {
  if (count < 2 || figure % count !== 0) return figure;
  const source = sourceOf(edition);
  if (base === undefined) return source === "armada" ? figure / count : figure;
  const gap = Math.abs(figure / count - base - extras);
  return (gameOf(source) === "xwing" ? gap === 0 : gap < Math.abs(figure - base - extras)) ? figure / count : figure;
}

/** One copy's cost with its upgrades. Nothing is free, so 0 counts as unsaid. */
export function printedCost(unit: DraftUnit, basis: Basis): number | undefined {
  const head = unit.card.cost ?? 0;
  if ((unit.groupTotal ?? 0) > 0) return Math.max(1, Math.round((unit.groupTotal ?? 0) / unit.count));
  if ((unit.total ?? 0) > 0) return perCopy(unit.total ?? 0, unit, basis);
  if (head <= 0) return undefined;
  const itemised = unit.upgrades.some((card) => card.cost !== undefined) || head === basis.base;
  const isBare = !hasLoadouts(basis.edition) && itemised && !(basis.inclusive && unit.stacked === true);
  return isBare && unit.upgrades.length > 0 ? Math.max(1, head + basis.extras) : perCopy(head, unit, basis);
}

function roughBase({ source }: Draft, unit: DraftUnit, edition: EditionId, near: number): number {
  let base: number | undefined;
  for (const entry of candidates(source, "units", unit.card)) {
    const cost = listedCost(entry, edition);
    if (base === undefined || Math.abs(cost - near) < Math.abs(base - near)) base = cost;
  }
  return Math.max(1, base ?? TYPICAL_COST[edition]);
}

/** Legion HQ's tournament text includes the upgrades in a unit's figure; a player's own text may not. */
export function isInclusive(draft: Draft, edition: EditionId): boolean {
  if (draft.source !== "legion") return false;
  const extras = (unit: DraftUnit): number => sumOf(unit.upgrades, (card) => card.cost ?? 0);
  const heads = sumOf(draft.units, (unit) => unit.groupTotal ?? (unit.card.cost ?? 0) * unit.count);
  if (heads === draft.total) return true;
  const stacked = draft.units.filter((unit) => unit.stacked === true && unit.groupTotal === undefined);
  if (heads + sumOf(stacked, (unit) => extras(unit) * unit.count) === draft.total) return false;
  const gap = (unit: DraftUnit, cost: number): number => Math.abs(cost - roughBase(draft, unit, edition, cost));
  const lean = (unit: DraftUnit, cost: number): number => gap(unit, cost - extras(unit)) - gap(unit, cost);
  return sumOf(stacked, (unit) => lean(unit, unit.card.cost ?? 0)) <= 0;
}

/** Which scale of X-Wing 2.x the costs are on. `version` and `ruleset` cannot be trusted to say. */
export function scaleOf(draft: Draft, wanted: readonly EditionId[]): EditionId | undefined {
  const figure = (unit: DraftUnit): number => unit.groupTotal ?? (unit.total ?? unit.card.cost ?? 0) * unit.count;
  const priced = draft.units.filter((unit) => figure(unit) > 0);
  const units = priced.length > 0 ? priced : draft.units;
  const printed = priced.length > 0 ? sumOf(priced, (unit) => figure(unit)) : draft.total;
  if (printed === undefined) return undefined;
  let best: EditionId | undefined;
  let nearest = 1e9;
  for (const edition of EDITION_IDS.filter((id) => sourceOf(id) === "xwing2")) {
    const expected = sumOf(units, (unit) => roughBase(draft, unit, edition, figure(unit) / unit.count) * unit.count);
    const factor = Math.max(printed / expected, expected / printed) / (wanted.includes(edition) ? 1.15 : 1);
    if (factor < nearest) {
      best = edition;
      nearest = factor;
    }
  }
  return best;
}
