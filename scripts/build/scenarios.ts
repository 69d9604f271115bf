// Lists the skirmish mode's scenarios, so that adding one is adding a file.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { writeWhole } from "./cache";
import { inProject } from "./paths";

export function ensureScenarioIndex(): void {
  const folder = inProject("src", "modes", "skirmish", "scenarios");
  const names = readdirSync(folder)
    .filter((file) => file.endsWith(".ts"))
    .map((file) => file.slice(0, -".ts".length))
    .sort();
  const source = [
    "// Made by `npm run generate`. Do not edit.",
    ...names.map((name, at) => `import { SCENARIO as scenario${at} } from "../scenarios/${name}";`),
    `export const FOUND = [${names.map((_name, at) => `scenario${at}`).join(", ")}];\n`,
  ].join("\n");
  const target = inProject("src", "modes", "skirmish", "generated", "scenarios.ts");
  if (!existsSync(target) || readFileSync(target, "utf8") !== source) writeWhole(target, source);
}
