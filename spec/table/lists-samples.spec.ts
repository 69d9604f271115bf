import { present } from "../../src/lib/collections";
import { readJson } from "../../src/lib/json-read";
import { keysOf } from "../../src/lib/native";
import { lowered } from "../../src/lib/text";
import { difference } from "../../src/lists/change";
import { EDITION_IDS, EDITIONS, type EditionId } from "../../src/lists/editions";
import { factionNamed } from "../../src/lists/factions";
import type { List } from "../../src/lists/list";
import { readFor } from "../../src/lists/read/read";
import { exportRoster } from "../../src/lists/write/write";
import { describe, expect, itWithSamples, sample } from "./harness";
import { listOf, namedAmong, rosterOf, summary, valueOf } from "./lists-kit";

interface Expected {
  game: string;
  edition?: string;
  faction: string;
  count: number;
  squadrons?: number;
  points?: number;
  pointsEach?: number[];
  uniques: string[];
  uniqueUpgrades: string[];
}

function eachSample(check: (text: string, expected: Expected, name: string) => void): void {
  const { files } = valueOf(readJson(sample("expected.json"))) as unknown as { files: Record<string, Expected> };
  expect(keysOf(files).length).toBeGreaterThan(20);
  for (const name of keysOf(files)) check(sample(name), files[name], name);
}

function editionOf({ game, edition }: Expected): EditionId {
  const id = game === "armada" ? game : `${game}-${edition ?? "800"}`;
  return present(
    EDITION_IDS.find((known) => known === id),
    id,
  );
}

function essence(name: string, list: List): object {
  const { game, edition, factions, points, units } = list;
  return { name, game, edition, factions, points, units: summary(units), named: namedAmong(units) };
}

const DISGUISES: [string, (text: string) => string][] = [
  ["a byte-order mark, CRLF and tabs", (text) => `\ufeff${text.replaceAll("\n", "\t\r\n").replaceAll("  ", "\t")}`],
  [
    "a code fence amid chat",
    (text) => `Hi, here's my list {finally}:\n\`\`\`text\n${text}\n\`\`\`\nI won (3) games, see you at 10`,
  ],
  ["a title and a link", (text) => `Tuesday Night Special\n\n${text}\n\nhttps://example.com/?f=Rebel&d=v4`],
  ["a forum's quote marks", (text) => `> ${text.replaceAll("\n", "\n> ")}`],
  ["blank lines added", (text) => text.replaceAll("\n", "\n\n")],
  ["blank lines removed", (text) => text.replaceAll("\n\n", "\n")],
  ["curly quotes and hard spaces", (text) => text.replaceAll('"', "”").replaceAll("'", "’").replaceAll(" ", "\u00a0")],
];

describe("the real samples", () => {
  itWithSamples("give the values of expected.json", () => {
    eachSample((text, expected, name) => {
      const { game, edition, factions, points, units } = listOf(text);
      const squadrons = units.filter((unit) => unit.squadron === true).length;
      expect({
        name,
        game: game as string,
        // The file does not always say which edition it was built for, but never says a wrong one.
        edition: edition ?? expected.edition,
        faction: factions[0],
        count: units.length - squadrons,
        squadrons,
        points,
        pointsEach: units.filter((unit) => unit.points !== undefined).map((unit) => unit.points ?? 0),
        uniques: namedAmong(units),
        uniqueUpgrades: namedAmong(units.flatMap((unit) => [...unit.upgrades])),
      }).toEqual({
        name,
        game: expected.game,
        edition: expected.edition,
        faction: present(factionNamed(expected.faction), expected.faction),
        count: expected.count,
        squadrons: expected.squadrons ?? 0,
        points: expected.points,
        pointsEach: expected.pointsEach ?? [],
        uniques: expected.uniques,
        uniqueUpgrades: expected.uniqueUpgrades,
      });
    });
  });

  for (const [title, disguise] of DISGUISES) {
    itWithSamples(`read the same with ${title}`, () => {
      eachSample((text, _, name) => expect(essence(name, listOf(disguise(text)))).toEqual(essence(name, listOf(text))));
    });
  }

  itWithSamples("read the same in lower case and with accents, where they are text", () => {
    eachSample((text, _, name) => {
      const disguised = lowered(text).replaceAll("ke", "ké").replaceAll("va", "vÄ");
      if (name.endsWith(".txt")) expect(essence(name, listOf(disguised))).toEqual(essence(name, listOf(text)));
    });
  });

  itWithSamples("become rosters with a cost on every unit that add up to the total", () => {
    eachSample((text, expected, name) => {
      const costs = rosterOf(editionOf(expected), text).units.map((unit) => unit.points);
      expect(Math.min(999, ...costs)).toBeGreaterThan(0);
      const total = costs.reduce((sum, cost) => sum + cost, 0);
      expect({ name, total }).toEqual({ name, total: expected.points ?? total });
    });
  });

  itWithSamples("are refused by a campaign of another game, or another X-Wing edition (G11.3)", () => {
    eachSample((text, expected, name) => {
      const own = editionOf(expected);
      const others = EDITION_IDS.filter((id) =>
        expected.game === "xwing" ? id !== own : EDITIONS[id].game !== expected.game,
      );
      // Text without costs fits any 2.x scale.
      const wrong = others.filter((id) => expected.points !== undefined || !id.startsWith("xwing-2"));
      expect({ name, takers: wrong.filter((id) => readFor(text, [id]).ok) }).toEqual({ name, takers: [] });
    });
  });

  itWithSamples("come back unchanged from their table's format", () => {
    eachSample((text, expected, name) => {
      const edition = editionOf(expected);
      const roster = rosterOf(edition, text);
      const back = rosterOf(edition, exportRoster(roster, edition, "Force #1").text);
      const { changed, removed, added } = difference(roster.units, back.units);
      expect({ name, changed, removed, added }).toEqual({ name, changed: [], removed: [], added: [] });
      expect(back.decks).toEqual(roster.decks);
    });
  });
});
