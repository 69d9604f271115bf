// XWS and Legion JSON.
import { sortedBy } from "../../lib/collections";
import type { Json, JsonRecord } from "../../lib/json-read";
import { eachOne } from "../../lib/memo";
import { cut, hasItems, isEmpty, keysOf, madeOf } from "../../lib/native";
import { accept, refuse, type Result } from "../../lib/result";
import { lowered, trimmed, wholeNumber } from "../../lib/text";
import { editionNamed } from "../editions";
import { factionNamed } from "../factions";
import { keyOf, safeText, stemOf } from "../names";
import { addToDeck, type Draft, type DraftUnit, mention, type Mention, UNIT_LIMIT, UPGRADE_LIMIT } from "./draft";

const FIRST_EDITION_FACTIONS = ["rebel", "rebels", "imperial", "empire", "scum"];

/** Lua does not keep the order of a record's keys, so upgrades are put in the order of their slots. */
const SLOTS = (
  "forcepower ept talent system sensor tech cannon turret torpedo missile crew gunner amd samd astromech " +
  "bomb device illicit title mod modification configuration"
).split(" ");

export function recordOf(value: Json | undefined): JsonRecord {
  return typeof value === "object" && !hasItems(value) && !isEmpty(value) ? (value as JsonRecord) : {};
}

export function itemsOf(value: Json | undefined): Json[] {
  return typeof value === "object" && hasItems(value) ? (value as Json[]) : [];
}

function textOf(value: Json | undefined): string {
  return typeof value === "string" ? safeText(value) : "";
}

/** The names in an array, or a lone name. One more than fits is kept, so that the excess is noticed. */
function namesOf(value: Json | undefined): string[] {
  const items = typeof value === "string" ? [value] : itemsOf(value).slice(0, UPGRADE_LIMIT + 1);
  return items
    .map((item) => textOf(typeof item === "object" ? recordOf(item).name : item))
    .filter((name) => name !== "");
}

/** Builders write 0 for a cost that they do not know. */
function pointsOf(value: Json | undefined): number | undefined {
  const points = typeof value === "string" ? wholeNumber(trimmed(value)) : value;
  return typeof points === "number" && points >= 1 ? Math.round(Math.min(points, 1e6)) : undefined;
}

const isUsualId = madeOf("a-z0-9%-");

function xwsMention(text: string, slot?: string): Mention {
  const stem = stemOf(text);
  // Hand-written files have display names, whose hyphens start no suffix.
  const isId = keyOf(text) === text || isUsualId(text) || (lowered(text) === text && !text.includes(" "));
  const id = isId ? text : keyOf(text);
  return { name: text, key: keyOf(isId ? stem : text), hints: [], id, slot };
}

const slotRank = eachOne((slot: string): number => {
  const key = keyOf(slot);
  const known = SLOTS.indexOf(key);
  if (known >= 0) return known;
  let rank = 0;
  for (let i = 0; i < key.length; i++) rank = (rank * 131 + key.charCodeAt(i)) % 1000003;
  return SLOTS.length + rank;
});

function xwsUnit(pilot: JsonRecord): DraftUnit {
  const id = textOf(pilot.id);
  const card = xwsMention(id !== "" ? id : textOf(pilot.name));
  const ship = textOf(pilot.ship);
  if (ship !== "") card.hints = [ship];
  const slots = recordOf(pilot.upgrades);
  const upgrades = namesOf(pilot.upgrades).map((name) => xwsMention(name));
  for (const slot of sortedBy(keysOf(slots).slice(0, 99), (key) => slotRank(cut(key, 0, 30)))) {
    if (upgrades.length <= UPGRADE_LIMIT) {
      upgrades.push(...namesOf(slots[slot]).map((name) => xwsMention(name, keyOf(cut(slot, 0, 30)))));
    }
  }
  return { card, upgrades, count: 1, total: pointsOf(pilot.points) };
}

function xwsDraft(list: JsonRecord, pilots: JsonRecord[]): Draft {
  const ruleset = editionNamed(textOf(list.ruleset));
  const faction = textOf(list.faction);
  const laterFaction = factionNamed(faction) !== undefined && !FIRST_EDITION_FACTIONS.includes(keyOf(faction));
  return {
    source: laterFaction || pilots.some((pilot) => textOf(pilot.id) !== "") ? "xwing2" : "xwing1",
    title: textOf(list.name),
    faction: factionNamed(faction),
    edition: ruleset,
    total: pointsOf(list.points),
    units: pilots.map((pilot) => xwsUnit(pilot)),
    decks: {},
    warnings: [],
  };
}

function legionDraft(list: JsonRecord, units: JsonRecord[]): Draft {
  const draft: Draft = {
    source: "legion",
    title: textOf(list.listname),
    faction: factionNamed(textOf(list.armyFaction)),
    total: pointsOf(list.points),
    verbatim: true,
    units: units.map((unit) => ({
      card: mention(textOf(unit.name)),
      upgrades: namesOf(unit.upgrades).map((name) => mention(name)),
      count: 1,
      loadout: namesOf(unit.loadout),
    })),
    decks: {},
    warnings: [],
  };
  const battle = recordOf(list.battlefieldDeck);
  const fill = (pile: string, cards: Json | undefined): void => {
    for (const name of namesOf(cards)) addToDeck(draft, pile, name);
  };
  fill("commandCards", list.commandCards);
  fill("contingencies", list.contingencies);
  fill("objective", battle.objective);
  fill("deployment", battle.deployment);
  fill("conditions", battle.conditions ?? battle.condition);
  if (keyOf(textOf(battle.scenario)) !== "standard") fill("scenario", battle.scenario);
  return draft;
}

export function jsonDraft(list: JsonRecord): Result<Draft> {
  const isXws = list.pilots !== undefined;
  const member = isXws ? "pilots" : "units";
  const items = itemsOf(list[member]);
  if (items.length === 0) return refuse(`This list has no ${member}. Add some in your builder and export it again.`);
  if (items.length > UNIT_LIMIT) return refuse(`This list has more than ${UNIT_LIMIT} ${member}.`);
  const records = items.map((item) => recordOf(item));
  const draft = isXws ? xwsDraft(list, records) : legionDraft(list, records);
  const nameless = draft.units.findIndex((unit) => unit.card.name === "");
  if (nameless >= 0) return refuse(`Entry ${nameless + 1} of "${member}" has no name. Export the list again.`);
  return accept(draft);
}
