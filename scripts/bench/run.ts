// npm run bench [-- --json] [--mode MODE | --count] [--runs N]. docs/performance.md gives the method.
import { parseArgs } from "node:util";
import { benchMode } from "./any-mode";
import { benchConquest, countConquest } from "./conquest";

const TARGETS: Record<string, number | undefined> = {
  changedSave: 0.15,
  worstFrame: 3,
  click: 0.8,
  load: 6,
  clickGrowth: 1.25,
  clickInstructions: 40000,
  stateKB: 120,
  stateKBPerRound: 1,
  setXmlCalls: 0,
  idleMs: 0,
};

const { json, mode, count, runs } = parseArgs({
  options: {
    json: { type: "boolean" },
    mode: { type: "string" },
    count: { type: "boolean" },
    runs: { type: "string", default: "3" },
  },
}).values;
const measured = count
  ? countConquest()
  : mode === undefined
    ? benchConquest(Number(runs))
    : benchMode(mode, Number(runs));
const figures = Object.fromEntries(
  Object.entries(measured).map(([name, value]) => [name, Number(value.toPrecision(4))]),
);
if (json) console.log(JSON.stringify(count ? figures : { runtime: "mono", ...figures }));
else {
  for (const [name, value] of Object.entries(figures)) {
    const target = TARGETS[name];
    const verdict = target === undefined ? "" : `at most ${target}: ${value <= target ? "met" : "MISSED"}`;
    console.log(`${name.padEnd(24)}${`${value}`.padStart(9)}  ${verdict}`.trimEnd());
  }
}
