// The manual's page of options, from the modes' own tables. `npm run docs:options` writes it.
import { writeFileSync } from "node:fs";
import type { OptionRule } from "../src/shell/setup/option-rules";
import type { OptionTable } from "../src/shell/setup/option-table";
import { MODES } from "./build/modes";
import { inProject } from "./build/paths";

export const OPTIONS_PAGE = "docs/options.md";

const INTRODUCTION = `# Options

The host changes these at set-up, or gives them under \`options\` in [a campaign file](campaign-files.md). The game master
can change most of them later, but not those marked as fixed. \`npm run docs:options\` writes this page from the tables that
the mod itself uses.`;

const code = (value: unknown): string => `\`${String(value)}\``;
const row = (cells: string[]): string => `| ${cells.join(" | ")} |`;
const table = (head: string[], rows: string[][]): string => [head, head.map(() => "---"), ...rows].map(row).join("\n");

function valuesOf({ range, choices }: OptionRule): string {
  if (range) return range.join(" to ");
  if (!choices) return "`true`, `false`";
  return choices.map(({ value, label, help }) => `${code(value)}: ${label}.${help ? ` ${help}` : ""}`).join("<br>");
}

function meaningOf({ label, help, brings, fixed }: OptionRule): string {
  const follows = brings && "It sets the points below, unless the file gives them.";
  return [`${label}.`, help, follows, fixed && "Fixed."].filter(Boolean).join(" ");
}

function sectionOf(title: string, { rules, presets }: OptionTable<object>): string[] {
  const settings = (values: object): string =>
    Object.entries(values)
      .map(([id, value]) => code(`${id}: ${String(value)}`))
      .join(", ");
  const presetRows = presets.map(({ id, help, values }) => [code(id), help, settings(values)]);
  const groups = [...new Set(rules.map(({ group }) => group))].flatMap((group) => {
    const rows = rules
      .filter((rule) => rule.group === group)
      .map((rule) => [code(rule.id), meaningOf(rule), code(rule.usual), valuesOf(rule)]);
    return [...(group ? [`### ${group}`] : []), table(["Option", "Meaning", "Default", "Values"], rows)];
  });
  return [`## ${title}`, ...(presets.length > 0 ? [table(["Preset", "Meaning", "Sets"], presetRows)] : []), ...groups];
}

export function optionsPage(): string {
  const sections = [...MODES.values()].flatMap(({ title, mode }) => sectionOf(title, mode.options));
  return `${[INTRODUCTION, ...sections].join("\n\n")}\n`;
}

if (require.main === module) writeFileSync(inProject(OPTIONS_PAGE), optionsPage());
