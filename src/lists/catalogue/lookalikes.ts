// G7.4: a name that is misspelt, cut short or added to still means that character.
// It imports no catalogue, not even a type, so that a mode which reads only Miniatures squads carries none.
import { charAt, cut } from "../../lib/native";
import { digitOf } from "../../lib/text";
import type { Card, PricedUnit } from "../list";
import { keyOf, sameNameKey } from "../names";
import type { Kind } from "./packed";

export interface Spelling {
  readonly name: string;
  readonly key: string;
  readonly words: readonly string[];
}

export function spellingOf(name: string): Spelling {
  const words = name.replaceAll(",", " ").split(" ");
  return { name, key: sameNameKey(name), words: words.map((word) => keyOf(word)).filter((word) => word !== "") };
}

/** A slip is a letter added, lost, changed or swapped with the next. Another digit is no slip: R2-D6 is not R2-D2. */
function isWithin(one: string, other: string, slips: number): boolean {
  if (Math.abs(one.length - other.length) > slips) return false;
  let at = 0;
  while (at < one.length && charAt(one, at) === charAt(other, at)) at++;
  if (at === one.length && at === other.length) return true;
  const [mine, theirs] = [charAt(one, at), charAt(other, at)];
  if (slips === 0 || digitOf(theirs) !== undefined) return false;
  const after = (skipMine: number, skipTheirs: number): boolean =>
    isWithin(cut(one, at + skipMine, one.length), cut(other, at + skipTheirs, other.length), slips - 1);
  const swapped = mine === charAt(other, at + 1) && theirs === charAt(one, at + 1);
  return after(1, 1) || after(1, 0) || after(0, 1) || (swapped && after(2, 2));
}

function isSlipOf(written: string, known: string): boolean {
  return isWithin(written, known, known.length >= 11 ? 2 : known.length >= 5 ? 1 : 0);
}

/** "Commander Wedge Antilles" and "Antilles, Wedge". A name of one word must come first, and only in a unit's name. */
function holdsAllOf(written: Spelling, known: Spelling, kind: Kind): boolean {
  // "Chewbacca of Kashyyyk" is Chewbacca, but the upgrade "Hunter Training" is not Hunter.
  if (known.words.length < 2) return kind === "units" && written.words[0] === known.key;
  return known.words.every((word) => written.words.some((own) => isSlipOf(own, word)));
}

/** "Wedge" and "W. Antilles". */
function isPartOf(written: Spelling, known: Spelling): boolean {
  const isIn = (own: string): boolean =>
    known.words.some((word) => own === word || (own.length === 1 && own === charAt(word, 0)));
  return written.words.some((own) => own.length > 3) && written.words.every((own) => isIn(own));
}

export function likeliest(written: Spelling, known: readonly Spelling[], kind: Kind): string | undefined {
  const whole =
    known.find(({ key }) => key === written.key) ??
    known.find(({ key }) => isSlipOf(written.key, key)) ??
    known.find((other) => holdsAllOf(written, other, kind));
  if (whole) return whole.name;
  const parts = known.filter((other) => isPartOf(written, other));
  return parts.length > 0 && parts.every(({ name }) => name === parts[0].name) ? parts[0].name : undefined;
}

/** The one of `names` that a unit's name is a way of writing. */
export function nameLike(written: string, names: readonly string[]): string | undefined {
  if (names.includes(written)) return written;
  return likeliest(
    spellingOf(written),
    names.map((name) => spellingOf(name)),
    "units",
  );
}

/**
 * The units with each card that the catalogue lacks named as the character that it spells: one of `names`, or a named
 * card of the same list. So homebrew that has died cannot come back unnamed or spelt another way.
 */
export function recognised<U extends PricedUnit>(units: readonly U[], names: readonly string[]): readonly U[] {
  if (!units.some((unit) => unit.unlisted === true || unit.upgrades.some((card) => card.unlisted))) return units;
  const spellings = names.map((name) => spellingOf(name));
  for (const { named, unlisted } of units.flatMap((unit): Card[] => [unit, ...unit.upgrades])) {
    const spelling = named === undefined ? undefined : spellingOf(named);
    if (spelling && (!unlisted || likeliest(spelling, spellings, "units") === undefined)) spellings.push(spelling);
  }
  const namedAs = <C extends Card>(card: C, kind: Kind): C => {
    const named = card.unlisted ? likeliest(spellingOf(card.named ?? card.name), spellings, kind) : undefined;
    return named === undefined || named === card.named ? card : { ...card, named };
  };
  return units.map((unit) => ({
    ...namedAs(unit, "units"),
    upgrades: unit.upgrades.map((card) => namedAs(card, "upgrades")),
  }));
}
