// G1.1 and G11.1: which factions each side fields, the eras that name the usual pairings, and their heroes (G9.1).
import type { Arena } from "../../../battles/briefing";
import { distinctBy } from "../../../lib/collections";
import { accept, refuse, type Result } from "../../../lib/result";
import { listed } from "../../../lib/text";
import { type EditionId, EDITIONS, FACTION_NAMES } from "../../../lists/editions";
import { ALL_FACTIONS, hasFaction, parentOf } from "../../../lists/factions";
import type { Faction } from "../../../lists/list";
import { type Options, OPTIONS } from "./options";
import { DEFAULT_SETTINGS, editionFor, type Settings, type Side, SIDE_NAMES, SIDES } from "./settings";

export type Factions = Settings["factions"];

export interface Era {
  readonly id: string;
  readonly label: string;
  readonly factions: Factions;
}

export const ERAS: readonly Era[] = [
  { id: "classic", label: "Classic", factions: DEFAULT_SETTINGS.factions },
  { id: "clone-wars", label: "Clone Wars", factions: { light: ["republic"], dark: ["separatist"] } },
  { id: "civil-war", label: "Civil War", factions: { light: ["rebel"], dark: ["empire"] } },
  { id: "sequels", label: "Sequels", factions: { light: ["resistance"], dark: ["firstorder"] } },
  {
    id: "all",
    label: "Every era",
    factions: {
      light: ["rebel", "resistance", "republic", "scum"],
      dark: ["empire", "firstorder", "separatist", "scum"],
    },
  },
];

function isSame(some: readonly Faction[], others: readonly Faction[]): boolean {
  return some.length === others.length && some.every((faction) => others.includes(faction));
}

/** Undefined where the sides have a mix of their own. */
export function eraOf(factions: Factions): Era | undefined {
  return ERAS.find((era) => SIDES.every((side) => isSame(era.factions[side], factions[side])));
}

/** The space game for an era: the present one, unless that is the first edition and the era has the Clone Wars. */
function spaceEditionFor({ factions }: Era, present: EditionId): EditionId {
  const fits = present !== "xwing-1e" || SIDES.every((side) => factions[side].every((own) => hasFaction(present, own)));
  return fits ? present : "xwing-2.5-50";
}

type Allowed = Pick<Settings, "factions" | "options">;

/** Those that a side can field here. Outside X-Wing, their forerunners stand in for the Resistance and the First Order. */
export function factionsFor(settings: Allowed, side: Side, arena: Arena): readonly Faction[] {
  const edition = editionFor(settings, arena);
  const fielded = settings.factions[side].map((own) => (hasFaction(edition, own) ? own : parentOf(own)));
  return distinctBy(fielded, (faction) => faction).filter((faction) => hasFaction(edition, faction));
}

/** Those whose starter lists a side gets unasked. With the default factions, that is the Rebels' or the Empire's. */
export function starterFactions(settings: Settings, side: Side, arena: Arena): readonly Faction[] {
  const classic = DEFAULT_SETTINGS.factions[side];
  return isSame(settings.factions[side], classic) ? [classic[0]] : factionsFor(settings, side, arena);
}

export function factionNames(factions: readonly Faction[], word = "and"): string {
  return listed(
    factions.map((faction) => FACTION_NAMES[faction]),
    word,
  );
}

/** "Armada has no Scum and Villainy". */
export function lackOf(edition: EditionId, factions: readonly Faction[]): string {
  const { game, label } = EDITIONS[edition];
  return `${game === "legion" ? "Legion" : label} has no ${factionNames(factions, "or")}`;
}

/** Why a side would have no squadrons. Legion has an army for every faction, or for its forerunner. */
export function factionsFault(settings: Allowed): string | undefined {
  const side = SIDES.find((own) => factionsFor(settings, own, "space").length === 0);
  if (side === undefined) return undefined;
  const [edition, own] = [editionFor(settings, "space"), settings.factions[side]];
  const others = edition === "armada" ? "X-Wing" : "Armada or a later X-Wing (Legacy, AMG or XWA)";
  return `${lackOf(edition, own)}, so ${SIDE_NAMES[side]} would have no squadrons. Fight in space with ${others}, or give ${SIDE_NAMES[side]} another faction.`;
}

/** A sentence for each way in which the campaign's games lack factions that it allows. */
export function factionNotes(settings: Settings): string[] {
  const allowed = ALL_FACTIONS.filter((faction) => SIDES.some((side) => settings.factions[side].includes(faction)));
  return (["space", "ground"] as const).flatMap((arena) => {
    const edition = editionFor(settings, arena);
    const lacking = allowed.filter((faction) => !hasFaction(edition, faction));
    const absent = lacking.filter((faction) => parentOf(faction) === faction);
    const isStoodIn = (faction: Faction): boolean =>
      SIDES.some(
        (side) => settings.factions[side].includes(faction) && !settings.factions[side].includes(parentOf(faction)),
      );
    const heirs = lacking.filter((faction) => isStoodIn(faction));
    const grounded = absent.length > 1 ? "those factions fight" : "that faction fights";
    const forerunners = factionNames(heirs.map((faction) => parentOf(faction)));
    return [
      ...(absent.length > 0 ? [`${lackOf(edition, absent)}, so ${grounded} only on the ground.`] : []),
      ...(heirs.length > 0 ? [`${lackOf(edition, heirs)}, so ${forerunners} lists stand in.`] : []),
    ];
  });
}

/** Legion's characters. The Resistance and the First Order have those of their forerunners. */
const HEROES: Partial<Record<Faction, readonly string[]>> = {
  rebel: ["Luke Skywalker"],
  empire: ["Darth Vader"],
  republic: ["Obi-Wan Kenobi", "Anakin Skywalker"],
  separatist: ["Count Dooku", "General Grievous"],
  scum: ["Maul", "Gar Saxon"],
};

export const HERO_LIMIT = 20;

/** The heroes of every faction that either side fields. */
export function heroesOf({ light, dark }: Factions): string[] {
  const fielded = [...light, ...dark].map((faction) => parentOf(faction));
  return ALL_FACTIONS.filter((faction) => fielded.includes(faction)).flatMap((faction) => HEROES[faction] ?? []);
}

export function withinHeroLimit(heroes: readonly string[], factions: Factions): Result<readonly string[]> {
  if (heroes.length <= HERO_LIMIT) return accept(heroes);
  return refuse(`A campaign has at most ${HERO_LIMIT} heroes, ${listed(heroesOf(factions))} included.`);
}

/** The factions bring their heroes with them. Those that the players named stay. */
export function withFactions(settings: Settings, factions: Factions): Result<Settings> {
  const side = SIDES.find((own) => factions[own].length === 0);
  if (side !== undefined) return refuse(`${SIDE_NAMES[side]} needs at least one faction.`);
  const [before, after] = [heroesOf(settings.factions), heroesOf(factions)];
  const named = settings.heroes.filter((hero) => !before.includes(hero) && !after.includes(hero));
  const heroes = withinHeroLimit([...after, ...named], factions);
  return heroes.ok ? accept({ ...settings, factions, heroes: heroes.value }) : heroes;
}

/** The options with an edition that has the era's factions. */
export function optionsInEra(options: Options, era: Era): Options {
  const edition = spaceEditionFor(era, options.spaceEdition);
  return edition === options.spaceEdition ? options : OPTIONS.with(options, "spaceEdition", edition);
}

export function inEra(settings: Settings, era: Era): Result<Settings> {
  return withFactions({ ...settings, options: optionsInEra(settings.options, era) }, era.factions);
}
