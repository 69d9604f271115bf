// What the players agree on before the war, and a campaign file holds.
import { type Arena, STANDARD_GAME } from "../../../battles/briefing";
import type { OwnMission } from "../../../battles/missions/mission";
import type { Commander as Actor } from "../../../engine/commanders";
import { present } from "../../../lib/collections";
import { lastOf } from "../../../lib/memo";
import { emptyRecord } from "../../../lib/native";
import type { EditionId } from "../../../lists/editions";
import type { Faction } from "../../../lists/list";
import { type Options, OPTIONS } from "./options";
import type { TraitId } from "./traits";

export type Side = "light" | "dark";
export const SIDES: readonly Side[] = ["light", "dark"];
export const SIDE_NAMES = { light: "Light", dark: "Dark", neutral: "Neutral" };

export function enemyOf(side: Side): Side {
  return side === "light" ? "dark" : "light";
}

export interface Planet {
  /** Also its id. */
  readonly name: string;
  readonly x: number;
  readonly z: number;
  /** The missions. At a home both are death-matches, whatever stands here. */
  readonly space: string;
  readonly ground: string;
  readonly conditions: string;
  readonly neutrals: boolean;
  /** L7.1. Without its own income it has the usual one. */
  readonly income?: number;
  readonly traits?: readonly TraitId[];
}

export type Plays = Arena | "both";

/** L1.1. */
export interface Commander extends Actor {
  readonly side: Side;
  readonly plays: Plays;
  /** The bot that takes the seat when the campaign starts. */
  readonly bot?: string;
  /** L3.3: would play twice in a week. */
  readonly volunteer?: true;
}

export type Lane = readonly [string, string];

export interface Galaxy {
  readonly planets: readonly Planet[];
  readonly lanes: readonly Lane[];
  readonly homes: Readonly<Record<Side, string>>;
}

export interface Settings extends Galaxy {
  readonly name: string;
  readonly factions: Readonly<Record<Side, readonly Faction[]>>;
  readonly heroes: readonly string[];
  /** Those that the players wrote. A planet has one by its name. */
  readonly missions?: readonly OwnMission[];
  readonly commanders?: readonly Commander[];
  readonly options: Options;
}

export const PLANET_LIMIT = 60;
export const LANE_LIMIT = 180;
export const NAME_LIMIT = 24;
export const NOTE_LIMIT = 200;

export function planetAt(name: string, x: number, z: number): Planet {
  return { name, x, z, space: STANDARD_GAME, ground: STANDARD_GAME, conditions: "", neutrals: true };
}

/** G1.1, G1.2 and G1.4. */
export const DEFAULT_SETTINGS: Settings = {
  name: "Galactic Conquest",
  planets: [
    planetAt("Sullust", 9, 1),
    planetAt("Endor", 9, 19),
    planetAt("Hoth", -9, 19),
    planetAt("Yavin 4", -25, 10),
    planetAt("Scarif", 25, 10),
    planetAt("Tatooine", -9, 1),
  ],
  lanes: [
    ["Yavin 4", "Hoth"],
    ["Yavin 4", "Tatooine"],
    ["Hoth", "Tatooine"],
    ["Hoth", "Endor"],
    ["Tatooine", "Sullust"],
    ["Endor", "Sullust"],
    ["Endor", "Scarif"],
    ["Sullust", "Scarif"],
  ],
  homes: { light: "Yavin 4", dark: "Scarif" },
  factions: { light: ["rebel", "resistance"], dark: ["empire", "firstorder"] },
  heroes: ["Luke Skywalker", "Darth Vader"],
  options: OPTIONS.defaults,
};

export function editionFor({ options }: Pick<Settings, "options">, arena: Arena): EditionId {
  return arena === "space" ? options.spaceEdition : options.groundEdition;
}

export function limitFor({ options }: Settings, arena: Arena): number {
  return arena === "space" ? options.squadronPoints : options.armyPoints;
}

export function homeSideOf({ homes }: Galaxy, planet: string): Side | undefined {
  return homes.light === planet ? "light" : homes.dark === planet ? "dark" : undefined;
}

const planetsByName = lastOf((planets: readonly Planet[]) => {
  const index = emptyRecord<Planet>();
  for (const planet of planets) index[planet.name] = planet;
  return index;
});

export function planetNamed({ planets }: Galaxy, name: string): Planet {
  return present(planetsByName(planets)[name], name);
}

/** G3.1 and L7.1: what a planet pays to `owner`. */
export function planetIncome(settings: Settings, planet: string, owner: Side | undefined): number {
  const { homeIncome, planetIncome: usual } = settings.options;
  return (
    planetNamed(settings, planet).income ??
    (owner !== undefined && planet === settings.homes[owner] ? homeIncome : usual)
  );
}

export function isLeague({ options }: Pick<Settings, "options">): boolean {
  return options.turnRules === "league";
}
