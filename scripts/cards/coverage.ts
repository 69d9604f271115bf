// How much of the reference the packed catalogues hold, with the right id, faction, named flag and cost.
import { has, isIn, lookUp, namedIn, type Entry, type Kind, type Source } from "../../src/lists/catalogue/catalogue";
import { listedCost } from "../../src/lists/catalogue/costs";
import type { Faction } from "../../src/lists/list";
import { keyOf, stemOf } from "../../src/lists/names";
import { factionsIn, legionFactions, legionName, rowsOf, RULESET_COLUMNS, type File, type Row } from "./reference";

export interface Coverage {
  rows: number;
  /** One line for each row that is missing or differs. */
  misses: string[];
}

/** What is compared: its name, our value and the reference's. */
type Fact = [what: string, ours: unknown, theirs: unknown];

interface Comparison {
  entries: (row: Row) => readonly Entry[];
  facts: (entry: Entry, row: Row) => Fact[];
}

const named = (source: Source, kind: Kind, name: string): readonly Entry[] => lookUp(source, kind, keyOf(name));
const byId = (kind: Kind, id: string): Entry[] => named("xwing2", kind, stemOf(id)).filter((entry) => entry.id === id);
const sorted = (factions: readonly Faction[]): string => factions.toSorted().join();

function pilotFacts(entry: Entry, row: Row): Fact[] {
  const facts: Fact[] = [
    ["faction", entry.factions.join(), row.faction],
    ["standard loadout", has(entry, "standard"), row.standard_loadout === "yes"],
  ];
  for (const [edition, column] of RULESET_COLUMNS) {
    const cost = row[`cost_${column}`];
    facts.push([`cost in ${edition}`, isIn(entry, edition) ? listedCost(entry, edition) : "none", cost || "none"]);
    const isNamed = row[`limited_${column}`] === "1";
    if (cost !== "") facts.push([`named in ${edition}`, namedIn(entry, edition) !== undefined, isNamed]);
  }
  return facts;
}

function upgradeFacts(entry: Entry, row: Row): Fact[] {
  const variable = (["Initiative", "Agility", "Size"] as const).find((trait) => has(entry, `by${trait}`));
  const cost = `${variable ? `${variable.toLowerCase()}:` : ""}${entry.costs.join()}`;
  return [
    ["factions", sorted(entry.factions), sorted(factionsIn(row.faction))],
    ["named", entry.named !== undefined, row.limited === "1"],
    ["Legacy cost", isIn(entry, "xwing-2.0") ? cost : "", row.cost_legacy.replace(/\w+=/g, "")],
    ["editions", RULESET_COLUMNS.flatMap(([id, column]) => (isIn(entry, id) ? [column] : [])).join(), row.rulesets],
  ];
}

/** A card that only a table has is without a cost and a named flag. */
function legionFacts(entry: Entry, row: Row): Fact[] {
  const facts: Fact[] = [["name", keyOf(entry.name), keyOf(legionName(row))]];
  if (row.unique !== "") facts.push(["named", entry.named !== undefined, row.unique === "yes"]);
  if (row.cost !== "") facts.push(["cost", listedCost(entry, "legion-1000"), row.cost]);
  return facts;
}

function legionUnitFacts(entry: Entry, row: Row): Fact[] {
  // A mercenary may have a row for each of its hirers.
  const fielders = named("legion", "units", entry.name).flatMap(({ factions }) => factions);
  const wanted = legionFactions(row);
  const isOwn = entry.factions.some((faction) => wanted.includes(faction));
  return [
    ...legionFacts(entry, row),
    ["factions", sorted(isOwn ? wanted.filter((each) => fielders.includes(each)) : entry.factions), sorted(wanted)],
    ["rank", entry.group, row.rank.split(" ")[0]],
  ];
}

function legionUpgradeFacts(entry: Entry, row: Row): Fact[] {
  // A mercenary's card goes to whoever hires him.
  const factions = factionsIn(row.faction).filter((faction) => faction !== "scum");
  const facts = legionFacts(entry, row);
  return factions.length === 0 ? facts : [...facts, ["faction", sorted(entry.factions), sorted(factions)]];
}

function armadaKind({ kind }: Row): Kind {
  return kind.endsWith("objective") ? "decks" : kind === "ship" || kind === "squadron" ? "units" : "upgrades";
}

function armadaFacts(entry: Entry, row: Row): Fact[] {
  if (armadaKind(row) === "decks") return [["pile", entry.group, row.kind.split(" ")[0]]];
  const line = has(entry, "absent") ? "" : `${entry.name} (${entry.costs.at(-1)})`;
  return [
    ["factions", sorted(entry.factions), sorted(factionsIn(row.faction))],
    ["named", entry.named !== undefined, row.unique === "yes"],
    ["cost", entry.costs[0], row.cost],
    ["table's line", line.toLowerCase(), row.table_line.toLowerCase()],
    ["squadron", has(entry, "squadron"), row.kind === "squadron"],
    ["commander", entry.group === "commander", row.kind === "commander"],
  ];
}

const COMPARISONS: Record<File, Comparison> = {
  "xwing2-pilots": { entries: ({ id }) => byId("units", id), facts: pilotFacts },
  "xwing2-upgrades": { entries: ({ id }) => byId("upgrades", id), facts: upgradeFacts },
  "legion-units": { entries: (row) => named("legion", "units", legionName(row)), facts: legionUnitFacts },
  "legion-upgrades": { entries: (row) => named("legion", "upgrades", legionName(row)), facts: legionUpgradeFacts },
  "legion-battle-cards": {
    entries: ({ name }) => named("legion", "decks", name).filter((entry) => !has(entry, "old")),
    facts: (entry, row) => [
      ["pile", entry.group, row.json_key],
      ["on both tables", !has(entry, "absent"), row.on_swlegion === "yes" && row.on_halestom15 === "yes"],
    ],
  },
  armada: { entries: (row) => named("armada", armadaKind(row), row.name), facts: armadaFacts },
};

export function coverageOf(file: File, rows: Row[] = rowsOf(file)): Coverage {
  const { entries, facts } = COMPARISONS[file];
  const misses = rows.flatMap((row) => {
    const differences = entries(row)
      .map((entry) => facts(entry, row).filter(([, ours, theirs]) => String(ours) !== String(theirs)))
      .toSorted((a, b) => a.length - b.length)
      .at(0);
    const said = differences?.map(([what, ours, theirs]) => `${what} is ${String(ours)}, not ${String(theirs)}`);
    return said?.length === 0 ? [] : [`${row.id ?? row.name}: ${said?.join("; ") ?? "missing"}`];
  });
  return { rows: rows.length, misses };
}
