// C1: the sides, the places and the units.
import { counted, listed } from "../../../lib/text";

export type Side = "rebels" | "empire";
export const SIDES: readonly Side[] = ["rebels", "empire"];
/** C3.5: between like sides the Empire goes first. */
export const ORDER: readonly Side[] = ["empire", "rebels"];
export const SIDE_NAMES: Record<Side, string> = { rebels: "Alliance", empire: "Empire" };
export const ADJECTIVES: Record<Side, string> = { rebels: "Rebel", empire: "Imperial" };

export function enemyOf(side: Side): Side {
  return side === "rebels" ? "empire" : "rebels";
}

export function sideOf(party: string | undefined): Side | undefined {
  return SIDES.find((side) => side === party);
}

/** "The Alliance", to start a sentence. */
export function subject(side: Side): string {
  return `The ${SIDE_NAMES[side]}`;
}

export type AreaId = "1" | "2" | "3" | "4" | "5";
export const AREAS: readonly AreaId[] = ["1", "2", "3", "4", "5"];
export type Theatre = AreaId | "convoy";
/** In the order of a die's faces. */
export const THEATRES: readonly Theatre[] = [...AREAS, "convoy"];
/** What a unit belongs to: the fleet, an area's garrison or the convoy's escort. */
export type Posting = Theatre | "fleet";
export type Berth = AreaId | "deep";

export function placeName(place: Posting | Berth): string {
  if (place === "fleet" || place === "convoy") return `the ${place}`;
  return place === "deep" ? "deep space" : `Area ${place}`;
}

export type UnitType = "fighter" | "corvette" | "nebulon" | "flagship" | "station" | "transport";
export const UNIT_TYPES: readonly UnitType[] = ["flagship", "station", "nebulon", "corvette", "fighter", "transport"];
export type CardKind = "weapon" | "crew" | "equipment";
export const CARD_KINDS: readonly CardKind[] = ["weapon", "crew", "equipment"];

export interface Card {
  readonly kind: CardKind;
  /** The upgrade that the players chose for it. */
  readonly name?: string;
}

export interface Unit {
  /** Older units have lower ones. */
  readonly id: number;
  readonly side: Side;
  readonly type: UnitType;
  readonly at: Posting;
  readonly cards: readonly Card[];
}

export function isArmed(type: UnitType): boolean {
  return type !== "transport";
}

export function isSpaceship(type: UnitType): boolean {
  return type !== "fighter" && type !== "station";
}

const NOUNS: Record<UnitType, string> = {
  fighter: "fighter",
  corvette: "corvette",
  nebulon: "Nebulon-B",
  flagship: "flagship",
  station: "station",
  transport: "transport",
};
const FLAGSHIPS: Record<Side, string> = { rebels: "Mon Calamari cruiser", empire: "Star Destroyer" };

export function nounOf(type: UnitType): string {
  return NOUNS[type];
}

/** "3 fighters". */
export function some(count: number, type: UnitType): string {
  return counted(count, NOUNS[type]);
}

/** "corvette #12". */
export function unitName({ id, side, type }: Pick<Unit, "id" | "side" | "type">): string {
  return `${type === "flagship" ? FLAGSHIPS[side] : NOUNS[type]} #${id}`;
}

export function cardPhrase(kind: CardKind): string {
  return `${kind === "equipment" ? "an" : "a"} ${kind} card`;
}

/** "corvette #12 (weapon, Gunner)". */
export function unitLabel(unit: Omit<Unit, "at">): string {
  const cards = unit.cards.map(({ kind, name }) => name ?? kind);
  return cards.length === 0 ? unitName(unit) : `${unitName(unit)} (${cards.join(", ")})`;
}

/** "1 flagship", "3 fighters": a line for each type, the greatest first. */
export function census(units: readonly Unit[]): string[] {
  const counts = { fighter: 0, corvette: 0, nebulon: 0, flagship: 0, station: 0, transport: 0 };
  for (const { type } of units) counts[type]++;
  return UNIT_TYPES.filter((type) => counts[type] > 0).map((type) => some(counts[type], type));
}

export function censusText(units: readonly Unit[]): string {
  return units.length === 0 ? "nothing" : listed(census(units));
}
