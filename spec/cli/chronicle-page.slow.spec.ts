import { pathToFileURL } from "node:url";
import { chronicleOf } from "../../scripts/chronicle/chronicle";
import { probedModes, probeOf } from "../../scripts/fuzz/probes";
import { launchChromium } from "../../scripts/preview/chromium";
import type { Kinds } from "../../src/engine/game";
import { PUBLIC } from "../../src/engine/prompt";
import type { Session } from "../../src/engine/session";
import { campaign } from "../conquest/kit";
import { fuzzOnNode } from "../fuzz/node";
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
const box = new Sandbox();

it("the chronicle gives a page for every mode that replays, fits a phone, fetches nothing and keeps names as text", async () => {
  const war = campaign().until("2 light transactions");
  // Names are tidied as they come in, and the page must not depend on that.
  war.arrange({ settings: { ...war.session.state.world.settings, name: HOSTILE } });
  box.write("story.html", chronicleOf(war.session as unknown as Session<Kinds>, PUBLIC));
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
