// The form in which the build hands catalogues to the mod. A card is found by searching one short string,
// so nothing is unpacked until it is asked for.
import { charAt, cut, emptyRecord } from "../../lib/native";
import type { Faction } from "../list";

/**
 * Cards by the first character of their key. Each string is a run of `;key=row~row`, closed by `;`.
 * A row is `flags|spelling|costs|group|traits|id|tags|character` without its empty tail, or `>key|N`, which
 * borrows row N of another key. Rows of a key's own come first, and so does the flag of a named card.
 */
export type Shelves = Readonly<Record<string, string | undefined>>;

export type Kind = "units" | "upgrades" | "decks" | "commands";

export interface Packed {
  readonly units: Shelves;
  readonly upgrades: Shelves;
  /** Objectives and battle cards. */
  readonly decks: Shelves;
  /** Legion's command cards. */
  readonly commands: Shelves;
  /** A run of `character:card;`, the keys of each named card whose own name does not hold its character's. */
  readonly aliased: string;
  /** The ships, ranks, slots, piles, tags and id endings that rows refer to by number, with `;` between them. */
  readonly words: string;
  /** Today's id for one that builders or saves still hold, by kind and old id: "units bobafett-separatistalliance". */
  readonly renamed: Readonly<Record<string, string | undefined>>;
}

/** The starter lists share many lines, so each is stored once. */
export interface PackedStarters {
  readonly lines: readonly string[];
  /** By edition and faction: each list as the numbers of its lines, with `;` between lists. */
  readonly sets: Readonly<Record<string, string | undefined>>;
}

export const FLAGS = {
  named: "n",
  vehicle: "v",
  squadron: "q",
  companion: "c",
  /** Not offered as a recruit: a huge ship, or a Legion or Armada card that a battle table lacks. */
  absent: "x",
  /** The pilot has a slot of this kind. Crew is noted only beside an astromech, where R2-D2 could be either. */
  talent: "t",
  astromech: "m",
  crew: "w",
  /** A standard loadout: the pilot's upgrades are printed on its card. */
  standard: "s",
  /** The same card as another row, under the id that another source gives it. */
  twin: "d",
  /** A Legion battle card of the 800-point rules. */
  old: "o",
  /** An upgrade's costs are listed by its ship's initiative, agility or size, which are a pilot's three traits. */
  byInitiative: "i",
  byAgility: "a",
  bySize: "z",
} as const;

export type Flag = keyof typeof FLAGS;

/** Flags by column of costs: that edition lacks the card, so its cost there is an estimate. */
export const LACKING = ["0", "1", "2"];
/** Flags by column of costs: that edition lets a list hold several of a card that is named elsewhere. */
export const UNNAMED = ["A", "B", "C"];

/** Flags by place in `FACTIONS`: that faction can field the card. */
export const FIELDED_BY = ["3", "4", "5", "6", "7", "8", "9"];

export const FACTIONS: readonly Faction[] = [
  "rebel",
  "empire",
  "scum",
  "resistance",
  "firstorder",
  "republic",
  "separatist",
];

export const LOWER = "abcdefghijklmnopqrstuvwxyz";
export const UPPER = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/** Starts a spelling, or a character, that is written out in full. */
export const IN_FULL = "#";

const CAPITALS = emptyRecord<string>();
/** For each sign of a spelling: how many characters it takes, and how many of those are capitals. */
const RUNS = emptyRecord<readonly [size: number, capitals: number]>();
for (let size = 1; size <= LOWER.length; size++) {
  const [small, big] = [charAt(LOWER, size - 1), charAt(UPPER, size - 1)];
  CAPITALS[small] = big;
  RUNS[small] = [size, 1];
  RUNS[big] = [size, size];
  if (size < 10) RUNS[`${size}`] = [size, 0];
}

export function capital(char: string): string {
  return CAPITALS[char] ?? char;
}

/**
 * A card's name from its key, so that its letters are stored once. In a spelling, "d" takes four characters of the key
 * and capitalises the first, "D" takes four in capitals, "4" takes four as they are, and anything else stands for itself.
 * The key "tiex1" with the spelling "C/2" is "TIE/x1".
 */
export function spelledOut(key: string, spelling: string): string {
  if (charAt(spelling, 0) === IN_FULL) return cut(spelling, 1, spelling.length);
  let name = "";
  let from = 0;
  for (let at = 0; at < spelling.length; at++) {
    const sign = charAt(spelling, at);
    const run = RUNS[sign];
    if (run) {
      const [size, capitals] = run;
      for (let i = 0; i < capitals; i++) name += capital(charAt(key, from + i));
      name += cut(key, from + capitals, from + size);
      from += size;
    } else name += sign;
  }
  return name;
}
