// The builders' export formats, restated from their source and from real exports. Each writes a whole paste.
import type { Faction } from "../../src/lists/list";
import { keyOf, stemOf } from "../../src/lists/names";

export interface Written {
  name: string;
  cost: number;
  id?: string;
  /** X-Wing: the slot of an upgrade, or the ship of a pilot. Legion: the rank of a unit. Armada: "squadron". */
  kind?: string;
  subtitle?: string;
  /** What YASB prints for it, or the name in Legion's JSON. */
  builderName?: string;
}

export interface WrittenUnit extends Written {
  upgrades: Written[];
  /** With the upgrades, where they count. */
  total: number;
}

export type Layout = (units: WrittenUnit[], faction: Faction) => string;

const XWS_FACTIONS: Partial<Record<Faction, string>> = {
  rebel: "rebelalliance",
  empire: "galacticempire",
  scum: "scumandvillainy",
  republic: "galacticrepublic",
  separatist: "separatistalliance",
};

const sum = (units: WrittenUnit[]): number => units.reduce((total, unit) => total + unit.total, 0);
const priced = ({ name, cost }: Written): string => `${name} (${cost})`;
const names = (cards: Written[]): string[] => cards.map(({ name }) => name);
const plusForm = (unit: WrittenUnit): string => names([unit, ...unit.upgrades]).join(" + ");
const lines = (...parts: (string | string[])[]): string => parts.flat().join("\n");
const slots = ({ upgrades }: WrittenUnit, written = (id: string): string => id): object =>
  Object.fromEntries(upgrades.map(({ kind = "", id = "" }) => [keyOf(kind), [written(id)]]));

function xws(written: (id: string) => string): Layout {
  return (units, faction) =>
    JSON.stringify({
      faction: XWS_FACTIONS[faction] ?? faction,
      pilots: units.map((unit) => ({
        id: written(unit.id ?? ""),
        ship: keyOf(unit.kind ?? ""),
        points: unit.total,
        upgrades: slots(unit, written),
      })),
    });
}

export const XWING2: Record<string, Layout> = {
  XWS: xws((id) => id),
  "XWS with bare ids": xws(stemOf),
  "YASB text": (units) =>
    lines(
      units.flatMap((unit) => [
        `${unit.builderName} (${unit.cost})    `,
        ...unit.upgrades.map((card) => `    ${card.builderName} (${card.cost})    `),
        `Ship Cost: ${unit.total}  Loadout: (0/10)  Half Points: 3  Damage Threshold: 2    `,
        "    ",
      ]),
      `Total: ${sum(units)}    `,
      "View in YASB 2: https://yasb.app/?f=Faction&d=v9",
    ),
  "Launch Bay text": (units) =>
    lines(
      units.flatMap((unit) => [
        `(${unit.cost}) ${unit.name} [${unit.kind}]`,
        ...unit.upgrades.map((card) => `(${card.cost}) ${card.name}`),
        `Points: ${unit.total}`,
        "",
      ]),
      `Total points: ${sum(units)}`,
    ),
  "TTS text": (units) => `${units.map(plusForm).join(" / ")} /`,
};

export const XWING1: Record<string, Layout> = {
  XWS: (units, faction) =>
    JSON.stringify({
      faction: { empire: "imperial", firstorder: "imperial", resistance: "rebel" }[faction as string] ?? faction,
      pilots: units.map((unit) => ({ name: unit.id, ship: keyOf(unit.kind ?? ""), upgrades: slots(unit) })),
    }),
  "plus form": (units) => lines(units.map((unit) => `${plusForm(unit)} (${unit.total})`)),
  "bracket form": (units) =>
    lines(
      units.map(({ name, upgrades, total }) => `${name} [${names(upgrades).join(", ")}] (${total})`.replace(" []", "")),
    ),
  BBCode: (units) =>
    lines(
      units.flatMap((unit) => [`[b]${priced(unit)}[/b]`, ...unit.upgrades.map((card) => `[i]${priced(card)}[/i]`), ""]),
      `[b][i]Total: ${sum(units)}[/i][/b]`,
    ),
};

const RANK_HEADINGS: Record<string, string> = { commander: "Commanders", special: "Special Forces" };
const score = (units: WrittenUnit[]): string => `${sum(units)}/1000 (${units.length} activations)`;

export const LEGION: Record<string, Layout> = {
  JSON: (units, faction) =>
    JSON.stringify({
      armyFaction: faction === "scum" ? "" : faction,
      points: sum(units),
      units: units.map((unit) => ({ name: unit.builderName, upgrades: unit.upgrades.map((card) => card.builderName) })),
    }),
  "Tabletop Admiral text": (units) =>
    lines(
      `${units.length} Activations`,
      units.flatMap(({ name, subtitle, cost, total, upgrades }) => {
        const head = `${name}${subtitle ? ` (${subtitle})` : ""} ${cost}`;
        if (upgrades.length === 0) return [head];
        return [`${head} + ${total - cost} = ${total}`, `--${upgrades.map(priced).join(", ")}`];
      }),
    ),
  "Legion HQ standard text": (units) =>
    lines(
      "Untitled",
      score(units),
      units.flatMap(({ kind = "", upgrades, ...unit }) => [
        `${RANK_HEADINGS[kind] ?? kind}:`,
        ` - ${upgrades.length > 0 ? `${priced(unit)}: ${upgrades.map(priced).join(", ")}` : unit.name} = ${unit.total}`,
      ]),
    ),
  "Legion HQ tournament text": (units) =>
    lines(
      "Untitled",
      score(units),
      units.flatMap((unit) => [`${unit.name} (${unit.total})`, ...unit.upgrades.map((card) => ` - ${priced(card)}`)]),
    ),
  "Legion HQ minimal text": (units) =>
    lines(
      score(units),
      units.map(({ name, upgrades }) => `${name} (${names(upgrades).join(", ")})`.replace("()", "")),
    ),
};

const ships = (units: WrittenUnit[]): WrittenUnit[] => units.filter(({ kind }) => kind !== "squadron");
const squadrons = (units: WrittenUnit[]): WrittenUnit[] => units.filter(({ kind }) => kind === "squadron");
const fleetName = (faction: Faction): string => (faction === "empire" ? "imperial" : faction);

function fleetsDesigner(bullet: string, figures: (ship: WrittenUnit) => string): Layout {
  return (units) =>
    lines(
      `Patrol (${sum(units)}/400)`,
      "=============",
      ships(units).flatMap((ship) => [
        `${ship.name} (${ship.upgrades.length > 0 ? figures(ship) : ship.cost})`,
        ...ship.upgrades.map((card) => `${bullet} ${priced(card)}`),
      ]),
      squadrons(units).map(priced),
    );
}

export const ARMADA: Record<string, Layout> = {
  Kingston: (units, faction) =>
    lines(
      ["Name: Patrol", `Faction: ${fleetName(faction)}`, ""],
      ships(units).flatMap((ship) => [
        priced(ship),
        ...ship.upgrades.map((card) => `• ${priced(card)}`),
        `= ${ship.total} Points`,
        "",
      ]),
      ["Squadrons:", ...squadrons(units).map((unit) => `• ${priced(unit)}`), `= ${sum(squadrons(units))} Points`],
      `Total Points: ${sum(units)}`,
    ),
  "Fleets Designer": fleetsDesigner("+", ({ cost, total }) => `${cost} + ${total - cost}`),
  "Fleets Designer with totals": fleetsDesigner("    ·", ({ cost, total }) => `${cost} + ${total - cost}: ${total}`),
  "Fab's": (units, faction) =>
    lines(
      `${fleetName(faction).toUpperCase()} FLEET (${sum(units)} points)`,
      units.map((unit, at) => `${at + 1} • ${names([unit, ...unit.upgrades]).join(" - ")} (${unit.total})`),
    ),
  Warlords: (units, faction) =>
    lines(
      ["Patrol", `Faction: ${fleetName(faction)}`, `Points: ${sum(units)}/400`, ""],
      ships(units).flatMap((ship, at) => [
        `${at === 0 ? "[ flagship ] " : ""}${ship.name} (${ship.cost} points)`,
        ...ship.upgrades.map((card) => `-  ${card.name}\t ( ${card.cost}\t points) `),
        `= ${ship.total} total ship cost`,
        "",
      ]),
      squadrons(units).map((unit) => `1\t${unit.name} ( ${unit.cost} points) `),
      `= ${sum(squadrons(units))} total squadron cost`,
    ),
};
