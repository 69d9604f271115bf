// The reference: today's cards as other projects list them, in tab-separated files outside this repository.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { EditionId } from "../../src/lists/editions";
import { factionNamed } from "../../src/lists/factions";
import type { Faction } from "../../src/lists/list";
import { inProject } from "../build/paths";

export const REFERENCE = inProject("..", "shared", "lists", "reference");

export const FILES = [
  "xwing2-pilots",
  "xwing2-upgrades",
  "legion-units",
  "legion-upgrades",
  "legion-battle-cards",
  "armada",
] as const;

export type File = (typeof FILES)[number];
export type Row = Record<string, string>;

/** Each 2.x edition with the word that stands for it in the reference's columns. */
export const RULESET_COLUMNS: [EditionId, string][] = [
  ["xwing-2.0", "legacy"],
  ["xwing-2.5-20", "20"],
  ["xwing-2.5-50", "50"],
];

export function hasReference(folder = REFERENCE): boolean {
  return FILES.every((file) => existsSync(join(folder, `${file}.tsv`)));
}

/** The files have no quoting: a quote mark is part of a name. */
export function rowsOf(file: File, folder = REFERENCE): Row[] {
  const lines = readFileSync(join(folder, `${file}.tsv`), "utf8").split(/\r?\n/);
  const [header, ...rows] = lines.filter((line) => line !== "").map((line) => line.split("\t"));
  return rows.map((cells) => Object.fromEntries(header.map((name, at) => [name, cells[at] ?? ""])));
}

export function factionsIn(cell: string): Faction[] {
  return cell.split(",").flatMap((word) => factionNamed(word === "mandalorian" ? "mercenary" : word) ?? []);
}

/** A Legion unit's name as the table wants it, or as it will once the table has the card. */
export function legionName({ table_name, name, subtitle }: Row): string {
  return table_name || `${name} ${subtitle}`.trim();
}

/** The factions under which a Legion unit can be fielded at a table. */
export function legionFactions(row: Row): Faction[] {
  const [own] = factionsIn(row.faction);
  if (own !== "scum") return [own];
  return [...new Set(factionsIn([row.hired_by, row.keys_swlegion, row.keys_halestom15].join(",")))];
}
