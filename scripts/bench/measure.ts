// Runs a benchmark's Lua on MoonSharp, and gathers the times that it prints.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { writeWhole } from "../build/store";
import { luaBundle } from "../build/compile";
import { inProject } from "../build/paths";
import { luaLiteral } from "../specs/bundle";
import { moonsharpRunner } from "../specs/moonsharp";

export type Figures = Record<string, number>;

export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

/** `given` becomes the script's BENCH. build/bench/samples.tsv keeps each time, with what was clicked. */
export function measure(entry: string, given: object): (name: string) => number[] {
  const yardstick = readFileSync(inProject("scripts/bench/yardstick.json"), "utf8");
  const file = inProject("build/bench/bench.lua");
  writeWhole(file, `BENCH = ${luaLiteral({ ...given, yardstick })} ${luaBundle(entry)}`);
  const run = spawnSync("dotnet", [moonsharpRunner(), file], { encoding: "utf8", maxBuffer: 1 << 26 });
  writeWhole(inProject("build/bench/samples.tsv"), run.stdout);
  const rows = run.stdout.split("\n").map((line) => line.split("\t"));
  if (run.status !== 0) throw new Error(rows.filter(([tag]) => tag !== "sample").join("\n") + run.stderr);
  return (name) => rows.filter((row) => row[0] === "sample" && row[1] === name).map((row) => Number(row[2]));
}
