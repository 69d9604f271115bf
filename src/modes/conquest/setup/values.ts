// Reading single settings, whether they come from a campaign file or are typed at the table.
import { DEATH_MATCH, STANDARD_GAME } from "../../../battles/briefing";
import type { Json } from "../../../engine/json-read";
import { accept, refuse, type Result } from "../../../engine/result";
import { nearest, spellingKey, spelt, tidy } from "../../../engine/spelling";
import { clipped, listed, trimmed, wholeNumber } from "../../../engine/text";
import type { Faction } from "../../../lists/list";
import { recruits } from "../../../lists/recruits";
import type { OptionRule } from "./options";
import { DEFAULT_SETTINGS, NAME_LIMIT, NOTE_LIMIT } from "./settings";

export const FACTIONS: readonly Faction[] = ["rebel", "resistance", "empire", "firstorder"];

/** A value as a message may quote it. */
export function shown(value: Json): string {
  if (typeof value === "object") return "a list or object";
  return typeof value === "string" ? `"${clipped(tidy(value), 40)}"` : `${value}`;
}

export function readText(value: Json, limit = NOTE_LIMIT): Result<string> {
  if (typeof value !== "string") return refuse(`${shown(value)} is not text in double quotes.`);
  const text = tidy(value);
  return text.length > limit ? refuse(`${shown(text)} is longer than ${limit} characters.`) : accept(text);
}

export function readName(value: Json, limit = NAME_LIMIT): Result<string> {
  const name = readText(value, limit);
  return name.ok && name.value === "" ? refuse("A name cannot be empty.") : name;
}

export function readOneOf<T extends string>(value: Json, known: readonly T[], what: string): Result<T> {
  const found = typeof value === "string" ? spelt(value, known) : undefined;
  if (found !== undefined) return accept(found);
  const hint = typeof value === "string" ? ` Did you mean "${nearest(value, known)}"?` : "";
  const all = known.length <= 5 ? ` The choices are ${listed(known)}.` : "";
  return refuse(`${shown(value)} is no ${what}.${hint}${all}`);
}

export function readFlag(value: Json): Result<boolean> {
  const word = typeof value === "object" ? "" : spellingKey(`${value}`);
  if (["true", "on", "yes"].includes(word)) return accept(true);
  return ["false", "off", "no"].includes(word) ? accept(false) : refuse(`${shown(value)} is neither true nor false.`);
}

export function readNumber(value: Json, [least, most]: readonly [number, number]): Result<number> {
  const number = typeof value === "string" ? wholeNumber(trimmed(value)) : value;
  const fits = typeof number === "number" && number === Math.floor(number) && number >= least && number <= most;
  return fits ? accept(number) : refuse(`${shown(value)} is not a whole number from ${least} to ${most}.`);
}

export function readOption(rule: OptionRule, value: Json): Result<string | number | boolean> {
  if (rule.choices) return readOneOf(value, rule.choices, `choice for ${rule.id}`);
  return rule.range ? readNumber(value, rule.range) : readFlag(value);
}

/** Any name is a mission, but only one of them is a death-match. */
export function readMission(value: Json): Result<string> {
  const text = readText(value, 40);
  if (!text.ok) return text;
  const key = spellingKey(text.value);
  return accept(
    key === "" || key === "standard" ? STANDARD_GAME : (spelt(key, [DEATH_MATCH, STANDARD_GAME]) ?? text.value),
  );
}

export const HERO_LIMIT = 20;

/** A hero's name as Legion's cards spell it. One that they lack is kept, for homebrew. */
function readHero(value: Json): Result<string> {
  const name = readName(value, 40);
  if (!name.ok) return name;
  const known = recruits("legion-1000", ["rebel", "empire"]).flatMap(({ named }) =>
    named === undefined ? [] : [named],
  );
  return accept(spelt(name.value, known) ?? name.value);
}

/** G9.1: Luke and Vader, and those that the campaign names. */
export function readHeroes(names: readonly Json[]): Result<readonly string[]> {
  const heroes = DEFAULT_SETTINGS.heroes.slice();
  for (const name of names) {
    const hero = readHero(name);
    if (!hero.ok) return hero;
    if (spelt(hero.value, heroes) === undefined) heroes.push(hero.value);
    if (heroes.length > HERO_LIMIT)
      return refuse(`A campaign has at most ${HERO_LIMIT} heroes, Luke and Vader included.`);
  }
  return accept(heroes);
}
