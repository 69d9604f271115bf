// Draws each screen of the walk at each size, in one browser.
import type { Page } from "playwright-core";
import type { Person } from "../../src/testing/standin/person";
import { launchChromium } from "./chromium";
import { stillPage } from "./page";
import type { Report } from "./report";
import { screens } from "./walk";

export const SIZES = [
  { width: 1366, height: 768 },
  { width: 1920, height: 1080 },
];

export interface Drawn extends Report {
  name: string;
  width: number;
}

export async function drawScreens(
  each?: (drawn: Drawn, page: Page) => Promise<void>,
  walk: Iterable<{ name: string; person: Person }> = screens(),
): Promise<Drawn[]> {
  const browser = await launchChromium();
  try {
    const pages = await Promise.all(SIZES.map((viewport) => browser.newPage({ viewport })));
    const all: Drawn[] = [];
    for (const { name, person } of walk) {
      const content = stillPage(person);
      for (const [at, page] of pages.entries()) {
        await page.goto("about:blank");
        await page.setContent(content);
        const drawn = { name, width: SIZES[at].width, ...(await page.evaluate<Report>("report()")) };
        all.push(drawn);
        await each?.(drawn, page);
      }
    }
    return all;
  } finally {
    await browser.close();
  }
}
