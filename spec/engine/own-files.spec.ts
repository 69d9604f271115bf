// Whatever a mode's set-up panel exports, it takes back.
import { drawn, roll, seeded, type Dice } from "../../src/engine/dice";
import { HOST, type Answer, type Question } from "../../src/engine/prompt";
import type { Session } from "../../src/engine/session";
import { newCandor } from "../../src/modes/candor/candor";
import * as candor from "../../src/modes/candor/setup/campaign-file";
import { newCloneWars } from "../../src/modes/clone-wars/clone-wars";
import * as cloneWars from "../../src/modes/clone-wars/setup/campaign-file";
import { newConquest } from "../../src/modes/conquest/conquest";
import * as conquest from "../../src/modes/conquest/setup/campaign-file";
import { fairGalaxy } from "../../src/modes/conquest/setup/galaxies";
import { DEFAULT_SETTINGS } from "../../src/modes/conquest/setup/settings";
import { writeSettings } from "../../src/modes/skirmish/setup/campaign-file";
import { newSkirmish } from "../../src/modes/skirmish/skirmish";

const TEXTS = [
  ...["0", "1", "3", "8", "100", "200", "true", "off", "xwing-2.0", "armada", "dominion", "tiles", "rebels"],
  ...[
    'The "Maw"',
    "a\\b",
    "{x}",
    "[1]",
    "// Köln",
    "Хот 😀",
    "“Echo”",
    "<b>Bold</b>",
    "Points held: 2",
    "2 vp vp",
    "convoy",
  ],
];

function anyAnswer(question: Question, dice: Dice): Answer {
  if (question.kind === "text") return { text: drawn(dice, TEXTS) };
  if (question.kind === "amounts")
    return { amounts: question.amounts.map(({ least, most }) => least + roll(dice, Math.min(most - least, 40) + 1)) };
  if (question.kind === "form")
    return { fields: Object.fromEntries(question.fields.map(({ id, question: own }) => [id, anyAnswer(own, dice)])) };
  return question.options.length === 0 ? {} : { pick: drawn(dice, question.options).id };
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any
type Mode = [name: string, start: () => Session<any>, write: (settings: any) => string, paste: string];

const MODES: Mode[] = [
  ["conquest", newConquest, conquest.writeCampaign, "design:file"],
  ["candor", newCandor, candor.writeCampaign, "design:file"],
  ["clone-wars", newCloneWars, cloneWars.writeCampaign, "file:design"],
  ["skirmish", newSkirmish, writeSettings, "design:file"],
];

describe.each(MODES)("the file that %s's set-up exports", (_name, start, write, paste) => {
  it("is taken back the same after any edits", () => {
    const dice = seeded([7]);
    const files = new Set<string>();
    for (let game = 0; game < 12; game++) {
      const session = start();
      session.seed([game]);
      for (let edits = 0; edits < 40; edits++) {
        const { id, question } = drawn(
          dice,
          session.view(HOST).prompts.filter((prompt) => prompt.id.includes("design") && !prompt.awaited),
        );
        session.answer(HOST, id, { ...anyAnswer(question, dice), confirmed: true });
        const text = write(session.state.world.settings);
        if (files.has(text)) continue;
        files.add(text);
        const other = start();
        expect([other.answer(HOST, paste, { text }), text]).toMatchObject([{ ok: true }, text]);
        expect(JSON.parse(write(other.state.world.settings))).toEqual(JSON.parse(text));
      }
    }
    expect(files.size).toBeGreaterThan(10);
  });
});

describe("a galaxy's own file", () => {
  it("is taken back half built, and the war cannot start on it (G1.3)", () => {
    const text = conquest.writeCampaign({ ...DEFAULT_SETTINGS, lanes: [] });
    const session = newConquest();
    expect(session.answer(HOST, "design:file", { text }).ok).toBe(true);
    expect(session.answer(HOST, "design", { pick: "quick" })).toMatchObject({
      reason: expect.stringContaining("cut off"),
    });
    expect(conquest.readCampaign(text).ok).toBe(false);
  });

  it("is taken back with every text at its limit", () => {
    const galaxy = fairGalaxy(60, seeded([1]));
    const long = (length: number, at = 0) => `${at}`.padEnd(length, "x");
    const names = new Map(galaxy.planets.map(({ name }, at) => [name, long(24, at)]));
    const named = (name: string) => names.get(name)!;
    const all = [...names.values()];
    const text = conquest.writeCampaign({
      ...DEFAULT_SETTINGS,
      planets: galaxy.planets.map((planet) => ({
        ...planet,
        ...{ name: named(planet.name), space: long(40), ground: long(40), conditions: long(200) },
      })),
      lanes: [1, 2, 3].flatMap((step) => all.map((name, at) => [name, all[(at + step) % 60]] as const)),
      homes: { light: all[0], dark: all[30] },
      missions: all.slice(0, 20).map((_name, at) => ({
        ...{ name: long(40, at), text: long(600), deathMatch: false },
        scoring: Array(6).fill({ points: -99, text: long(40) }),
      })),
    });
    expect(newConquest().answer(HOST, "design:file", { text })).toMatchObject({ ok: true });
  });
});
