// Reading single settings, whether they come from a campaign file or are typed at the table.
import type { Json } from "../../../lib/json-read";
import { accept, type Result } from "../../../lib/result";
import { spelt } from "../../../lib/spelling";
import { namedCards } from "../../../lists/catalogue/catalogue";
import { ALL_FACTIONS, factionNamed } from "../../../lists/factions";
import type { Faction } from "../../../lists/list";
import * as file from "../../../shell/setup/campaign-file";
import { type Era, ERAS, type Factions, heroesOf, withinHeroLimit } from "./factions";
import { NAME_LIMIT, NOTE_LIMIT } from "./settings";

export function readText(value: Json, limit = NOTE_LIMIT): Result<string> {
  return file.readText(value, limit);
}

export function readName(value: Json, limit = NAME_LIMIT): Result<string> {
  return file.readName(value, limit);
}

/** By its id, or as builders and players write it: "Galactic Republic", "mercenaries". */
export function readFaction(value: Json): Result<Faction> {
  const named = typeof value === "string" ? factionNamed(value) : undefined;
  return file.readOneOf(named ?? value, ALL_FACTIONS, "faction");
}

const ERA_NAMES: readonly (readonly [name: string, id: string])[] = [
  ["default", "classic"],
  ["The Clone Wars", "clone-wars"],
  ["prequels", "clone-wars"],
  ["Galactic Civil War", "civil-war"],
  ["Every era", "all"],
];

export function readEra(value: Json): Result<Era> {
  const alias = ERA_NAMES.find(([name]) => typeof value === "string" && spelt(value, [name]) !== undefined);
  const id = file.readOneOf(
    alias?.[1] ?? value,
    ERAS.map((era) => era.id),
    "era",
  );
  return id.ok ? accept(ERAS.filter((era) => era.id === id.value)[0]) : id;
}

/** A hero's name as Legion's cards spell it. One that they lack is kept, for homebrew. */
function readHero(value: Json): Result<string> {
  const name = readName(value, 40);
  if (!name.ok) return name;
  const known = namedCards("legion", "units").map(({ named }) => named ?? "");
  return accept(spelt(name.value, known) ?? name.value);
}

/** G9.1: the factions' own heroes, and those that the campaign names. */
export function readHeroes(names: readonly Json[], factions: Factions): Result<readonly string[]> {
  const heroes = heroesOf(factions);
  for (const name of names) {
    const hero = typeof name === "string" && heroes.includes(name) ? accept(name) : readHero(name);
    if (!hero.ok) return hero;
    if (spelt(hero.value, heroes) === undefined) heroes.push(hero.value);
  }
  return withinHeroLimit(heroes, factions);
}
