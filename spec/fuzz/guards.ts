// The specs that every mode runs on its probe. `npm run fuzz` runs the same for longer.
import type { Kinds } from "../../src/engine/game";
import { compareAtTable, monkeyAt } from "./at-table";
import { huntLeaks } from "./leaks";
import { fuzzOnNode } from "./node";
import type { Probe } from "./probe";

export interface Effort {
  games: number;
  /** About one answer in so many is followed by a leak test. */
  spacing: number;
  /** Games of the leak test, and of the run through the built save. */
  watched?: number;
}

export function describeGuards<K extends Kinds>(probe: Probe<K>, { games, spacing, watched = 2 }: Effort): void {
  const { mode } = probe;
  const seeds = (count: number): number[] => Array.from({ length: count }, (_, at) => at + 1);

  describe(`${mode.rules.mode} under the fuzzer`, () => {
    it.each(seeds(games))("keeps its promises in game %i", (seed) => {
      expect(fuzzOnNode(probe, seed).answers).toBeGreaterThan(0);
    });

    it("stands random clicks and reloads in the built save", () => {
      let moments = 0;
      for (const seed of seeds(watched)) {
        let answers = 0;
        fuzzOnNode(probe, seed, ({ session }) => {
          if (answers++ % (3 * spacing) !== seed % spacing) return;
          monkeyAt(mode, session, seed);
          moments++;
        });
      }
      expect(moments).toBeGreaterThan(1);
    });

    it("looks the same to rivals and spectators whatever one side's secrets are", () => {
      let twins = 0;
      const counts = seeds(watched).map((seed) =>
        huntLeaks(probe, seed, spacing, (pair) => twins++ % 5 === 0 && compareAtTable(mode, pair)),
      );
      expect(twins).toBeGreaterThan(2);
      if (probe.unnoticed) expect(counts.some(({ unnoticed }) => unnoticed > 0)).toBe(true);
    });
  });
}
