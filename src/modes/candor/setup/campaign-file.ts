// Campaign files: JSON in which every key is optional.
import { quoted } from "../../../lib/json-write";
import type { Result } from "../../../lib/result";
import { fileOf, objectIn, readName, readOneOf, SettingsReader } from "../../../shell/setup/campaign-file";
import type { Setup } from "../../../shell/setup/setup";
import { OPTIONS, type Options } from "./options";
import { DEFAULT_SETTINGS, GAMES, NAME_LIMIT, PLAYERS, type Settings } from "./settings";

export function readCampaign(text: string): Result<Settings> {
  const json = objectIn(text);
  if (!json.ok) return json;
  const file = new SettingsReader();
  const keys = ["name", "players", "difficulty", "game", "options"];
  const top = file.record("top level", json.value, keys, "key of a Candor campaign file");
  const oneOf = <T extends string>(key: string, known: readonly T[], fallback: T): T =>
    file.take(key, top[key], (value) => readOneOf(value, known, `choice for ${key}`), fallback);

  const difficulty = OPTIONS.presetIn(file, top, "difficulty");
  const options = OPTIONS.readFile(file, top.options, { ...OPTIONS.defaults, ...difficulty?.values });
  if (difficulty && OPTIONS.presetOf(options) !== difficulty)
    file.fail("options, admiralRep", "it contradicts the difficulty. Give only one of the two.");
  return file.result({
    name: file.take("name", top.name, (name) => readName(name, NAME_LIMIT), DEFAULT_SETTINGS.name),
    players: oneOf("players", PLAYERS, DEFAULT_SETTINGS.players),
    game: oneOf("game", GAMES, DEFAULT_SETTINGS.game),
    options,
  });
}

/** The settings as a campaign file that reads back the same. */
export function writeCampaign({ name, players, game, options }: Settings): string {
  const members = [`"name": ${quoted(name)}`, `"players": "${players}"`, `"game": "${game}"`];
  return fileOf([...members, OPTIONS.writeFile(options)]);
}

export const SETUP: Setup<Settings, Options> = {
  table: OPTIONS,
  nameLimit: NAME_LIMIT,
  readFile: readCampaign,
  topic: (what) => (what === "preset" ? { verb: "design", subject: "difficulty" } : undefined),
  optionField: "rule",
};
