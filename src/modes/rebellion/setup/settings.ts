// What a host decides before the war, at the table or in a campaign file.
import { quoted } from "../../../lib/json-write";
import type { Result } from "../../../lib/result";
import { fileOf, objectIn, readName, SettingsReader } from "../../../shell/setup/campaign-file";
import type { Setup } from "../../../shell/setup/setup";
import { type Options, OPTIONS } from "./options";

export interface Settings {
  readonly name: string;
  readonly options: Options;
}

export const DEFAULT_SETTINGS: Settings = { name: "Rebellion", options: OPTIONS.defaults };

export function readSettings(text: string): Result<Settings> {
  const json = objectIn(text);
  if (!json.ok) return json;
  const file = new SettingsReader();
  const top = file.record("top level", json.value, ["name", "options"], "key of a Rebellion campaign file");
  return file.result({
    name: file.take("name", top.name, (name) => readName(name, 60), DEFAULT_SETTINGS.name),
    options: OPTIONS.readFile(file, top.options, OPTIONS.defaults),
  });
}

export function writeSettings({ name, options }: Settings): string {
  return fileOf([`"name": ${quoted(name)}`, OPTIONS.writeFile(options)]);
}

export const SETUP: Setup<Settings, Options> = { table: OPTIONS, readFile: readSettings };
