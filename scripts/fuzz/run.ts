// npm run fuzz. docs/testing.md is its manual.
import { readFileSync } from "node:fs";
import { Command } from "commander";
import { compareAtTable, monkeyAt } from "../../spec/fuzz/at-table";
import { huntLeaks } from "../../spec/fuzz/leaks";
import { fuzzOnNode, type Replay } from "../../spec/fuzz/node";
import type { Probe } from "../../spec/fuzz/probe";
import { Referee } from "../../spec/fuzz/referee";
import type { Kinds } from "../../src/engine/game";
import { writeWhole } from "../build/store";
import { buildSave, saveText } from "../build/save";
import { probedModes, probeOf } from "./probes";
import { disagreements } from "./runtimes";
import { storeSaves } from "./store";

interface Flags {
  mode?: string;
  games: number;
  from: number;
  answers?: number;
  leaks?: boolean;
  spacing: number;
  table?: boolean;
  runtimes?: boolean;
  store?: boolean;
  replay?: string;
}

const SPACING = 15;

function replay(file: string): void {
  const { mode, seed, moves, fault } = JSON.parse(readFileSync(file, "utf8")) as Replay;
  const referee = new Referee(probeOf(mode), seed);
  for (const move of moves.slice(0, -1)) referee.make(move);
  const save = file.replace(/(\.json)?$/, ".save.json");
  writeWhole(save, saveText(buildSave({ mode: referee.probe.mode.rules.mode, session: referee.session })));
  console.log(`It failed with: ${fault}\n${save} holds the game before its last move: ${JSON.stringify(moves.at(-1))}`);
  for (const move of moves.slice(-1)) referee.make(move);
}

/** Counts the games that failed. */
function hunt(probe: Probe<Kinds>, seeds: number[], { leaks, table, spacing }: Flags): number {
  const { mode } = probe;
  const tally = { games: seeds.length, failed: 0, answers: 0, ended: 0, twins: 0, moments: 0 };
  for (const seed of seeds) {
    try {
      const hunted = leaks
        ? huntLeaks(probe, seed, spacing, (twins) => table && compareAtTable(mode, twins))
        : undefined;
      tally.twins += hunted?.disguised ?? 0;
      let count = 0;
      const clicking = ({ session }: Referee<Kinds>): void => {
        if (!table || (count++ + seed) % (3 * spacing) !== 0) return;
        monkeyAt(mode, session, seed);
        tally.moments++;
      };
      // The leak test has played the same game already.
      const { answers, ended } = hunted && !table ? hunted.played : fuzzOnNode(probe, seed, clicking);
      tally.answers += answers;
      tally.ended += Number(ended);
    } catch (fault) {
      tally.failed++;
      console.error(fault instanceof Error ? fault.message : fault);
    }
  }
  console.log(probe.variant ?? mode.rules.mode, JSON.stringify(tally));
  return tally.failed;
}

const flags = new Command("npm run fuzz --")
  .option("--mode <mode>", "one mode, or league (default: every mode)")
  .option("--games <n>", "games a mode", Number, 100)
  .option("--from <seed>", "the first seed", Number, 1)
  .option("--leaks", "run the leak test too")
  .option("--spacing <n>", "about one answer in so many is followed by a leak test", Number, SPACING)
  .option("--table", "also load moments into the built save, click at random and reload")
  .option("--runtimes", "instead, compare the last states on Node, Lua 5.2 and MoonSharp")
  .option("--answers <n>", "with --runtimes, stop each game after so many answers", Number)
  .option("--store", "instead, keep saves of today's format in spec/saves")
  .option("--replay <file>", "make the moves of a failed game again, and write it as a save")
  .parse()
  .opts<Flags>();

const probes = (flags.mode === undefined ? probedModes() : [flags.mode]).map(probeOf);
const seeds = Array.from({ length: flags.games }, (_, at) => flags.from + at);
let failed = 0;
if (flags.replay !== undefined) replay(flags.replay);
else if (flags.store) probes.forEach(storeSaves);
else if (flags.runtimes) failed = disagreements(probes, seeds, flags.answers);
else for (const probe of probes) failed += hunt(probe, seeds, flags);
process.exitCode = failed > 0 ? 1 : 0;
