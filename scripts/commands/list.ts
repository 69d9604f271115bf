// The `list` verb: what the mod makes of a pasted list.
import { accept, type Result } from "../../src/engine/result";
import { FACTION_NAMES, GAME_NAMES } from "../../src/lists/editions";
import type { Card, List, Unit } from "../../src/lists/list";
import { readList } from "../../src/lists/read";

function asJson(list: List, warnings: string[]): string {
  const card = ({ name, points, named }: Card): object => ({
    name,
    points: points ?? null,
    unique: named !== undefined,
  });
  return JSON.stringify({
    game: list.game,
    edition: list.edition ?? null,
    factions: list.factions,
    points: list.points ?? null,
    units: list.units.map((unit) => ({
      ...card(unit),
      ship: unit.ship,
      rank: unit.rank,
      squadron: unit.squadron,
      upgrades: unit.upgrades.map(card),
    })),
    warnings,
  });
}

function unitLine(unit: Unit): string {
  const name = (card: Card): string => `${card.named === undefined ? "" : "*"}${card.name}`;
  const kind = unit.ship ?? unit.rank;
  const cards = [`${name(unit)}${kind === undefined ? "" : ` [${kind}]`}`, ...unit.upgrades.map(name)];
  return `${String(unit.points ?? "?").padStart(4)}  ${cards.join(" + ")}`;
}

function asText(list: List, warnings: string[]): string {
  const heading = [
    [GAME_NAMES[list.game], list.edition].filter(Boolean).join(" "),
    list.factions.map((faction) => FACTION_NAMES[faction]).join(" and ") || "faction unknown",
    `${list.points ?? "unknown"} points`,
  ];
  const anyNamed = list.units.some((unit) => [unit, ...unit.upgrades].some((card) => card.named !== undefined));
  return [
    heading.join(", "),
    ...list.units.map(unitLine),
    ...(anyNamed ? ["* named"] : []),
    ...warnings.map((warning) => `Warning: ${warning}`),
  ].join("\n");
}

export function listCommand(text: string, json: boolean): Result<string> {
  const read = readList(text);
  if (!read.ok) return read;
  return accept((json ? asJson : asText)(read.value.list, read.value.warnings));
}
