// Runs a benchmark's Lua on MoonSharp under Mono, and gathers the times that it prints.
import { spawnSync } from "node:child_process";
import { readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { CASE_TEMPLATE, TOKEN_TEMPLATE } from "../../src/tts/tags";
import { luaBundle } from "../build/compile";
import { inProject } from "../build/paths";
import type { SaveFile } from "../build/save";
import { writeWhole } from "../build/store";
import { ensurePrograms, onPath } from "../install";
import { luaLiteral } from "../specs/bundle";
import { moonsharpRunner } from "../specs/moonsharp";

export type Figures = Record<string, number>;

export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

/** Mono with the Boehm collector is the nearest to the runtime that TTS is built on. */
export function monoCommand(): [program: string, runner: string] {
  ensurePrograms(["mono-runtime-boehm"]);
  const program = realpathSync(onPath("mono-boehm") ?? "mono-boehm");
  return [program, moonsharpRunner(join(dirname(program), "..", "lib", "mono", "4.5"))];
}

type Sample = [name: string, value: number, what: string];

/** The collector's pace follows the memory in use. Each run holds other ballast, or all would pause at the same steps. */
function samplesOf(script: string, number: number): Sample[] {
  const [program, runner] = monoCommand();
  const file = inProject("build/bench/bench.lua");
  writeWhole(file, `BALLAST = ("x"):rep(10000):rep(${2000 * (number % 5)}) ${script}`);
  // A heap that grows in small steps runs out of sections.
  const env = { ...process.env, GC_INITIAL_HEAP_SIZE: "2000000000" };
  const run = spawnSync(program, [runner, file], { encoding: "utf8", maxBuffer: 1 << 28, env });
  const rows = run.stdout.split("\n").map((line) => line.split("\t"));
  if (run.status !== 0) throw new Error(rows.filter(([tag]) => tag !== "sample").join("\n") + run.stderr);
  return rows.filter(([tag]) => tag === "sample").map(([, name, value, what]) => [name, Number(value), what]);
}

/**
 * `given` becomes the script's BENCH. Every run takes the same steps, and each step's best time counts, which leaves out
 * the collector's pauses that the stand-in causes. build/bench/samples.tsv keeps them, with what was clicked.
 */
export function measure(entry: string, given: object, runs: number): (name: string) => number[] {
  const yardstick = readFileSync(inProject("scripts/bench/yardstick.json"), "utf8");
  const script = `BENCH = ${luaLiteral({ ...given, yardstick })} ${luaBundle(entry)}`;
  const best = samplesOf(script, 0);
  for (let run = 1; run < runs; run++) {
    const again = samplesOf(script, run);
    if (again.length !== best.length || again.some(([name], at) => name !== best[at][0]))
      throw new Error("Two runs of the benchmark took different steps.");
    for (const [at, [, value]] of again.entries()) best[at][1] = Math.min(best[at][1], value);
  }
  writeWhole(inProject("build/bench/samples.tsv"), best.map((sample) => `${sample.join("\t")}\n`).join(""));
  return (wanted) => best.filter(([name]) => name === wanted).map(([, value]) => value);
}

/** The size of each script that a save ships, in thousands of bytes. */
export function scriptSizes({ LuaScript, XmlUI, ObjectStates }: SaveFile): Figures {
  const sizeOf = (text = ""): number => Buffer.byteLength(text) / 1000;
  const template = (memo: string): number => sizeOf(ObjectStates.find(({ Memo }) => Memo === memo)?.LuaScript);
  return {
    globalScriptKB: sizeOf(LuaScript),
    caseScriptKB: template(CASE_TEMPLATE),
    tokenScriptKB: template(TOKEN_TEMPLATE),
    xmlKB: sizeOf(XmlUI),
    xmlElements: XmlUI.slice(XmlUI.indexOf("</Defaults>")).match(/<[A-Z]/g)?.length ?? 0,
  };
}
