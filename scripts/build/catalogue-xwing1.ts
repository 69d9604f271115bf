// First-edition X-Wing, from the npm package xwing-data.
import { readFileSync } from "node:fs";
import type { Flag } from "../../src/lists/catalogue/packed";
import { factionNamed } from "../../src/lists/factions";
import type { Faction } from "../../src/lists/list";
import { keyOf } from "../../src/lists/names";
import type { CardRow } from "./catalogue-pack";
import { inProject } from "./paths";

interface Source {
  name: string;
  xws: string;
  points: number | "?";
  unique?: boolean;
  faction?: string;
  ship: string;
  size: string;
  slot: string;
  slots: string[];
  dualCard?: number;
}

const XWS_SLOTS: Record<string, string | undefined> = {
  Elite: "ept",
  Astromech: "amd",
  "Salvaged Astromech": "samd",
  Modification: "mod",
};

const SIZES = ["small", "medium", "large", "huge"];

function read(name: string): Source[] {
  return JSON.parse(readFileSync(inProject("node_modules", "xwing-data", "data", `${name}.js`), "utf8")) as Source[];
}

export function flagsOf(wanted: Partial<Record<Flag, boolean>>): Flag[] {
  return (Object.keys(wanted) as Flag[]).filter((flag) => wanted[flag]);
}

export function factionsOf(...names: (string | undefined)[]): Faction[] {
  return names.flatMap((name) => factionNamed(name ?? "") ?? []);
}

export function firstEditionRows(): CardRow[] {
  const sizes = new Map(read("ships").map((ship) => [ship.name, SIZES.indexOf(ship.size)]));
  const pilots = read("pilots").map((pilot): CardRow => ({
    kind: "unit",
    name: pilot.name,
    id: pilot.xws,
    flags: flagsOf({
      named: pilot.unique,
      talent: pilot.slots.includes("Elite"),
      astromech: pilot.slots.includes("Astromech"),
      crew: pilot.slots.includes("Astromech") && pilot.slots.includes("Crew"),
      // The Nashtah Pup has no cost: another ship's title launches it.
      absent: sizes.get(pilot.ship) === SIZES.indexOf("huge") || pilot.points === "?",
    }),
    costs: [pilot.points === "?" ? 0 : pilot.points],
    factions: factionsOf(pilot.faction),
    group: pilot.ship,
    // No first-edition cost depends on initiative or agility.
    traits: (sizes.get(pilot.ship) ?? 0) > 0 ? `00${sizes.get(pilot.ship)}` : undefined,
  }));
  const upgrades = read("upgrades").map((upgrade): CardRow => ({
    kind: "upgrade",
    // Both sides of a two-sided card then pack into one row.
    name: upgrade.dualCard === undefined ? upgrade.name : upgrade.name.replace(/ \(.+\)$/, ""),
    id: upgrade.xws,
    flags: flagsOf({ named: upgrade.unique }),
    costs: [Number(upgrade.points)],
    factions: factionsOf(upgrade.faction),
    group: XWS_SLOTS[upgrade.slot] ?? keyOf(upgrade.slot),
  }));
  return [...pilots, ...upgrades];
}
