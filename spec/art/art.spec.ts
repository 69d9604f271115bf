import { readdirSync, readFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "@jest/globals";
import { Resvg } from "@resvg/resvg-js";
import { IMAGES } from "../../scripts/art/names";
import { rendered } from "../../scripts/build/art";
import { inProject } from "../../scripts/build/paths";
import { type SaveFile, withScripts } from "../../scripts/build/save";
import { PALETTE } from "../../src/shell/ui/palette";
import { Table } from "../../src/testing/standin/table";
import { tintOf } from "../../src/tts/board/tint";
import { PIECE } from "../../src/tts/tags";
import { Sandbox } from "../cli/sandbox";

type Rgb = [r: number, g: number, b: number];

/** The picture's colours, each the mean of one square of a `size` by `size` grid. */
function squares(name: string, size: number): Rgb[] {
  const side = size * 16;
  const href = `data:image/png;base64,${rendered(name).toString("base64")}`;
  const image = `<image href="${href}" width="${side}" height="${side}" preserveAspectRatio="none"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}">${image}</svg>`;
  const { pixels } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
  const means = Array.from({ length: size * size }, (): Rgb => [0, 0, 0]);
  for (let at = 0; at < side * side; at++) {
    const mean = means[Math.floor(at / side / 16) * size + Math.floor((at % side) / 16)];
    for (const part of [0, 1, 2]) mean[part] += pixels[at * 4 + part] / 255 / 256;
  }
  return means;
}

/** As WCAG defines it. */
function luminance(color: Rgb): number {
  const [r, g, b] = color.map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

/** Every address in a save, under the path of its key. */
function addresses(value: unknown, path = ""): [path: string, text: string][] {
  if (typeof value === "string") return value.includes("file://") ? [[path, value]] : [];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => addresses(inner, `${path}/${key}`));
}

describe("the pictures", () => {
  it("use no font, and link only to each other", () => {
    const files = readdirSync(inProject("assets", "art"));
    expect(files).toContain("globe.svg");
    for (const file of files) {
      const svg = readFileSync(inProject("assets", "art", file), "utf8");
      expect(svg).not.toMatch(/<text|font-/);
      for (const [, link] of svg.matchAll(/href="([^#"][^"]*)"/g)) expect(files).toContain(link);
    }
  });

  it("give the planets their looks in order", () => {
    const leading = [1, 2, 3, 4, 5, 6, 7, 8].map((look) => {
      const [r, g, b] = squares(`planet-${look}`, 3)[4];
      return Object.entries({ r, g, b })
        .sort(([, one], [, other]) => other - one)
        .map(([part]) => part)
        .join("");
    });
    expect(leading).toEqual(["gbr", "bgr", "rgb", "gbr", "rgb", "bgr", "brg", "rgb"]);
  });

  it("keep the backdrop dark enough for the dimmest text", () => {
    const brightest = Math.max(...squares("backdrop", 48).map(luminance));
    const { r, g, b } = tintOf(PALETTE.dim);
    expect((luminance([r, g, b]) + 0.05) / (brightest + 0.05)).toBeGreaterThan(4.5);
    expect(brightest).toBeGreaterThan(0.01);
  });
});

describe("build --art", () => {
  const box = new Sandbox();
  let printed: string;
  let save: SaveFile;

  beforeAll(() => {
    printed = box.run("build", "--art");
    save = box.save("dist/Galactic Conquest.json");
  });

  it("says that others see nothing until Upload All", () => {
    expect(printed).toMatch(/other players see nothing[^]*Upload All/);
  });

  it("writes just the pictures that the save names, none over 4096 pixels", () => {
    const named = [...new Set(addresses(save).map(([, url]) => url.slice("file://".length)))];
    const folder = "dist/galactic-conquest-art";
    expect(named.sort()).toEqual(box.files(folder).map((file) => box.path(folder, file)));
    expect(named.length).toBeGreaterThan(IMAGES.length);
    for (const png of named.filter((file) => file.endsWith(".png")).map((file) => readFileSync(file))) {
      expect(Math.max(png.readUInt32BE(16), png.readUInt32BE(20))).toBeLessThanOrEqual(4096);
    }
  });

  it("keeps every address where Upload All rewrites it, before and during play", () => {
    const table = new Table(withScripts(save, "js"), { host: { name: "Mon", color: "Blue" } });
    table.host.click("Quick start");
    expect(table.errors()).toEqual([]);
    const places = [save, table.save()].flatMap((each) => addresses(each).map(([path]) => path.replace(/\d+/g, "N")));
    expect([...new Set(places)].sort()).toEqual([
      "/CustomUIAssets/N/URL",
      "/ObjectStates/N/CustomMesh/DiffuseURL",
      "/ObjectStates/N/CustomMesh/MeshURL",
      "/ObjectStates/N/CustomUIAssets/N/URL",
      "/SkyURL",
    ]);
  });

  it("spawns planets from the templates, with their uploaded addresses", () => {
    const uploaded = JSON.stringify(withScripts(save, "js")).replace(/file:[^"]*art\//g, "https://cloud.invalid/");
    const objects = (new Table(JSON.parse(uploaded) as SaveFile).save() as unknown as SaveFile).ObjectStates;
    const pieces = objects.filter(({ Tags }) => Tags?.includes(PIECE));
    const DiffuseURL = expect.stringContaining("https://cloud.invalid/planet-");
    expect(pieces.filter(({ Memo }) => Memo?.startsWith("planet:"))).toMatchObject(
      Array.from({ length: 6 }, () => ({ CustomMesh: { DiffuseURL } })),
    );
    expect(JSON.stringify(pieces)).not.toContain("file:");
  });
});
