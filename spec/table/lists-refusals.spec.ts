import { NESTING_LIMIT } from "../../src/lib/json-read";
import { UNIT_LIMIT, UPGRADE_LIMIT } from "../../src/lists/read/draft";
import { LINE_LIMIT } from "../../src/lists/read/paste";
import { PASTE_LIMIT, readFor, readList } from "../../src/lists/read/read";
import { describe, expect, it } from "./harness";
import { listOf, reasonOf, valueOf } from "./lists-kit";

const CASES: [what: string, text: string, cause: string][] = [
  ["nothing", " \r\n\ufeff", "empty"],
  ["a builder's link", "https://yasb.app/?f=Rebel%20Alliance&d=v9ZhZ20Z4X", "link"],
  ["chat", "Sorry, I will send it tomorrow (2)", "No ship or unit"],
  ["upgrades without a ship", "Predator (3)\nEngine Upgrade (4)", "No ship or unit"],
  ["XWS without pilots", '{"faction":"rebel","pilots":[]}', "no pilots"],
  ["Legion JSON without units", '{"armyFaction":"rebel","units":{}}', "no units"],
  ["a pilot without a name", '{"faction":"rebel","pilots":[{"name":"rookiepilot"},{"points":4}]}', "Entry 2"],
  ["other JSON", '{"SaveName":"Chess"}', 'neither "pilots"'],
  ["JSON cut off among its pilots", '{"faction":"rebel","pilots":[{"name":"rookiepilot"},{"na', "cut off"],
  ["two lists", '{"pilots":[{"id":"a"}]}\n{"pilots":[{"id":"b"}]}', "several lists"],
  ["a negative cost", "Rookie Pilot (-21)", "below 0"],
  ["an absurd cost", "Rookie Pilot (99999999999999999999)", "over 2000"],
  ["too many characters", "Rookie Pilot (21)".padEnd(PASTE_LIMIT + 1), `${PASTE_LIMIT} characters`],
  ["too many lines", "a\n".repeat(LINE_LIMIT + 1), `${LINE_LIMIT} lines`],
  ["too many ships", `${UNIT_LIMIT + 1}x Academy Pilot`, `more than ${UNIT_LIMIT}`],
  ["too many upgrades", `Academy Pilot${" + Juke".repeat(UPGRADE_LIMIT + 1)}`, `more than ${UPGRADE_LIMIT} upgrades`],
  ["deep nesting in a list", `{"pilots":${"[".repeat(5000)}`, `nested more than ${NESTING_LIMIT}`],
  ["deep nesting alone", "[".repeat(5000), `nested more than ${NESTING_LIMIT}`],
];

describe("a paste is refused, with the cause, for", () => {
  for (const [what, text, cause] of CASES) it(what, () => expect(reasonOf(readList(text))).toContain(cause));
});

describe("a campaign's editions (G11.3)", () => {
  it("pick the one that the paste is for", () => {
    const editionOf = (text: string): string => valueOf(readFor(text, ["armada", "legion-1000"])).edition;
    expect(editionOf("Luke Skywalker (120)")).toBe("legion-1000");
    expect(editionOf("Luke Skywalker (20)")).toBe("armada");
  });

  it("refuse another game, saying what it looks like and what to do", () => {
    expect(reasonOf(readFor("CR90 Corvette A (44)", ["xwing-1e", "legion-800"]))).toBe(
      "This looks like a list for Armada. Build one for X-Wing first edition or Legion at 800 points and paste that.",
    );
  });

  it("refuse another edition of the same game", () => {
    const reason = reasonOf(readFor("Luke Skywalker (6)\nRed Squadron Veteran (5)", ["xwing-2.0", "legion-800"]));
    expect(reason).toBe("This looks like a list for X-Wing 2.5 at 20 points. Build one for X-Wing 2.0 and paste that.");
    expect(reasonOf(readFor("44/800\nStormtroopers (44)", ["legion-1000"]))).toContain("Legion at 800 points");
  });

  it("take a small enough army from a builder that only knows 1000 points", () => {
    expect(valueOf(readFor("42/1000\nStormtroopers (42)", ["legion-800"])).edition).toBe("legion-800");
  });
});

describe("text from a paste", () => {
  it("loses its markup and its excess length", () => {
    const long = "word ".repeat(200);
    const { title, units } = listOf(`{"name":"<b>[ff0000]Red\\n{x}","pilots":[{"name":"${long}","ship":"<i>"}]}`);
    expect(title).toBe("(b)(ff0000)Red (x)");
    expect(units[0].name.length).toBeLessThan(61);
    expect(units[0].ship).toBe("(i)");
  });

  it("may hold curly quotes inside JSON", () => {
    expect(listOf('{"name":"The “A” Team","pilots":[{"name":"rookiepilot"}]}').title).toBe('The "A" Team');
  });
});
