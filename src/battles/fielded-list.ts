// A list as it stands in play.
import { sumOf } from "../lib/collections";
import { eachOne } from "../lib/memo";
import { tallied } from "../lib/text";
import type { Card, PricedUnit, Roster } from "../lists/list";

export interface Veteran {
  /** The id of its service record. */
  readonly record: number;
  /** From 0, for one that has fought and has no rank yet, to 3. */
  readonly rank: number;
  readonly experience: number;
  readonly callsign?: string;
  /** It misses its force's next battle. */
  readonly wounded?: boolean;
}

export const RANK_NAMES = ["Recruit", "Veteran", "Elite", "Legend"];

export interface FieldedUnit extends PricedUnit {
  /** Its id for life, from the moment that it joins a force. `id` is its card's, which its copies share. */
  readonly uid?: string;
  /** Only in views and briefings. The campaign keeps the record itself. */
  readonly veteran?: Veteran;
  /** Bought with bonus points, for one battle. */
  readonly bonus?: boolean;
  /** Fills the gap that a hero left. */
  readonly filler?: boolean;
  /** Set while a hero who is an upgrade travels alone: the unit that carried him. */
  readonly attachedTo?: string;
}

export interface Muster extends Roster {
  readonly units: readonly FieldedUnit[];
}

export function pointsOf(units: readonly FieldedUnit[]): number {
  return sumOf(units, ({ points }) => points);
}

export interface Character {
  readonly name: string;
  /** A pilot, a unit or Armada's commander, as against crew or another upgrade. */
  readonly leads: boolean;
}

/** Who lives and dies with a ship: its named pilot, or in Armada the commander on board. */
export function pilotOf(unit: FieldedUnit): string | undefined {
  return unit.upgrades.find(({ commander }) => commander)?.named ?? unit.named;
}

export function charactersIn(units: readonly FieldedUnit[]): Character[] {
  const found: Character[] = [];
  for (const unit of units) {
    if (unit.named !== undefined) found.push({ name: unit.named, leads: true });
    for (const { named, commander } of unit.upgrades) {
      if (named !== undefined) found.push({ name: named, leads: commander === true });
    }
  }
  return found;
}

/** The unit without some upgrades, and cheaper by their cost where upgrades count towards it. */
export function stripped(unit: FieldedUnit, unwanted: (card: Card) => boolean): FieldedUnit {
  const gone = unit.upgrades.filter((card) => unwanted(card));
  if (gone.length === 0) return unit;
  const saving = sumOf(gone, ({ points }) => points ?? 0);
  return {
    ...unit,
    upgrades: unit.upgrades.filter((card) => !unwanted(card)),
    points: Math.max(1, unit.points - saving),
  };
}

/** With its callsign, if it has one. */
export function calledName({ name, veteran }: FieldedUnit): string {
  return veteran?.callsign === undefined ? name : `${name} "${veteran.callsign}"`;
}

/** "Wedge Antilles, X-wing (29)", or 'Rookie Pilot "Ghost", X-wing (21), Veteran'. */
export function unitLabel(unit: FieldedUnit): string {
  const ship = unit.ship === undefined || unit.ship === unit.name ? "" : `, ${unit.ship}`;
  const { veteran } = unit;
  if (!veteran) return `${unit.name}${ship} (${unit.points})`;
  const rank = veteran.rank > 0 ? `, ${RANK_NAMES[veteran.rank]}` : "";
  return `${calledName(unit)}${ship} (${unit.points})${rank}${veteran.wounded ? ", wounded" : ""}`;
}

/** The same, with its upgrades, and with the mod's cost where a player has corrected it. */
export function unitLine(unit: FieldedUnit): string {
  const upgrades = unit.upgrades.map(({ name }) => name).join(", ");
  const line = upgrades === "" ? unitLabel(unit) : `${unitLabel(unit)} + ${upgrades}`;
  return unit.correction === undefined ? line : `${line} (cost corrected from ${unit.points - unit.correction})`;
}

/** One line for each kind of unit, with copies counted. */
export function musterLines(units: readonly FieldedUnit[]): string[] {
  return tallied(units.map((unit) => unitLine(unit)));
}

/** As `charactersIn`, for a whole list that is looked at again and again. */
export const castIn = eachOne((units: readonly FieldedUnit[]): readonly Character[] => charactersIn(units));
