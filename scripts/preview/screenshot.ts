import type { Person } from "../../src/testing/standin/person";
import type { Table } from "../../src/testing/standin/table";
import { writeWhole } from "../build/store";
import { launchChromium } from "./chromium";
import { stillPage } from "./page";
import type { Camera, Report } from "./report";

export interface ScreenshotOptions {
  width?: number;
  height?: number;
  /** By default where a script has pointed the camera. */
  view?: Camera;
  /** Draws the board in flat shapes, without WebGL. That is much quicker. */
  flat?: boolean;
}

/** Writes a PNG of the screen of a person, or of whoever has that colour, and says what in it cannot be read. */
export async function screenshot(
  table: Table,
  who: Person | string,
  file: string,
  options: ScreenshotOptions = {},
): Promise<Report> {
  const { width = 1920, height = 1080, view, flat = false } = options;
  const person = table.people().find((each) => each === who || each.color === who);
  if (person === undefined) throw new Error(`${typeof who === "string" ? who : who.name} is not at this table.`);
  const content = stillPage(person, view);

  const browser = await launchChromium(!flat);
  try {
    const page = await browser.newPage({ viewport: { width, height } });
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.setContent(content);
    if (errors.length > 0) throw errors[0];
    const report = await page.evaluate<Report>("report()");
    writeWhole(file, await page.screenshot({ timeout: 120_000 }));
    return report;
  } finally {
    await browser.close();
  }
}
