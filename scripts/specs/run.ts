// Runs the table specs on Lua 5.2 or MoonSharp: run.ts lua|moonsharp COUNTS-FILE [FILTER...]
import { spawn, spawnSync } from "node:child_process";
import { createInterface } from "node:readline";
import type { Save, SavedObject } from "../../src/testing/standin/types";
import { writeWhole } from "../build/store";
import { bundleSpecs, tableSpecs } from "./bundle";
import { moonsharpRunner } from "./moonsharp";

interface Counts {
  passed: number;
  failed: number;
  skipped: number;
}

/** MoonSharp makes many short-lived objects, and two stacks of a megabyte for each script. */
const COLLECTOR = {
  DOTNET_GCgen0size: "0x30000000",
  DOTNET_GCgen0MaxBudget: "0x30000000",
  // The nursery is cut down to half a segment.
  DOTNET_GCSegmentSize: "0x80000000",
  DOTNET_GCLOHThreshold: "0x400000",
  DOTNET_GCRetainVM: "1",
  DOTNET_gcConcurrent: "0",
};

/** Shows a runner's report, which is in the Test Anything Protocol, and counts its lines. */
async function follow(command: string, args: string[], counts: Counts, env = {}): Promise<void> {
  const child = spawn(command, args, { env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "inherit"] });
  const ended = new Promise<number | null>((resolve, reject) => child.on("close", resolve).on("error", reject));
  const before = { ...counts };
  createInterface(child.stdout).on("line", (line) => {
    if (line.startsWith("not ok ")) counts.failed++;
    else if (line.startsWith("ok ")) counts[line.includes("# SKIP") ? "skipped" : "passed"]++;
    console.log(line);
  });
  const status = await ended;
  const ranNothing = counts.passed + counts.skipped === before.passed + before.skipped;
  if (counts.failed === before.failed && (status !== 0 || ranNothing)) counts.failed++;
}

function scriptsOf(holder: Save | SavedObject): string[] {
  const inner = "ObjectStates" in holder ? holder.ObjectStates : (holder.ContainedObjects ?? []);
  return [holder.LuaScript ?? "", ...inner.flatMap((item) => scriptsOf(item))].filter((script) => script !== "");
}

/** Lua 5.2 refuses some code that MoonSharp loads, and no spec may have started every script. */
function checkSyntax(saves: object[], counts: Counts): void {
  for (const script of new Set(saves.flatMap((save) => scriptsOf(save as Save)))) {
    const luac = spawnSync("luac5.2", ["-p", "-"], { input: script, encoding: "utf8" });
    const passed = luac.status === 0;
    counts[passed ? "passed" : "failed"]++;
    console.log(`${passed ? "ok" : "not ok"} - luac5.2 reads a shipped script of ${script.length} characters`);
    if (!passed) console.log(luac.error?.message ?? luac.stderr);
  }
}

async function main([runtime, countsFile, ...filters]: string[]): Promise<void> {
  const counts: Counts = { passed: 0, failed: 0, skipped: 0 };
  try {
    const specs = tableSpecs(filters);
    if (specs.length === 0) throw new Error(`No file in spec/table matches ${filters.join(" or ")}.`);
    const { file, saves } = bundleSpecs(specs);
    if (runtime === "moonsharp") await follow("dotnet", [moonsharpRunner(), file], counts, COLLECTOR);
    else {
      checkSyntax(saves, counts);
      await follow("busted", ["--lua=lua5.2", "--output=TAP", file], counts);
    }
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    counts.failed++;
  }
  writeWhole(countsFile, JSON.stringify(counts));
  process.exitCode = counts.failed > 0 ? 1 : 0;
}

void main(process.argv.slice(2));
