// What a host decides before the war, at the table or in a campaign file.
import { quoted } from "../../../lib/json-write";
import type { Result } from "../../../lib/result";
import { objectIn, readName, readOneOf, SettingsReader } from "../../../shell/setup/campaign-file";

export const SETUPS = ["basic", "advanced"] as const;

export interface Settings {
  readonly name: string;
  readonly setup: (typeof SETUPS)[number];
}

export const DEFAULT_SETTINGS: Settings = { name: "Rebellion", setup: "basic" };

export function readSettings(text: string): Result<Settings> {
  const json = objectIn(text);
  if (!json.ok) return json;
  const file = new SettingsReader();
  const top = file.record("top level", json.value, ["name", "options"], "key of a Rebellion campaign file");
  const options = file.record("options", top.options, ["setup"], "option of Rebellion");
  return file.result({
    name: file.take("name", top.name, (name) => readName(name, 60), DEFAULT_SETTINGS.name),
    setup: file.take("setup", options.setup, (setup) => readOneOf(setup, SETUPS, "set-up"), DEFAULT_SETTINGS.setup),
  });
}

export function writeSettings({ name, setup }: Settings): string {
  return `{ "name": ${quoted(name)}, "options": { "setup": "${setup}" } }\n`;
}
