// Draws each screen of a walk, in one page.
import type { Page } from "playwright-core";
import type { Sight } from "../../src/testing/standin/viewer";
import { launchChromium } from "./chromium";
import { addressesIn, inlined } from "./files";
import { blankPage } from "./page";
import { type Moment, type Report, SCREEN } from "./report";
import { type Screen, screens } from "./walk";

export interface Drawn extends Report {
  name: string;
}

/** "words" is enough for the report. "flat" is a quick picture, and "solid" the whole one, by WebGL. */
export type Detail = "words" | "flat" | "solid";

function wordsOf(sight: Sight): Sight {
  return {
    ...sight,
    lines: [],
    messages: [],
    notebook: [],
    pieces: sight.pieces.map((own) => ({ ...own, lines: [] })),
  };
}

export async function drawScreens(
  each?: (drawn: Drawn, page: Page) => Promise<void>,
  walk: Iterable<Screen> = screens(),
  detail: Detail = each ? "flat" : "words",
): Promise<Drawn[]> {
  const browser = await launchChromium(detail === "solid");
  try {
    const page = await browser.newPage({ viewport: SCREEN });
    page.setDefaultTimeout(120_000);
    await page.setContent(blankPage());
    const sent = new Set<string>();
    const all: Drawn[] = [];
    for (const { name, person, view } of walk) {
      const sight = detail === "words" ? wordsOf(person.look()) : person.look();
      const needed = detail === "words" ? [] : addressesIn(detail === "solid" ? sight : sight.panels[0]);
      const moment: Moment = { sight, view, files: inlined(needed.filter((address) => !sent.has(address))) };
      for (const address of needed) sent.add(address);
      const report = await page.evaluate<Report>(`show(${JSON.stringify(JSON.stringify(moment))}), report()`);
      all.push({ name, ...report });
      await each?.({ name, ...report }, page);
    }
    return all;
  } finally {
    await browser.close();
  }
}
