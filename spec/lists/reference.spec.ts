// The tables and the reader against the reference, which lies outside the repository. `npm run cards` names each miss.
import { describe, expect, it } from "@jest/globals";
import { coverageOf } from "../../scripts/cards/coverage";
import { XWING2 } from "../../scripts/cards/layouts";
import { FILES, hasReference, REFERENCE } from "../../scripts/cards/reference";
import { sweep } from "../../scripts/cards/sweep";
import { SUITES, type Trial } from "../../scripts/cards/trials";
import { lookUp, sourceOf } from "../../src/lists/catalogue/catalogue";
import { keyOf } from "../../src/lists/names";

const withReference = hasReference() ? describe : describe.skip;
if (!hasReference()) console.warn(`Skipped: the card tables are not measured, since ${REFERENCE} is absent.`);

/** `npm run cards` tries every card. Here it is every card with a namesake or a second spelling, and one in ten others. */
function isWorthTrying({ units, edition }: Trial, index: number): boolean {
  const source = sourceOf(edition);
  const cards = units.flatMap((unit) => [unit, ...unit.upgrades]).map(({ name }) => keyOf(name));
  const rows = (key: string) => [...lookUp(source, "units", key), ...lookUp(source, "upgrades", key)];
  return index % 10 === 0 || cards.some((key) => rows(key).length !== 1);
}

withReference("the reference", () => {
  it.each(FILES)("has 99%% or more of %s in our tables", (file) => {
    const { rows, misses } = coverageOf(file);
    expect(misses.length).toBeLessThanOrEqual(rows / 100);
  });

  it.each(Object.keys(SUITES))("goes through every layout of %s, and no card comes out wrong in silence", (game) => {
    const trials = SUITES[game].trials().filter(isWorthTrying);
    for (const [name, layout] of Object.entries(SUITES[game].layouts)) {
      const { right, guessed, wrong } = sweep(trials, name, layout);
      expect({ name, wrong }).toEqual({ name, wrong: [] });
      expect(right).toBeGreaterThan(guessed.length);
    }
  });
});

describe("the measure", () => {
  const luke = { id: "lukeskywalker", faction: "rebel", standard_loadout: "no", cost_legacy: "59", cost_20: "6" };
  const row = { ...luke, cost_50: "14", limited_legacy: "1", limited_20: "1", limited_50: "1" };

  it("counts a missing card and each kind of wrong fact as a miss", () => {
    const changes = [{}, { id: "newcomer" }, { faction: "scum" }, { cost_50: "13" }, { limited_20: "0" }];
    const rows = changes.map((change) => ({ ...row, ...change }));
    expect(coverageOf("xwing2-pilots", rows).misses).toEqual([
      "newcomer: missing",
      "lukeskywalker: faction is rebel, not scum",
      "lukeskywalker: cost in xwing-2.5-50 is 14, not 13",
      "lukeskywalker: named in xwing-2.5-20 is true, not false",
    ]);
  });

  it("counts a card that comes out as another as wrong", () => {
    const units = [{ name: "Biggs Darklighter", id: "biggsdarklighter", cost: 5, total: 5, upgrades: [] }];
    const trial = (id: string): Trial => ({ edition: "xwing-2.5-20", faction: "rebel", units, exported: id });
    const { right, wrong } = sweep([trial("biggsdarklighter"), trial("lukeskywalker")], "XWS", XWING2.XWS);
    expect([right, wrong.length]).toEqual([1, 1]);
  });
});
