// The `list` verb: what the mod makes of a pasted list.
import { sumOf } from "../../src/lib/collections";
import { accept, type Result } from "../../src/lib/result";
import { FACTION_NAMES, GAME_NAMES, type EditionId } from "../../src/lists/editions";
import type { Card, List, Unit } from "../../src/lists/list";
import { readFor, readList } from "../../src/lists/read/read";
import type { Export } from "../../src/lists/write/export";
import { exportRoster } from "../../src/lists/write/write";

function asJson(list: List, warnings: string[], written?: Export): string {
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
    export: written && { text: written.text, warnings: written.warnings },
  });
}

function unitLine(unit: Unit): string {
  const name = (card: Card): string => `${card.named === undefined ? "" : "*"}${card.name}`;
  const kind = unit.ship ?? unit.rank;
  const cards = [`${name(unit)}${kind === undefined ? "" : ` [${kind}]`}`, ...unit.upgrades.map(name)];
  return `${String(unit.points ?? "?").padStart(4)}  ${cards.join(" + ")}`;
}

function asText(list: List, warnings: string[], written?: Export): string {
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
    ...(written ? ["", written.steps, "", written.text, ...written.warnings.map((each) => `Warning: ${each}`)] : []),
  ].join("\n");
}

/** With an edition, the list is read as a campaign of that edition reads it, and written out for its battle table. */
export function listCommand(text: string, json: boolean, edition?: EditionId): Result<string> {
  const print = json ? asJson : asText;
  if (edition === undefined) {
    const read = readList(text);
    return read.ok ? accept(print(read.value.list, read.value.warnings)) : read;
  }
  const read = readFor(text, [edition]);
  if (!read.ok) return read;
  const { roster, warnings } = read.value;
  const points = sumOf(roster.units, (unit) => unit.points);
  return accept(print({ ...roster, points }, warnings, exportRoster(roster, edition, "Force #1")));
}
