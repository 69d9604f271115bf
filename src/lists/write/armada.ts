// For the Armada table's fleet spawner, in the layout of Ryan Kingston's builder.
import { sumOf } from "../../lib/collections";
import { has, lookUp, type Kind } from "../catalogue/catalogue";
import { rowOf, tableFaction } from "../catalogue/table-cards";
import { FACTION_NAMES } from "../editions";
import type { Card, Faction, PricedUnit, Roster } from "../list";
import { keyOf } from "../names";
import { someOf } from "../warnings";
import type { Export } from "./export";

const OBJECTIVES: [pile: string, label: string][] = [
  ["assault", "Assault"],
  ["defense", "Defense"],
  ["navigation", "Navigation"],
];

interface TableCard {
  readonly name: string;
  /** Absent where the table would take the name for another card. */
  readonly line?: string;
  readonly cost: number;
  readonly doubtful: boolean;
}

/** The spawner tells cards of one name apart by its own cost for them, and at any other cost picks one in silence. */
function tableCard(kind: Kind, card: Card & { readonly ship?: string }, factions: readonly Faction[]): TableCard {
  const entry = rowOf("armada", kind, card, factions);
  const name = entry?.name ?? card.name;
  const doubtful = !entry || has(entry, "absent");
  const cost = doubtful ? (card.points ?? 0) : entry.costs[entry.costs.length - 1];
  const namesakes = doubtful
    ? [...lookUp("armada", "units", keyOf(name)), ...lookUp("armada", "upgrades", keyOf(name))]
    : [];
  const isTaken = namesakes.some((other) => !has(other, "absent"));
  return { name, line: isTaken ? undefined : `${name} (${cost})`, cost, doubtful };
}

interface TableUnit extends TableCard {
  readonly at: number;
  readonly unit: PricedUnit;
  readonly upgrades: readonly TableCard[];
}

function tableUnit(unit: PricedUnit, at: number, factions: readonly Faction[]): TableUnit {
  const points = Math.max(1, unit.points - sumOf(unit.upgrades, (card) => card.points ?? 0));
  const upgrades = unit.upgrades.map((card) => tableCard("upgrades", card, factions));
  return { ...tableCard("units", { name: unit.name, ship: unit.ship, points }, factions), at, unit, upgrades };
}

interface Objective {
  readonly heading: string;
  readonly name: string;
  readonly known: boolean;
}

function objectivesOf({ decks = {} }: Roster): Objective[] {
  return OBJECTIVES.flatMap(([pile, heading]) =>
    (decks[pile] ?? []).map((name) => {
      const entry = rowOf("armada", "decks", { name }, []);
      return { heading, name: entry?.name ?? name, known: entry !== undefined };
    }),
  );
}

function bulleted({ line }: TableCard): string[] {
  return line === undefined ? [] : [`• ${line}`];
}

function shipLines({ line, unit, upgrades }: TableUnit): string[] {
  return line === undefined ? [] : [line, ...upgrades.flatMap((card) => bulleted(card)), `= ${unit.points} Points`, ""];
}

/** One a line, since a group's cost would hide which card it is. The table skips "Points:", which keeps our own cost. */
function squadronLines(squadron: TableUnit): string[] {
  const { points } = squadron.unit;
  return squadron.line === undefined || points === squadron.cost
    ? bulleted(squadron)
    : [...bulleted(squadron), `Points: ${points}`];
}

function warningsFor(units: readonly TableUnit[], objectives: readonly Objective[]): string[] {
  const cards = units.flatMap((unit): TableCard[] => [unit, ...unit.upgrades]);
  const doubtful = cards.filter((card) => card.doubtful && card.line !== undefined).map(({ name }) => name);
  doubtful.push(...objectives.filter(({ known }) => !known).map(({ name }) => name));
  const omitted = cards.filter((card) => card.line === undefined).map(({ name }) => name);
  const warnings = doubtful.length > 0 ? [`Check that the table finds ${someOf(doubtful)}.`] : [];
  if (omitted.length > 0) {
    warnings.push(`The table lacks your ${someOf(omitted)} and would spawn a namesake, so the text leaves it out.`);
  }
  if (units.some(({ doubtful, upgrades }) => doubtful && upgrades.length > 0)) {
    warnings.push("The table gives the upgrades of a ship that it does not find to the ship above.");
  }
  return warnings;
}

export function armadaText(roster: Roster, label: string): Export {
  const objectives = objectivesOf(roster);
  const faction = tableFaction(roster, "armada");
  const units = roster.units.map((unit, at) => tableUnit(unit, at, faction === undefined ? [] : [faction]));
  const commander = roster.units.flatMap((unit) => [...unit.upgrades]).find((card) => card.commander === true);
  const ships = units.filter(({ unit }) => unit.squadron !== true);
  const squadrons = units.filter(({ unit }) => unit.squadron === true);
  const lines = [`Name: ${label}`];
  if (faction !== undefined) lines.push(`Faction: ${FACTION_NAMES[faction]}`);
  if (commander) lines.push(`Commander: ${commander.name}`);
  lines.push("");
  for (const { heading, name } of objectives) lines.push(`${heading}: ${name}`);
  if (lines[lines.length - 1] !== "") lines.push("");
  for (const ship of ships) lines.push(...shipLines(ship));
  if (squadrons.length > 0) {
    lines.push("Squadrons:", ...squadrons.flatMap((squadron) => squadronLines(squadron)));
    lines.push(`= ${sumOf(squadrons, ({ unit }) => unit.points)} Points`, "");
  }
  lines.push(`Total Points: ${sumOf(roster.units, (unit) => unit.points)}`);
  return {
    text: lines.join("\n"),
    steps: "On the Star Wars Armada table (Workshop 713586082), open the Fleet Spawner and paste this.",
    warnings: [...warningsFor(units, objectives), ...(commander ? [] : ["The fleet has no commander."])],
    units: [...ships, ...squadrons].filter(({ line }) => line !== undefined).map(({ at, name }) => ({ at, key: name })),
  };
}
