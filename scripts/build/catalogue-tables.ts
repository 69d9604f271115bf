// Reads our own card tables and starter lists in assets/lists. docs/lists.md explains their layout.
import { readFileSync } from "node:fs";
import { keyOf } from "../../src/lists/names";
import { FACTIONS } from "../../src/lists/packed";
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

function cardRow(text: string, { words: [kind, ...factions], group }: Section): CardRow {
  const [card, ...tags] = text.split(" | ");
  const [, star, shortName, subtitle, costs] = /^(\*?)(.+?)(?:: (.+?))?(?: \(([\d/]+)\))?$/.exec(card) ?? [];
  if (kind !== "deck" && costs === undefined) throw new Error(`"${text}" has no cost`);
  const row: CardRow = {
    kind: kind === "deck" || kind === "upgrade" ? kind : "unit",
    name: subtitle ? `${shortName} ${subtitle}` : shortName,
    shortName,
    character: star ? shortName : undefined,
    flags: [...(star ? (["named"] as const) : []), ...(kind === "squadron" ? (["squadron"] as const) : [])],
    costs: costs?.split("/").map(Number) ?? [],
    factions: factions.map((word) => {
      const faction = FACTIONS.find((known) => known === word);
      if (!faction) throw new Error(`"${word}" is no faction`);
      return faction;
    }),
    group,
  };
  for (const tag of tags) {
    if (tag === "vehicle" || tag === "absent" || tag === "companion") row.flags.push(tag);
    else if (tag.startsWith("aka ")) row.aliases = [...(row.aliases ?? []), tag.slice(4)];
    else if (tag.startsWith("as ")) row.character = tag.slice(3);
    else if (tag.startsWith("id ")) row.id = tag.slice(3);
    else throw new Error(`"${text}" has the unknown tag "${tag}"`);
  }
  return row;
}

export function tableRows(file: string): CardRow[] {
  return sectionsOf(file).flatMap((section) =>
    section.lines.flatMap((line) => line.split("; ")).map((text) => cardRow(text, section)),
  );
}

/** The starter lists as typed text, by edition and side. */
export function starterTexts(): Record<string, string[]> {
  const texts: Record<string, string[]> = {};
  for (const { words, group, lines } of sectionsOf("starters.txt")) {
    (texts[words.join(" ")] ??= []).push([`Name: ${group}`, ...lines].join("\n"));
  }
  return texts;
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
