import { readFileSync } from "node:fs";
import { get } from "node:http";
import type { Browser, Locator, Page } from "playwright-core";
import { launchChromium } from "../../scripts/preview/chromium";
import { serve, type Preview } from "../../scripts/preview/http";
import { saveIn } from "../../scripts/preview/looks";
import { littleMod, piece } from "../support/little-mod";

const FOREIGN = 'printToAll("a foreign script ran")';

let browser: Browser;
let preview: Preview;
let page: Page;
let errors: Error[];

beforeAll(async () => {
  browser = await launchChromium();
  preview = await serve(
    {
      first: () => ({ save: littleMod(), foreign: [] }),
      open: (save) => ({ save: save as object, foreign: [FOREIGN] }),
      export: (save) => ({ ...(save as object), SaveName: "exported" }),
    },
    0,
  );
});
afterAll(async () => {
  await browser.close();
  await preview.close();
});
beforeEach(async () => {
  page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  page.setDefaultTimeout(20_000);
  errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(preview.url);
  await shows(".panels", "Count 0");
});
afterEach(async () => {
  await page.close();
  expect(errors).toEqual([]);
});

/** Fails when the text does not come. */
const shows = (part: string, hasText: string): Promise<void> => page.locator(part, { hasText }).waitFor();
const control = (id: string): Locator => page.locator(`[data-control="${id}"]`);
const command = (name: string): Promise<void> => page.getByRole("button", { name, exact: true }).click();
const viewAs = (label: string): Promise<string[]> => page.getByLabel("View as").selectOption({ label });
const load = (text: string): Promise<void> =>
  page
    .locator("[type=file]")
    .setInputFiles({ name: "save.json", mimeType: "application/json", buffer: Buffer.from(text) });

async function middleOf(name: string): Promise<[number, number]> {
  const box = await page.locator(`[data-piece]:has(> title:text-is("${name}"))`).boundingBox();
  if (box === null) throw new Error(`${name} is not drawn`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

async function drag(from: [number, number], to: [number, number]): Promise<void> {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.mouse.up();
}

describe("the preview", () => {
  it("clicks controls and objects' buttons, but not a greyed-out one", async () => {
    await viewAs("New player in Red");
    await control("more").click();
    await page.locator("[data-control]", { hasText: "Closed" }).click({ force: true });
    await page.locator("[data-button]").click();
    await page.locator("[data-control]", { hasText: "Ready" }).click();
    await shows(".panels", "Hello True");
    await shows(".panels", "Count 2");
  });

  it("sends what was typed and then the click that ended the typing, and keeps the scroll position", async () => {
    const log = page.locator('[data-key="Global log"]');
    await log.evaluate((element) => element.scrollTo(0, 50));
    await page.getByPlaceholder("Your name").fill("<u>Leia</u>");
    await control("more").click();
    await shows(".panels", "Count 1");
    await shows(".panels", "Hello <u>Leia</u>");
    expect(await log.evaluate((element) => element.scrollTop)).toBe(50);
  });

  it("shows each seat its own secrets and dialog", async () => {
    await viewAs("New player in Red");
    await shows(".panels", "Red's secret");
    await control("ask").click();
    await shows("[role=dialog]", "Paste a list");
    await viewAs("New player in Blue");
    expect(await page.locator("main").textContent()).not.toMatch(/secret|Staged|Paste/);
    await viewAs("Red player (Red)");
    await page.locator("[role=dialog] textarea").fill("my list");
    await command("OK");
    await shows(".broadcasts", "Pasted my list");
  });

  it("adds a person, seats them and says why a step cannot be taken", async () => {
    await command("Add a person");
    await page.getByLabel("Name").fill("Leia");
    await command("Join");
    await drag(await middleOf("Token"), await middleOf("Planet"));
    await shows(".notice", "Leia is a spectator");
    await page.getByLabel("Seat", { exact: true }).selectOption("Red");
    await shows(".panels", "Red's secret");
    await page.getByPlaceholder("Chat").fill("hello");
    await page.keyboard.press("Enter");
    await shows(".chat", "Leia: hello");
  });

  it("drags a token after zooming and panning", async () => {
    await viewAs("New player in Red");
    const before = await middleOf("Planet");
    await page.mouse.move(...before);
    await page.mouse.wheel(0, 200);
    await drag(before, [before[0] - 100, before[1] + 50]);
    const after = await middleOf("Planet");
    // The planet stands a little above the table, which is what follows the mouse.
    expect(Math.hypot(after[0] - before[0] + 100, after[1] - before[1] - 50)).toBeLessThan(5);
    await drag(await middleOf("Token"), after);
    await shows(".chat", "Red drops at 6 4");
  });

  it("drags a panel of the built save by its title, and leaves it there when it is redrawn", async () => {
    await load(JSON.stringify(saveIn("plain", { mode: "skirmish" })));
    const title = page.locator(".panels .lines", { hasText: "Pick a scenario" });
    const corner = async (): Promise<[number, number]> => {
      const { x = NaN, y = NaN } = (await title.boundingBox()) ?? {};
      return [x, y];
    };
    const [x, y] = await corner();
    await drag([x + 20, y + 8], [x - 280, y + 68]);
    await page.locator("[data-control]", { hasText: "Random Terrain" }).click();
    await shows(".panels", "Start Random Terrain");
    const [left, top] = await corner();
    expect([Math.round(left - x), Math.round(top - y)]).toEqual([-300, 60]);
  });

  it("opens context menus and the notebook", async () => {
    await viewAs("New player in Red");
    await page.mouse.click(...(await middleOf("Token")), { button: "right" });
    await command("Salute");
    await shows(".chat", "Red salutes");
    await command("Notebook");
    expect(await page.locator(".page").textContent()).toBe("Play fair");
  });

  it("downloads a save, and loads it again", async () => {
    await control("more").click();
    const [download] = await Promise.all([page.waitForEvent("download"), command("Save")]);
    const text = readFileSync(await download.path(), "utf8");
    expect(JSON.parse(text)).toMatchObject({ SaveName: "exported", LuaScriptState: "1" });
    await control("more").click();
    await shows(".panels", "Count 2");
    await load(text);
    await shows(".panels", "Count 1");
  });

  it("keeps the game and its people through a reload of the page, until a new game is asked for", async () => {
    await viewAs("New player in Red");
    await control("more").click();
    await shows(".panels", "Count 1");
    await page.reload();
    await shows(".panels", "Count 1");
    await shows(".panels", "Red's secret");
    page.once("dialog", (dialog) => void dialog.accept());
    await command("New game");
    await shows(".panels", "Count 0");
  });

  it("says that the server has stopped, and plays on", async () => {
    await page.route("**/export", (route) => route.abort());
    await command("Save");
    await shows(".notice", "This browser keeps the game");
    await control("more").click();
    await shows(".panels", "Count 1");
  });

  it("adds a model, and carries it to a second table as a Saved Object", async () => {
    await viewAs("New player in Red");
    await page.mouse.click(600, 500, { button: "right" });
    page.once("dialog", (dialog) => void dialog.accept("Wedge"));
    await command("Add a model here");
    await page.mouse.click(...(await middleOf("Wedge")), { button: "right" });
    await command("Save Object");
    await page.getByLabel("Table").selectOption("second");
    expect(await page.locator("[data-piece]").count()).toBe(0);
    await page.mouse.click(700, 400, { button: "right" });
    await command("Spawn Wedge");
    expect(Math.abs((await middleOf("Wedge"))[0] - 700)).toBeLessThan(10);
  });

  it("refuses a file that is no save, and runs no foreign script", async () => {
    await load("not a save");
    await shows(".notice", "it is not JSON");
    const save = { ...littleMod(), LuaScriptState: "7" };
    save.ObjectStates.push(piece("BlockSquare", "Model", [0, 2, 0], [1, 1, 1], { LuaScript: FOREIGN }));
    await load(JSON.stringify(save));
    await shows(".panels", "Count 7");
    expect(await page.locator(".chat").textContent()).toBe("");
  });

  it("answers on loopback, under that name alone", async () => {
    expect(preview.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    const status = (host: string): Promise<number | undefined> =>
      new Promise((resolve) =>
        get(`${preview.url}save`, { headers: { host } }, (reply) => resolve(reply.resume().statusCode)),
      );
    expect([await status("localhost"), await status("elsewhere.example")]).toEqual([200, 403]);
  });
});
