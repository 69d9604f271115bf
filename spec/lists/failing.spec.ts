// Small pastes that were once read or exported wrongly, each with its right values in failing/expected.json.
import { describe, expect, it } from "@jest/globals";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { listCommand } from "../../scripts/commands/list";
import type { EditionId } from "../../src/lists/editions";
import { reasonOf, valueOf } from "../table/lists-kit";

interface Expected {
  edition: EditionId;
  game: string;
  count: number;
  points?: number;
  factions: string[];
  named: number;
  exportHas?: string[];
  exportLacks?: string[];
  /** A refusal will do, if it gives the true reason. */
  refusalIsFine?: boolean;
}

const fixture = (name: string): string => readFileSync(join(__dirname, "failing", name), "utf8");
const { files } = JSON.parse(fixture("expected.json")) as { files: Record<string, Expected> };
const GERMAN = "13-yasb-german.txt";

describe("a paste that was once misread", () => {
  it.each(Object.keys(files).filter((name) => name !== GERMAN))("%s gives its right values", (name) => {
    const { edition, exportHas = [], exportLacks = [], game, count, points, factions, named } = files[name];
    const read = JSON.parse(valueOf(listCommand(fixture(name), true, edition))) as {
      units: { unique: boolean }[];
      export: { text: string };
    };
    const uniques = read.units.filter((unit) => unit.unique);
    const total = points === undefined ? {} : { points };
    expect({ ...read, count: read.units.length, named: uniques.length }).toMatchObject({
      game,
      count,
      factions,
      named,
      ...total,
    });
    for (const part of exportHas) expect(read.export.text).toContain(part);
    for (const part of exportLacks) expect(read.export.text).not.toContain(part);
  });

  it("is refused for its language when it is in German, which its expected value allows", () => {
    expect(files[GERMAN].refusalIsFine).toBe(true);
    expect(reasonOf(listCommand(fixture(GERMAN), true, files[GERMAN].edition))).toMatch(/another language.*XWS/);
  });
});
