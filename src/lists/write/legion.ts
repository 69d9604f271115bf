// For the Star Wars: Legion table's Import JSON.
import { sortedBy, sumOf } from "../../lib/collections";
import { quoted } from "../../lib/json-write";
import { BATTLE_PILES, battleDeck, COMMAND_PILES, type BattleDeck } from "../catalogue/battle-deck";
import { has, serves, type Kind } from "../catalogue/catalogue";
import { rowOf, tableFaction } from "../catalogue/table-cards";
import type { Card, Faction, Roster } from "../list";
import { someOf } from "../warnings";
import type { Export } from "./export";

const TABLE_ROOM = 20;

/** The two tables keep mercenaries under different keys, and each turns an empty name into its own. */
const TABLE_FACTIONS: Record<Faction, string> = {
  rebel: "rebel",
  resistance: "rebel",
  empire: "empire",
  firstorder: "empire",
  scum: "",
  republic: "republic",
  separatist: "separatist",
};

interface TableCard {
  readonly name: string;
  /** One table or both lack it, or lack it for this faction. */
  readonly doubtful: boolean;
}

interface TableUnit extends TableCard {
  readonly at: number;
  readonly upgrades: readonly TableCard[];
  readonly loadout: readonly string[];
}

function names(list: readonly string[] = []): string {
  return `[${list.map((name) => quoted(name)).join(",")}]`;
}

/** The table knows a card by its one present name. */
function tableCard(kind: Kind, { name }: Card, factions: readonly Faction[]): TableCard {
  const entry = rowOf("legion-1000", kind, { name }, factions);
  const isForeign = entry !== undefined && kind === "units" && !serves(entry, factions);
  return { name: entry?.name ?? name, doubtful: !entry || has(entry, "absent") || isForeign };
}

function commandsIn({ decks = {} }: Roster, pile: string): TableCard[] {
  return (decks[pile] ?? []).map((name) => tableCard("commands", { name }, []));
}

function warningsFor(roster: Roster, units: readonly TableUnit[], battle: BattleDeck): string[] {
  const { factions, decks = {} } = roster;
  const warnings: string[] = [];
  const doubtful = (cards: readonly TableCard[]): string[] =>
    cards.filter((card) => card.doubtful).map(({ name }) => name);
  const placeholders = [
    ...units.flatMap((unit) => doubtful(unit.upgrades)),
    ...COMMAND_PILES.flatMap((pile) => doubtful(commandsIn(roster, pile))),
    ...battle.doubtful,
  ];
  if (doubtful(units).length > 0) {
    warnings.push(
      `The table may lack ${someOf(doubtful(units))}, and stops with a script error at such a unit. They come last, so that the others spawn.`,
    );
  }
  if (placeholders.length > 0) warnings.push(`The table may spawn a placeholder for ${someOf(placeholders)}.`);
  if (units.length > TABLE_ROOM) warnings.push(`The table has room for ${TABLE_ROOM} units, not ${units.length}.`);
  if (factions.length === 0) warnings.push('The list names no faction. Set "armyFaction" before you import it.');
  if (!decks.commandCards) warnings.push("The list has no command cards. Take them at the table.");
  if (BATTLE_PILES.every((pile) => !decks[pile]))
    warnings.push("The list has no battle cards. Take them at the table.");
  return warnings;
}

export function legionJson(roster: Roster, label: string): Export {
  const decks = roster.decks ?? {};
  const faction = tableFaction(roster, "legion-1000");
  const factions = faction === undefined ? [] : [faction];
  const unsorted = roster.units.map((unit, at): TableUnit => ({
    at,
    ...tableCard("units", unit, factions),
    upgrades: unit.upgrades.map((card) => tableCard("upgrades", card, factions)),
    loadout: (unit.loadout ?? []).map((name) => tableCard("upgrades", { name }, factions).name),
  }));
  const units = sortedBy(unsorted, (unit) => (unit.doubtful ? 1 : 0));
  const written = units.map(({ name, upgrades, loadout }) => {
    return `{"name":${quoted(name)},"upgrades":${names(upgrades.map((card) => card.name))},"loadout":${names(loadout)}}`;
  });
  const battle = battleDeck(decks);
  const piles = BATTLE_PILES.map((pile) => `"${pile}":${names(battle.piles[pile])}`);
  const members = [
    `"listname":${quoted(label)}`,
    `"points":${sumOf(roster.units, (unit) => unit.points)}`,
    `"armyFaction":"${TABLE_FACTIONS[faction ?? "scum"]}"`,
    ...COMMAND_PILES.map((pile) => `"${pile}":${names(commandsIn(roster, pile).map(({ name }) => name))}`),
    `"units":[${written.join(",")}]`,
    `"battlefieldDeck":{"scenario":${quoted(battle.scenario)},${piles.join(",")}}`,
  ];
  return {
    text: `{${members.join(",")}}`,
    steps:
      "On the Star Wars: Legion table (go.swlegion.dev/mod), open your list builder, choose Import JSON and paste this.",
    warnings: warningsFor(roster, units, battle),
    units: units.map(({ at, name }) => ({ at, key: name })),
  };
}
