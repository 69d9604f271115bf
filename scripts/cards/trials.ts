// A small list for every card of the reference: the card, and an unnamed unit that shows the faction.
import { allUnits, currentId, has, isFor, lookUp, type Entry, type Kind } from "../../src/lists/catalogue/catalogue";
import type { EditionId } from "../../src/lists/editions";
import { parentOf } from "../../src/lists/factions";
import type { Faction } from "../../src/lists/list";
import { keyOf, stemOf } from "../../src/lists/names";
import { firstEditionRows } from "../build/catalogue-xwing1";
import { ARMADA, LEGION, XWING1, XWING2, type Layout, type Written, type WrittenUnit } from "./layouts";
import { factionsIn, legionFactions, legionName, rowsOf, RULESET_COLUMNS, type Row } from "./reference";

export interface Trial {
  edition: EditionId;
  faction: Faction;
  units: WrittenUnit[];
  /** What the export must hold, in any case: the card's id, or the table's name or line for it. */
  exported: string;
  /** The layouts that have no way to write this card. */
  unwritable?: string[];
}

export interface Suite {
  layouts: Record<string, Layout>;
  trials: (folder?: string) => Trial[];
}

function unit(card: Written, upgrades: Written[] = [], counted = true): WrittenUnit {
  const extras = counted ? upgrades.reduce((sum, { cost }) => sum + cost, 0) : 0;
  return { ...card, upgrades, total: card.cost + extras };
}

function found(rows: Row[], column: string, value: string): Row {
  const row = rows.find((each) => each[column] === value);
  if (!row) throw new Error(`The reference has lost ${value}, which the sweep flies beside other cards`);
  return row;
}

const WINGMEN: Record<Faction, string> = {
  rebel: "bluesquadronescort",
  empire: "academypilot",
  scum: "cartelmarauder",
  resistance: "bluesquadronrookie",
  firstorder: "epsilonsquadroncadet",
  republic: "104thbattalionpilot",
  separatist: "tradefederationdrone",
};

function unwritable(kind: Kind, row: Row, rows: Row[]): string[] {
  // One source's second id for a card is nothing that a name can ask for.
  const isTwin = lookUp("xwing2", kind, stemOf(row.id)).some((entry) => entry.id === row.id && has(entry, "twin"));
  if (isTwin) return Object.keys(XWING2).filter((name) => name !== "XWS");
  // A bare id rightly means the card that has it, unless the ship, slot or faction says otherwise.
  const place = ({ ship, slot }: Row): string => (ship ?? slot).split(/ \(|\+/)[0];
  const bare = rows.find(({ id }) => id === currentId(kind, stemOf(row.id)) && id !== row.id);
  const [faction = "rebel"] = factionsIn(row.faction);
  const isShadowed = bare && place(bare) === place(row) && factionsIn(bare.faction).includes(faction);
  return [...(isShadowed ? ["XWS with bare ids"] : []), ...(row.yasb_text === "" ? ["YASB text"] : [])];
}

function secondEdition(folder?: string): Trial[] {
  const pilots = rowsOf("xwing2-pilots", folder);
  return RULESET_COLUMNS.flatMap(([edition, column]) => {
    const pilot = (row: Row): Written => {
      const cost = Number(row[`cost_${column}`]);
      return { name: row.name, id: row.id, kind: row.ship, cost, builderName: row.yasb_text };
    };
    const wingman = (faction: Faction): Written => pilot(found(pilots, "id", WINGMEN[faction]));
    const flown = pilots.filter((row) => Number(row[`cost_${column}`]) > 0);
    const upgrades = rowsOf("xwing2-upgrades", folder).filter((row) => row.rulesets.split(",").includes(column));
    return [
      ...flown.map((row): Trial => {
        const [faction] = factionsIn(row.faction);
        return {
          edition,
          faction,
          units: [unit(pilot(row)), unit(wingman(faction))],
          exported: `"id":"${row.id}"`,
          unwritable: unwritable("units", row, pilots),
        };
      }),
      ...upgrades.map((row): Trial => {
        const [faction = "rebel"] = factionsIn(row.faction);
        const cost = Number(/-?\d+$/.exec(row.cost_legacy)?.[0] ?? 3);
        const card = { name: row.name, id: row.id, kind: row.slot.split("+")[0], cost, builderName: row.yasb_text };
        // R2-D2 and Chopper are crew on a ship that takes no astromech.
        const holder =
          faction === "rebel" && row.slot === "Crew"
            ? pilot(found(pilots, "id", "kashyyykdefender"))
            : wingman(faction);
        const units = [unit(holder, [card], edition === "xwing-2.0")];
        return {
          edition,
          faction,
          units,
          exported: `["${row.id}"]`,
          unwritable: unwritable("upgrades", row, upgrades),
        };
      }),
    ];
  });
}

/** The first edition is closed, and its catalogue is its own reference. */
function firstEdition(): Trial[] {
  const pilots = allUnits("xwing1").filter(({ costs }) => costs[0] > 0);
  const pilot = ({ name, id, group, costs }: Entry): Written => ({ name, id, kind: group, cost: costs[0] });
  const wingmen = ["rookiepilot", "academypilot", "binayrepirate"].flatMap((id) => pilots.filter((p) => p.id === id));
  const wingman = (faction: Faction): Written => pilot(wingmen.filter((p) => p.factions[0] === parentOf(faction))[0]);
  const tableName = (name: string): string => name.replace(/[^\w "'./-]/g, "");
  const upgrades = firstEditionRows().filter(({ kind }) => kind === "upgrade");
  const edition = "xwing-1e";
  return [
    ...pilots.map((entry): Trial => {
      const [faction] = entry.factions;
      const units = [unit(pilot(entry)), unit(wingman(faction))];
      return { edition, faction, units, exported: `${tableName(entry.name)} (${entry.costs[0]})` };
    }),
    ...upgrades.map(({ name, id, group, costs, factions: [own = "rebel"] }): Trial => {
      const holder =
        parentOf(own) === "rebel" && group === "crew"
          ? pilot(pilots.filter((p) => p.id === "kashyyykdefender")[0])
          : wingman(own);
      const units = [unit(holder, [{ name, id, kind: group, cost: costs[0] }])];
      return { edition, faction: parentOf(own), units, exported: `+ ${tableName(name)} (${units[0].total})` };
    }),
  ];
}

const CORPS: Partial<Record<Faction, string>> = {
  rebel: "Fleet Troopers",
  empire: "Snowtroopers",
  republic: "Clone Trooper Marksmen",
  separatist: "B1 Battle Droids",
  scum: "Mandalorian Super Commandos",
};

function legion(folder?: string): Trial[] {
  const current = (rows: Row[]): Row[] => rows.filter((row) => row.status === "current" && row.table_name !== "");
  const units = current(rowsOf("legion-units", folder));
  const card = (row: Row, name = row.name): Written => {
    const kind = row.rank?.split(" ")[0];
    return { name, subtitle: row.subtitle, cost: Number(row.cost), kind, builderName: legionName(row) };
  };
  const corps = (faction: Faction): Written => card(found(units, "name", CORPS[faction] ?? ""));
  const edition = "legion-1000";
  return [
    ...units.flatMap((row) => {
      // Legion HQ prints no subtitles, so it gives such a unit a name of its own where another has the bare one.
      const isShadowed = units.some((other) => other.name === row.name && other.subtitle === "");
      const written = isShadowed ? { ...card(row, legionName(row)), subtitle: "" } : card(row);
      const isHired = (faction: Faction): boolean =>
        row.faction === faction || !units.some((other) => other.faction === faction && other.name === row.name);
      return legionFactions(row)
        .filter(isHired)
        .map((faction): Trial => {
          return { edition, faction, units: [unit(written), unit(corps(faction))], exported: `"${legionName(row)}"` };
        });
    }),
    ...current(rowsOf("legion-upgrades", folder)).map((row): Trial => {
      // The reference does not say who takes a card. Our table does, where that tells namesakes apart.
      const [entry] = lookUp("legion", "upgrades", keyOf(row.table_name));
      const { factions } = entry;
      const carriers = units.filter((each) => isFor(entry, lookUp("legion", "units", keyOf(legionName(each)))[0]));
      const carrier = carriers.find((each) => factions.every((faction) => legionFactions(each).includes(faction)));
      const [faction = "rebel"] = factions.length > 0 || !carrier ? factions : legionFactions(carrier);
      const upgrades = [card(row, row.short_name || row.name)];
      const fielded = carrier
        ? [unit(card(carrier), upgrades), unit(corps(faction))]
        : [unit(corps(faction), upgrades)];
      return { edition, faction, units: fielded, exported: JSON.stringify([legionName(row)]) };
    }),
  ];
}

const FLAGSHIPS: Partial<Record<Faction, string>> = {
  rebel: "MC80 Star Cruiser",
  empire: "Interdictor Combat Refit",
  republic: "Venator I-class Star Destroyer",
  separatist: "Hardcell-class Transport",
};

/** Each card under each of its spellings, at today's cost and at the older one. */
function armada(folder?: string): Trial[] {
  const rows = rowsOf("armada", folder).filter((row) => row.cost !== "");
  return rows.flatMap((row) => {
    const [faction = "rebel"] = factionsIn(row.faction);
    const { name, cost } = found(rows, "name", FLAGSHIPS[faction] ?? "");
    const flagship = { name, cost: Number(cost) };
    const ace = row.chassis === "" ? [] : [`${row.name} ${row.chassis} Squadron`];
    const spellings = new Set([row.name, ...ace, ...`${row.builder_names}|${row.table_aliases}`.split("|")]);
    const costs = [...new Set([row.cost, row.table_cost || row.cost])].map(Number);
    const cards = [...spellings].filter(Boolean).flatMap((each) => costs.map((cost) => ({ name: each, cost })));
    return cards.map((card): Trial => {
      const isUnit = row.kind === "ship" || row.kind === "squadron";
      const units = isUnit ? [unit(flagship), unit({ ...card, kind: row.kind })] : [unit(flagship, [card])];
      return { edition: "armada", faction, units, exported: `${row.table_line || `${row.name} (${card.cost})`}\n` };
    });
  });
}

export const SUITES: Record<string, Suite> = {
  "X-Wing 1st": { layouts: XWING1, trials: firstEdition },
  "X-Wing 2.x": { layouts: XWING2, trials: secondEdition },
  Legion: { layouts: LEGION, trials: legion },
  Armada: { layouts: ARMADA, trials: armada },
};
