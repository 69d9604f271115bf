import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { PNG } from "pngjs";
import { launchChromium } from "../../scripts/preview/chromium";
import { stillPage } from "../../scripts/preview/page";
import { faultsOf, SCREEN, type Report } from "../../scripts/preview/report";
import { screenshot } from "../../scripts/preview/screenshot";
import { Table } from "../../src/testing/standin/table";
import type { Save } from "../../src/testing/standin/types";
import { littleMod, piece } from "../support/little-mod";

let browser: Browser;
let page: Page;

beforeAll(async () => {
  browser = await launchChromium();
  page = await browser.newPage({ viewport: SCREEN });
});
afterAll(() => browser.close());

async function draw(save: Partial<Save>, color = "Grey"): Promise<Report> {
  const table = new Table({ Table: "Table_RPG", ObjectStates: [], ...save }, { host: { name: "Host", color } });
  expect(table.errors()).toEqual([]);
  await page.setContent(stillPage(table.host, { x: 0, z: 0, span: 54 }));
  return page.evaluate<Report>("report()");
}

async function boxOf(selector: string): Promise<number[]> {
  const box = await page.locator(selector).boundingBox();
  return box ? [box.x, box.y, box.width, box.height].map((each) => Math.round(each) + 0) : [];
}

const CORNER = 'rectAlignment="UpperLeft" width="300" height="200"';

describe("the layout of XML", () => {
  it.each<[string, string, number[]]>([
    ["fills the screen by default", '<Panel id="x"/>', [0, 0, 1920, 1080]],
    ["centres a sized element", '<Panel id="x" width="50%" height="100"/>', [480, 490, 960, 100]],
    [
      "counts offsetXY upwards",
      '<Panel id="x" rectAlignment="LowerRight" width="100" height="50" offsetXY="-10 20"/>',
      [1810, 1010, 100, 50],
    ],
    [
      "follows anchors",
      '<Panel id="x" anchorMin="0 0" anchorMax="0.5 1" offsetMin="10 20" offsetMax="0 -30"/>',
      [10, 30, 950, 1030],
    ],
    [
      "ignores a child's width in a layout",
      `<HorizontalLayout ${CORNER}><Panel width="10"/><Panel id="x"/></HorizontalLayout>`,
      [150, 0, 150, 200],
    ],
    [
      "expands children beyond their preferred size",
      `<VerticalLayout ${CORNER}><Panel id="x" preferredHeight="100"/><Panel/></VerticalLayout>`,
      [0, 0, 300, 150],
    ],
    [
      "pads left, right, top, bottom",
      `<VerticalLayout ${CORNER} padding="1 2 3 4" spacing="5" childForceExpandHeight="false"><Panel preferredHeight="20"/><Panel id="x" preferredHeight="30"/></VerticalLayout>`,
      [1, 28, 297, 30],
    ],
    [
      "shrinks children towards their minimum",
      `<VerticalLayout ${CORNER}><Panel id="x" minHeight="100" preferredHeight="200"/><Panel preferredHeight="100"/></VerticalLayout>`,
      [0, 0, 300, 150],
    ],
    [
      "gives no room to what is not shown",
      `<VerticalLayout ${CORNER}><Panel active="false"/><Panel visibility="Red"/><Panel id="x"/></VerticalLayout>`,
      [0, 0, 300, 200],
    ],
    [
      "wraps a grid",
      `<GridLayout ${CORNER} cellSize="140 30" spacing="10 5"><Panel/><Panel/><Panel id="x"/></GridLayout>`,
      [0, 35, 140, 30],
    ],
    [
      "shares a table's free width",
      `<TableLayout ${CORNER} columnWidths="100 0"><Row preferredHeight="40"><Cell/><Cell/></Row><Row><Cell/><Cell id="x"/></Row></TableLayout>`,
      [100, 40, 200, 160],
    ],
    [
      "starts scrolled content at the top",
      `<VerticalScrollView ${CORNER}><Panel id="x" height="900"/></VerticalScrollView>`,
      [0, 0, 280, 900],
    ],
  ])("%s", async (_title, XmlUI, box) => {
    await draw({ XmlUI });
    expect(await boxOf('[data-key="Global x"]')).toEqual(box);
  });

  it("reports the text that cannot be read, and draws only the lines that fit", async () => {
    const words = "one two three four five six seven eight nine ten";
    const { clipped } = await draw({
      XmlUI: `<Text id="fits" width="100" height="90" horizontalOverflow="Wrap">${words}</Text>
        <Text id="wide" width="100" height="90">${words}</Text>
        <Text id="tall" width="100" height="20" horizontalOverflow="Wrap">${words}</Text>
        <Text id="low" width="100" height="20" fontSize="30">big</Text>
        <Text id="shrunk" width="100" height="20" resizeTextForBestFit="true">big</Text>
        <Text id="away" width="100" height="20" offsetXY="1000 0">away</Text>
        <Panel width="50" height="50" color="Red"><Text id="out" offsetXY="0 60">out</Text></Panel>`,
    });
    expect(clipped.map(({ id, why }) => `${id}: ${why}`)).toEqual([
      "wide: wider than its box",
      "tall: cut off",
      "low: cut off",
      "away: off screen",
      "out: outside its panel",
    ]);
    expect((await page.locator('[data-key="Global tall"]').textContent())?.trim()).toBe("one two three");
    expect(await page.locator('[data-key="Global low"]').textContent()).toBe("");
  });
});

describe("images in XML", () => {
  const folder = mkdtempSync(join(tmpdir(), "art pack "));
  const WHITE_DOT = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGP4DwABAQEAsTj2FAAAAABJRU5ErkJggg==";
  writeFileSync(join(folder, "dot.png"), Buffer.from(WHITE_DOT, "base64"));
  const CustomUIAssets = [{ Type: 0, Name: "dot", URL: `file:///${join(folder, "dot.png").replace(/^\//, "")}` }];
  afterAll(() => rmSync(folder, { recursive: true }));

  const pixel = async (x: number, y: number): Promise<string> =>
    (await page.screenshot({ clip: { x, y, width: 1, height: 1 } })).toString("base64");

  it("tints an image by its colour, and keeps its shape when asked", async () => {
    const XmlUI = `<Panel color="#0000FF"/><Image ${CORNER} image="dot" color="#FF8000" preserveAspect="true"/>
      <Panel rectAlignment="UpperRight" width="50" height="50" color="#FF8000"/>`;
    await draw({ XmlUI, CustomUIAssets });
    expect([await pixel(150, 100), await pixel(20, 100)]).toEqual([await pixel(1900, 20), await pixel(500, 300)]);
  });

  it("puts a button's icon inside its padding, and the text beside it", async () => {
    const XmlUI = `<Button ${CORNER} icon="dot" iconWidth="40" padding="10 0 5 5" textAlignment="MiddleLeft">Go</Button>`;
    await draw({ XmlUI, CustomUIAssets });
    expect(await boxOf("[data-image]")).toEqual([10, 5, 40, 190]);
    expect((await boxOf(".lines"))[0]).toBe(50);
  });
});

describe("the board", () => {
  const labelled = (...buttons: object[]): Partial<Save> => ({
    ObjectStates: [piece("BlockSquare", "", [10, 0.46, 5], [2, 1, 2])],
    LuaScript: `globalThis.onLoad = () => ${JSON.stringify(buttons)}.forEach((each) =>
      getObjects()[0].createButton({ click_function: "none", width: 0, height: 0, font_size: 400, ...each }));`,
  });

  it("puts +Z up, and a button by its mirrored x and the object's scale", async () => {
    await draw(labelled({ position: [3, 0.5, 1], width: 480, height: 240 }));
    expect(await boxOf("[data-button]")).toEqual([1260, 470, 40, 20]);
  });

  it("reports labels that collide", async () => {
    const labels = [0, 0.4, 3].map((z) => ({ label: `At ${z}`, position: [0, 1, z] }));
    expect((await draw(labelled(...labels))).collisions).toEqual([["At 0", "At 0.4"]]);
  });

  it("lays an object's XML on it, a hundred pixels to a unit, upright when both are turned half round", async () => {
    const XmlUI =
      '<Panel rotation="0 0 180" position="0 0 -50"><Button onClick="x" width="100" height="50" offsetXY="100 50"/></Panel>';
    await draw({ ObjectStates: [piece("BlockSquare", "", [10, 0.46, 5], [2, 1, 2], { XmlUI })] });
    expect(await boxOf(".board [data-control]")).toEqual([1180, 410, 40, 20]);
  });

  it("reports words that are too small, or under the game's menus or a standing panel", async () => {
    const XmlUI = `<Panel id="bar" width="200" height="60" offsetXY="200 400" color="Red"/>
      <Text rectAlignment="LowerLeft" width="99" height="30" fontSize="17">Low</Text><Text fontSize="16">Fine print</Text>`;
    const labels = [
      { label: "Tiny", font_size: 120, position: [0, 0.5, 0] },
      { label: "Hidden", position: [0, 0.5, -7.5] },
    ];
    expect(faultsOf(await draw({ ...labelled(...labels), XmlUI }))).toEqual([
      'board: "Hidden" is under the panel Global bar',
      'panel: "Low" is under the chat',
      'board: "Tiny" is 10 pixels tall',
      'panel: "Fine print" is 16 pixels tall',
    ]);
  });

  it("puts no secret in the page of another seat", async () => {
    await draw(littleMod(), "Red");
    expect(await page.content()).toMatch(/Staged[^]*Red's secret|Red's secret[^]*Staged/);
    await draw(littleMod(), "Blue");
    expect(await page.content()).not.toMatch(/Staged|Red's secret/);
  });

  it("keeps players' text as text", async () => {
    const text = `</script><img src=x onerror="document.title='run'"><!--`;
    const LuaScript = `globalThis.onLoad = () => Wait.time(() => {
      const text = ${JSON.stringify(text)};
      const [block] = getObjects();
      block.setName(text);
      block.createButton({ click_function: "none", label: text });
      UI.setAttribute("x", "text", text);
      broadcastToAll(text);
      Player.Red.showInfoDialog(text);
    }, 0.5);`;
    await draw({ ...labelled(), LuaScript, XmlUI: '<Text id="x"/>' }, "Red");
    for (const part of [".panels", ".chat", ".broadcasts", ".window p", ".caption"]) {
      expect(await page.locator(part).textContent()).toBe(text);
    }
    expect(await page.locator("img").count()).toBe(0);
  });
});

it("paints a screenshot of the size asked for, with WebGL", async () => {
  const folder = mkdtempSync(join(tmpdir(), "screenshot-"));
  const table = new Table(littleMod(), { host: { name: "Host", color: "Red" } });
  const view = { x: -8, z: 0.5, span: 10 };
  const report = await screenshot(table, table.host, join(folder, "red.png"), { width: 800, height: 450, view });
  const { width, height, data } = PNG.sync.read(readFileSync(join(folder, "red.png")));
  rmSync(folder, { recursive: true });
  expect([width, height, report.clipped]).toEqual([800, 450, []]);
  const [red, , blue] = data.subarray((220 * width + 400) * 4);
  // The orange token is in the middle.
  expect(red).toBeGreaterThan(2 * blue);
}, 60_000);
