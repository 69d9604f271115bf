// Packs cards into the strings that src/lists/packed.ts describes.
import type { Faction } from "../../src/lists/list";
import { keyOf, stemOf } from "../../src/lists/names";
import { FACTIONS, FLAGS, type Flag, type Packed, type Shelves } from "../../src/lists/packed";

export interface CardRow {
  kind: "unit" | "upgrade" | "deck";
  name: string;
  flags: Flag[];
  costs: number[];
  factions: Faction[];
  group?: string;
  id?: string;
  /** The character, where that is not the card's name. */
  character?: string;
  traits?: string;
  aliases?: string[];
  /** A Legion unit's name without its subtitle, which finds it unless another card has just that name. */
  shortName?: string;
}

function rowText(row: CardRow, groups: string[]): string {
  const key = keyOf(row.name);
  const id = row.id ?? key;
  const fields = [
    row.flags.map((flag) => FLAGS[flag]).join(""),
    row.name,
    row.costs.join(","),
    row.factions.map((faction) => FACTIONS.indexOf(faction)).join(""),
    row.group === undefined ? "" : String(groups.indexOf(row.group)),
    stemOf(id) === key ? id.slice(key.length) : id,
    row.character === row.name ? "" : (row.character ?? ""),
    row.traits ?? "",
  ];
  if (key === "" || /[;|~=]/.test(fields.join(""))) throw new Error(`The card "${row.name}" cannot be packed`);
  return fields.join("|").replace(/\|+$/, "");
}

function shelve(rows: CardRow[], groups: string[]): Shelves {
  const byKey = new Map<string, Set<string>>();
  const add = (key: string, text: string): unknown => byKey.set(key, (byKey.get(key) ?? new Set<string>()).add(text));
  // The first row is what a bare name means, so a card's first version leads.
  const isLater = (row: CardRow): number => Number(row.id?.includes("-") ?? false);
  for (const row of rows.toSorted((a, b) => isLater(a) - isLater(b))) add(keyOf(row.name), rowText(row, groups));
  const ownKeys = new Set(byKey.keys());
  for (const row of rows) {
    const others = [...(row.aliases ?? []), stemOf(row.id ?? ""), row.shortName ?? ""].map((name) => keyOf(name));
    for (const other of others) if (other !== "" && !ownKeys.has(other)) add(other, `>${keyOf(row.name)}`);
  }
  const shelves: Record<string, string> = {};
  for (const [key, texts] of byKey) shelves[key[0]] = `${shelves[key[0]] ?? ";"}${key}=${[...texts].join("~")};`;
  return shelves;
}

export function pack(rows: CardRow[]): Packed {
  const groups = [...new Set(rows.flatMap((row) => row.group ?? []))];
  const shelves = (kind: CardRow["kind"]): Shelves =>
    shelve(
      rows.filter((row) => row.kind === kind),
      groups,
    );
  return { units: shelves("unit"), upgrades: shelves("upgrade"), decks: shelves("deck"), groups: groups.join(";") };
}
