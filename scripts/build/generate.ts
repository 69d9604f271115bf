// The source files that are made, and not kept in git.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { writeWhole } from "./cache";
import { ensureCatalogues } from "./catalogue";
import { inProject } from "./paths";

/** A bundler needs the modes as plain imports. */
function ensureModeIndex(): void {
  const names = readdirSync(inProject("scripts", "modes"))
    .filter((file) => file.endsWith(".ts"))
    .map((file) => file.slice(0, -".ts".length))
    .sort();
  const source = [
    "// Made by `npm run generate`. Do not edit.",
    'import type { Buildable } from "../../build/buildable";',
    ...names.map((name, at) => `import { BUILDABLE as mode${at} } from "../${name}";`),
    `export const BUILDABLES = [${names.map((_name, at) => `mode${at}`).join(", ")}] as unknown as Buildable[];\n`,
  ].join("\n");
  const target = inProject("scripts", "modes", "generated", "index.ts");
  if (!existsSync(target) || readFileSync(target, "utf8") !== source) writeWhole(target, source);
}

export function ensureGenerated(): void {
  ensureCatalogues();
  ensureModeIndex();
}
