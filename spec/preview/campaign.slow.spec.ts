import { readFileSync } from "node:fs";
import type { Browser, Page } from "playwright-core";
import { buildSave, type SaveFile } from "../../scripts/build/save";
import { launchChromium } from "../../scripts/preview/chromium";
import { servePreview, type PreviewOptions } from "../../scripts/preview/server";
import { piece } from "../support/little-mod";

let browser: Browser;

beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

async function previewing<T>(options: PreviewOptions, play: (page: Page) => Promise<T>): Promise<T> {
  const preview = await servePreview({ ...options, plain: true });
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  const errors: Error[] = [];
  page.on("pageerror", (error) => errors.push(error));
  try {
    await page.clock.install();
    await page.goto(preview.url);
    const result = await play(page);
    expect(errors).toEqual([]);
    expect(await page.locator(".chat").textContent()).not.toContain("Error in");
    return result;
  } finally {
    await page.close();
    await preview.close();
  }
}

describe("the preview of the mod", () => {
  it("starts a campaign, saves it with Lua scripts, and opens that save where it was left", async () => {
    const { LuaScript } = buildSave();
    const save = await previewing({}, async (page) => {
      await page.getByLabel("Seat", { exact: true }).selectOption("Blue");
      const start = page.locator("[data-control]", { hasText: "Quick start" });
      await start.waitFor();
      // The mod ignores a click on a button that has only just appeared.
      await page.clock.runFor(2000);
      await start.click();
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("button", { name: "Save" }).click(),
      ]);
      return JSON.parse(readFileSync(await download.path(), "utf8")) as SaveFile;
    });
    expect(save.LuaScript).toBe(LuaScript);

    const foreign = piece("BlockSquare", "A model", [0, 2, -40], [1, 1, 1], { LuaScript: "function onLoad() end" });
    await previewing({ save: { ...save, ObjectStates: [...save.ObjectStates, foreign] } }, async (page) => {
      await page.locator(".panels .lines").first().waitFor({ state: "attached" });
      expect(await page.locator(".panels").textContent()).toMatch(/round 1/i);
    });
  });

  it("uses a campaign file", async () => {
    const campaign = JSON.stringify({
      planets: ["Alpha", "Beta"],
      lanes: [["Alpha", "Beta"]],
      homes: { light: "Alpha", dark: "Beta" },
    });
    await previewing({ campaign }, (page) =>
      page.locator('[data-label*="Alpha"]').first().waitFor({ state: "attached" }),
    );
  });

  it("refuses what is not a save of the mod before it listens", async () => {
    await expect(servePreview({ save: { ObjectStates: [] } })).rejects.toThrow("not a save of this mod");
    await expect(servePreview({ save: { ObjectStates: 3 } })).rejects.toThrow("ObjectStates must be an array");
  });
});
