// For the two X-Wing Unified tables.
import { distinctBy, sortedBy, sumOf } from "../engine/collections";
import { quoted } from "../engine/json-write";
import { charAt, joined } from "../engine/native";
import { isLetterOrDigit, trimmed } from "../engine/text";
import { idOf, lookUp, upgradeEntry } from "./catalogue";
import type { EditionId } from "./editions";
import type { Card, Faction, PricedUnit, Roster } from "./list";
import { keyOf } from "./names";
import { someOf } from "./warnings";
import type { Export } from "./write";

const XWS_FACTIONS: Record<Faction, string> = {
  rebel: "rebelalliance",
  empire: "galacticempire",
  scum: "scumandvillainy",
  resistance: "resistance",
  firstorder: "firstorder",
  republic: "galacticrepublic",
  separatist: "separatistalliance",
};

function unlistedNames(units: readonly PricedUnit[]): string[] {
  const cards = units.flatMap((unit): Card[] => [unit, ...unit.upgrades]);
  return cards.filter((card) => card.unlisted === true).map((card) => card.name);
}

/** Any other character would make the first-edition table cut the name in two. */
function tableName(card: Card): string {
  const chars: string[] = [];
  for (let i = 0; i < card.name.length; i++) {
    const char = charAt(card.name, i);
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
      "On the first-edition X-Wing Unified table (Workshop 862644552), paste this onto the squad builder's notecard, or into its notebook tab if it is too long.",
    warnings,
    units: units.map((unit, at) => ({ at, key: tableName(unit) })),
  };
}

/** The table drops what follows an unknown upgrade in its slot, so each doubtful one gets a slot of its own. */
function xwsUpgrades(cards: readonly Card[]): string {
  const slots = cards.map(
    (card, index) => (card.unlisted ? undefined : upgradeEntry("xwing2", card)?.group) ?? `other${index + 1}`,
  );
  const members = distinctBy(slots, (slot) => slot).map((slot) => {
    const ids = cards.filter((_, index) => slots[index] === slot).map((card) => quoted(idOf(card)));
    return `${quoted(slot)}:[${ids.join(",")}]`;
  });
  return `{${members.join(",")}}`;
}

function xwsId(unit: PricedUnit): string {
  return idOf(unit) === "" ? unit.name : idOf(unit);
}

function xwsPilot(unit: PricedUnit): string {
  const id = quoted(xwsId(unit));
  return `{"id":${id},"ship":${quoted(keyOf(unit.ship ?? ""))},"points":${unit.points},"upgrades":${xwsUpgrades(unit.upgrades)}}`;
}

export function xwsLine({ units, factions }: Roster, edition: EditionId, label: string): Export {
  // The table drops every pilot after one that it does not know.
  const placed = units.map((unit, at) => ({ at, key: xwsId(unit) }));
  const sent = sortedBy(placed, ({ at }) => (units[at].unlisted ? 1 : 0));
  const pilots = sent.map(({ at }) => xwsPilot(units[at]));
  const members = [
    `"name":${quoted(label)}`,
    `"faction":"${XWS_FACTIONS[factions[0] ?? "scum"]}"`,
    `"points":${sumOf(units, (unit) => unit.points)}`,
    `"version":"${edition === "xwing-2.0" ? "2.0.0" : "2.5.0"}"`,
    `"pilots":[${pilots.join(",")}]`,
  ];
  const points = edition === "xwing-2.0" ? "Legacy" : edition === "xwing-2.5-20" ? "AMG" : "XWA";
  const unlisted = unlistedNames(units);
  return {
    text: `{${members.join(",")}}`,
    steps: `On the X-Wing Unified 2.x table (Workshop 2486128992), open the data pad and choose Spawn List, ${points} points and XWS Spawner. Paste this as one line.`,
    warnings: unlisted.length > 0 ? [`Check that the table spawns ${someOf(unlisted)}: it skips what it lacks.`] : [],
    units: sent,
  };
}
