// The source files that are made, and not kept in git.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { writeWhole } from "./store";
import { ensureCatalogues } from "./catalogue";
import { inProject } from "./paths";

function modulesIn(folder: string): string[] {
  return readdirSync(inProject(folder))
    .filter((file) => file.endsWith(".ts"))
    .map((file) => file.slice(0, -".ts".length))
    .sort();
}

/** A bundler needs a folder's modules as plain imports. Each is imported as "mode" and its place. */
function ensureIndex(folder: string, exported: string, ending: (names: string[]) => string[]): void {
  const names = modulesIn(folder);
  const source = [
    "// Made by `npm run generate`. Do not edit.",
    ...names.map((name, at) => `import { ${exported} as mode${at} } from "../${name}";`),
    ...ending(names),
    "",
  ].join("\n");
  const target = inProject(folder, "generated", "index.ts");
  if (!existsSync(target) || readFileSync(target, "utf8") !== source) writeWhole(target, source);
}

export function ensureGenerated(): void {
  ensureCatalogues();
  ensureIndex("scripts/modes", "BUILDABLE", (names) => [
    'import type { Buildable } from "../../build/buildable";',
    `export const BUILDABLES = [${names.map((_name, at) => `mode${at}`).join(", ")}] as unknown as Buildable[];`,
    `export const ENTRIES: string[] = ${JSON.stringify(modulesIn("src/entries"))};`,
  ]);
  ensureIndex("src/modes/skirmish/scenarios", "SCENARIO", (names) => [
    `export const FOUND = [${names.map((_name, at) => `mode${at}`).join(", ")}];`,
  ]);
  ensureIndex("scripts/chronicle/modes", "CHRONICLER", (names) => [
    'import type { Chroniclers } from "../../story";',
    `export const CHRONICLERS = { ${names.map((name, at) => `"${name}": mode${at}`).join(", ")} } as unknown as Chroniclers;`,
  ]);
}
