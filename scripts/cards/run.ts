// `npm run cards`: measures the card tables and the list reader against the reference. docs/lists.md explains it.
import { Command } from "commander";
import { coverageOf } from "./coverage";
import { FILES, hasReference, REFERENCE, rowsOf } from "./reference";
import { sweep } from "./sweep";
import { SUITES } from "./trials";

const LEAST_COVERAGE = 0.99;

const { from, guesses } = new Command("npm run cards --")
  .option("--from <folder>", "where the reference's files are", REFERENCE)
  .option("--guesses", "name each card that a layout leaves to a guess")
  .parse()
  .opts<{ from: string; guesses?: boolean }>();

function report(heading: string, details: string[], passed: boolean): void {
  console.log([heading, ...details.map((detail) => `    ${detail}`)].join("\n"));
  if (!passed) process.exitCode = 1;
}

if (!hasReference(from)) {
  report(`Nothing was measured: ${from} does not hold ${FILES.map((file) => `${file}.tsv`).join(", ")}.`, [], false);
} else {
  for (const file of FILES) {
    const { rows, misses } = coverageOf(file, rowsOf(file, from));
    const share = 1 - misses.length / rows;
    report(
      `${file}: ${rows - misses.length} of ${rows} (${(share * 100).toFixed(1)}%)`,
      misses,
      share >= LEAST_COVERAGE,
    );
  }
  for (const [game, suite] of Object.entries(SUITES)) {
    const trials = suite.trials(from);
    for (const [name, layout] of Object.entries(suite.layouts)) {
      const { right, guessed, wrong } = sweep(trials, name, layout);
      const heading = `${game}, ${name}: ${right} right, ${guessed.length} shown as guesses, ${wrong.length} wrong`;
      report(heading, guesses ? [...wrong, ...guessed] : wrong, wrong.length === 0);
    }
  }
}
