// Looks cards up in the packed catalogues.
import { charAt, cut } from "../engine/native";
import { digitOf, wholeNumber } from "../engine/text";
import { EDITIONS, type EditionId } from "./editions";
import * as generated from "./generated/catalogues";
import type { Card, Faction, GameId, Unit } from "./list";
import { keyOf } from "./names";
import { FACTIONS, FLAGS, type Flag } from "./packed";

export type Source = "xwing1" | "xwing2" | "legion" | "armada";
export type Kind = "units" | "upgrades" | "decks";

export const SOURCES: readonly Source[] = ["xwing1", "xwing2", "legion", "armada"];

export interface Entry {
  readonly key: string;
  readonly name: string;
  readonly id: string;
  readonly named?: string;
  readonly costs: readonly number[];
  /** Empty when any faction may take the card. */
  readonly factions: readonly Faction[];
  /** A pilot's ship, a Legion unit's rank, an upgrade's slot, a companion's partner or a battle card's pile. */
  readonly group?: string;
  readonly flags: string;
  readonly traits: string;
}

const NONE: readonly Entry[] = [];
const SHELF_ORDER = "abcdefghijklmnopqrstuvwxyz0123456789";
const unpacked = new Map<string, readonly Entry[]>();
const groupLists = new Map<Source, string[]>();

export function sourceOf(edition: EditionId): Source {
  const { game } = EDITIONS[edition];
  return game !== "xwing" ? game : edition === "xwing-1e" ? "xwing1" : "xwing2";
}

export function gameOf(source: Source): GameId {
  return source === "xwing1" || source === "xwing2" ? "xwing" : source;
}

export function has(entry: Entry | undefined, flag: Flag): boolean {
  return entry !== undefined && entry.flags.includes(FLAGS[flag]);
}

export function groupsOf(source: Source): readonly string[] {
  const groups = groupLists.get(source) ?? generated[source].groups.split(";");
  groupLists.set(source, groups);
  return groups;
}

function entryFrom(source: Source, key: string, row: string): Entry {
  const fields: (string | undefined)[] = row.split("|");
  const [flags = "", name = "", costs = "", places = "", group = "", id = "", character = "", traits = ""] = fields;
  const factions: Faction[] = [];
  for (let i = 0; i < places.length; i++) factions[i] = FACTIONS[digitOf(charAt(places, i)) ?? 0];
  return {
    key,
    name,
    id: id === "" || charAt(id, 0) === "-" ? key + id : id,
    named: !flags.includes(FLAGS.named) ? undefined : character === "" ? name : character,
    costs: costs.split(",").map((cost) => wholeNumber(cost) ?? 0),
    factions,
    group: group === "" ? undefined : groupsOf(source)[wholeNumber(group) ?? 0],
    flags,
    traits,
  };
}

/** Every card that goes by this key. */
export function lookUp(source: Source, kind: Kind, key: string): readonly Entry[] {
  const place = `${source} ${kind} ${key}`;
  const known = unpacked.get(place);
  if (known) return known;
  const shelf = key === "" ? "" : (generated[source][kind][charAt(key, 0)] ?? "");
  const at = shelf.indexOf(`;${key}=`);
  if (at < 0) return NONE;
  const from = at + key.length + 2;
  const entries: Entry[] = [];
  for (const row of cut(shelf, from, shelf.indexOf(";", from)).split("~")) {
    if (charAt(row, 0) === ">") entries.push(...lookUp(source, kind, cut(row, 1, row.length)));
    else entries.push(entryFrom(source, key, row));
  }
  unpacked.set(place, entries);
  return entries;
}

/** Every pilot, ship or unit, always in the same order. */
export function allUnits(source: Source): Entry[] {
  return allCards(source, "units");
}

export function allCards(source: Source, kind: Kind): Entry[] {
  const entries: Entry[] = [];
  let count = 0;
  for (let i = 0; i < SHELF_ORDER.length; i++) {
    for (const record of (generated[source][kind][charAt(SHELF_ORDER, i)] ?? "").split(";")) {
      const at = record.indexOf("=");
      if (at > 0 && charAt(record, at + 1) !== ">") {
        for (const row of cut(record, at + 1, record.length).split("~")) {
          entries[count++] = entryFrom(source, cut(record, 0, at), row);
        }
      }
    }
  }
  return entries;
}

/** The card's XWS id. A list stores one only where the name does not give it. */
export function idOf(card: Card): string {
  return card.id ?? keyOf(card.name);
}

/** The catalogue's row for a unit of a list that was read earlier. */
export function unitEntry(source: Source, unit: Unit): Entry | undefined {
  const entries = lookUp(source, "units", keyOf(unit.name));
  const flown = entries.filter((entry) => unit.ship === undefined || entry.group === unit.ship);
  return flown.find((entry) => entry.id === idOf(unit)) ?? flown[0];
}

export function upgradeEntry(source: Source, card: Card): Entry | undefined {
  const entries = lookUp(source, "upgrades", keyOf(card.name));
  return entries.find((entry) => entry.id === idOf(card)) ?? entries[0];
}
