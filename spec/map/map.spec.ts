import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { buildSave } from "../../scripts/build/save";
import { MODES } from "../../scripts/build/modes";
import { storyOf } from "../../scripts/chronicle/chronicle";
import { inProject } from "../../scripts/build/paths";
import { openCampaign } from "../../scripts/commands/messages";
import { mapSvg, pngOf } from "../../scripts/map/map";
import type { Kinds } from "../../src/engine/game";
import { GM, PUBLIC } from "../../src/engine/prompt";
import type { Session } from "../../src/engine/session";
import { Sandbox } from "../cli/sandbox";
import { campaign, emptyMap } from "../conquest/kit";
import { B_WINGS, SCUM, TIES, VADERS_TIES } from "../conquest/lists";

const any = (session: object) => session as Session<Kinds>;

/** The words that a map shows. */
function wordsOf(svg: string): string[] {
  const labels = [...svg.matchAll(/aria-label="([^"]*)"/g)].map(([, label]) => label);
  return labels.map((label) => label.replace(/&#(\d+);/g, (_sign, code: string) => String.fromCharCode(Number(code))));
}

describe("the map", () => {
  it.each([...MODES.keys()])("of %s names every place and camp, and needs no font or file", (mode) => {
    const played = openCampaign(inProject("spec/releases/dbac20b", `${mode}.save.json`), PUBLIC, [PUBLIC]).session;
    for (const session of [MODES.get(mode)!.plan().fresh(), played]) {
      const svg = mapSvg(session, PUBLIC);
      const { places, camps, fields = [] } = storyOf(session, PUBLIC);
      const names = [...places, ...camps].map(({ name }) => name).concat(fields.map(({ title }) => title));
      expect(places.length + fields.length).toBeGreaterThan(0);
      expect(wordsOf(svg)).toEqual(expect.arrayContaining(names));
      expect(svg.replace(/href="data:[^"]*"/g, "").match(/<text|NaN|undefined|href="[^#]/)).toBeNull();
    }
  });

  it("has a key to the neutrals and blockades that it shows, and to nothing else", () => {
    const war = emptyMap().own("light", "Hoth");
    const keyed = () =>
      ["Neutral squadron", "Blockaded"].filter((label) => wordsOf(mapSvg(any(war.session), PUBLIC)).includes(label));
    expect(keyed()).toEqual([]);
    war.place("neutral", "Endor", SCUM);
    expect(keyed()).toEqual(["Neutral squadron"]);
    war.place("dark", "Hoth", TIES);
    expect(keyed()).toEqual(["Neutral squadron", "Blockaded"]);
  });

  it("is the same for the public and the rival whatever a side's lists hold (G12.2)", () => {
    const twins = [TIES, VADERS_TIES].map((list) => {
      const war = emptyMap();
      war.place("light", "Hoth", B_WINGS);
      war.place("dark", "Endor", list);
      return any(war.session);
    });
    const alike = [PUBLIC, "light", "dark", GM].map((reader) => mapSvg(twins[0], reader) === mapSvg(twins[1], reader));
    expect(alike).toEqual([true, true, false, false]);
  });

  it("shows the Rebel base to the Rebels alone (R15.6)", () => {
    const { rules, fresh } = MODES.get("rebellion")!.mode;
    const session = fresh();
    Object.assign(session.state.world, { base: "hoth" });
    const marked = [PUBLIC, ...rules.sides].map((reader) => wordsOf(mapSvg(session, reader)).includes("Base"));
    expect(marked).toEqual([false, true, false]);
  });

  it("is drawn as a PNG with the galaxy behind it and both sides' colours", async () => {
    const session = any(campaign().session);
    const { width, data } = PNG.sync.read(await pngOf(mapSvg(session, PUBLIC)));
    const colors = new Set<number>();
    for (let at = 0; at < data.length; at += 4 * 7) colors.add(data.readUInt32BE(at));
    const sides = storyOf(session, PUBLIC).camps.map(({ color }) => parseInt(`${color.slice(1)}FF`, 16));
    expect([width, sides.map((color) => colors.has(color))]).toEqual([1080, [true, true]]);
    expect(colors.size).toBeGreaterThan(10_000);
  });
});

describe("the map verb", () => {
  const box = new Sandbox();
  const war = campaign().until("2 light transactions");
  war.arrange({ settings: { ...war.session.state.world.settings, name: '"/><a href="#x">Война 銀河' } });
  box.write("war.json", buildSave({ session: any(war.session), language: "js" }));

  it("writes a PNG or an SVG by the file's ending, and says which letters a PNG lacks", () => {
    expect(JSON.parse(box.run("map", "war.json", "--out", "map.PNG", "--json"))).toEqual({
      map: box.path("map.PNG"),
      as: PUBLIC,
      warnings: [expect.stringContaining("boxes for 銀河.")],
    });
    expect(readFileSync(box.path("map.PNG")).toString("latin1", 1, 4)).toBe("PNG");
    expect(box.run("map", "war.json", "--as", "light", "--out", "map.svg")).toContain("It holds secrets");
    const svg = readFileSync(box.path("map.svg"), "utf8");
    expect(wordsOf(svg)).toContain("This map holds secrets. It is for Light alone.");
    expect(svg).not.toContain("<a ");
  });

  it("refuses another ending, and to write over what is no picture", () => {
    expect(box.refusal("map", "war.json", "--out", "map.jpg")).toContain("ends in .png or .svg");
    expect(box.refusal("map", "war.json", "--out", box.write("notes.png", "notes"))).toContain("so it stays");
  });
});
