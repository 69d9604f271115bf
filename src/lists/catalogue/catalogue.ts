// Looks cards up in the packed catalogues.
import { charAt, cut, emptyRecord, joined } from "../../lib/native";
import { wholeNumber } from "../../lib/text";
import { COLUMNS, EDITIONS, type EditionId } from "../editions";
import * as generated from "../generated/catalogues";
import type { Card, Faction, GameId, Unit } from "../list";
import { keyOf } from "../names";
import { FACTIONS, FIELDED_BY, FLAGS, IN_FULL, LACKING, spelledOut, UNNAMED, type Flag, type Kind } from "./packed";

export type Source = "xwing1" | "xwing2" | "legion" | "armada";
export type { Kind };

export const SOURCES: readonly Source[] = ["xwing1", "xwing2", "legion", "armada"];

export interface Entry {
  readonly key: string;
  readonly name: string;
  readonly id: string;
  /** The character, if the card is named in any edition. `namedIn` answers for one. */
  readonly named?: string;
  /** One an edition. Armada's second is the battle table's own, where that differs. */
  readonly costs: readonly number[];
  /** Empty when any faction may take the card. */
  readonly factions: readonly Faction[];
  /** A pilot's ship, a Legion unit's rank, an upgrade's slot, a Legion upgrade's unit or a battle card's pile. */
  readonly group?: string;
  /** The keys of what builders print in brackets to tell this card from its namesakes, such as "boy". */
  readonly tags: readonly string[];
  readonly flags: string;
  readonly traits: string;
}

const NONE: readonly never[] = [];
const SHELF_ORDER = "abcdefghijklmnopqrstuvwxyz0123456789";
const FACTION_FLAGS: Record<string, Faction | undefined> = {};
FACTIONS.forEach((faction, at) => (FACTION_FLAGS[FIELDED_BY[at]] = faction));
type Unpacked = Partial<Record<Kind, Record<string, readonly Entry[] | undefined>>>;
const unpacked: Record<Source, Unpacked> = { xwing1: {}, xwing2: {}, legion: {}, armada: {} };
const casts = new Map<Source, string>();
const wordLists = new Map<Source, string[]>();

export function sourceOf(edition: EditionId): Source {
  const { game } = EDITIONS[edition];
  return game !== "xwing" ? game : edition === "xwing-1e" ? "xwing1" : "xwing2";
}

export function gameOf(source: Source): GameId {
  return source === "xwing1" || source === "xwing2" ? "xwing" : source;
}

export function columnOf(edition: EditionId): number {
  return COLUMNS[edition] ?? 0;
}

export function has(entry: Entry | undefined, flag: Flag): boolean {
  return entry !== undefined && entry.flags.includes(FLAGS[flag]);
}

/** Whether the edition has this card. */
export function isIn(entry: Entry, edition: EditionId): boolean {
  return !entry.flags.includes(LACKING[columnOf(edition)]);
}

export function namedIn(entry: Entry, edition: EditionId): string | undefined {
  return entry.flags.includes(UNNAMED[columnOf(edition)]) ? undefined : entry.named;
}

/** Whether one of these factions can field the card. No factions means any. */
export function serves({ factions: own }: Entry, factions: readonly Faction[]): boolean {
  return own.length === 0 || factions.length === 0 || own.some((faction) => factions.includes(faction));
}

/** Legion: whether the upgrade is one that is meant for this unit. */
export function isFor({ group }: Entry, unit: Entry | undefined): boolean {
  return unit !== undefined && group !== undefined && group.split(", ").some((name) => unit.name.startsWith(name));
}

export function wordsOf(source: Source): readonly string[] {
  const words = wordLists.get(source) ?? generated[source].words.split(";");
  wordLists.set(source, words);
  return words;
}

function factionsIn(flags: string): Faction[] {
  const factions: Faction[] = [];
  for (let i = 0; i < flags.length; i++) {
    const faction = FACTION_FLAGS[charAt(flags, i)];
    if (faction !== undefined) factions.push(faction);
  }
  return factions;
}

function entryFrom(source: Source, key: string, row: string): Entry {
  const fields: (string | undefined)[] = row.split("|");
  const [flags = "", spelling = "", costs = "", group = "", traits = "", id = "", tags = "", who = ""] = fields;
  const word = (index: string): string => wordsOf(source)[wholeNumber(index) ?? 0];
  const name = spelledOut(key, spelling);
  // A character is the whole name, so many letters of it, or written out.
  const character = charAt(who, 0) === IN_FULL ? cut(who, 1, who.length) : cut(name, 0, wholeNumber(who) ?? 999);
  return {
    key,
    name,
    id: id === "" ? key : charAt(id, 0) === IN_FULL ? cut(id, 1, id.length) : key + word(id),
    named: flags.includes(FLAGS.named) ? character : undefined,
    costs: costs.split(",").map((cost) => wholeNumber(cost) ?? 0),
    factions: factionsIn(flags),
    group: group === "" ? undefined : word(group),
    tags: tags === "" ? NONE : word(tags).split(" "),
    flags,
    traits,
  };
}

function rowsUnder(source: Source, kind: Kind, key: string): readonly string[] {
  const shelf = key === "" ? "" : (generated[source][kind][charAt(key, 0)] ?? "");
  const at = shelf.indexOf(`;${key}=`);
  const from = at + key.length + 2;
  return at < 0 ? NONE : cut(shelf, from, shelf.indexOf(";", from)).split("~");
}

/** Every card that goes by this key. Those whose own name it is come first. */
export function lookUp(source: Source, kind: Kind, key: string): readonly Entry[] {
  const byKey = (unpacked[source][kind] ??= emptyRecord());
  const known = byKey[key];
  if (known) return known;
  const rows = rowsUnder(source, kind, key);
  if (rows.length === 0) return NONE;
  const entries = rows.map((row) => {
    if (charAt(row, 0) !== ">") return entryFrom(source, key, row);
    const fields: (string | undefined)[] = cut(row, 1, row.length).split("|");
    const [own = "", index = "0"] = fields;
    return entryFrom(source, own, rowsUnder(source, kind, own)[wholeNumber(index) ?? 0]);
  });
  byKey[key] = entries;
  return entries;
}

/** Unpacks the rows that have one of these flags, or all without any, and at most `most` a key. The order is fixed. */
function unpack(source: Source, kind: Kind, flags: readonly string[], most: number): Entry[] {
  const entries: Entry[] = [];
  let count = 0;
  for (let i = 0; i < SHELF_ORDER.length; i++) {
    for (const record of (generated[source][kind][charAt(SHELF_ORDER, i)] ?? "").split(";")) {
      const at = record.indexOf("=");
      const last = count + most;
      for (const row of at > 0 ? cut(record, at + 1, record.length).split("~") : NONE) {
        const isOwn = count < last && charAt(row, 0) !== ">";
        const own = isOwn ? cut(row, 0, row.indexOf("|")) : "";
        let isWanted = isOwn && flags.length === 0;
        for (const flag of flags) isWanted ||= own.includes(flag);
        if (isWanted) entries[count++] = entryFrom(source, cut(record, 0, at), row);
      }
    }
  }
  return entries;
}

/** Every pilot, ship or unit, or with `factions` only theirs. */
export function allUnits(source: Source, factions: readonly Faction[] = []): Entry[] {
  const flags = factions.map((faction) => FIELDED_BY[FACTIONS.indexOf(faction)]);
  return unpack(source, "units", flags, 99);
}

/** A pilot of this X-Wing ship whose row has the ship's traits. No other ship's pilots are unpacked. */
export function pilotOf(source: Source, ship: string): Entry | undefined {
  const mark = `|${wordsOf(source).indexOf(ship)}|`;
  for (let i = 0; i < SHELF_ORDER.length; i++) {
    const shelf = generated[source].units[charAt(SHELF_ORDER, i)] ?? "";
    for (const record of shelf.includes(mark) ? shelf.split(";") : NONE) {
      const pilots = record.includes(mark) ? lookUp(source, "units", cut(record, 0, record.indexOf("="))) : NONE;
      const pilot = pilots.find(({ group, traits }) => group === ship && traits !== "");
      if (pilot) return pilot;
    }
  }
  return undefined;
}

/** One named card of each name. */
export function namedCards(source: Source, kind: Kind): Entry[] {
  return unpack(source, kind, [FLAGS.named], 1);
}

/** The keys of all named cards, with `;` around each, and `Packed.aliased` behind them. */
function castOf(source: Source): string {
  const known = casts.get(source);
  if (known !== undefined) return known;
  const { units, upgrades, aliased } = generated[source];
  const [first, later] = [`=${FLAGS.named}`, `~${FLAGS.named}`];
  const keys: string[] = [];
  let count = 0;
  for (const shelves of [units, upgrades]) {
    for (let i = 0; i < SHELF_ORDER.length; i++) {
      for (const record of (shelves[charAt(SHELF_ORDER, i)] ?? "").split(";")) {
        if (record.includes(first) || record.includes(later)) keys[count++] = cut(record, 0, record.indexOf("="));
      }
    }
  }
  const cast = `;${joined(keys, ";")};${aliased}`;
  casts.set(source, cast);
  return cast;
}

/** Named cards of every character whose key holds these letters, and of a few others. No other card is unpacked. */
export function namedCardsWith(source: Source, letters: string): Entry[] {
  const cast = castOf(source);
  const keys: string[] = [];
  let at = cast.indexOf(letters);
  while (at >= 0) {
    const end = cast.indexOf(";", at);
    let start = end;
    while (charAt(cast, start - 1) !== ";" && charAt(cast, start - 1) !== ":") start--;
    keys.push(cut(cast, start, end));
    at = cast.indexOf(letters, end);
  }
  const cards = (kind: Kind): Entry[] =>
    keys.flatMap((key) => lookUp(source, kind, key).filter(({ named }) => named !== undefined));
  return cards("units").concat(cards("upgrades"));
}

/** The card's XWS id. A list stores one only where the name does not give it. */
export function idOf(card: Card): string {
  return card.id ?? keyOf(card.name);
}

/** Today's id for a 2.x card that had another. */
export function currentId(kind: Kind, id: string): string {
  return generated.xwing2.renamed[`${kind} ${id}`] ?? id;
}

/** The entries that pass the test, or all of them if none does. */
export function narrowed(entries: readonly Entry[], test: (entry: Entry) => boolean): readonly Entry[] {
  const kept = entries.length < 2 ? entries : entries.filter((entry) => test(entry));
  return kept.length > 0 ? kept : entries;
}

/** The catalogue's row for a unit of a list that was read earlier. `factions` tell Legion's two AT-RTs apart. */
export function unitEntry(source: Source, unit: Unit, factions: readonly Faction[] = []): Entry | undefined {
  const entries = lookUp(source, "units", keyOf(unit.name));
  const { ship } = unit;
  const flown = entries.filter(
    ({ group = "" }) => ship === undefined || group === ship || keyOf(group) === keyOf(ship),
  );
  const same = narrowed(flown, (entry) => entry.id === currentId("units", idOf(unit)));
  return narrowed(same, (entry) => serves(entry, factions))[0];
}

export function upgradeEntry(source: Source, card: Card): Entry | undefined {
  const entries = lookUp(source, "upgrades", keyOf(card.name));
  return narrowed(entries, (entry) => entry.id === currentId("upgrades", idOf(card)))[0];
}
