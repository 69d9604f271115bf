// The two Star Wars: Legion tables. Each colour has a list builder, and a unit is in play while a mini is on the battlefield.
import { readJson } from "../../../lib/json-read";
import { accept, refuse, type Result } from "../../../lib/result";
import { listed, lowered } from "../../../lib/text";
import type { SpawnOrder } from "../../../shell/dispatch-case";
import type { Area, Army, BattleTable, Import, States } from "./adapter";
import { areaOf, guidsOf, lackOf, objectNamed, objects, objectWith, spotOf, tableOf, varOf } from "./foreign";
import { statesOn } from "./models";

const BUILDERS: Record<string, string> = { Red: "RED LIST BUILDER", Blue: "BLUE LIST BUILDER" };
const BATTLEFIELD_ZONE = "cbc575";
const ROOM = 20;
/** The builder raises an error at any unit past its room, or that it lacks under the list's faction. */
const FACTION_KEYS: Record<string, string[] | undefined> = {
  "": ["shadowcollective", "mercenary"],
  imperial: ["empire"],
};

interface ArmyList {
  readonly armyFaction: string;
  readonly units: readonly { readonly name: string }[];
}

type Cards = Record<string, Record<string, unknown> | undefined>;

function isHere(): boolean {
  return objects().some((object) => object.getName() === BUILDERS.Red || object.getName() === BUILDERS.Blue);
}

/** An import empties a colour's zones, and a map the battlefield's. All count, in case a later table has other ones. */
export function legionDangers(): Area[] {
  const zones = isHere() ? objects().filter(({ type }) => type === "Scripting" || type === "Hand") : [];
  return zones.map((zone) => areaOf(zone));
}

function inCapitals(name: string): string {
  // eslint-disable-next-line no-restricted-syntax -- the table looks its cards up with this very call, on this very host
  return name.toUpperCase();
}

/** A test of whether the table has a unit. Where it no longer shows its cards, every unit passes. */
function unitTest(faction: string): (name: string) => boolean {
  const factions = tableOf<{ units: Cards }>(Global, "CardsSchema")?.units;
  if (typeof factions !== "object") return () => true;
  const keys = (FACTION_KEYS[faction] ?? [faction]).map((key) => inCapitals(key));
  return (name) => keys.some((key) => factions[key]?.[inCapitals(name)] !== undefined);
}

/** Leaders get deleted in play, so all of a unit's minis are noted at once. */
function minisOf(fresh: readonly GObject[], color: string): string[][] {
  const minis: string[][] = [];
  for (let place = 0; place < ROOM; place++) minis[place] = [];
  for (const object of fresh) {
    const id = varOf(object, "isAMini") === true ? varOf(object, "unitID") : undefined;
    if (typeof id === "number" && varOf(object, "colorSide") === color) minis[id - 1] = guidsOf(object, "miniGUIDs");
  }
  return minis;
}

function prepare({ units }: SpawnOrder, text: string, color: string): Result<Import> {
  const builder = objectNamed(BUILDERS[color]);
  if (!builder) return refuse(`This table has changed: the case cannot find ${color}'s list builder.`);
  const lack = lackOf(builder, "list builder", ["_loadArmyFromJson", "_mainMenu"]);
  const read = readJson(text);
  if (lack !== undefined || !read.ok) return refuse(lack ?? "The list in this case is damaged.");

  const list = read.value as unknown as ArmyList;
  const isKnown = unitTest(list.armyFaction);
  const known = list.units.flatMap(({ name }, at) => (isKnown(name) ? [at] : []));
  if (known.length === 0) return refuse("This table knows none of the list's units, so nothing was cleared.");
  const sent = known.slice(0, ROOM);
  const remarks: string[] = [];
  const unknown = units.filter((_unit, at) => !known.includes(at)).map(({ name }) => name);
  if (unknown.length > 0) remarks.push(`The table does not know ${listed(unknown)}.`);
  if (known.length > ROOM) remarks.push(`The table has room for ${ROOM} units.`);

  const run = (): undefined => {
    builder.call("_loadArmyFromJson", { ...list, units: sent.map((at) => list.units[at]) });
    builder.call("_mainMenu");
  };
  const models = (fresh: readonly GObject[]): string[][] => {
    const minis = minisOf(fresh, lowered(color));
    return units.map((_unit, at) => (sent.includes(at) ? minis[sent.indexOf(at)] : []));
  };
  return accept({ steps: [{ run }], remarks, models, sent: () => sent.length });
}

/** Six feet by three. The zone is deeper, and takes in the strips where players lay their casualties. */
function battlefield(): Area | undefined {
  const zone = objectWith(BATTLEFIELD_ZONE);
  return zone && { ...spotOf(zone), reachX: 36, reachZ: 18 };
}

function states(armies: readonly Army[]): Result<States> {
  const field = battlefield();
  if (!field) return refuse("This table has changed: the case cannot find its battlefield.");
  return accept(armies.map((army) => statesOn(field, army)));
}

export const LEGION: BattleTable = {
  id: "legion",
  isHere,
  sides: ["Red", "Blue"],
  clears: (color) =>
    `The table first deletes ${color}'s order tokens, and all that lies in ${color}'s unit area, hand and battle deck.`,
  prepare,
  battlefield,
  reader: {
    rule: "A unit counts as lost when its last mini has left the battlefield.",
    states,
    score: () => refuse("This table keeps no score: count your victory tokens."),
  },
};
