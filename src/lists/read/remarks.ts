// What the reader was unsure of, and the warnings that show it to the player.
import { gameOf, type Entry, type Kind, type Source } from "../catalogue/catalogue";
import { FACTION_NAMES } from "../editions";
import type { Card, Faction, Unit } from "../list";
import { someOf } from "../warnings";
import { UNIT_LIMIT } from "./draft";

export interface Remarks {
  /** Names of units that the catalogue has only in another version. */
  readonly versions: string[];
  /** Labels of the cards that were picked from among namesakes without certainty. */
  readonly guesses: string[];
  readonly offCatalogue: string[];
  /** Cards that the catalogue lacks, each with the character whose name it spells. */
  readonly lookalikes: string[];
  /** Units that the paste marks as named or unnamed against the catalogue. */
  readonly overruled: string[];
  /** Standard loadouts that were given upgrades. */
  readonly builtIn: string[];
  /** The faction, where it is a guess. */
  faction?: Faction;
}

export const GUESSED = "The paste does not say which version it means, so it was read as";

export function noRemarks(): Remarks {
  return { versions: [], guesses: [], offCatalogue: [], lookalikes: [], overruled: [], builtIn: [] };
}

/** The card's name with what tells it from its namesakes. */
export function versionLabel(source: Source, kind: Kind, entry: Entry, namesakes: readonly Entry[]): string {
  const { name, id, key, group, factions } = entry;
  const marks: string[] = [];
  const isShip = kind === "units" && source !== "legion";
  if (group !== undefined && !isShip && source !== "legion") marks.push(group);
  const hasRival = namesakes.some((other) => other.name === name && other.factions[0] !== factions[0]);
  if (hasRival && factions.length === 1) marks.push(FACTION_NAMES[factions[0]]);
  if (gameOf(source) === "xwing" && id !== key) marks.push(id);
  const label = isShip && group !== undefined ? `${name} in the ${group}` : name;
  return marks.length === 0 ? label : `${label} (${marks.join(", ")})`;
}

export function remarksAsWarnings(remarks: Remarks, units: readonly Unit[]): string[] {
  const warnings: string[] = [];
  const say = (names: readonly string[], before: string, after = "", most?: number): void => {
    if (names.length > 0) warnings.push(`${before} ${someOf(names, most)}.${after}`);
  };
  const label = (card: Card): string => (card.id === undefined ? card.name : `${card.name} (${card.id})`);
  const isVersion = (unit: Unit): boolean => remarks.versions.includes(unit.name);
  const isLookalike = (unit: Unit): boolean => remarks.lookalikes.includes(`${unit.name} as ${unit.named ?? ""}`);
  const versions = units.filter((unit) => unit.unlisted === true && isVersion(unit)).map((unit) => label(unit));
  const unlisted = units.filter((unit) => unit.unlisted === true && !isVersion(unit) && !isLookalike(unit));
  const upgrades = units.flatMap((unit) => unit.upgrades.filter((card) => card.unlisted === true));
  const named = unlisted.filter((unit) => unit.named !== undefined).map((unit) => label(unit));
  const unnamed = unlisted.filter((unit) => unit.named === undefined).map((unit) => label(unit));
  say(versions, "Versions not in the catalogue, kept as written:");
  say(named, "Not in the catalogue, and taken as named:", " Correct that if it is wrong.");
  say(unnamed, "Not in the catalogue, and taken as unnamed:", " Correct that if it is wrong.");
  say(
    upgrades.map((card) => label(card)),
    "Upgrades not in the catalogue, kept as written:",
  );
  say(remarks.lookalikes, "Not in the catalogue, but counted as its named characters:", " Check the spelling.");
  say(remarks.overruled, "The catalogue says who is named:");
  say(remarks.guesses, GUESSED, "", UNIT_LIMIT);
  say(remarks.builtIn, "A standard loadout has its upgrades built in, so none are listed for");
  say(remarks.offCatalogue, "These costs are not the printed cards':");
  if (remarks.faction !== undefined) {
    warnings.push(`The paste names no faction, so it was read as ${FACTION_NAMES[remarks.faction]}.`);
  }
  return warnings;
}
