// The form in which the build hands catalogues to the mod. A card is found by searching one short string,
// so nothing is unpacked until it is asked for.
import type { Faction } from "./list";

/**
 * Cards by the first character of their key. Each string is a run of `;key=row~row`, closed by `;`.
 * A row is `flags|name|costs|factions|group|id|named|traits` without its empty tail, or `>key` to borrow rows.
 */
export type Shelves = Readonly<Record<string, string | undefined>>;

export interface Packed {
  readonly units: Shelves;
  readonly upgrades: Shelves;
  /** Objectives and battle cards. */
  readonly decks: Shelves;
  /** The ships, ranks, slots and piles that rows refer to by number, with `;` between them. */
  readonly groups: string;
}

export const FLAGS = {
  named: "n",
  vehicle: "v",
  squadron: "q",
  companion: "c",
  /** Not offered as a recruit: a huge ship, or a Legion card that the battle table lacks. */
  absent: "x",
  /** The pilot has a slot of this kind. */
  talent: "t",
  astromech: "m",
  /** The pilot's 2.5 costs are worked out, not looked up. */
  scaled: "e",
  /** An upgrade's costs are listed by its ship's initiative, agility or size, which are a pilot's three traits. */
  byInitiative: "i",
  byAgility: "a",
  bySize: "z",
} as const;

export type Flag = keyof typeof FLAGS;

/** Rows name factions by their place here. */
export const FACTIONS: readonly Faction[] = [
  "rebel",
  "empire",
  "scum",
  "resistance",
  "firstorder",
  "republic",
  "separatist",
];
