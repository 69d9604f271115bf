// `npm run bench:lists`: what it costs to read the sample lists, to unpack cards and to propose lists.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { EDITION_IDS, EDITIONS } from "../../src/lists/editions";
import { readFor } from "../../src/lists/read/read";
import { luaBundle } from "../build/compile";
import { inProject } from "../build/paths";
import { writeWhole } from "../build/store";
import { luaLiteral } from "../specs/bundle";
import { samples } from "../specs/fixtures";
import { monoCommand, quantile } from "./measure";

const KINDS = ["json", "text", "unpacking", "starter", "resizing", "refill"];
const RUNS = 3;

const pastes = Object.entries(samples()).flatMap(([name, text]) => {
  const read = readFor(text, EDITION_IDS);
  if (!read.ok) return [];
  const { edition, roster } = read.value;
  return [{ name, text, edition, factions: roster.factions, format: name.endsWith(".json") ? "json" : "text" }];
});
const editions = EDITION_IDS.map((edition) => ({ edition, limit: EDITIONS[edition].standard }));

/** Each step's best figure of these runs, by its kind. */
function measured(command: string[], runs: number): (kind: string) => { value: number; what: string }[] {
  const file = inProject("build/bench/lists.lua");
  const code = `local function fresh(...) ${luaBundle("spec/table/bench-lists.ts")} end`;
  const driver = readFileSync(inProject("scripts/bench/lists.lua"), "utf8");
  writeWhole(file, `BENCH = ${luaLiteral({ pastes, editions })} ${code} for _ = 1, ${runs} do\n${driver} end`);
  const run = spawnSync(command[0], [...command.slice(1), file], { encoding: "utf8" });
  if (run.status !== 0) throw new Error(run.error?.message ?? run.stdout + run.stderr);
  const rows = run.stdout
    .split("\n")
    .map((line) => line.split("\t"))
    .filter(([tag]) => tag === "sample");
  const steps = rows.length / runs;
  return (kind) =>
    rows.slice(0, steps).flatMap(([, name, , what], at) => {
      const values = rows.filter((_row, other) => other % steps === at).map(([, , value]) => Number(value));
      return name === kind ? [{ value: Math.min(...values), what }] : [];
    });
}

if (pastes.length === 0) console.log("The sample lists are missing, so no paste is measured.");
for (const [unit, figures] of [
  ["instructions", measured(["lua5.2"], 1)],
  ["ms", measured(monoCommand(), RUNS)],
] as const) {
  for (const kind of KINDS.filter((own) => figures(own).length > 0)) {
    const all = figures(kind).toSorted((a, b) => b.value - a.value);
    const median = quantile(
      all.map(({ value }) => value),
      0.5,
    );
    console.log(
      `${kind}: median ${median.toFixed(0)} ${unit} of ${all.length}, most ${all[0].value.toFixed(0)} (${all[0].what})`,
    );
  }
}
