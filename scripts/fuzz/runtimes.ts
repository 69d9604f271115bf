// The same seeds must give the same last states on Node, Lua 5.2 and MoonSharp.
import { spawnSync } from "node:child_process";
import { fuzz } from "../../spec/fuzz/fuzzer";
import type { Probe } from "../../spec/fuzz/probe";
import { Referee } from "../../spec/fuzz/referee";
import type { Kinds } from "../../src/engine/game";
import { writeWhole } from "../build/store";
import { luaBundle } from "../build/compile";
import { inProject } from "../build/paths";
import { luaLiteral } from "../specs/bundle";
import { moonsharpRunner } from "../specs/moonsharp";

function luaProgram(modes: string[], seeds: number[], answers: number): string {
  const name = `build/fuzz/runtimes-${modes.join("-")}`;
  const source = [
    'import { fuzz } from "../../spec/fuzz/fuzzer";',
    'import { Referee } from "../../spec/fuzz/referee";',
    "declare const GIVEN: { seeds: number[]; answers: number };",
    ...modes.flatMap((mode, at) => [
      `import { PROBE as probe${at} } from "../../spec/fuzz/probes/${mode}";`,
      `for (const seed of GIVEN.seeds) print("${mode} " + seed + " " + fuzz(new Referee(probe${at}, seed), GIVEN.answers).digest);`,
    ]),
  ];
  writeWhole(inProject(`${name}.ts`), source.join("\n"));
  writeWhole(inProject(`${name}.lua`), `GIVEN = ${luaLiteral({ seeds, answers })} ${luaBundle(`${name}.ts`)}`);
  return inProject(`${name}.lua`);
}

/** Counts the games that went differently, or not at all. */
export function disagreements(probes: Probe<Kinds>[], seeds: number[], answers = 1e9): number {
  const modes = probes.map(({ mode }) => mode.rules.mode);
  const expected = probes.flatMap((probe, at) =>
    seeds.map((seed) => `${modes[at]} ${seed} ${fuzz(new Referee(probe, seed), answers).digest}`),
  );
  const file = luaProgram(modes, seeds, answers);
  let count = 0;
  for (const [name, command, ...args] of [
    ["Lua 5.2", "lua5.2", file],
    ["MoonSharp", "dotnet", moonsharpRunner(), file],
  ]) {
    const { stdout, stderr, error } = spawnSync(command, args, { encoding: "utf8" });
    if (error) throw error;
    const missing = expected.filter((line) => !stdout.split(/\r?\n/).includes(line));
    console.log(`${name}: ${expected.length - missing.length} of ${expected.length} games end as on Node`);
    if (missing.length > 0) console.error(`Node:\n${missing.join("\n")}\n${name}:\n${stdout}${stderr}`);
    count += missing.length;
  }
  return count;
}
