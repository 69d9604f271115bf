import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, describe, expect, it } from "@jest/globals";
import { catalogueSource } from "../../scripts/build/catalogue";
import { armadaRows, legionRows } from "../../scripts/build/catalogue-tables";
import { firstEditionRows } from "../../scripts/build/catalogue-xwing1";
import { secondEditionRows } from "../../scripts/build/catalogue-xwing2";
import { allUnits, sourceOf } from "../../src/lists/catalogue/catalogue";
import { readUnits, recruits, withUpgrade } from "../../src/lists/catalogue/recruits";
import { difference } from "../../src/lists/change";
import { EDITION_IDS } from "../../src/lists/editions";
import type { Faction } from "../../src/lists/list";
import { keyOf } from "../../src/lists/names";
import { exportRoster } from "../../src/lists/write/write";
import { rosterOf, valueOf } from "../table/lists-kit";

const FACTIONS: Faction[] = ["rebel", "resistance", "empire", "firstorder", "scum", "republic", "separatist"];

describe("the catalogues", () => {
  it("fit in 150 KB", () => {
    expect(Buffer.byteLength(catalogueSource())).toBeLessThan(150 * 1024);
  });

  it("hold every first-edition pilot", () => {
    expect(allUnits("xwing1")).toHaveLength(297);
  });

  it("spell each character one way", () => {
    for (const rows of [firstEditionRows(), secondEditionRows(), legionRows(), armadaRows()]) {
      const names = new Set(rows.filter((row) => row.flags.includes("named")).map((row) => row.character ?? row.name));
      const keys = [...names].map(keyOf);
      expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
    }
  });

  it.each(EDITION_IDS)("let every recruit of %s be written and read back as itself", (edition) => {
    for (const faction of FACTIONS) {
      // First-edition text names no ship, so a pilot who flies for both sides needs a wingman to show whose he is.
      const pool = recruits(edition, [faction]);
      // Nothing in that text tells the two Hans or the two Chewbaccas apart: same ship, same cost.
      for (const unit of pool.filter(({ id }) => id !== "hansolo-swx57" && id !== "chewbacca-swx57")) {
        const roster = { game: "xwing", title: "", factions: [faction], units: [pool[0], unit] } as const;
        const back = rosterOf(edition, exportRoster(roster, edition, "A").text);
        expect({ unit: unit.name, ...difference(roster.units, back.units) }).toMatchObject({
          unit: unit.name,
          removed: [],
        });
      }
    }
  });

  it.each([
    ["xwing-1e", firstEditionRows],
    ["xwing-2.0", secondEditionRows],
    ["legion-800", legionRows],
    ["armada", armadaRows],
  ] as const)("know every card of %s when it is typed", (edition, rows) => {
    const [holder] = recruits(edition, []);
    const lost = rows().filter(({ kind, name }) => {
      if (kind === "deck" || kind === "command") return false;
      const read = kind === "unit" ? readUnits(name, edition, []) : withUpgrade(holder, name, edition);
      return (
        !read.ok || [valueOf<unknown>(read)].flat().some((unit) => !JSON.stringify(unit).includes(JSON.stringify(name)))
      );
    });
    expect({ source: sourceOf(edition), lost: lost.map(({ name }) => name) }).toMatchObject({ lost: [] });
  });
});

describe("an xwing-data2 checkout", () => {
  const root = mkdtempSync(join(tmpdir(), "xwing-data2-"));
  afterAll(() => rmSync(root, { recursive: true }));

  function checkout(name: string, pilots: object[]): string {
    const ship = { name: "T-65 X-wing", size: "Small", faction: "rebelalliance", stats: [], pilots };
    const upgrade = {
      xws: "newtrick",
      limited: 0,
      sides: [{ title: "New Trick", type: "Talent" }],
      cost: { value: 2 },
    };
    const files = { "pilots/rebel-alliance/t-65.json": ship, "upgrades/talent.json": [upgrade] };
    for (const [file, content] of Object.entries(files)) {
      const path = join(root, name, "data", file);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, JSON.stringify(content));
    }
    return join(root, name);
  }

  const luke = { name: "Luke Skywalker", xws: "lukeskywalker", limited: 1, initiative: 5 };
  const rowOf = (id: string, folder?: string, kind = "unit") =>
    secondEditionRows(folder).find((row) => (row.id ?? keyOf(row.name)) === id && row.kind === kind);

  it("adds its cards, and its costs on the 20-point scale if it has loadouts", () => {
    const cadet = { name: "New Cadet", xws: "newcadet", limited: 0, initiative: 1, cost: 4, loadout: 2 };
    const folder = checkout("amg", [cadet, { ...luke, cost: 8, loadout: 24 }]);
    expect(rowOf("newcadet", folder)).toMatchObject({
      name: "New Cadet",
      factions: ["rebel"],
      costs: [36, 4, 9],
      lacking: [0, 2],
    });
    expect(rowOf("lukeskywalker", folder)?.costs).toEqual([rowOf("lukeskywalker")?.costs[0], 8, 14]);
    expect(rowOf("newtrick", folder, "upgrade")).toMatchObject({ kind: "upgrade", group: "talent" });
  });

  it("gives 50-point costs if it has loadouts and most of its pilots cost over 7", () => {
    const folder = checkout("xwa", [{ ...luke, cost: 15, loadout: 20 }]);
    expect(rowOf("lukeskywalker", folder)?.costs).toEqual([59, 6, 15]);
  });

  it("gives 2.0 costs if it has none", () => {
    expect(rowOf("lukeskywalker", checkout("legacy", [{ ...luke, cost: 70 }]))?.costs).toEqual([70, 6, 14]);
  });

  it("is refused by name when it is some other folder", () => {
    expect(() => secondEditionRows(root)).toThrow("XWING_DATA2 is no xwing-data2 checkout");
  });
});
