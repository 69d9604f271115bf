// For the two X-Wing Unified tables.
import { distinctBy, sortedBy, sumOf } from "../../lib/collections";
import { quoted } from "../../lib/json-write";
import { charAt, joined } from "../../lib/native";
import { isLetterOrDigit, trimmed } from "../../lib/text";
import { has, idOf, isIn, lookUp, type Entry, type Kind } from "../catalogue/catalogue";
import { rowOf, tableFaction } from "../catalogue/table-cards";
import { RULESETS, type EditionId } from "../editions";
import type { Card, Faction, PricedUnit, Roster } from "../list";
import { keyOf, unaccented } from "../names";
import { someOf } from "../warnings";
import type { Export } from "./export";

const XWS_FACTIONS: Record<Faction, string> = {
  rebel: "rebelalliance",
  empire: "galacticempire",
  scum: "scumandvillainy",
  resistance: "resistance",
  firstorder: "firstorder",
  republic: "galacticrepublic",
  separatist: "separatistalliance",
};

interface TableCard {
  readonly name: string;
  readonly id: string;
  readonly entry?: Entry;
}

interface TablePilot extends TableCard {
  readonly unit: PricedUnit;
  readonly upgrades: readonly TableCard[];
}

function unlistedNames(units: readonly PricedUnit[]): string[] {
  const cards = units.flatMap((unit): Card[] => [unit, ...unit.upgrades]);
  return cards.filter((card) => card.unlisted === true).map((card) => card.name);
}

/** Any other character would make the first-edition table cut the name in two. */
function tableName(card: Card): string {
  const chars: string[] = [];
  const written = unaccented(card.name);
  for (let i = 0; i < written.length; i++) {
    const char = charAt(written, i);
    chars[i] = isLetterOrDigit(char) || " \"'-./".includes(char) ? char : "";
  }
  const name = trimmed(joined(chars, ""));
  return name === "" ? "Unknown" : name;
}

export function firstEditionText({ units }: Roster): Export {
  const lines = units.map(
    (unit) => `${[unit, ...unit.upgrades].map((card) => tableName(card)).join(" + ")} (${unit.points})`,
  );
  const warnings: string[] = [];
  const unlisted = unlistedNames(units);
  if (unlisted.length > 0) {
    warnings.push(
      `The table refuses a whole list over one card that it lacks. If it does, delete ${someOf(unlisted)} from the text.`,
    );
  }
  for (const unit of distinctBy(units, (each) => each.name)) {
    if (lookUp("xwing1", "units", keyOf(unit.name)).length > 1) {
      warnings.push(
        `The table will ask which ${unit.name} you mean: yours flies the ${unit.ship ?? "ship you listed"}.`,
      );
    }
  }
  return {
    text: lines.join("\n"),
    steps:
      "On the first-edition X-Wing Unified table (Workshop 862644552), press Squad Builder and Initialize, put this in the text field in place of what it says (F8), and press Spawn it.",
    warnings,
    units: units.map((unit, at) => ({ at, key: tableName(unit) })),
  };
}

/** The table drops what follows an unknown upgrade in its slot, so each doubtful one gets a slot of its own. */
function xwsUpgrades(cards: readonly TableCard[]): string {
  const slots = cards.map(({ entry }, index) => entry?.group ?? `other${index + 1}`);
  const members = distinctBy(slots, (slot) => slot).map((slot) => {
    const ids = cards.filter((_, index) => slots[index] === slot).map(({ id }) => quoted(id));
    return `${quoted(slot)}:[${ids.join(",")}]`;
  });
  return `{${members.join(",")}}`;
}

function xwsPilot({ id, entry, unit, upgrades }: TablePilot): string {
  const ship = quoted(keyOf(entry?.group ?? unit.ship ?? ""));
  return `{"id":${quoted(id)},"ship":${ship},"points":${unit.points},"upgrades":${xwsUpgrades(upgrades)}}`;
}

function tablePilot(unit: PricedUnit, edition: EditionId, factions: readonly Faction[]): TablePilot {
  const found = (kind: Kind, card: Card): TableCard => {
    const entry = rowOf(edition, kind, card, factions);
    return { name: card.name, entry, id: entry?.id ?? (idOf(card) === "" ? card.name : idOf(card)) };
  };
  const pilot = found("units", unit);
  // The table adds a standard loadout's upgrades by itself.
  const upgrades = has(pilot.entry, "standard") ? [] : unit.upgrades.map((card) => found("upgrades", card));
  return { ...pilot, unit, upgrades };
}

export function xwsLine(roster: Roster, edition: EditionId, label: string): Export {
  const faction = tableFaction(roster, edition);
  const pilots = roster.units.map((unit) => tablePilot(unit, edition, faction === undefined ? [] : [faction]));
  // The table drops every pilot after one that it does not know.
  const doubt = ({ entry }: TableCard): number => (!entry ? 2 : isIn(entry, edition) ? 0 : 1);
  const placed = pilots.map(({ id }, at) => ({ at, key: id }));
  const sent = sortedBy(placed, ({ at }) => doubt(pilots[at]));
  const members = [
    `"name":${quoted(label)}`,
    `"faction":"${XWS_FACTIONS[faction ?? "scum"]}"`,
    `"points":${sumOf(roster.units, (unit) => unit.points)}`,
    `"version":"${edition === "xwing-2.0" ? "2.0.0" : "2.5.0"}"`,
    `"pilots":[${sent.map(({ at }) => xwsPilot(pilots[at])).join(",")}]`,
  ];
  const doubtful = pilots
    .flatMap((pilot): TableCard[] => [pilot, ...pilot.upgrades])
    .filter((card) => doubt(card) > 0)
    .map(({ name }) => name);
  return {
    text: `{${members.join(",")}}`,
    steps: `On the X-Wing Unified 2.x table (Workshop 2486128992), open the data pad and choose Spawn List, ${RULESETS[edition] ?? ""} points and XWS Spawner. Paste this as one line.`,
    warnings: doubtful.length > 0 ? [`Check that the table spawns ${someOf(doubtful)}: it skips what it lacks.`] : [],
    units: sent,
  };
}
