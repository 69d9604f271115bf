// Tells a text list's units from the titles and chat around them.
import { sumOf } from "../../lib/collections";
import { gameOf } from "../catalogue/catalogue";
import { EDITION_IDS, EDITIONS } from "../editions";
import { safeText } from "../names";
import { someOf } from "../warnings";
import type { Draft, DraftUnit } from "./draft";
import { candidates } from "./matching";
import type { Place } from "./text-labels";
import type { Line } from "./text-lines";

/** A line that may be a unit. */
export interface Found {
  readonly unit: DraftUnit;
  readonly line: Line;
  /** The catalogue has it. */
  readonly known: boolean;
  /** It is known, or written as only a unit is. */
  readonly sure: boolean;
}

export function isPriced({ card, total, groupTotal }: DraftUnit): boolean {
  return (card.cost ?? total ?? groupTotal) !== undefined;
}

/** "Red Flight (100)" above the ships that it adds up, or above a builder's own heading. */
function isCostedTitle({ draft, headRow = 0 }: Place, [first, ...rest]: Found[], closers: boolean): boolean {
  const { unit, line } = first;
  if (rest.length === 0 || first.known || unit.upgrades.length > 0 || line.count !== undefined) return false;
  if (line.row < headRow || (closers && unit.groupTotal === undefined)) return true;
  const cost = unit.card.cost ?? 0;
  const figure = ({ groupTotal, total, card, count }: DraftUnit): number =>
    groupTotal ?? (total ?? card.cost ?? 0) * count;
  const sum = sumOf(rest, (each) => figure(each.unit));
  const extras = sumOf(rest, (each) => sumOf(each.unit.upgrades, (card) => card.cost ?? 0) * each.unit.count);
  if (rest.length > 1 && cost > 0 && (cost === sum || cost === sum + extras)) return true;
  const editions = EDITION_IDS.map((id) => EDITIONS[id]).filter(({ game }) => game === gameOf(draft.source));
  return cost >= sum && cost <= sum * 1.25 && editions.some(({ standard }) => standard === cost);
}

function takeTitle(draft: Draft, line: Line | undefined): void {
  if (draft.title === "" && line && !line.text.endsWith(":")) draft.title = safeText(line.text);
}

/** No Legion unit costs this much, so a greater number behind a name is a year or a list's size. */
const DEAREST_UNIT = 400;

/**
 * Tabletop Admiral writes a unit without upgrades as "Name 95". One that is new to us looks like a title above the list,
 * and like chat below it. These are such lines, where they touch the rows `from` to `to`, or touch each other.
 */
function bordering(found: readonly Found[], from: number, to: number): Found[] {
  const bare = found.filter(({ sure, unit }) => !sure && (unit.card.cost ?? DEAREST_UNIT) < DEAREST_UNIT);
  const outwards = (edge: number, step: number): Found[] => {
    const next = bare.find(({ line }) => line.row === edge + step);
    return next ? [next, ...outwards(edge + step, step)] : [];
  };
  return [...outwards(from, -1), ...outwards(to, 1)];
}

/** The lines that are units. A warning names any other that a player might have meant as one. */
export function unitsAmong(place: Place, found: readonly Found[], closers: boolean): Found[] {
  const { draft, firstRow = 0, lastRow = 0 } = place;
  const priced = found.filter((each) => each.sure && isPriced(each.unit));
  // A builder prints every cost or none, so in its export a name without one is a title or a remark.
  const isExport = priced.length > 0 && (closers || draft.total !== undefined);
  const from = isExport ? priced[0].line.row : firstRow;
  const to = isExport && !place.ended ? Math.max(priced[priced.length - 1].line.row, from) : lastRow;
  // A list may be titled after its hero.
  const repeats = ({ card, upgrades }: DraftUnit): boolean =>
    upgrades.length === 0 &&
    candidates(draft.source, "units", card)[0]?.named !== undefined &&
    priced.some((each) => each.unit.card.key === card.key);
  const edges = draft.source === "legion" && priced.length > 0 ? bordering(found, from, Math.max(to, lastRow)) : [];
  const isUnit = (each: Found): boolean => {
    const { unit, line, sure } = each;
    // No title stands below the count of activations.
    if (edges.includes(each) && line.row > (place.countRow ?? line.row)) return true;
    const inside = line.row >= from && line.row <= to;
    if (!isPriced(unit) && repeats(unit)) return false;
    if (sure) return inside || !isExport || isPriced(unit) || line.count !== undefined;
    if (isPriced(unit)) return inside || unit.stacked === true;
    return inside && priced.length === 0 && line.pieces.length === 1;
  };
  const units = found.filter((each) => isUnit(each));
  const others = found.filter((each) => !isUnit(each));
  if (units.length > 0 && isCostedTitle(place, units, closers)) draft.title = units.splice(0, 1)[0].unit.card.name;
  takeTitle(draft, others.filter(({ line }) => line.row < from).pop()?.line);
  const lost = others.filter(
    (each) => each.sure || edges.includes(each) || (each.line.row >= from && each.line.row <= to),
  );
  if (lost.length > 0) {
    draft.warnings.push(`Not read as a ship or unit: ${someOf(lost.map(({ line }) => safeText(line.text)))}.`);
  }
  return units;
}
