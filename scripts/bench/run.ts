// npm run bench [-- --json]. docs/performance.md gives the method.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Kinds } from "../../src/engine/game";
import { GM } from "../../src/engine/prompt";
import type { Session } from "../../src/engine/session";
import type { Conquest } from "../../src/modes/conquest/world";
import { writeWhole } from "../build/cache";
import { luaBundle } from "../build/compile";
import { inProject } from "../build/paths";
import { unrefused } from "../build/refused";
import { buildSave } from "../build/save";
import { luaLiteral } from "../specs/bundle";
import { samples } from "../specs/fixtures";
import { moonsharpRunner } from "../specs/moonsharp";
import { benchCampaign } from "./campaign";

const [EARLY, LATE] = [60, 600];
const STEPS = 160;
const TARGETS: Record<string, number | undefined> = {
  changedSave: 0.3,
  click: 0.8,
  load: 6,
  clickGrowth: 1.25,
  stateKB: 120,
  stateKBPerRound: 1,
  setXmlCalls: 0,
  idleMs: 0,
};

type Figures = Record<string, number>;

function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

/** In thousands of bytes, without the snapshots. */
function sizeOf(session: Session<Conquest>, state: string): number {
  return (Buffer.byteLength(state) - session.snapshots.reduce((sum, { line }) => sum + (line?.length ?? 0), 0)) / 1000;
}

function campaigns(): { saves: object[]; figures: Figures } {
  const saves: object[] = [];
  const figures: Figures = {};
  for (const { session, state } of benchCampaign([EARLY, LATE])) {
    saves.push({ ...buildSave({ session: session as unknown as Session<Kinds> }), LuaScriptState: state });
    if (saves.length === 1) {
      figures.forces = session.state.world.forces.filter(({ side }) => side !== "neutral").length;
      figures.events = unrefused(session.history(GM)).length;
      figures.stateKB = sizeOf(session, state);
      if (figures.forces < 40 || figures.events < 2000)
        throw new Error(`The campaign is too small: ${JSON.stringify(figures)}`);
    } else figures.stateKBPerRound = (sizeOf(session, state) - figures.stateKB) / (LATE - EARLY);
  }
  return { saves, figures };
}

/** The longest of the samples that Light can stage, or else a starter list. */
function longestList(): string {
  const texts = Object.entries(samples()).filter(([name]) => /^(xw1|legion)-rebel/.test(name));
  const longest = texts.toSorted(([, a], [, b]) => b.length - a.length)[0];
  return longest?.[1] ?? "Wedge Antilles\nRookie Pilot\nBlue Squadron Pilot + Fire-Control System";
}

function measure([early, late]: object[]): (name: string) => number[] {
  const yardstick = readFileSync(inProject("scripts/bench/yardstick.json"), "utf8");
  const given = { early, late, yardstick, lists: { longest: longestList() }, clicks: STEPS };
  const file = inProject("build/bench/bench.lua");
  writeWhole(file, `BENCH = ${luaLiteral(given)} ${luaBundle("spec/table/bench.ts")}`);
  const run = spawnSync("dotnet", [moonsharpRunner(), file], { encoding: "utf8", maxBuffer: 1 << 26 });
  writeWhole(inProject("build/bench/samples.tsv"), run.stdout);
  const rows = run.stdout.split("\n").map((line) => line.split("\t"));
  if (run.status !== 0) throw new Error(rows.filter(([tag]) => tag !== "sample").join("\n") + run.stderr);
  return (name) => rows.filter((row) => row[0] === "sample" && row[1] === name).map((row) => Number(row[2]));
}

function bench(): Figures {
  console.error(`Playing ${LATE} rounds on Node...`);
  const { saves, figures } = campaigns();
  console.error("Playing on from both saves on MoonSharp...");
  const times = measure(saves);
  const median = (name: string): number => quantile(times(name), 0.5);
  const clickMs = quantile(times("earlyClick"), 0.95);
  const all: Figures = {
    changedSave: median("earlySave") / median("serialize"),
    click: clickMs / median("serialize"),
    load: median("load") / median("parse"),
    clickGrowth: median("lateClick") / median("earlyClick"),
    ...figures,
    setXmlCalls: median("setXml"),
    idleMs: median("idle"),
    serializeMs: median("serialize"),
    parseMs: median("parse"),
    changedSaveMs: median("earlySave"),
    clicks: times("earlyClick").length,
    clickMs,
    medianClickMs: median("earlyClick"),
    slowestClickMs: quantile(times("earlyClick"), 1),
    loadMs: median("load"),
    afterLoadMs: median("afterLoad"),
    compileMs: median("compile"),
    longestListMs: median("list"),
    undoMs: median("earlyUndo"),
  };
  return Object.fromEntries(Object.entries(all).map(([name, value]) => [name, Number(value.toPrecision(4))]));
}

const figures = bench();
if (process.argv.includes("--json")) console.log(JSON.stringify(figures));
else {
  for (const [name, value] of Object.entries(figures)) {
    const target = TARGETS[name];
    const verdict = target === undefined ? "" : `at most ${target}: ${value <= target ? "met" : "MISSED"}`;
    console.log(`${name.padEnd(18)}${`${value}`.padStart(9)}  ${verdict}`.trimEnd());
  }
}
