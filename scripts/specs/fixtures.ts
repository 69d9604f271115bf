// The saves, scripts and files that table specs ask for.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type SaveFixture, SAVES, SCRIPTS } from "../../spec/table/fixtures";
import { jsBundle, luaBundle } from "../build/compile";
import { inProject } from "../build/paths";
import type { SaveFile } from "../build/save";

export type Language = "lua" | "js";
type Texts = Record<string, string>;

const made = new Map<string, unknown>();

function once<T>(key: string, make: () => T): T {
  if (!made.has(key)) made.set(key, make());
  return made.get(key) as T;
}

/** Those that fixtures.ts declares, each mode's own as "MODE", and each spec/campaigns/MODE/NAME.json as "MODE/NAME". */
export function saveFixtures(): Record<string, SaveFixture> {
  const modes = readdirSync(inProject("src", "modes")).map((mode) => [mode, { mode }] as const);
  const files = Object.keys(textFiles(inProject("spec", "campaigns"))).map(
    (path) => [path.replace(/\.json$/, ""), { mode: path.split("/")[0], file: `spec/campaigns/${path}` }] as const,
  );
  return { ...Object.fromEntries([...modes, ...files]), ...SAVES };
}

export function saveFixture(name: string, language: Language): object | undefined {
  if (!Object.hasOwn(saveFixtures(), name)) return undefined;
  const { mode, campaign, file, art } = saveFixtures()[name];
  return once(`${language} ${name}`, () => {
    // Loaded late, so that the stand-in's own specs run even when the mod does not build.
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- the fuzzer's bundler must see it
    const { buildSave } = require("../build/save") as typeof import("../build/save");
    const text = file === undefined ? campaign && JSON.stringify(campaign) : readFileSync(inProject(file), "utf8");
    // Through JSON, as TTS reads it.
    return JSON.parse(
      JSON.stringify(
        buildSave({ mode, campaign: text, language, art: art ? (asset) => `https://art.invalid/${asset}` : undefined }),
      ),
    ) as object;
  });
}

export function scriptFixture(name: string, language: Language): string | undefined {
  if (!Object.hasOwn(SCRIPTS, name)) return undefined;
  const { entry, unrepaired, lean } = SCRIPTS[name];
  return language === "js" ? jsBundle(entry) : luaBundle(entry, { unrepaired, lean });
}

function textFiles(folder: string): Texts {
  return once(folder, () => {
    const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
    const wanted = names.filter((name) => /\.(json|txt)$/.test(name) && name !== "tts-api.json");
    return Object.fromEntries(
      wanted.map((name) => [name.replaceAll("\\", "/"), readFileSync(join(folder, name), "utf8")]),
    );
  });
}

/** Real lists, which are not ours to ship. Empty when the folder is absent. */
export function samples(): Texts {
  return textFiles(inProject("..", "shared", "lists", "samples"));
}

/** The campaign in each save that a release stored, by "RELEASE/MODE". */
export function released(): Texts {
  const saves = Object.entries(textFiles(inProject("spec", "releases"))).filter(([name]) =>
    name.endsWith(".save.json"),
  );
  return Object.fromEntries(
    saves.map(([name, text]) => [name.replace(".save.json", ""), (JSON.parse(text) as SaveFile).LuaScriptState]),
  );
}

export function assets(): Texts {
  return textFiles(inProject("assets"));
}
