// Reads our own card tables and starter lists in assets/lists. docs/lists.md explains their layout.
import { readFileSync } from "node:fs";
import { FACTIONS, type Flag, type PackedStarters } from "../../src/lists/catalogue/packed";
import { COLUMNS, EDITION_IDS } from "../../src/lists/editions";
import { keyOf } from "../../src/lists/names";
import type { CardRow } from "./catalogue-pack";
import { inProject } from "./paths";

export interface Section {
  /** The heading's words before the colon. */
  words: string[];
  /** The heading after the colon. */
  group?: string;
  lines: string[];
}

export function sectionsOf(file: string): Section[] {
  const sections: Section[] = [];
  for (const line of readFileSync(inProject("assets", "lists", file), "utf8").split(/\r?\n/)) {
    const heading = /^\[([^:]+?)(?: : (.+))?\]$/.exec(line);
    if (heading) sections.push({ words: heading[1].split(" "), group: heading[2], lines: [] });
    else if (line !== "" && !line.startsWith("#")) sections[sections.length - 1].lines.push(line);
  }
  return sections;
}

const KINDS: Record<string, [CardRow["kind"], ...Flag[]] | undefined> = {
  unit: ["unit"],
  squadron: ["unit", "squadron"],
  upgrade: ["upgrade"],
  deck: ["deck"],
  "old-deck": ["deck", "old"],
  command: ["command"],
};

const PLAIN_TAGS: Flag[] = ["vehicle", "absent", "companion", "talent", "astromech", "crew", "standard", "twin"];
const VARIABLES: Record<string, Flag | undefined> = {
  initiative: "byInitiative",
  agility: "byAgility",
  size: "bySize",
};

/** Applies one tag, and says whether it is a known one. */
function takeTag(row: CardRow, tag: string): boolean {
  const [, word, value] = /^(\S*) ?(.*)$/.exec(tag) ?? [];
  const flag = word === "by" ? VARIABLES[value] : PLAIN_TAGS.find((known) => known === tag);
  const edition = EDITION_IDS.find((id) => id === value);
  if (flag) row.flags.push(flag);
  else if (word === "aka") (row.aliases ??= []).push(value);
  else if (word === "as") row.character = value;
  else if (word === "id") row.id = value;
  else if (word === "was") (row.formerIds ??= []).push(value);
  else if (word === "tag") (row.tags ??= []).push(value);
  else if (word === "unnamed" && edition) (row.unnamed ??= []).push(COLUMNS[edition] ?? 0);
  else if (word === "initiative" && /^\d$/.test(value)) row.traits = value;
  else if (word === "table" && /^\d+$/.test(value)) row.costs.push(Number(value));
  else return false;
  return true;
}

/** A column that holds a dash is NaN. A variable cost's steps stand in the first, and take the place of the others. */
function costsOf(columns: string[]): number[] {
  return (columns[0]?.includes(",") ? columns[0].split(",") : columns).map(Number);
}

function cardRow(text: string, { words: [heading, ...factions], group }: Section): CardRow {
  const [card, ...tags] = text.split(" | ");
  const [, star, shortName, subtitle, costs] = /^(\*?)(.+?)(?:: (.+?))?(?: \(([-\d,/]+)\))?$/.exec(card) ?? [];
  const [kind, ...flags] = KINDS[heading] ?? [];
  if (kind === undefined) throw new Error(`"${heading}" is no kind of card`);
  const columns = costs?.split("/") ?? [];
  const isPriced = kind === "unit" || kind === "upgrade";
  if (isPriced && !columns.every((cost) => /^(-|-?\d+(,\d+)*)$/.test(cost))) columns.length = 0;
  if (isPriced && columns.every((cost) => cost === "-")) throw new Error(`"${text}" has no cost`);
  const row: CardRow = {
    kind,
    name: subtitle ? `${shortName} ${subtitle}` : shortName,
    shortName,
    character: star ? shortName : undefined,
    flags: star ? ["named", ...flags] : flags,
    costs: costsOf(columns),
    lacking: columns.flatMap((cost, column) => (cost === "-" ? [column] : [])),
    factions: factions.map((word) => {
      const faction = FACTIONS.find((known) => known === word);
      if (!faction) throw new Error(`"${word}" is no faction`);
      return faction;
    }),
    group,
  };
  const unknown = tags.find((tag) => !takeTag(row, tag));
  if (unknown !== undefined) throw new Error(`"${text}" has the unknown tag "${unknown}"`);
  return row;
}

export function tableRows(file: string): CardRow[] {
  return sectionsOf(file)
    .filter(({ words }) => words[0] !== "ship")
    .flatMap((section) => section.lines.flatMap((line) => line.split("; ")).map((text) => cardRow(text, section)));
}

/** A card that today's game lacks keeps its old cost. */
export function legionRows(): CardRow[] {
  const rows = ["legion-units.txt", "legion-upgrades.txt", "legion-commands.txt"].flatMap((file) => tableRows(file));
  return rows.map((row) => ({ ...row, costs: row.costs.filter((cost) => !Number.isNaN(cost)) }));
}

/** Builders also drop a ship's "-class", and write a named squadron's chassis after its name. */
export function armadaRows(): CardRow[] {
  return tableRows("armada.txt").map((row) => {
    const isAce = row.flags.includes("squadron") && row.flags.includes("named");
    const implied = [row.name.replace("-class", ""), ...(isAce ? [`${row.name} ${row.group}`] : [])];
    return { ...row, aliases: [...(row.aliases ?? []), ...implied] };
  });
}

export function packedStarters(): PackedStarters {
  const lines: string[] = [];
  const numbered = (line: string): number => (lines.includes(line) ? lines.indexOf(line) : lines.push(line) - 1);
  const sets: Record<string, string> = {};
  for (const { words, group, lines: own } of sectionsOf("starters.txt")) {
    const [key, list] = [words.join(" "), [`Name: ${group}`, ...own].map(numbered).join(" ")];
    sets[key] = key in sets ? `${sets[key]};${list}` : list;
  }
  return { lines, sets };
}

/** Star Wars Miniatures, each as `key|name|cost|hit points|faction|character`. */
export function figureRows(): string[] {
  return sectionsOf("miniatures.txt").flatMap(({ words, lines }) =>
    lines
      .flatMap((line) => line.split("; "))
      .map((text) => {
        const [, star, name, cost, hp, alias] = /^(\*?)(.+?) \((\d+)\/(\d+)\)(?: \| as (.+))?$/.exec(text) ?? [];
        if (name === undefined) throw new Error(`"${text}" is not a name and (cost/hit points)`);
        const character = star ? (alias ?? name.split(",")[0]) : "";
        return [keyOf(name), name, cost, hp, words.join(" "), character].join("|");
      }),
  );
}
