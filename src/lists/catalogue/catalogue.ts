// Looks cards up in the packed catalogues.
import { charAt, cut, joined } from "../../lib/native";
import { COLUMNS, type EditionId, EDITIONS } from "../editions";
import * as generated from "../generated/catalogues";
import type { Card, Faction, GameId, Unit } from "../list";
import { keyOf } from "../names";
import { FACTIONS, FIELDED_BY, type Flag, FLAGS, type Kind, LACKING, UNNAMED } from "./packed";
import { cardsOn, cardUnder, type Entry, entryAt, flagsOf, SHELF_ORDER, type Source, wordsOf } from "./shelves";

export type { Entry, Kind, Source };

export const SOURCES: readonly Source[] = ["xwing1", "xwing2", "legion", "armada"];

const NONE: readonly never[] = [];
const casts = new Map<Source, string>();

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
  return entry !== undefined && entry.flags[FLAGS[flag]] === true;
}

/** Whether the edition has this card. */
export function isIn(entry: Entry, edition: EditionId): boolean {
  return !entry.flags[LACKING[columnOf(edition)]];
}

export function namedIn(entry: Entry, edition: EditionId): string | undefined {
  return entry.flags[UNNAMED[columnOf(edition)]] ? undefined : entry.named;
}

/** Whether one of these factions can field the card. No factions means any. */
export function serves({ factions: own }: Entry, factions: readonly Faction[]): boolean {
  return own.length === 0 || factions.length === 0 || own.some((faction) => factions.includes(faction));
}

/** Legion: whether the upgrade is one that is meant for this unit. */
export function isFor({ group }: Entry, unit: Entry | undefined): boolean {
  return unit !== undefined && group !== undefined && group.split(", ").some((name) => unit.name.startsWith(name));
}

/** Every card that goes by this key. Those whose own name it is come first. */
export function lookUp(source: Source, kind: Kind, key: string): readonly Entry[] {
  const card = cardUnder(source, kind, key);
  return card ? (card.entries ??= card.rows.map((_row, at) => entryAt(source, kind, card, at))) : NONE;
}

/** Unpacks the rows on these shelves that have one of these flags, or all without any, and at most `most` a key. */
function unpack(source: Source, kind: Kind, shelves: string, flags: readonly string[], most: number): Entry[] {
  const entries: Entry[] = [];
  let count = 0;
  for (let i = 0; i < shelves.length; i++) {
    for (const card of cardsOn(source, kind, charAt(shelves, i))) {
      const last = count + most;
      card.rows.forEach((row, at) => {
        const own = count < last ? flagsOf(row) : undefined;
        if (own && (flags.length === 0 || flags.some((flag) => own[flag] === true)))
          entries[count++] = entryAt(source, kind, card, at);
      });
    }
  }
  return entries;
}

/** Every pilot, ship or unit, or with `factions` only theirs. `shelves` are the first characters of their keys. */
export function allUnits(source: Source, factions: readonly Faction[] = [], shelves = SHELF_ORDER): Entry[] {
  const flags = factions.map((faction) => FIELDED_BY[FACTIONS.indexOf(faction)]);
  return unpack(source, "units", shelves, flags, 99);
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
  return unpack(source, kind, SHELF_ORDER, [FLAGS.named], 1);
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
