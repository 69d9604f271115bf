// The Lua instructions of a click that changes the game. Unlike times, they do not vary with the machine.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { sumOf } from "../../src/lib/collections";
import { luaBundle } from "../build/compile";
import { inProject } from "../build/paths";
import type { SaveFile } from "../build/save";
import { writeWhole } from "../build/store";
import { luaLiteral } from "../specs/bundle";
import type { Figures } from "./measure";

const STEPS = 80;

/** The module that a line of the script is in, and what stands on that line. */
function placeOf(lines: readonly string[], number: number): string {
  const module = lines.slice(0, number).findLast((line) => /^\["[\w.-]+"\] = function/.test(line));
  return `${module?.split('"')[1] ?? "prelude"}\t${number}\t${lines[number - 1]?.slice(0, 80) ?? ""}`;
}

/** build/bench/profile.tsv gets each function's share, and build/bench/clicks.tsv each click's count. */
export function countInstructions(save: SaveFile): Figures {
  const file = inProject("build/bench/count.lua");
  const hook = readFileSync(inProject("scripts/bench/count.lua"), "utf8");
  writeWhole(file, `${hook}BENCH = ${luaLiteral({ save, steps: STEPS })} ${luaBundle("spec/table/bench-count.ts")}`);
  const run = spawnSync("lua5.2", [file], { encoding: "utf8", maxBuffer: 1 << 26 });
  if (run.status !== 0)
    throw new Error(`Counting needs lua5.2, which \`npm run test:lua\` installs: ${run.error?.message ?? run.stderr}`);
  const rows = run.stdout.split("\n").map((line) => line.split("\t"));
  const clicks = rows.filter(([tag]) => tag === "click");
  const [counts, firsts] = [1, 3].map((column) => clicks.map((click) => Number(click[column])));
  const lines = save.LuaScript.split("\n");
  const profile = rows
    .filter(([tag]) => tag === "function")
    .map(([, line, count]) => ({
      mean: Math.round(Number(count) / clicks.length),
      place: placeOf(lines, Number(line)),
    }))
    .sort((a, b) => b.mean - a.mean);
  writeWhole(inProject("build/bench/profile.tsv"), profile.map(({ mean, place }) => `${mean}\t${place}\n`).join(""));
  writeWhole(inProject("build/bench/clicks.tsv"), clicks.map((click) => `${click.slice(1).join("\t")}\n`).join(""));
  return {
    clickInstructions: sumOf(firsts, (count) => count) / clicks.length,
    withLaterFrames: sumOf(counts, (count) => count) / clicks.length,
    worstClickInstructions: Math.max(...counts),
    countedClicks: counts.length,
  };
}
