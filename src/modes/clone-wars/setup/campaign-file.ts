// Campaign files: JSON in which every key is optional. Owners of the boxed game correct the stand-ins with one.
import { sumOf } from "../../../lib/collections";
import type { Json, JsonRecord } from "../../../lib/json-read";
import { quoted, writeJson } from "../../../lib/json-write";
import type { Result } from "../../../lib/result";
import { spelt, twinOf } from "../../../lib/spelling";
import {
  fileOf,
  objectIn,
  readFlag,
  readName,
  readNumber,
  readOneOf,
  SettingsReader,
} from "../../../shell/setup/campaign-file";
import type { Setup } from "../../../shell/setup/setup";
import { bookOf, reachable } from "./book";
import { FACTIONS } from "./colours";
import {
  ANAKIN,
  ANYWHERE,
  APPRENTICE,
  BASIC,
  characterOf,
  type Figure,
  FIGURES,
  isBound,
  KENOBI,
  ROLES,
  SIDIOUS,
  VADER,
} from "./figures";
import { EVERY_PLANET, type Link, LINKS, NAMES, REGIONS } from "./map";
import { OPTIONS, type Options, rulesFor } from "./options";
import { DEFAULT_SETTINGS, GAMES, type Settings } from "./settings";

export const FIGURE_LIMIT = 120;
export const COSTS: readonly [number, number] = [1, 300];
export const NAME_LIMIT = 40;
const LINK_LIMIT = 160;
const FLAGS = ["unique", "jedi", "clone", "droid"] as const;
const FIGURE_KEYS = ["name", "cost", "faction", "role", ...FLAGS, "home", "character"];
/** The rules name these, so only their costs can change. */
const FIXED = [KENOBI, ANAKIN, APPRENTICE, VADER, SIDIOUS, BASIC.republic, BASIC.separatists];
/** A Separatist colour claims this many planets. */
const LEAST_ARMY = 10;

function joins([from, to]: Link, [a, b]: Link): boolean {
  return (from === a && to === b) || (from === b && to === a);
}

function readLinks(file: SettingsReader, key: string, value: Json | undefined): Link[] | undefined {
  return file.list(key, value, LINK_LIMIT)?.map((entry, at): Link => {
    const place = `${key}, entry ${at + 1}`;
    const ends = file.list(place, entry, LINK_LIMIT) ?? [];
    if (ends.length !== 2) file.fail(place, "a link is a list of two planets.");
    const [a, b] = [0, 1].map((end) => file.take(place, ends[end], (name) => readOneOf(name, NAMES, "planet"), ""));
    if (a === b) file.fail(place, `it leads from ${a} to itself.`);
    return [a, b];
  });
}

function readMap(file: SettingsReader, top: JsonRecord): readonly Link[] | undefined {
  const whole = readLinks(file, "links", top.links);
  const added = readLinks(file, "addLinks", top.addLinks);
  const cut = readLinks(file, "cutLinks", top.cutLinks);
  if (!whole && !added && !cut) return undefined;
  const links: Link[] = [];
  for (const link of [...(whole ?? LINKS), ...(added ?? [])])
    if (!links.some((old) => joins(old, link))) links.push(link);
  const stray = cut?.find((link) => !links.some((old) => joins(old, link)));
  if (stray) file.fail("cutLinks", `there is no link between ${stray[0]} and ${stray[1]}.`);
  const kept = links.filter((link) => !cut?.some((gone) => joins(gone, link)));
  if (kept.length > LINK_LIMIT) file.fail("addLinks", `a map may have at most ${LINK_LIMIT} links.`);
  return kept;
}

/** Why the rules could not be played with this entry. */
export function figureFault(figure: Figure): string | undefined {
  const { name, unique, clone, droid, home, role, faction } = figure;
  if (!unique && !clone && !droid && home === undefined)
    return `${name} is neither unique, clone nor droid, so it needs a home world, or "${ANYWHERE}".`;
  if (role === "starts" && !isBound(figure)) return `${name} starts in play, so it must be a unique Republic Jedi.`;
  if (role === "token" && (!unique || faction === "republic"))
    return `${name} has a token, so it must be a unique Separatist.`;
  return undefined;
}

function readFigure(file: SettingsReader, place: string, value: Json): Figure {
  const given = file.record(place, value, FIGURE_KEYS, "key of a figure");
  const typed = file.take(`${place}, name`, given.name ?? "", (name) => readName(name, NAME_LIMIT), "");
  const name =
    spelt(
      typed,
      FIGURES.map((figure) => figure.name),
    ) ?? typed;
  const usual = FIGURES.find((figure) => figure.name === name);
  if (!usual && (given.cost === undefined || given.faction === undefined))
    file.fail(place, `${name} is not in the catalogue, so it needs a cost and a faction.`);
  const base: Figure = usual ?? { name, cost: 1, faction: "fringe", role: "bought" };
  const oneOf = <T extends string>(key: string, known: readonly T[], what: string): T | undefined =>
    file.take<T | undefined>(`${place}, ${key}`, given[key], (own) => readOneOf(own, known, what), undefined);
  const flag = (key: (typeof FLAGS)[number]): true | undefined =>
    file.take(`${place}, ${key}`, given[key], readFlag, base[key] === true) ? true : undefined;
  const who = file.take(`${place}, character`, given.character, (own) => readName(own, NAME_LIMIT), characterOf(base));
  const figure: Figure = {
    name,
    cost: file.take(`${place}, cost`, given.cost, (cost) => readNumber(cost, COSTS), base.cost),
    faction: oneOf("faction", [...FACTIONS, "fringe"], "faction") ?? base.faction,
    role: oneOf("role", ROLES, "role") ?? base.role,
    unique: flag("unique"),
    jedi: flag("jedi"),
    clone: flag("clone"),
    droid: flag("droid"),
    home: oneOf("home", [...NAMES, ANYWHERE], "planet") ?? base.home,
    character:
      who === name
        ? undefined
        : (spelt(
            who,
            FIGURES.map((own) => own.name),
          ) ?? who),
  };
  const keys = FIGURE_KEYS as (keyof Figure)[];
  if (FIXED.includes(name) && keys.some((key) => key !== "cost" && figure[key] !== base[key]))
    file.fail(place, `the rules name ${name}, so only its cost can change.`);
  const fault = figureFault(figure);
  if (fault !== undefined) file.fail(place, fault);
  return figure;
}

function readFigures(file: SettingsReader, value: Json | undefined): Figure[] {
  const figures: Figure[] = [];
  file.list("figures", value, FIGURE_LIMIT)?.forEach((entry, at) => {
    const place = `figures, entry ${at + 1}`;
    const figure = readFigure(file, place, entry);
    if (
      twinOf(
        figure.name,
        figures.map(({ name }) => name),
      ) !== undefined
    )
      file.fail(place, `${figure.name} is listed twice.`);
    figures.push(figure);
  });
  return figures;
}

function readArmy(file: SettingsReader, value: Json | undefined, settings: Settings): Settings["army"] {
  const names = bookOf(settings)
    .figures.filter(({ unique, faction }) => !unique && faction !== "republic")
    .map(({ name }) => name);
  const given = file.record("army", value, names, "non-unique Separatist or Fringe figure");
  const army = names
    .map((name) => ({ name, count: file.take(`army, ${name}`, given[name], (count) => readNumber(count, [0, 99]), 0) }))
    .filter(({ count }) => count > 0);
  const chosen = value === undefined ? settings.army : army;
  const unfit = chosen.find(({ name }) => !names.includes(name));
  if (unfit) file.fail("army", `${unfit.name} is in it, and so must be a non-unique Separatist or Fringe figure.`);
  if (sumOf(chosen, ({ count }) => count) < LEAST_ARMY)
    file.fail("army", `it needs ${LEAST_ARMY} figures, one for each planet that it claims.`);
  return chosen;
}

/** Why a game could not be played with settings whose parts are each sound. */
export function settingsFault(settings: Settings): string | undefined {
  const reached = reachable(settings, 0, () => true);
  const lost = EVERY_PLANET.find((planet) => !reached.includes(planet));
  if (lost !== undefined) return `No chain of links leads from ${NAMES[0]} to ${NAMES[lost]}.`;
  const given = bookOf(settings).figures.filter(({ role }) => role === "starts" || role === "token");
  const twin = given.find((figure, at) => given.findIndex((other) => characterOf(other) === characterOf(figure)) < at);
  if (twin) return `${characterOf(twin)} would come into play twice.`;
  const lots = given.filter(({ role, name }) => role === "starts" && name !== ANAKIN).length;
  const { lotLimit } = settings.options;
  return lots > 2 * lotLimit ? `There are ${lots} lots of Jedi, and each colour may take only ${lotLimit}.` : undefined;
}

export function readCampaign(text: string): Result<Settings> {
  const json = objectIn(text);
  if (!json.ok) return json;
  const file = new SettingsReader();
  const keys = ["name", "game", "links", "addLinks", "cutLinks", "bonuses", "figures", "army", "order66", "options"];
  const top = file.record("top level", json.value, keys, "key of a campaign file");
  const bonuses = file.record("bonuses", top.bonuses, REGIONS, "region");
  const track = file.list("order66", top.order66, 31);
  if (track && track.length < 2) file.fail("order66", "the track needs at least two spaces.");
  const usual = DEFAULT_SETTINGS;
  const settings: Settings = {
    name: file.take("name", top.name, (name) => readName(name, 60), usual.name),
    game: file.take("game", top.game, (game) => readOneOf(game, GAMES, "game"), usual.game),
    links: readMap(file, top),
    bonuses: REGIONS.map((region, at) =>
      file.take(`bonuses, ${region}`, bonuses[region], (bonus) => readNumber(bonus, [0, 50]), usual.bonuses[at]),
    ),
    figures: readFigures(file, top.figures),
    army: usual.army,
    order66:
      track?.map((own, at) => file.take(`order66, space ${at}`, own, (roll) => readNumber(roll, [0, 20]), 0)) ??
      usual.order66,
    options: OPTIONS.readFile(file, top.options, OPTIONS.defaults),
  };
  if (file.fault !== undefined) return file.result(settings);
  const fault = settingsFault(settings);
  if (fault !== undefined) file.fail("its whole", fault);
  return file.result({ ...settings, army: readArmy(file, top.army, settings) });
}

/** The settings as a campaign file that reads back the same. It spells out every stand-in, ready for correcting. */
export function writeCampaign(settings: Settings): string {
  const pair = (key: string, value: unknown): string => `${quoted(key)}: ${writeJson(value as object)}`;
  const pairs = (record: object, keys: readonly string[]): string[] =>
    keys
      .filter((key) => (record as JsonRecord)[key] !== undefined)
      .map((key) => pair(key, (record as JsonRecord)[key]));
  const block = (lines: string[]): string => `\n    ${lines.join(",\n    ")}\n  `;
  const entry = (figure: Figure): string => {
    const usual = FIGURES.find(({ name }) => name === figure.name);
    const cleared = FLAGS.filter((key) => usual?.[key] === true && !figure[key]).map((key) => pair(key, false));
    return `{ ${[...pairs(figure, FIGURE_KEYS), ...cleared].join(", ")} }`;
  };
  const members = [
    ...pairs(settings, ["name", "game", "order66"]),
    `"bonuses": { ${REGIONS.map((region, at) => pair(region, settings.bonuses[at])).join(", ")} }`,
    `"army": { ${settings.army.map(({ name, count }) => pair(name, count)).join(", ")} }`,
    OPTIONS.writeFile(settings.options),
    `"figures": [${block(bookOf(settings).figures.map((figure) => entry(figure)))}]`,
    `"links": [${block((settings.links ?? LINKS).map((link) => writeJson(link)))}]`,
  ];
  return fileOf(members);
}

export const SETUP: Setup<Settings, Options> = {
  table: OPTIONS,
  rulesFor,
  readFile: readCampaign,
  fault: settingsFault,
  topic: (verb) => ({ verb, subject: "design" }),
};
