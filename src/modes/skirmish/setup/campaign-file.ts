// The host's settings, from the panel or from a campaign file: JSON in which every key is optional.
import type { Json } from "../../../lib/json-read";
import { quoted } from "../../../lib/json-write";
import { accept, refuse, type Result } from "../../../lib/result";
import { listed } from "../../../lib/text";
import { keyOf } from "../../../lists/names";
import {
  fileOf,
  objectIn,
  readName,
  readNumber,
  readOneOf,
  SettingsReader,
  shown,
} from "../../../shell/setup/campaign-file";
import type { OptionRule } from "../../../shell/setup/option-rules";
import { readOption } from "../../../shell/setup/option-table";
import type { Setup } from "../../../shell/setup/setup";
import type { Scenario } from "../scenario";
import { scenarioOf, SCENARIOS } from "../scenarios";
import { type MapKind, OPTIONS, type Options } from "./options";
import { DEFAULT_SETTINGS, type Settings } from "./settings";

/** Those that the scenario has, with only its own kinds of map. */
function rulesFor(settings: Settings): OptionRule[] {
  const { maps, options = [] } = scenarioOf(settings);
  const [map, others] = [OPTIONS.rule("map"), options.map((id) => OPTIONS.rule(id))];
  if (!maps) return others;
  return [{ ...map, choices: map.choices?.filter(({ value }) => maps.includes(value as MapKind)) }, ...others];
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
    options: { ...OPTIONS.defaults, map: scenario.maps?.[0] ?? "agreed" },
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
  const options = OPTIONS.readFile(file, top.options, settings.options, ({ id }, typed) => {
    const rule = rulesFor(settings).find((own) => own.id === id);
    return rule ? readOption(rule, typed) : refuse(`${scenario.name} has no such option.`);
  });
  return file.result({ ...settings, options });
}

export function writeSettings(settings: Settings): string {
  const { name, scenario, players, options } = settings;
  const members = [`"name": ${quoted(name)}`, `"scenario": "${scenario}"`, `"players": ${players}`];
  return fileOf([...members, OPTIONS.writeFile(options, rulesFor(settings))]);
}

export const SETUP: Setup<Settings, Options> = { table: OPTIONS, rulesFor, readFile: readSettings };
