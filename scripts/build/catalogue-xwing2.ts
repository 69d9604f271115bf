// X-Wing 2.x: our own tables, and over them the user's xwing-data2 checkout if there is one.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { keyOf, plain } from "../../src/lists/names";
import type { CardRow } from "./catalogue-pack";
import { sectionsOf, tableRows } from "./catalogue-tables";
import { factionsOf, flagsOf } from "./catalogue-xwing1";

interface Pilot {
  name: string;
  xws: string;
  limited: number;
  initiative: number;
  cost?: number;
  loadout?: number;
  slots?: string[];
  standardLoadout?: string[];
}

interface Ship {
  name: string;
  size: string;
  faction: string;
  stats: { type: string; value: number }[];
  pilots: Pilot[];
}

interface Upgrade {
  xws: string;
  limited: number;
  sides: { title: string; type: string }[];
  cost?: { value?: number; variable?: string; values?: Record<string, number> };
  restrictions?: { factions?: string[] }[];
}

const SIZES = ["Small", "Medium", "Large", "Huge"];
const COLUMNS = [0, 1, 2];

/** Least-squares lines from Legacy's costs to each column's, as slope and intercept. */
const SCALES = [
  [1, 0],
  [0.088, 0.8],
  [0.205, 2],
];

/** A guess at a Legacy upgrade's cost, for one that only 2.5 has. */
const SOME_POINTS = 3;

/** Fills the columns of the editions that lack the card, for a player who fields it there all the same. */
function withEstimates(row: CardRow): CardRow {
  const isVariable = row.flags.some((flag) => flag.startsWith("by"));
  if (row.kind === "upgrade") {
    return isVariable ? row : { ...row, costs: [Number.isNaN(row.costs[0]) ? SOME_POINTS : row.costs[0]] };
  }
  const known = row.costs.findIndex((cost) => !Number.isNaN(cost));
  const legacy = (row.costs[known] - SCALES[known][1]) / SCALES[known][0];
  const estimate = ([slope, intercept]: number[]): number => Math.max(1, Math.round(legacy * slope + intercept));
  return { ...row, costs: row.costs.map((cost, column) => (Number.isNaN(cost) ? estimate(SCALES[column]) : cost)) };
}

function ownPilots(): CardRow[] {
  const lines = sectionsOf("xwing2-pilots.txt").flatMap(({ words, lines }) => (words[0] === "ship" ? lines : []));
  const ships = new Map(lines.map((line) => [line.split(" | ")[0], /\| agility (\d) \| (\w+)$/.exec(line)]));
  return tableRows("xwing2-pilots.txt").map((row) => {
    const [, agility, sizeName] = ships.get(row.group ?? "") ?? [];
    const size = SIZES.findIndex((each) => each.toLowerCase() === sizeName);
    if (size < 0) throw new Error(`"${row.group}" needs its agility and size under [ship]`);
    if (row.traits === undefined || row.costs.length !== COLUMNS.length) {
      throw new Error(`"${row.name}" needs an initiative and three costs`);
    }
    const flags = flagsOf({ absent: sizeName === "huge" });
    return { ...row, traits: `${row.traits}${agility}${size}`, flags: [...row.flags, ...flags] };
  });
}

function pilotRows(ship: Ship, column: number): CardRow[] {
  const agility = ship.stats.find((stat) => stat.type === "agility")?.value ?? 0;
  return ship.pilots.map((pilot) => ({
    kind: "unit",
    name: plain(pilot.name).trim(),
    id: pilot.xws,
    flags: flagsOf({
      named: pilot.limited === 1,
      talent: pilot.slots?.includes("Talent"),
      astromech: pilot.slots?.includes("Astromech"),
      standard: pilot.standardLoadout !== undefined,
      absent: ship.size === "Huge" || !pilot.cost,
    }),
    costs: COLUMNS.map((each) => (each === column ? Number(pilot.cost) || 0 : NaN)),
    lacking: COLUMNS.filter((each) => each !== column),
    factions: factionsOf(ship.faction),
    group: plain(ship.name).trim(),
    traits: `${pilot.initiative}${agility}${Math.max(0, SIZES.indexOf(ship.size))}`,
  }));
}

function upgradeRow({ xws, limited, sides, cost, restrictions = [] }: Upgrade, column: number): CardRow {
  const values = cost?.values ?? {};
  const steps = cost?.variable === "size" ? SIZES : ["0", "1", "2", "3", "4", "5", "6"].filter((n) => n in values);
  return {
    kind: "upgrade",
    name: plain(sides[0].title)
      .trim()
      .replace(/ \(.+\)$/, ""),
    id: xws,
    flags: flagsOf({
      named: limited === 1,
      byInitiative: cost?.variable === "initiative",
      byAgility: cost?.variable === "agility",
      bySize: cost?.variable === "size",
    }),
    costs: cost?.values ? steps.map((step) => values[step] ?? 0) : [Number(cost?.value) || 0],
    lacking: COLUMNS.filter((each) => each !== column),
    factions: factionsOf(...restrictions.flatMap((rule) => rule.factions ?? [])),
    group: sides[0].type.toLowerCase().replace(" ", "-"),
  };
}

/** The card files of an xwing-data2 checkout. */
export function checkoutFiles(checkout: string): string[] {
  return ["pilots", "upgrades"].flatMap((part) => {
    const folder = join(checkout, "data", part);
    if (!existsSync(folder)) throw new Error(`XWING_DATA2 is no xwing-data2 checkout: ${folder} is missing`);
    const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".json"));
    return files.sort().map((file) => join(folder, file));
  });
}

/** Legacy has no loadouts. Of the other two scales, half the pilots cost up to 4 on one and over 9 on the other. */
function columnOfCheckout(ships: Ship[]): number {
  const pilots = ships.flatMap((ship) => ship.pilots);
  if (pilots.every((pilot) => pilot.loadout === undefined)) return 0;
  return pilots.filter((pilot) => Number(pilot.cost) > 7).length * 2 > pilots.length ? 2 : 1;
}

/** Our row with the checkout's cost. A 2.5 upgrade's cost is loadout, which says nothing of Legacy's. */
function repriced(own: CardRow, newer: CardRow, column: number): CardRow {
  const row = { ...own, lacking: own.lacking?.filter((each) => each !== column) };
  if (own.kind === "unit") return { ...row, costs: own.costs.with(column, newer.costs[column]) };
  const variable = (flag: string): boolean => flag.startsWith("by");
  const flags = [...own.flags.filter((flag) => !variable(flag)), ...newer.flags.filter(variable)];
  return column === 0 ? { ...row, costs: newer.costs, flags } : row;
}

function withCheckout(own: CardRow[], checkout: string): CardRow[] {
  const identity = (row: CardRow): string => `${row.kind} ${row.id ?? keyOf(row.name)}`;
  const rows = new Map(own.map((row) => [identity(row), row]));
  const files = checkoutFiles(checkout);
  const read = <T>(part: string): T[] =>
    files
      .filter((file) => file.startsWith(join(checkout, "data", part) + sep))
      .map((file) => JSON.parse(readFileSync(file, "utf8")) as T);
  const ships = read<Ship>("pilots");
  const column = columnOfCheckout(ships);
  const upgrades = read<Upgrade[]>("upgrades").flatMap((cards) => cards.map((card) => upgradeRow(card, column)));
  for (const row of [...ships.flatMap((ship) => pilotRows(ship, column)), ...upgrades]) {
    const older = rows.get(identity(row));
    rows.set(identity(row), older ? repriced(older, row, column) : row);
  }
  return [...rows.values()];
}

export function secondEditionRows(checkout?: string): CardRow[] {
  const own = [...ownPilots(), ...tableRows("xwing2-upgrades.txt")];
  return (checkout ? withCheckout(own, checkout) : own).map(withEstimates);
}
