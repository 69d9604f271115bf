// X-Wing 2.x: the npm package lbn-core, our table of later cards, and the user's xwing-data2 checkout if there is one.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, sep } from "node:path";
import { keyOf, plain } from "../../src/lists/names";
import type { CardRow } from "./catalogue-pack";
import { tableRows } from "./catalogue-tables";
import { factionsOf, flagsOf } from "./catalogue-xwing1";

/** lbn-core is xwing-data2 with translations. */
type Name = string | { en: string };

interface Pilot {
  name: Name;
  xws: string;
  limited: number;
  initiative: number;
  cost?: number;
  loadout?: number;
  slots?: string[];
}

interface Ship {
  name: Name;
  size: string;
  faction: string;
  stats: { type: string; value: number }[];
  pilots: Pilot[];
}

interface Upgrade {
  xws: string;
  limited: number;
  sides: { title: Name; type: string }[];
  cost?: { value?: number; variable?: string; values?: Record<string, number> };
  restrictions?: { factions?: string[] }[];
}

const SIZES = ["Small", "Medium", "Large", "Huge"];

/** Least-squares lines from 2.0 costs to the 20-point and 50-point scales. */
const onTwenty = (cost: number): number => Math.round(0.088 * cost + 0.8);
const onFifty = (cost: number): number => Math.round(0.205 * cost + 2);

const english = (name: Name): string => plain(typeof name === "string" ? name : name.en).trim();

function pilotRows(ship: Ship): CardRow[] {
  const agility = ship.stats.find((stat) => stat.type === "agility")?.value ?? 0;
  return ship.pilots.map((pilot) => ({
    kind: "unit",
    name: english(pilot.name),
    id: pilot.xws,
    flags: flagsOf({
      named: pilot.limited === 1,
      talent: pilot.slots?.includes("Talent"),
      astromech: pilot.slots?.includes("Astromech"),
      absent: ship.size === "Huge" || !pilot.cost,
    }),
    costs: [Number(pilot.cost) || 0],
    factions: factionsOf(ship.faction),
    group: english(ship.name),
    traits: `${pilot.initiative}${agility}${Math.max(0, SIZES.indexOf(ship.size))}`,
  }));
}

function upgradeRow({ xws, limited, sides, cost, restrictions = [] }: Upgrade): CardRow {
  const values = cost?.values ?? {};
  const steps = cost?.variable === "size" ? SIZES : ["0", "1", "2", "3", "4", "5", "6"].filter((n) => n in values);
  return {
    kind: "upgrade",
    name: english(sides[0].title).replace(/ \(.+\)$/, ""),
    id: xws,
    flags: flagsOf({
      named: limited === 1,
      byInitiative: cost?.variable === "initiative",
      byAgility: cost?.variable === "agility",
      bySize: cost?.variable === "size",
    }),
    costs: cost?.values ? steps.map((step) => values[step] ?? 0) : [Number(cost?.value) || 0],
    factions: factionsOf(...restrictions.flatMap((rule) => rule.factions ?? [])),
    group: sides[0].type.toLowerCase().replace(" ", "-"),
  };
}

function packageRows(): CardRow[] {
  const load = createRequire(__filename);
  const pilots = load("lbn-core/dist/assets/pilots") as { default: Record<string, Record<string, Ship>> };
  const upgrades = load("lbn-core/dist/assets/upgrades") as { default: Record<string, Upgrade[]> };
  const ships = Object.values(pilots.default).flatMap((faction) => Object.values(faction));
  return [...ships.flatMap(pilotRows), ...Object.values(upgrades.default).flat().map(upgradeRow)];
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

const identity = (row: CardRow): string => `${row.kind} ${row.id ?? keyOf(row.name)}`;

/** Adds a checkout's cards. Its costs are 20-point ones if its pilots have loadouts, and 2.0 ones otherwise. */
function withCheckout(rows: Map<string, CardRow>, checkout: string): void {
  const files = checkoutFiles(checkout);
  const read = <T>(part: string): T[] =>
    files
      .filter((file) => file.startsWith(join(checkout, "data", part) + sep))
      .map((file) => JSON.parse(readFileSync(file, "utf8")) as T);
  const ships = read<Ship>("pilots");
  const twenty = ships.some((ship) => ship.pilots.some((pilot) => pilot.loadout !== undefined));
  for (const row of [...ships.flatMap(pilotRows), ...read<Upgrade[]>("upgrades").flat().map(upgradeRow)]) {
    const older = rows.get(identity(row));
    if (row.kind === "unit") {
      const [cost] = row.costs;
      const base = twenty ? (older?.costs[0] ?? cost * 10) : cost;
      row.costs = [base, twenty ? cost : (older?.costs[1] ?? onTwenty(base)), older?.costs[2] ?? onFifty(base)];
      if (!older || older.flags.includes("scaled")) row.flags.push("scaled");
    }
    // A 2.5 upgrade's cost is loadout, which says less about 2.0 than the older row does.
    if (row.kind === "unit" || !twenty || !older) rows.set(identity(row), row);
  }
}

export function secondEditionRows(checkout?: string): CardRow[] {
  const rows = new Map<string, CardRow>();
  const points = new Map(tableRows("xwing25-points.txt").map((row) => [row.name, row.costs]));
  for (const row of [...packageRows(), ...tableRows("xwing2-later.txt")]) {
    if (row.kind === "unit") {
      const known = points.get(row.id ?? keyOf(row.name));
      row.costs.push(...(known ?? [onTwenty(row.costs[0]), onFifty(row.costs[0])]));
      if (!known) row.flags.push("scaled");
    }
    if (!rows.has(identity(row))) rows.set(identity(row), row);
  }
  if (checkout) withCheckout(rows, checkout);
  return [...rows.values()];
}
