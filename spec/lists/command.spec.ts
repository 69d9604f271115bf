import { describe, expect, it } from "@jest/globals";
import fc from "fast-check";
import { listCommand } from "../../scripts/commands/list";
import { reasonOf, valueOf } from "../table/lists-kit";

describe("the list verb", () => {
  it("prints one JSON entry a copy", () => {
    expect(JSON.parse(valueOf(listCommand("Luke Skywalker + R2-D2 (32)\n2x Rookie Pilot (21)", true)))).toMatchObject({
      game: "xwing",
      points: 74,
      units: [
        { name: "Luke Skywalker", points: 32, unique: true },
        { name: "Rookie Pilot", points: 21, unique: false },
        { name: "Rookie Pilot", points: 21, unique: false },
      ],
    });
  });

  it("prints null for points that cannot be known", () => {
    const read: unknown = JSON.parse(valueOf(listCommand('{"armyFaction":"empire","units":[{"name":"AT-ST"}]}', true)));
    expect(read).toMatchObject({ game: "legion", points: null, units: [{ points: null }] });
  });

  it("prints the list and its warnings for a person", () => {
    expect(valueOf(listCommand("Wedge Antilles + Lucky Dice (31)", false)).split("\n")).toEqual([
      "X-Wing 1e, Rebel Alliance, 31 points",
      "  31  *Wedge Antilles [X-wing] + Lucky Dice",
      "* named",
      "Warning: Upgrades not in the catalogue, kept as written: Lucky Dice.",
    ]);
  });

  it("passes a refusal on", () => {
    expect(reasonOf(listCommand("https://example.com/list/1", true))).toContain("link");
  });

  it("answers any text and any JSON with units or a reason", () => {
    const member = fc.constantFrom("pilots", "units", "name", "id", "upgrades", "points", "faction", "constructor");
    const record = <T>(value: fc.Arbitrary<T>) => fc.dictionary(member, value, { maxKeys: 4 });
    const leaf = fc.jsonValue({ maxDepth: 1 });
    const json = record(fc.oneof(leaf, fc.array(record(leaf), { maxLength: 3 })));
    const pastes = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.string().map((text) => `Rookie Pilot ${text}`),
      json.map((value) => JSON.stringify(value)),
    );
    const property = fc.property(pastes, (text) => {
      const read = listCommand(text, true);
      expect(
        read.ok ? (JSON.parse(read.value) as { units: unknown[] }).units.length : read.reason.length,
      ).toBeGreaterThan(0);
    });
    fc.assert(property, { seed: 1977, numRuns: 1000 });
  });
});
