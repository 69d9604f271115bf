// Reading single settings, whether they come from a campaign file or are typed at the table.
import * as file from "../../../engine/campaign-file";
import type { Json } from "../../../engine/json-read";
import { accept, refuse, type Result } from "../../../engine/result";
import { spelt } from "../../../engine/spelling";
import { asEditionId } from "../../../lists/editions";
import type { Faction } from "../../../lists/list";
import { recruits } from "../../../lists/recruits";
import type { OptionRule } from "./options";
import { DEFAULT_SETTINGS, NAME_LIMIT, NOTE_LIMIT } from "./settings";

export const FACTIONS: readonly Faction[] = ["rebel", "resistance", "empire", "firstorder"];

export function readText(value: Json, limit = NOTE_LIMIT): Result<string> {
  return file.readText(value, limit);
}

export function readName(value: Json, limit = NAME_LIMIT): Result<string> {
  return file.readName(value, limit);
}

export function readOption(rule: OptionRule, value: Json): Result<string | number | boolean> {
  const isEdition = rule.id === "spaceEdition" || rule.id === "groundEdition";
  if (rule.choices)
    return file.readOneOf(isEdition ? asEditionId(value) : value, rule.choices, `choice for ${rule.id}`);
  return rule.range ? file.readNumber(value, rule.range) : file.readFlag(value);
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
