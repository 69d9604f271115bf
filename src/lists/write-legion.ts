// For the Star Wars: Legion table's Import JSON.
import { sortedBy, sumOf } from "../engine/collections";
import { quoted } from "../engine/json-write";
import { has, unitEntry, upgradeEntry, type Entry } from "./catalogue";
import type { Card, Faction, PricedUnit, Roster } from "./list";
import { keyOf } from "./names";
import { someOf } from "./warnings";
import type { Export } from "./write";

const TABLE_ROOM = 20;

/** The table keeps its units by faction, and finds none under the empty name that builders give mercenaries. */
const TABLE_FACTIONS: Record<Faction, string> = {
  rebel: "rebel",
  resistance: "rebel",
  empire: "empire",
  firstorder: "empire",
  scum: "shadowcollective",
  republic: "republic",
  separatist: "separatist",
};

function names(list: readonly string[] = []): string {
  return `[${list.map((name) => quoted(name)).join(",")}]`;
}

/** The table knows a card by its one present name. */
function mayLack(card: Card, entry: Entry | undefined): boolean {
  return !entry || has(entry, "absent") || entry.key !== keyOf(card.name);
}

function isDoubtful(unit: PricedUnit): boolean {
  return mayLack(unit, unitEntry("legion", unit));
}

function warningsFor({ units, factions, decks = {} }: Roster): string[] {
  const warnings: string[] = [];
  const doubtful = units.filter((unit) => isDoubtful(unit)).map((unit) => unit.name);
  const upgrades = units.flatMap((unit) => unit.upgrades.filter((card) => mayLack(card, upgradeEntry("legion", card))));
  if (doubtful.length > 0) {
    warnings.push(
      `The table may lack ${someOf(doubtful)}, and stops with a script error at such a unit. They come last, so that the others spawn.`,
    );
  }
  if (upgrades.length > 0) {
    warnings.push(`The table may spawn a placeholder for ${someOf(upgrades.map((card) => card.name))}.`);
  }
  if (units.length > TABLE_ROOM) warnings.push(`The table has room for ${TABLE_ROOM} units, not ${units.length}.`);
  if (factions.length === 0) warnings.push('The list names no faction. Set "armyFaction" before you import it.');
  if (!decks.commandCards) warnings.push("The list has no command cards. Take them at the table.");
  if (!decks.objective && !decks.deployment && !decks.conditions) {
    warnings.push("The list has no battle cards. Take them at the table.");
  }
  return warnings;
}

export function legionJson(roster: Roster, label: string): Export {
  const decks = roster.decks ?? {};
  const placed = roster.units.map((unit, at) => ({ at, key: unit.name }));
  const sent = sortedBy(placed, ({ at }) => (isDoubtful(roster.units[at]) ? 1 : 0));
  const units = sent.map(({ at, key }) => {
    const unit = roster.units[at];
    const upgrades = names(unit.upgrades.map((card) => card.name));
    return `{"name":${quoted(key)},"upgrades":${upgrades},"loadout":${names(unit.loadout)}}`;
  });
  const piles = ["objective", "deployment", "conditions"].map((pile) => `"${pile}":${names(decks[pile])}`);
  const members = [
    `"listname":${quoted(label)}`,
    `"points":${sumOf(roster.units, (unit) => unit.points)}`,
    `"armyFaction":"${roster.factions.length > 0 ? TABLE_FACTIONS[roster.factions[0]] : ""}"`,
    `"commandCards":${names(decks.commandCards)}`,
    `"contingencies":${names(decks.contingencies)}`,
    `"units":[${units.join(",")}]`,
    `"battlefieldDeck":{"scenario":${quoted(decks.scenario?.[0] ?? "standard")},${piles.join(",")}}`,
  ];
  return {
    text: `{${members.join(",")}}`,
    steps:
      "On the Star Wars: Legion table (go.swlegion.dev/mod), open your list builder, choose Import JSON and paste this.",
    warnings: warningsFor(roster),
    units: sent,
  };
}
