// For the Armada table's fleet spawner, in the layout of Ryan Kingston's builder.
import { sortedBy, sumOf } from "../engine/collections";
import { FACTION_NAMES } from "./editions";
import type { Card, PricedUnit, Roster } from "./list";
import { someOf } from "./warnings";
import type { Export } from "./write";

const OBJECTIVES: [pile: string, label: string][] = [
  ["assault", "Assault"],
  ["defense", "Defense"],
  ["navigation", "Navigation"],
];

/** The spawner tells cards of one name apart by their cost. */
function shipLines(ship: PricedUnit): string[] {
  const base = Math.max(1, ship.points - sumOf(ship.upgrades, (card) => card.points ?? 0));
  const upgrades = ship.upgrades.map((card) => `• ${card.name} (${card.points ?? 0})`);
  return [`${ship.name} (${base})`, ...upgrades, `= ${ship.points} Points`, ""];
}

export function armadaText({ units, factions, decks = {} }: Roster, label: string): Export {
  const cards = units.flatMap((unit): Card[] => [unit, ...unit.upgrades]);
  const commander = cards.find((card) => card.commander === true);
  const squadrons = units.filter((unit) => unit.squadron === true);
  const lines = [`Name: ${label}`];
  if (factions.length > 0) lines.push(`Faction: ${FACTION_NAMES[factions[0]]}`);
  if (commander) lines.push(`Commander: ${commander.name}`);
  lines.push("");
  for (const [pile, heading] of OBJECTIVES) for (const name of decks[pile] ?? []) lines.push(`${heading}: ${name}`);
  if (lines[lines.length - 1] !== "") lines.push("");
  for (const ship of units.filter((unit) => unit.squadron !== true)) lines.push(...shipLines(ship));
  if (squadrons.length > 0) {
    // One a line: a group's cost would hide which card it is.
    lines.push("Squadrons:", ...squadrons.map((unit) => `• ${unit.name} (${unit.points})`));
    lines.push(`= ${sumOf(squadrons, (unit) => unit.points)} Points`, "");
  }
  lines.push(`Total Points: ${sumOf(units, (unit) => unit.points)}`);

  const unlisted = cards.filter((card) => card.unlisted === true).map((card) => card.name);
  const warnings = unlisted.length > 0 ? [`Check that the table finds ${someOf(unlisted)}.`] : [];
  if (!commander) warnings.push("The fleet has no commander.");
  const placed = units.map((unit, at) => ({ at, key: unit.name }));
  return {
    text: lines.join("\n"),
    steps: "On the Star Wars Armada table (Workshop 713586082), open the Fleet Spawner and paste this.",
    warnings,
    units: sortedBy(placed, ({ at }) => (units[at].squadron ? 1 : 0)),
  };
}
