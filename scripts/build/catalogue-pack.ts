// Packs cards into the strings that src/lists/catalogue/packed.ts describes.
import {
  FACTIONS,
  FIELDED_BY,
  type Flag,
  FLAGS,
  IN_FULL,
  LACKING,
  LOWER,
  type Packed,
  type Shelves,
  spelledOut,
  UNNAMED,
  UPPER,
} from "../../src/lists/catalogue/packed";
import type { Faction } from "../../src/lists/list";
import { keyOf, stemOf } from "../../src/lists/names";

export interface CardRow {
  kind: "unit" | "upgrade" | "deck" | "command";
  name: string;
  flags: Flag[];
  costs: number[];
  /** The columns of costs whose edition lacks the card. */
  lacking?: number[];
  /** The columns of costs in whose edition a named card is not named. */
  unnamed?: number[];
  factions: Faction[];
  group?: string;
  id?: string;
  formerIds?: string[];
  tags?: string[];
  /** The character, where that is not the card's name. */
  character?: string;
  traits?: string;
  aliases?: string[];
  /** A Legion unit's name without its subtitle, which finds it unless another card has just that name. */
  shortName?: string;
}

/** The reverse of `spelledOut`. */
function spellingOf(name: string): string {
  const spelling = name.replace(/([A-Z][a-z0-9]{1,25})|([A-Z]{1,26}(?![a-z]))|[a-z0-9]{1,9}/g, (run, word, capitals) =>
    word ? LOWER[run.length - 1] : capitals ? UPPER[run.length - 1] : String(run.length),
  );
  return /^[ -~]+$/.test(name) && spelledOut(keyOf(name), spelling) === name ? spelling : IN_FULL + name;
}

function characterText({ name, character = name }: CardRow): string {
  if (character === name) return "";
  // Lua 5.2 counts bytes where MoonSharp counts letters.
  return name.startsWith(character) && /^[ -~]+$/.test(character) ? String(character.length) : IN_FULL + character;
}

function rowText(row: CardRow, word: (text: string) => string): string {
  const key = keyOf(row.name);
  const id = row.id ?? key;
  const flags = [
    ...row.flags.toSorted((a, b) => Number(b === "named") - Number(a === "named")).map((flag) => FLAGS[flag]),
    ...row.factions.map((faction) => FIELDED_BY[FACTIONS.indexOf(faction)]),
    ...(row.lacking ?? []).map((column) => LACKING[column]),
    ...(row.unnamed ?? []).map((column) => UNNAMED[column]),
  ];
  const fields = [
    flags.join(""),
    spellingOf(row.name),
    row.costs.join(","),
    row.group === undefined ? "" : word(row.group),
    row.traits ?? "",
    id === key ? "" : id.startsWith(key) ? word(id.slice(key.length)) : IN_FULL + id,
    row.tags ? word(row.tags.map((tag) => keyOf(tag)).join(" ")) : "",
    characterText(row),
  ];
  if (key === "" || /[;|~=]/.test(fields.join("") + (row.group ?? "") + id)) {
    throw new Error(`The card "${row.name}" cannot be packed`);
  }
  return fields.join("|").replace(/\|+$/, "");
}

/** The first row is what a bare name means, so a card's first version leads. */
function lateness({ id, tags, flags }: CardRow): number {
  const signs = [
    flags.includes("twin") || flags.includes("old"),
    tags !== undefined && id !== undefined,
    flags.includes("absent"),
  ];
  return [...signs, id?.includes("-") ?? false].reduce((sum, sign) => sum * 2 + Number(sign), 0);
}

function shelve(rows: CardRow[], word: (text: string) => string): Shelves {
  const byKey = new Map<string, string[]>();
  const add = (key: string, text: string): number => {
    const texts = byKey.get(key) ?? [];
    if (!texts.includes(text)) byKey.set(key, [...texts, text]);
    return texts.includes(text) ? texts.indexOf(text) : texts.length;
  };
  const placed = rows
    .toSorted((a, b) => lateness(a) - lateness(b))
    .map((row) => ({ row, key: keyOf(row.name), index: add(keyOf(row.name), rowText(row, word)) }));
  const ownKeys = new Set(byKey.keys());
  for (const { row, key, index } of placed) {
    const implied = [stemOf(row.id ?? ""), row.shortName ?? ""].map(keyOf).filter((other) => !ownKeys.has(other));
    for (const other of [...(row.aliases ?? []).map(keyOf), ...implied]) {
      if (other !== "" && other !== key) add(other, index === 0 ? `>${key}` : `>${key}|${index}`);
    }
  }
  const shelves: Record<string, string> = {};
  for (const [key, texts] of byKey) shelves[key[0]] = `${shelves[key[0]] ?? ";"}${key}=${texts.join("~")};`;
  return shelves;
}

function aliasedCharacters(rows: CardRow[]): string {
  const records = rows
    .filter(({ flags, name, character = name }) => flags.includes("named") && !keyOf(name).includes(keyOf(character)))
    .map(({ name, character = name }) => `${keyOf(character)}:${keyOf(name)};`);
  return [...new Set(records)].join("");
}

export function pack(rows: CardRow[]): Packed {
  const words: string[] = [];
  const word = (text: string): string => String(words.includes(text) ? words.indexOf(text) : words.push(text) - 1);
  const shelves = (kind: CardRow["kind"]): Shelves =>
    shelve(
      rows.filter((row) => row.kind === kind),
      word,
    );
  const renamed = rows.flatMap(({ kind, id, name, formerIds = [] }) =>
    formerIds.map((former): [string, string] => [`${kind}s ${former}`, id ?? keyOf(name)]),
  );
  return {
    units: shelves("unit"),
    upgrades: shelves("upgrade"),
    decks: shelves("deck"),
    commands: shelves("command"),
    aliased: aliasedCharacters(rows),
    words: words.join(";"),
    renamed: Object.fromEntries(renamed),
  };
}
