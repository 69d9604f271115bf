// Campaign files: JSON in which every key is optional.
import { quoted } from "../../../lib/json-write";
import type { Result } from "../../../lib/result";
import { objectIn, readName, readOneOf, SettingsReader } from "../../../shell/setup/campaign-file";
import { OPTION_RULES, readOption, withOption } from "./options";
import { ADMIRAL_REPS, DEFAULT_SETTINGS, DIFFICULTIES, GAMES, NAME_LIMIT, PLAYERS, type Settings } from "./settings";

export function readCampaign(text: string): Result<Settings> {
  const json = objectIn(text);
  if (!json.ok) return json;
  const file = new SettingsReader();
  const keys = ["name", "players", "difficulty", "game", "options"];
  const top = file.record("top level", json.value, keys, "key of a Candor campaign file");
  const oneOf = <T extends string>(key: string, known: readonly T[], fallback: T): T =>
    file.take(key, top[key], (value) => readOneOf(value, known, `choice for ${key}`), fallback);

  const ids = OPTION_RULES.map(({ id }) => id);
  const given = file.record("options", top.options, ids, "option");
  let options = withOption(
    DEFAULT_SETTINGS.options,
    "admiralRep",
    ADMIRAL_REPS[oneOf("difficulty", DIFFICULTIES, "normal")],
  );
  for (const rule of OPTION_RULES.filter(({ id }) => given[id] !== undefined)) {
    const value = file.take(`options, ${rule.id}`, given[rule.id], (own) => readOption(rule, own), options[rule.id]);
    if (rule.id === "admiralRep" && top.difficulty !== undefined && value !== options.admiralRep)
      file.fail("options, admiralRep", "it contradicts the difficulty. Give only one of the two.");
    options = withOption(options, rule.id, value);
  }
  return file.result({
    name: file.take("name", top.name, (name) => readName(name, NAME_LIMIT), DEFAULT_SETTINGS.name),
    players: oneOf("players", PLAYERS, DEFAULT_SETTINGS.players),
    game: oneOf("game", GAMES, DEFAULT_SETTINGS.game),
    options,
  });
}

/** The settings as a campaign file that reads back the same. */
export function writeCampaign({ name, players, game, options }: Settings): string {
  const lines = OPTION_RULES.map(({ id }) => `    "${id}": ${options[id]}`);
  const head = `  "name": ${quoted(name)},\n  "players": "${players}",\n  "game": "${game}",`;
  return `{\n${head}\n  "options": {\n${lines.join(",\n")}\n  }\n}\n`;
}
