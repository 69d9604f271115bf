// Finds a card in the packed catalogues, and unpacks each of its rows once.
import { eachOne } from "../../lib/memo";
import { charAt, cut, emptyRecord } from "../../lib/native";
import { cutAt, wholeNumber } from "../../lib/text";
import * as generated from "../generated/catalogues";
import type { Faction } from "../list";
import { FACTIONS, FIELDED_BY, FLAGS, IN_FULL, spelledOut, type Kind } from "./packed";

export type Source = "xwing1" | "xwing2" | "legion" | "armada";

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
  readonly flags: Readonly<Record<string, boolean | undefined>>;
  readonly traits: string;
}

/** The rows under one key. */
export interface PackedCard {
  readonly key: string;
  readonly rows: readonly string[];
  /** By the row's text, as far as they have been asked for. */
  readonly unpacked: Record<string, Entry | undefined>;
  entries?: readonly Entry[];
}

export const SHELF_ORDER = "abcdefghijklmnopqrstuvwxyz0123456789";
const NONE: readonly never[] = [];

function perKind<T>(make: () => T): Record<Source, Record<Kind, T>> {
  const own = (): Record<Kind, T> => ({ units: make(), upgrades: make(), decks: make(), commands: make() });
  return { xwing1: own(), xwing2: own(), legion: own(), armada: own() };
}

const found = perKind(() => emptyRecord<PackedCard>());
const listed = perKind(() => emptyRecord<readonly PackedCard[]>());

export const wordsOf = eachOne((source: Source): readonly string[] => cutAt(generated[source].words, ";"));

// Many rows have the same flags, numbers and costs.
const numberIn = eachOne((digits: string) => wholeNumber(digits));
const costsIn = eachOne((costs: string) => costs.split(",").map((cost) => numberIn(cost) ?? 0));
const flagsIn = eachOne((signs: string): Pick<Entry, "flags" | "factions"> => {
  const flags = emptyRecord<boolean>();
  const factions: Faction[] = [];
  for (let at = 0; at < signs.length; at++) {
    const sign = charAt(signs, at);
    const faction = FIELDED_BY.indexOf(sign);
    flags[sign] = true;
    if (faction >= 0) factions.push(FACTIONS[faction]);
  }
  return { flags, factions };
});

/** Nothing for a row that is borrowed from another key. */
export function flagsOf(row: string): Entry["flags"] | undefined {
  return charAt(row, 0) === ">" ? undefined : flagsIn(cut(row, 0, row.indexOf("|"))).flags;
}

function entryFrom(source: Source, key: string, row: string): Entry {
  const fields: (string | undefined)[] = row.split("|");
  const [signs = "", spelling = "", costs = "", group = "", traits = "", id = "", tags = "", who = ""] = fields;
  const { flags, factions } = flagsIn(signs);
  const word = (index: string): string => wordsOf(source)[numberIn(index) ?? 0];
  const name = spelledOut(key, spelling);
  // A character is the whole name, so many letters of it, or written out.
  const character =
    who === "" ? name : charAt(who, 0) === IN_FULL ? cut(who, 1, who.length) : cut(name, 0, numberIn(who) ?? 0);
  return {
    key,
    name,
    id: id === "" ? key : charAt(id, 0) === IN_FULL ? cut(id, 1, id.length) : key + word(id),
    named: flags[FLAGS.named] ? character : undefined,
    costs: costsIn(costs),
    factions,
    group: group === "" ? undefined : word(group),
    tags: tags === "" ? NONE : word(tags).split(" "),
    flags,
    traits,
  };
}

function cardOf(key: string, rows: string): PackedCard {
  return { key, rows: rows.includes("~") ? rows.split("~") : [rows], unpacked: emptyRecord() };
}

/** Whether a card goes by this key. Nothing is unpacked. */
export function hasKey(source: Source, kind: Kind, key: string): boolean {
  return (
    found[source][kind][key] !== undefined || (generated[source][kind][charAt(key, 0)] ?? "").indexOf(`;${key}=`) >= 0
  );
}

/** The same for two kinds at once, which is asked of every catalogue about every line of a paste. */
export function hasUnitOrUpgrade(source: Source, key: string): boolean {
  const { units, upgrades } = generated[source];
  const [shelf, mark] = [charAt(key, 0), `;${key}=`];
  return (upgrades[shelf] ?? "").indexOf(mark) >= 0 || (units[shelf] ?? "").indexOf(mark) >= 0;
}

export function cardUnder(source: Source, kind: Kind, key: string): PackedCard | undefined {
  const known = found[source][kind];
  if (known[key]) return known[key];
  const shelf = generated[source][kind][charAt(key, 0)] ?? "";
  const at = shelf.indexOf(`;${key}=`);
  const from = at + key.length + 2;
  if (at >= 0) known[key] = cardOf(key, cut(shelf, from, shelf.indexOf(";", from)));
  return known[key];
}

/** The cards whose keys start with this character, in a fixed order. */
export function cardsOn(source: Source, kind: Kind, shelf: string): readonly PackedCard[] {
  const known = found[source][kind];
  const text = generated[source][kind][shelf];
  if (text === undefined) return NONE;
  return (listed[source][kind][shelf] ??= cutAt(cut(text, 1, text.length - 1), ";").map((record) => {
    const at = record.indexOf("=");
    const key = cut(record, 0, at);
    return (known[key] ??= cardOf(key, cut(record, at + 1, record.length)));
  }));
}

export function entryAt(source: Source, kind: Kind, { key, rows, unpacked }: PackedCard, at: number): Entry {
  const row = rows[at];
  if (charAt(row, 0) !== ">") return (unpacked[row] ??= entryFrom(source, key, row));
  const fields: (string | undefined)[] = cut(row, 1, row.length).split("|");
  const [own = "", index = "0"] = fields;
  return entryAt(source, kind, cardUnder(source, kind, own) as PackedCard, numberIn(index) ?? 0);
}
