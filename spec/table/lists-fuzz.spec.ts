// Seeded, so that a failure repeats on every runtime.
import { readJson } from "../../src/lib/json-read";
import { writeJson } from "../../src/lib/json-write";
import { charAt, cut } from "../../src/lib/native";
import { readUnits, withUpgrade } from "../../src/lists/catalogue/recruits";
import { starters } from "../../src/lists/catalogue/starters";
import { EDITION_IDS, type EditionId } from "../../src/lists/editions";
import type { Roster } from "../../src/lists/list";
import { NAME_LIMIT } from "../../src/lists/names";
import { readFor } from "../../src/lists/read/read";
import { exportRoster } from "../../src/lists/write/write";
import { describe, expect, it, runtime } from "./harness";
import { cardsOf } from "./lists-kit";

const ROUNDS = { js: 3000, lua: 600, moonsharp: 100 }[runtime];

const WORDS = [
  ...'( ) [ ] { } + - -- , : = / | || x * ** " \\ % $ ^ ; > ` [b] [/b] [i] <br • × – “ é 😀 \ufeff \u0001'.split(" "),
  ..."0 1 3 -4 21 1.5 1e99 99999999999999999999 0x10 1,5 null true (0) (21) (-2) 2x 798/800 __proto__".split(" "),
  ...["\n", "\n", "\n", "\n - ", " ", " ", " + ", " / ", "\r\n", "\t", "Total:", "Points:", "Ship Cost:", "Commands:"],
  ...["Squadrons:", "Corps:", "Game: Legion", "Game: X-Wing", "Faction:", '"pilots":', '"units":', '"name":', '"id":'],
  ...["Luke Skywalker", "Darth Vader", "Rookie Pilot", "R2-D2", "C-3PO", "Stormtroopers", "CR90 Corvette A", "TIE/x1"],
];
const VALUES = [
  "null",
  "true",
  "0",
  "-3",
  "2.5",
  "1e99",
  '""',
  '"7"',
  '"<b>"',
  "[]",
  "{}",
  "[[1]]",
  '[{"name":{}}]',
  '{"a":[null]}',
];

class Dice {
  constructor(private seed: number) {}

  below(bound: number): number {
    this.seed = (this.seed * 48271) % 2147483647;
    return this.seed % bound;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }
}

function wordSalad(dice: Dice): string {
  let text = "";
  for (let left = dice.below(30); left > 0; left--) text += dice.pick(WORDS);
  return text;
}

function damaged(dice: Dice, whole: string): string {
  let text = whole;
  for (let left = 1 + dice.below(3); left > 0; left--) {
    const at = dice.below(text.length + 1);
    const lost = dice.pick([0, 0, 1, 8, text.length]);
    text = cut(text, 0, at) + (dice.below(2) === 0 ? dice.pick(WORDS) : "") + cut(text, at + lost, text.length);
  }
  return text;
}

/** Well-formed JSON in which any member may be of the wrong type. */
function misshapen(dice: Dice): string {
  const or = (sound: string): string => (dice.below(4) === 0 ? dice.pick(VALUES) : sound);
  const cards = (): string => or(`[${or('"r2d2"')},${or('"Force Push"')}]`);
  const name = `${dice.pick(['"id"', '"name"'])}:${or(dice.pick(['"lukeskywalker"', '"Darth Vader"', '"-"']))}`;
  const unit = `{${name},"ship":${or('"xwing"')},"points":${or("30")},"upgrades":${dice.pick([cards(), `{"amd":${cards()}}`])}}`;
  const units = `${dice.pick(['"pilots"', '"units"'])}:${or(`[${unit},${or(unit)}]`)}`;
  return `{"faction":${or('"rebel"')},"points":${or("60")},"commandCards":${cards()},"battlefieldDeck":${or(`{"objective":${cards()}}`)},${units}}`;
}

function isFitToShow(text: string): boolean {
  for (let i = 0; i < text.length; i++) {
    if (["<", ">", "[", "]", "{", "}", "\n"].includes(charAt(text, i))) return false;
  }
  return text.length <= NAME_LIMIT;
}

function faultOf(roster: Roster, edition: EditionId): string | undefined {
  const texts = cardsOf(roster.units).flatMap((card) => [card.name, card.named ?? "", card.id ?? ""]);
  const ships = roster.units.map((unit) => unit.ship ?? "");
  if (roster.units.length === 0) return "no units";
  if (roster.units.some((unit) => unit.points < 1 || unit.name === "")) return "a free or nameless unit";
  if (![roster.title, ...texts, ...ships].every((text) => isFitToShow(text))) return "unsafe text";
  // The save codec throws on a fraction.
  writeJson(roster);
  const { text } = exportRoster(roster, edition, "Force #1");
  return text.startsWith("{") && !readJson(text).ok ? "an export that is no JSON" : undefined;
}

function survives(seed: number, paste: (dice: Dice, edition: EditionId) => string): void {
  const dice = new Dice(seed);
  let accepted = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const edition = dice.pick(EDITION_IDS);
    const text = paste(dice, edition);
    const read = readFor(text, [edition, "xwing-1e", "legion-800"]);
    if (read.ok) accepted++;
    if (read.ok) for (const warning of read.value.warnings) expect(warning.length).toBeLessThan(1000);
    const fault = read.ok
      ? faultOf(read.value.roster, read.value.edition)
      : read.reason === ""
        ? "no reason"
        : undefined;
    expect({ text, fault }).toEqual({ text, fault: undefined });
  }
  // Otherwise the pastes never got past the first check.
  expect(accepted).toBeGreaterThan(ROUNDS / 20);
}

describe("no paste raises an error or yields an unsound roster", () => {
  it("among words and signs in any order", () => survives(11, (dice) => wordSalad(dice)));

  it("among damaged exports", () => {
    survives(23, (dice, edition) =>
      damaged(dice, exportRoster(dice.pick(starters(edition, "empire")), edition, "A").text),
    );
  });

  it("among JSON with members of the wrong type", () => survives(37, (dice) => misshapen(dice)));

  it("among typed units and upgrades", () => {
    const dice = new Dice(41);
    for (let round = 0; round < ROUNDS; round++) {
      const edition = dice.pick(EDITION_IDS);
      const [roster] = starters(edition, "empire");
      const text = wordSalad(dice);
      const typed = readUnits(text, edition, []);
      const upgraded = withUpgrade(roster.units[0], cut(text, 0, 20), edition);
      const units = [upgraded.ok ? upgraded.value : roster.units[0]].concat(typed.ok ? typed.value : []);
      expect({ text, fault: faultOf({ ...roster, units }, edition) }).toEqual({ text, fault: undefined });
    }
  });
});
