// node scripts/test.js RUNNERS [FILTER...], where RUNNERS is a comma-separated list of jest, lua and moonsharp.
// `node scripts/test.js total` adds up the runs that build/results holds.
const { spawnSync } = require("node:child_process");
const { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } = require("node:fs");
const { join, resolve } = require("node:path");
const { ensurePackages, ensurePrograms } = require("./install");

const ROOT = resolve(__dirname, "..");
const RESULTS = join(ROOT, "build", "results");

/** @typedef {{passed: number, failed: number, skipped: number}} Counts */

/** @type {Record<string, string[]>} */
const PROGRAMS = { jest: ["chromium"], lua: ["lua5.2", "lua-busted"], moonsharp: [] };

/** @type {(...args: string[]) => boolean} */
const node = (...args) => spawnSync(process.execPath, args, { cwd: ROOT, stdio: "inherit" }).status === 0;

/** @type {(file: string, filters: string[]) => boolean} */
function jest(file, filters) {
  // The slow specs run only when a filter names them, as `npm run test:slow` does.
  const chosen = filters.length > 0 ? filters : ["--testPathIgnorePatterns=\\.slow\\.spec\\.ts$"];
  // Each spec file runs in a context of its own, for which optimizing anew costs more than it gains.
  const passed = node("--no-opt", require.resolve("jest/bin/jest"), "--json", `--outputFile=${file}`, ...chosen);
  if (!existsSync(file)) return false;
  const report = JSON.parse(readFileSync(file, "utf8"));
  const failed = report.numFailedTests + report.numRuntimeErrorTestSuites;
  writeFileSync(file, JSON.stringify({ passed: report.numPassedTests, failed, skipped: report.numPendingTests }));
  return passed;
}

/** @type {(runner: string, filters: string[]) => Counts} */
function run(runner, filters) {
  const file = join(RESULTS, `${runner}.json`);
  rmSync(file, { force: true });
  const passed =
    runner === "jest" ? jest(file, filters) : node("--import=tsx", "scripts/specs/run.ts", runner, file, ...filters);
  /** @type {Counts} */
  const counts = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : { passed: 0, failed: 0, skipped: 0 };
  // A runner that crashed has failed, whatever it had counted.
  if (!passed) counts.failed ||= 1;
  writeFileSync(file, JSON.stringify(counts));
  return counts;
}

/** @type {(runs: [string, Counts][]) => void} */
function report(runs) {
  console.log();
  for (const [name, { passed, failed, skipped }] of runs) {
    console.log(`${name}: passed ${passed}, failed ${failed}, skipped ${skipped}`);
  }
  /** @type {(key: keyof Counts) => number} */
  const total = (key) => runs.reduce((sum, [, counts]) => sum + counts[key], 0);
  console.log(`${total("passed")} passed, ${total("failed")} failed`);
  process.exitCode = total("failed") > 0 || total("passed") === 0 ? 1 : 0;
}

const [wanted = "", ...filters] = process.argv.slice(2);
const runners = wanted.split(",");
mkdirSync(RESULTS, { recursive: true });
if (wanted === "total") {
  report(
    readdirSync(RESULTS).map((name) => [
      name.replace(".json", ""),
      JSON.parse(readFileSync(join(RESULTS, name), "utf8")),
    ]),
  );
} else if (runners.every((runner) => Object.hasOwn(PROGRAMS, runner))) {
  ensurePackages();
  ensurePrograms(runners.flatMap((runner) => PROGRAMS[runner]));
  // A whole run needs every script, and jest's workers would each compile them.
  const preparations = filters.length === 0 ? ["generate", "compile"] : ["generate"];
  if (!preparations.every((script) => node("--import=tsx", `scripts/${script}.ts`))) process.exit(1);
  report(runners.map((runner) => [runner, run(runner, filters)]));
} else {
  console.error("usage: node scripts/test.js jest,lua,moonsharp [FILTER...]");
  process.exitCode = 2;
}
