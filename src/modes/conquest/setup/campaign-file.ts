// Campaign files: JSON in which every key is optional.
import { distinctBy } from "../../../lib/collections";
import type { Json, JsonRecord } from "../../../lib/json-read";
import { quoted, writeJson } from "../../../lib/json-write";
import type { Result } from "../../../lib/result";
import { spelt, twinOf } from "../../../lib/spelling";
import { ALL_FACTIONS } from "../../../lists/factions";
import { fileOf, objectIn, readFlag, readNumber, readOneOf, SettingsReader } from "../../../shell/setup/campaign-file";
import type { Setup } from "../../../shell/setup/setup";
import { commandersFault } from "../league/line-up";
import { readCommanders, writeCommanders } from "./commanders";
import { type Era, type Factions, factionsFault, HERO_LIMIT, optionsInEra } from "./factions";
import { galaxyFault, joins } from "./lanes";
import { BOUNDS, CELL, crowdedBy, laidOut } from "./layout";
import { MISSION_KEYS, readMission, readOwnMissions, scoringText } from "./missions";
import { type ConquestPreset, type Options, OPTIONS } from "./options";
import { afterChange, eraOfPreset, usualGalaxy, withPresetFactions, withTraitsSettled } from "./presets";
import {
  DEFAULT_SETTINGS,
  type Galaxy,
  type Lane,
  LANE_LIMIT,
  type Planet,
  PLANET_LIMIT,
  planetAt,
  type Settings,
  SIDES,
} from "./settings";
import { TRAIT_IDS, type TraitId } from "./traits";
import { readEra, readFaction, readHeroes, readName, readText } from "./values";

const UNPLACED = 1000;

function readPlanet(file: SettingsReader, place: string, value: Json): Planet {
  const keys = ["name", "x", "z", "space", "ground", "conditions", "neutrals", "income", "traits"];
  const given = typeof value === "object" ? file.record(place, value, keys, "key of a planet") : { name: value };
  const plain = planetAt(file.take(place, given.name ?? "", readName, ""), UNPLACED, UNPLACED);
  return {
    name: plain.name,
    x: file.take(`${place}, x`, given.x, (x) => readNumber(x, [BOUNDS.left, BOUNDS.right]), plain.x),
    z: file.take(`${place}, z`, given.z, (z) => readNumber(z, [BOUNDS.near, BOUNDS.far]), plain.z),
    space: file.take(`${place}, space`, given.space, (name) => readMission(name, "space"), plain.space),
    ground: file.take(`${place}, ground`, given.ground, (name) => readMission(name, "ground"), plain.ground),
    conditions: file.take(`${place}, conditions`, given.conditions, readText, plain.conditions),
    neutrals: file.take(`${place}, neutrals`, given.neutrals, readFlag, plain.neutrals),
    income: file.take<number | undefined>(
      `${place}, income`,
      given.income,
      (income) => readNumber(income, [0, 100000]),
      undefined,
    ),
    traits: readTraits(file, `${place}, traits`, given.traits),
  };
}

function readTraits(file: SettingsReader, place: string, value: Json | undefined): TraitId[] | undefined {
  const names = (typeof value === "string" ? [value] : file.list(place, value, TRAIT_IDS.length)) ?? [];
  const traits = names.map((name) => file.take(place, name, (own) => readOneOf(own, TRAIT_IDS, "trait"), TRAIT_IDS[0]));
  return traits.length > 0 ? distinctBy(traits, (id) => id) : undefined;
}

function readPlanets(file: SettingsReader, value: Json | undefined, usual: Galaxy): readonly Planet[] {
  const planets: Planet[] = [];
  const given = file.list("planets", value, PLANET_LIMIT);
  if (!given) return usual.planets;
  given.forEach((entry, at) => {
    const place = `planets, entry ${at + 1}`;
    const planet = readPlanet(file, place, entry);
    const twin = twinOf(
      planet.name,
      planets.map(({ name }) => name),
    );
    if (twin !== undefined) file.fail(place, `${twin} is listed twice.`);
    const near = planet.x === UNPLACED || planet.z === UNPLACED ? undefined : crowdedBy(planets, planet);
    if (near) file.fail(place, `${planet.name} overlaps ${near.name}. Keep ${CELL.x} apart in x, or ${CELL.z} in z.`);
    planets.push(planet);
  });
  if (planets.length < 2) file.fail("planets", "a galaxy needs at least two, one home for each side.");
  return file.fault === undefined ? planets : DEFAULT_SETTINGS.planets;
}

function readGalaxy(file: SettingsReader, top: JsonRecord, stock: Galaxy, unfinished: boolean): Galaxy {
  const planets = readPlanets(file, top.planets, stock);
  const names = planets.map(({ name }) => name);
  const planet = (place: string, value: Json | undefined, fallback: string): string =>
    file.take(place, value, (name) => readOneOf(name, names, "planet of this galaxy"), fallback);

  // Without lanes, the default planets keep theirs, and any others form a chain.
  const usual = (name: string): string => spelt(name, names) ?? "";
  const standard = [stock, DEFAULT_SETTINGS].find(
    (own) => names.length === own.planets.length && own.planets.every(({ name }) => usual(name) !== ""),
  );
  const given = file.list("lanes", top.lanes, LANE_LIMIT);
  const lanes: Lane[] = [];
  if (!given && standard) for (const [a, b] of standard.lanes) lanes.push([usual(a), usual(b)]);
  else if (!given) for (let i = 1; i < names.length; i++) lanes.push([names[i - 1], names[i]]);
  given?.forEach((entry, at) => {
    const place = `lanes, entry ${at + 1}`;
    const ends = file.list(place, entry, PLANET_LIMIT) ?? [];
    if (ends.length !== 2) file.fail(place, "a lane is a list of two planets.");
    const [a, b] = [planet(place, ends[0], ""), planet(place, ends[1], "")];
    if (a === b) file.fail(place, `it leads from ${a} to itself.`);
    if (!lanes.some((lane) => joins(lane, a, b))) lanes.push([a, b]);
  });

  const chosen = file.record("homes", top.homes, SIDES, "side");
  const dark = planet("homes, dark", chosen.dark, "");
  const vacant = (taken: string, wishes: string[]): string => wishes.filter((name) => name !== "" && name !== taken)[0];
  const light = planet(
    "homes, light",
    chosen.light,
    vacant(dark, [usual("Yavin 4"), ...names.filter((name) => name !== usual("Scarif")), ...names]),
  );
  const homes = { light, dark: dark === "" ? vacant(light, [usual("Scarif"), ...names.slice().reverse()]) : dark };

  const galaxy = { planets, lanes, homes };
  const ownPlaces = top.planets === undefined ? !given : planets.every(({ x, z }) => x !== UNPLACED && z !== UNPLACED);
  if (unfinished && ownPlaces && homes.light !== homes.dark) return galaxy;
  const fault = file.fault ?? galaxyFault(galaxy);
  if (fault !== undefined) file.fail(homes.light === homes.dark ? "homes" : "lanes", fault);
  return fault !== undefined || ownPlaces ? galaxy : { ...galaxy, planets: laidOut(galaxy) };
}

function readOptions(
  file: SettingsReader,
  value: Json | undefined,
  era: Era,
  preset: ConquestPreset | undefined,
): Options {
  const usual = preset ? OPTIONS.withPreset(OPTIONS.defaults, preset) : OPTIONS.defaults;
  return OPTIONS.readFile(file, value, optionsInEra(usual, era));
}

/** A side that the file leaves out has the era's. */
function readFactions(file: SettingsReader, value: Json | undefined, era: Era): Factions {
  const given = file.record("factions", value, SIDES, "side");
  const [light, dark] = SIDES.map((side) => {
    const place = `factions, ${side}`;
    const own = given[side];
    const names = typeof own === "string" ? [own] : file.list(place, own, ALL_FACTIONS.length);
    if (names?.length === 0) file.fail(place, "a side needs at least one faction.");
    const read = names?.map((name) => file.take(place, name, readFaction, era.factions[side][0]));
    return distinctBy(read ?? era.factions[side], (faction) => faction);
  });
  return { light, dark };
}

/** Set-up at the table takes an `unfinished` galaxy, whose planets have places but are not all connected yet. */
export function readCampaign(text: string, { unfinished = false } = {}): Result<Settings> {
  const json = objectIn(text);
  if (!json.ok) return json;
  const file = new SettingsReader();
  const keys = [
    "name",
    "preset",
    "planets",
    "lanes",
    "homes",
    "era",
    "factions",
    "heroes",
    "missions",
    "commanders",
    "options",
  ];
  const top = file.record("top level", json.value, keys, "key of a campaign file");
  const heroes = file.list("heroes", top.heroes, HERO_LIMIT) ?? [];
  const preset: ConquestPreset | undefined = OPTIONS.presetIn(file, top);
  const era = file.take("era", top.era, readEra, eraOfPreset(preset));
  const factions = readFactions(file, top.factions, era);
  const name = file.take("name", top.name, (own) => readName(own, 60), DEFAULT_SETTINGS.name);
  const options = readOptions(file, top.options, era, preset);
  const galaxy = readGalaxy(file, top, usualGalaxy({ options }), unfinished);
  // L7.1: a file asks for traits by giving one to a planet.
  const unsaid = typeof top.options !== "object" || (top.options as JsonRecord).planetTraits === undefined;
  const asks = unsaid && galaxy.planets.some(({ traits }) => traits !== undefined);
  const settings: Settings = {
    name,
    ...galaxy,
    factions,
    heroes: file.take("heroes", heroes, () => readHeroes(heroes, factions), DEFAULT_SETTINGS.heroes),
    missions: readOwnMissions(file, top.missions),
    commanders: readCommanders(file, top.commanders),
    options: asks ? { ...options, planetTraits: true } : options,
  };
  const fault = factionsFault(settings);
  if (fault !== undefined) file.fail("factions", fault);
  const alone = unfinished || file.fault !== undefined ? undefined : commandersFault(settings);
  if (alone !== undefined) file.fail("commanders", alone);
  return file.result(file.fault === undefined ? withTraitsSettled(settings) : settings);
}

/** The settings as a campaign file that reads back the same. */
export function writeCampaign(settings: Settings): string {
  const pairs = (record: object, keys: readonly string[]): string[] =>
    keys
      .filter((key) => (record as JsonRecord)[key] !== undefined)
      .map((key) => `"${key}": ${writeJson((record as JsonRecord)[key])}`);
  const block = (lines: string[]): string => `\n    ${lines.join(",\n    ")}\n  `;
  const planetKeys = ["name", "x", "z", "space", "ground", "conditions", "neutrals", "income", "traits"];
  const planets = settings.planets.map((planet) => `{ ${pairs(planet, planetKeys).join(", ")} }`);
  const missions = (settings.missions ?? []).map((own) => {
    const typed = { ...own, scoring: own.scoring.map((line) => scoringText(line)) };
    return `{ ${pairs(typed, MISSION_KEYS).join(", ")} }`;
  });
  const members = [
    `"name": ${quoted(settings.name)}`,
    `"planets": [${block(planets)}]`,
    `"lanes": [${block(settings.lanes.map((lane) => writeJson(lane)))}]`,
    `"homes": { ${pairs(settings.homes, SIDES).join(", ")} }`,
    `"factions": { ${pairs(settings.factions, SIDES).join(", ")} }`,
    `"heroes": ${writeJson(settings.heroes)}`,
    ...(missions.length > 0 ? [`"missions": [${block(missions)}]`] : []),
    ...(settings.commanders && settings.commanders.length > 0 ? [writeCommanders(settings.commanders)] : []),
    OPTIONS.writeFile(settings.options),
  ];
  return fileOf(members);
}

export const SETUP: Setup<Settings, Options> = {
  table: OPTIONS,
  readFile: (text) => readCampaign(text, { unfinished: true }),
  fault: factionsFault,
  afterChange,
  withPreset: withPresetFactions,
};
