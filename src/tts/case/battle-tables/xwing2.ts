// The X-Wing Unified 2.x table: its data pad spawns XWS, pilot cards keep losses, and the game console keeps the score.
import { sortedBy } from "../../../lib/collections";
import { readJson } from "../../../lib/json-read";
import { writeJson } from "../../../lib/json-write";
import { accept, refuse, type Result } from "../../../lib/result";
import { listed, wholeNumber } from "../../../lib/text";
import type { SpawnOrder } from "../../../shell/dispatch-case";
import type { Army, BattleTable, Import, Score, SpawnedUnit, States, TableCall, UnitState } from "./adapter";
import { lackOf, objects, objectWith, tableOf, varOf } from "./foreign";
import { modelsOf, paired, type Model } from "./models";

const CONSOLE = "c9a2a0";
const POINTS_FUNCTIONS = { AMG: "amgPoints", XWA: "xwaPoints", X2PO: "x2poPoints" };

type Keyed = Record<string, unknown>;

function isPad(object: GObject): boolean {
  return varOf(object, "extraAssetsGUID") === "a3690e";
}

export function isSecondEditionTable(): boolean {
  return objects().some((object) => isPad(object) || varOf(object, "workshop_id") === "2486128992");
}

/** The pad drops every pilot after one that it lacks. If it seems to lack all, it keeps its pilots some other way. */
function knownIds(pad: GObject, { units }: SpawnOrder): string[] {
  const pilots = tableOf<Keyed>(pad, "masterPilotDB") ?? {};
  const ids = units.map(({ key }) => key);
  const known = ids.filter((id) => pilots[id] !== undefined);
  return known.length > 0 ? known : ids;
}

function withOnly(text: string, ids: readonly string[]): string {
  const read = readJson(text);
  if (!read.ok) return text;
  const list = read.value as unknown as { pilots: { id: string }[] };
  const pilots = list.pilots.filter(({ id }) => ids.includes(id));
  return pilots.length === list.pilots.length ? text : writeJson({ ...list, pilots });
}

/** Repeats are "Name", "Name 2" and so on, in the order of the list. */
function shipsAmong(fresh: readonly GObject[]): Model[] {
  const ships = fresh.flatMap((object) => {
    const { xws, name } = (object.hasTag("Ship") ? tableOf<Keyed>(object, "Data") : undefined) ?? {};
    if (typeof xws !== "string" || typeof name !== "string") return [];
    const words = name.split(" ");
    const copy = (wholeNumber(words[words.length - 1]) ?? 0) % 100;
    return [{ key: xws, guid: object.getGUID(), rank: name.length * 100 + copy }];
  });
  return sortedBy(ships, ({ rank }) => rank);
}

function prepare(order: SpawnOrder, text: string, color: string): Result<Import> {
  const pad = objects().find((object) => isPad(object));
  if (!pad) return refuse("This table has changed: the case cannot find its data pad.");
  const { points = "XWA", units } = order;
  const lack = lackOf(pad, "data pad", [POINTS_FUNCTIONS[points], "xwsLoad"]);
  if (lack !== undefined) return refuse(lack);

  const remarks: string[] = [];
  let ids: string[] = [];
  const choosePoints = (): undefined => {
    pad.call(POINTS_FUNCTIONS[points]);
    // Each set of points has pilots of its own.
    ids = knownIds(pad, order);
    const unknown = units.filter(({ key }) => !ids.includes(key)).map(({ name }) => name);
    if (unknown.length > 0) remarks.push(`The table does not know ${listed(unknown)}.`);
  };
  const hasPoints = (): boolean => {
    const { pilots, ruleset = points } = tableOf<{ pilots: Keyed; ruleset: string }>(pad, "VERSION_DATA") ?? {};
    return ruleset === points && typeof pilots === "object" && ids.every((id) => pilots[id] !== undefined);
  };
  const load = (): undefined => {
    pad.setVar("savingList", false);
    pad.setVar("lista", withOnly(text, ids));
    pad.call("xwsLoad", color);
  };
  const without = "The table did not download its points, so the costs on its cards may be wrong.";
  const steps: TableCall[] = [
    { run: choosePoints },
    { awaits: { what: "its points", ready: hasPoints, without }, run: load },
  ];
  const keys = units.map(({ key }) => key);
  return accept({ steps, remarks, sent: () => ids.length, models: (fresh) => paired(keys, shipsAmong(fresh), false) });
}

/** A card's owner is stale until the card is marked, and whoever spawned the list need not be the one who flew it. */
function ownerOf({ units, color }: Army, cards: Record<string, GObject | undefined>, players: Keyed): string {
  for (const unit of units) {
    const [ship] = modelsOf(unit) as (GObject | undefined)[];
    const card = cards[unit.models[0] ?? ""];
    const marked = card && varOf(card, "current_state") !== "healthy";
    const owner = (ship && varOf(ship, "owningPlayer")) ?? (marked ? varOf(card, "cached_owning_player") : undefined);
    if (typeof owner === "string" && players[owner] !== undefined) return owner;
  }
  return color;
}

/** By the GUIDs of their ships. */
function pilotCards(): Record<string, GObject | undefined> {
  const cards: Record<string, GObject | undefined> = {};
  for (const object of objects()) {
    const ship = varOf(object, "ship_guid");
    if (typeof ship === "string" && varOf(object, "current_state") !== undefined) cards[ship] = object;
  }
  return cards;
}

function states(armies: readonly Army[]): Result<States> {
  const cards = pilotCards();
  const stateOf = (unit: SpawnedUnit): UnitState => {
    const card = cards[unit.models[0] ?? ""];
    const state = card && varOf(card, "current_state");
    if (state === "destroyed") return "lost";
    // A deleted ship whose card nobody marked may be either.
    return (state === "healthy" || state === "damaged") && modelsOf(unit).length > 0 ? "alive" : "unknown";
  };
  return accept(armies.map(({ units }) => units.map((unit) => stateOf(unit))));
}

function score(armies: readonly Army[]): Result<Score> {
  const [cards, players] = [pilotCards(), tableOf<Record<string, Keyed>>(objectWith(CONSOLE), "players") ?? {}];
  const found = armies.flatMap((army) => {
    const color = ownerOf(army, cards, players);
    const player = players[color];
    return typeof player === "object" && typeof player.points === "number" ? [{ color, points: player.points }] : [];
  });
  if (found.length < 2 || found[0].color === found[1].color)
    return refuse("The game console has no score for the two lists' players.");
  if (armies.some(({ unpriced }) => unpriced === true))
    return refuse("The console's score is not used, since the table had not downloaded its points.");
  return accept(found);
}

export const XWING_2: BattleTable = {
  id: "xwing2",
  isHere: isSecondEditionTable,
  prepare,
  reader: { rule: "A ship counts as lost when its pilot card is set to Destroyed.", states, score },
};
