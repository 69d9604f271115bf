// The host's settings, from the panel or from a campaign file: JSON in which every key is optional.
import type { Json } from "../../../lib/json-read";
import { quoted, writeJson } from "../../../lib/json-write";
import { accept, refuse, type Result } from "../../../lib/result";
import { listed } from "../../../lib/text";
import { asEditionId, EDITION_IDS, EDITIONS } from "../../../lists/editions";
import { keyOf } from "../../../lists/names";
import {
  objectIn,
  readFlag,
  readName,
  readNumber,
  readOneOf,
  SettingsReader,
  shown,
} from "../../../shell/setup/campaign-file";
import type { Scenario } from "../scenario";
import { scenarioOf, SCENARIOS } from "../scenarios";
import { DEFAULT_SETTINGS, type MapKind, type Options, type Settings } from "./settings";

export type OptionId = keyof Options;

export interface OptionRule {
  readonly label: string;
  /** What the panel offers. */
  readonly values: readonly { readonly id: string; readonly label: string }[];
  /** For a number that may be any in between. */
  readonly range?: readonly [number, number];
}

const numbers = (values: readonly number[]): OptionRule["values"] =>
  values.map((id) => ({ id: `${id}`, label: `${id}` }));

const MAP_LABELS: Record<MapKind, string> = {
  agreed: "Our own map",
  tiles: "Place tiles in turn",
  random: "Random tiles",
};

const RULES: Record<OptionId, OptionRule> = {
  map: { label: "Map", values: [] },
  points: { label: "Points", values: numbers([50, 100, 150, 200]), range: [10, 500] },
  rounds: { label: "Time limit in rounds", values: numbers([6, 8, 10, 12]), range: [1, 99] },
  waveGap: { label: "A wave's gap to enemies, in mm", values: numbers([100, 200]) },
  edition: {
    label: "Edition",
    values: EDITION_IDS.filter((id) => EDITIONS[id].game === "xwing").map((id) => ({ id, label: EDITIONS[id].label })),
  },
  attacker: {
    label: "Attacker",
    values: [
      { id: "empire", label: "The Empire (Red)" },
      { id: "rebels", label: "The Rebels (Blue)" },
    ],
  },
  spaceEffects: {
    label: "Space effects",
    values: [
      { id: "false", label: "Off" },
      { id: "true", label: "Roll for one" },
    ],
  },
};

export function optionsFor({ maps, options = [] }: Scenario): OptionId[] {
  return maps ? ["map", ...options] : options.slice();
}

export function optionRule({ maps = [] }: Scenario, id: OptionId): OptionRule {
  return id === "map"
    ? { ...RULES.map, values: maps.map((kind) => ({ id: kind, label: MAP_LABELS[kind] })) }
    : RULES[id];
}

export function playerCounts({ players = [2] }: Scenario): readonly number[] {
  return players;
}

/** A scenario starts from its own defaults. */
export function withScenario({ name }: Settings, scenario: Scenario): Settings {
  return {
    ...DEFAULT_SETTINGS,
    name,
    scenario: scenario.id,
    players: playerCounts(scenario)[0],
    map: scenario.maps?.[0] ?? "agreed",
  };
}

export function withPlayers(settings: Settings, value: Json): Result<Settings> {
  const scenario = scenarioOf(settings);
  const counts = playerCounts(scenario);
  const players = readNumber(value, [1, 99]);
  if (players.ok && counts.includes(players.value)) return accept({ ...settings, players: players.value });
  return refuse(
    `${scenario.name} is for ${listed(
      counts.map((count) => `${count}`),
      "or",
    )} players, not ${shown(value)}.`,
  );
}

function readOption(scenario: Scenario, id: OptionId, value: Json): Result<string | number | boolean> {
  const { range, values } = optionRule(scenario, id);
  if (!optionsFor(scenario).includes(id)) return refuse(`${scenario.name} has no such option.`);
  if (id === "spaceEffects") return readFlag(value);
  if (range) return readNumber(value, range);
  const pick = readOneOf(
    typeof value === "number" ? `${value}` : id === "edition" ? asEditionId(value) : value,
    values.map((own) => own.id),
    `choice for ${id}`,
  );
  return pick.ok && id === "waveGap" ? readNumber(pick.value, [0, 999]) : pick;
}

export function withOption(settings: Settings, id: OptionId, value: Json): Result<Settings> {
  const read = readOption(scenarioOf(settings), id, value);
  return read.ok ? accept({ ...settings, [id]: read.value }) : read;
}

/** By its id or its name. */
function readScenario(value: Json): Result<Scenario> {
  const named = SCENARIOS.find(({ name }) => typeof value === "string" && keyOf(name) === keyOf(value));
  const id = readOneOf(
    named?.id ?? value,
    SCENARIOS.map((own) => own.id),
    "scenario",
  );
  return id.ok ? accept(scenarioOf({ scenario: id.value })) : id;
}

const OPTION_IDS: readonly OptionId[] = ["map", "points", "rounds", "waveGap", "edition", "attacker", "spaceEffects"];

export function readSettings(text: string): Result<Settings> {
  const json = objectIn(text);
  if (!json.ok) return json;
  const file = new SettingsReader();
  const top = file.record(
    "top level",
    json.value,
    ["name", "scenario", "players", "options"],
    "key of a skirmish file",
  );
  const name = file.take("name", top.name, (own) => readName(own, 60), DEFAULT_SETTINGS.name);
  const scenario = file.take("scenario", top.scenario, (own) => readScenario(own), scenarioOf(DEFAULT_SETTINGS));
  let settings = withScenario({ ...DEFAULT_SETTINGS, name }, scenario);
  settings = file.take("players", top.players, (count) => withPlayers(settings, count), settings);
  const given = file.record("options", top.options, OPTION_IDS, "option");
  for (const id of OPTION_IDS)
    settings = file.take(`options, ${id}`, given[id], (own) => withOption(settings, id, own), settings);
  return file.result(settings);
}

export function writeSettings(settings: Settings): string {
  const { name, scenario, players } = settings;
  const options = optionsFor(scenarioOf(settings)).map((id) => `"${id}": ${writeJson(settings[id])}`);
  return `{ "name": ${quoted(name)}, "scenario": "${scenario}", "players": ${players}, "options": { ${options.join(", ")} } }\n`;
}
