import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { buildSave } from "../../scripts/build/save";
import { chronicleOf, storyOf } from "../../scripts/chronicle/chronicle";
import { probedModes, probeOf } from "../../scripts/fuzz/probes";
import { launchChromium } from "../../scripts/preview/chromium";
import type { Kinds } from "../../src/engine/game";
import { GM, PUBLIC } from "../../src/engine/prompt";
import type { Session } from "../../src/engine/session";
import { veteranName } from "../../src/modes/conquest/rules/service-record";
import { campaign } from "../conquest/kit";
import { fuzzOnNode } from "../fuzz/node";
import { PROBE } from "../fuzz/probes/conquest";
import { Sandbox } from "./sandbox";

/** Every word of the page that lies on two lines. A hyphen is a fair place to break. */
const BROKEN_WORDS = `(() => {
  for (const details of document.querySelectorAll("details")) details.open = true;
  const broken = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = new Range();
  const wraps = () => new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
  while (texts.nextNode()) {
    range.selectNodeContents(texts.currentNode);
    for (const { 0: word, index } of wraps() ? texts.currentNode.data.matchAll(/\\p{L}{2,}/gu) : []) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (wraps()) broken.push(word);
    }
  }
  return broken;
})()`;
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

  it("gives a page for every mode that replays, fits a phone, fetches nothing and keeps names as text", async () => {
    page();
    const files = [...probedModes(), "league"].map((mode) =>
      box.write(`${mode}.html`, chronicleOf(fuzzOnNode(probeOf(mode), 1).referee.session, PUBLIC)),
    );
    const browser = await launchChromium();
    try {
      const tab = await browser.newPage({ viewport: { width: 360, height: 740 } });
      const troubles: string[] = [];
      tab.on("pageerror", ({ message }) => troubles.push(message));
      tab.on("request", (request) => /^(file|data):/.test(request.url()) || troubles.push(request.url()));
      for (const file of [...files, "story.html"]) {
        await tab.goto(pathToFileURL(box.path(file)).href);
        const overflow = await tab.evaluate(
          "document.documentElement.scrollWidth - document.documentElement.clientWidth",
        );
        expect([file, overflow]).toEqual([file, 0]);
        expect([file, await tab.evaluate(BROKEN_WORDS)]).toEqual([file, []]);
        expect(await tab.locator('[aria-label="Key"]').count()).toBe(1);
        await tab.locator("input[type=range]").press("Home");
        expect(await tab.locator("section:visible").getAttribute("data-round")).toBe("0");
      }
      expect([await tab.locator("h1").textContent(), await tab.locator("#x").count()]).toEqual([HOSTILE, 0]);
      expect(await tab.locator("output").textContent()).toBe("Set-up");
      // One drawing of each of the six planets.
      expect(await tab.locator("svg [data-round]:visible").count()).toBe(6);
      expect(troubles).toEqual([]);
    } finally {
      await browser.close();
    }
  });
});
