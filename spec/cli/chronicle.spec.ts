import { readFileSync } from "node:fs";
import { buildSave } from "../../scripts/build/save";
import { chronicleOf, storyOf } from "../../scripts/chronicle/chronicle";
import type { Kinds } from "../../src/engine/game";
import { GM, PUBLIC } from "../../src/engine/prompt";
import type { Session } from "../../src/engine/session";
import { veteranName } from "../../src/modes/conquest/rules/service-record";
import { campaign } from "../conquest/kit";
import { fuzzOnNode } from "../fuzz/node";
import { PROBE } from "../fuzz/probes/conquest";
import { Sandbox } from "./sandbox";

const HOSTILE = '</script><b id="x">&amp;';
const any = (session: object) => session as Session<Kinds>;

describe("a Conquest's story", () => {
  // Every fourth seed has a game master who corrects things and goes back.
  const games = [1, 2, 4, 8, 12, 16, 20, 24].map((seed) => fuzzOnNode(PROBE, seed).referee.session);

  it("ends on the real map, with every battle and every fallen pilot, whatever was taken back", () => {
    for (const session of games) {
      const { holdings, forces, dead, round, battleCount, battles, records = [] } = session.state.world;
      const { chapters, fallen } = storyOf(any(session), PUBLIC);
      const { owners, tokens } = chapters.at(-1)!;
      expect(chapters).toHaveLength(round + 1);
      expect(owners.map(({ place, camp }) => place + camp).sort()).toEqual(
        holdings.map(({ planet, owner }) => planet + owner).sort(),
      );
      expect(tokens.map(({ name, place }) => name.split(",")[0] + place).sort()).toEqual(
        forces.map(({ id, at }) => id + at).sort(),
      );
      const fought = chapters.flatMap((chapter) => chapter.battles);
      expect(fought).toHaveLength(battleCount - battles.filter(({ stage }) => stage === "preparing").length);
      expect(fought.every((clash) => clash.forces.every(({ units }) => units.length > 0))).toBe(true);
      const numbers = fought.map(({ number = 0 }) => number);
      expect(numbers).toEqual([...numbers].sort((a, b) => a - b));
      for (const { battles: own, events } of chapters) {
        const rolled = own.filter(({ number }) => events.some((line) => line.startsWith(`Battle ${number} is rolled`)));
        expect(own.filter((clash) => clash.rolled)).toEqual(rolled);
      }
      const ranked = records.filter(({ died, named, callsign }) => died !== undefined && !named && callsign);
      expect(fallen.map(({ name }) => name).sort()).toEqual(
        [...dead.map(({ name }) => name), ...ranked.map(veteranName)].sort(),
      );
    }
    expect(games.some((session) => /goes back to/.test(chronicleOf(any(session), PUBLIC)))).toBe(true);
  });

  it("begins with the neutrals that were dealt, although the log does not name them", () => {
    const war = campaign().until("2 light transactions");
    const { tokens } = storyOf(any(war.session), PUBLIC).chapters[0];
    const neutral = tokens.filter(({ camp }) => camp === undefined).map(({ place }) => place);
    expect(neutral.sort()).toEqual(["Endor", "Hoth", "Sullust", "Tatooine"]);
  });

  it("says where a pilot fell (G7.4)", () => {
    const { fallen, chapters } = storyOf(any(games[0]), PUBLIC);
    const battles = chapters.flatMap((chapter) => chapter.battles);
    expect(fallen.length).toBeGreaterThan(0);
    for (const { name, where } of fallen.filter((own) => own.where !== "Not in battle")) {
      expect(battles.find(({ outcome }) => outcome.includes(`${name} is dead.`))?.place).toBe(where);
    }
  });
});

describe("the chronicle verb", () => {
  const box = new Sandbox();
  const war = campaign().until("2 light transactions");
  // Names are tidied as they come in, and the page must not depend on that.
  war.arrange({ settings: { ...war.session.state.world.settings, name: HOSTILE } });
  box.write("war.json", buildSave({ session: any(war.session) }));
  const page = (...flags: string[]) => {
    box.run("chronicle", "war.json", "--out", "story.html", ...flags);
    return readFileSync(box.path("story.html"), "utf8");
  };

  it("holds a side's lists only for that side and the game master (G12.2)", () => {
    const holds = (html: string) => ["Wedge Antilles", "Academy Pilot"].map((name) => html.includes(name));
    expect([page(), page("--as", "Light"), page("--as", GM)].map(holds)).toEqual([
      [false, false],
      [true, false],
      [true, true],
    ]);
  });

  it("refuses an unknown reader, a campaign that has not begun, and to write over a save", () => {
    expect(box.refusal("chronicle", "war.json", "--as", "grey", "--out", "x.html")).toContain("light, dark, gm");
    expect(box.refusal("chronicle", box.write("new.json", buildSave()), "--out", "x.html")).toContain("not begun");
    expect(box.refusal("chronicle", "war.json", "--out", "war.json")).toContain("so it stays");
  });

  it("keeps names as text", () => {
    expect([page().includes(HOSTILE), page().includes("&#60;/script&#62;")]).toEqual([false, true]);
  });
});
