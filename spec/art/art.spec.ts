import { readFileSync } from "node:fs";
import { decode } from "jpeg-js";
import { PNG } from "pngjs";
import { artFile, fileAddress } from "../../scripts/art/files";
import { IMAGES, MODELS, TEXTURES, type Asset } from "../../scripts/art/names";
import { MODES } from "../../scripts/build/modes";
import { buildSave, withScripts, type SaveFile } from "../../scripts/build/save";
import { UNITS } from "../../src/modes/rebellion/data/units";
import { UNIT_ICONS } from "../../src/modes/rebellion/ui/unit-icons";
import { Table } from "../../src/testing/standin/table";
import { PIECE } from "../../src/tts/tags";
import { Sandbox } from "../cli/sandbox";
import { addresses, CLOUD, uploaded } from "./kit";

/** From a JPEG file's header, since decoding the large ones is slow. */
function sizeOf(jpeg: Buffer): number[] {
  const frame = jpeg.indexOf(Buffer.from("ffc00011", "hex"));
  return [jpeg.readUInt16BE(frame + 7), jpeg.readUInt16BE(frame + 5)];
}

describe("the art pack", () => {
  it("has textures whose sides are powers of two, up to the 4096 pixels that TTS takes", () => {
    const sides = TEXTURES.flatMap((texture) => sizeOf(artFile(texture).content));
    expect([256, 512, 1024, 2048, 4096]).toEqual(expect.arrayContaining(sides));
  });

  it("gives the planets the colours of their looks", () => {
    const leading = (["forest", "desert", "jungle", "lava", "ocean"] as const).map((look) => {
      const { data } = decode(artFile(`planet-${look}`).content);
      const sums = [0, 0, 0];
      for (let at = 0; at < data.length; at += 400) sums.forEach((_sum, part) => (sums[part] += data[at + part]));
      return "rgb"[sums.indexOf(Math.max(...sums))];
    });
    expect(leading).toEqual(["g", "r", "g", "r", "b"]);
  });

  it("has models of triangles with texture and normals, under the 25,000 vertices that TTS takes", () => {
    for (const model of MODELS) {
      const lines = artFile(model).content.toString().trim().split("\n");
      const counts = ["v ", "vt ", "vn "].map((kind) => lines.filter((line) => line.startsWith(kind)).length);
      const faces = lines.filter((line) => line.startsWith("f ")).map((line) => line.split(" ").slice(1));
      const isWhole = (corner: string) => counts.every((count, part) => Number(corner.split("/")[part]) <= count);
      const sound = faces.every((face) => face.length === 3 && face.every(isWhole)) && !lines.join().includes("NaN");
      expect([model, sound, faces.length > 20, new Set(faces.flat()).size < 25_000]).toEqual([model, true, true, true]);
    }
  });

  it("has icons that are white, so that a tint gives their colour, and no two alike", () => {
    const icons = IMAGES.filter((name) => name.startsWith("icon-")).map((name) => artFile(name).content);
    const isWhite = ({ data }: PNG) =>
      data.every((part, at) => at % 4 === 3 || part === 255) && data.some((part, at) => at % 4 === 3 && part === 255);
    expect(icons.filter((icon) => !isWhite(PNG.sync.read(icon)))).toEqual([]);
    expect(new Set(icons.map((icon) => icon.toString("base64"))).size).toBe(icons.length);
  });

  it("tells apart each side's units in Rebellion", () => {
    const icons = UNITS.map(({ id, side }) => [side, UNIT_ICONS[id]]);
    expect(new Set(icons.filter(([, icon]) => icon !== undefined).map(String)).size).toBe(UNITS.length);
  });

  it("is whole in Galactic Conquest's save, so that one upload serves every mode", () => {
    const assetsOf = (mode: string) => {
      const asked = new Set<Asset>();
      buildSave({ mode, language: "js", art: (asset) => asked.add(asset) && asset });
      return [...asked];
    };
    const whole = assetsOf("conquest");
    const all = [...MODELS, ...TEXTURES, ...IMAGES, ...[...MODES.keys()].flatMap(assetsOf)];
    expect(all.filter((asset) => !whole.includes(asset))).toEqual([]);
  });

  it("is addressed by raw paths", () => {
    expect(["/home/a b/é.png", "C:\\My Games\\a.png"].map(fileAddress)).toEqual([
      "file:///home/a b/é.png",
      "file:///C:\\My Games\\a.png",
    ]);
  });
});

describe("build --art", () => {
  const box = new Sandbox();
  const printed = box.run("build", "--art");
  const save = box.save("dist/Galactic Conquest.json");

  it("says that others see nothing until Upload All", () => {
    expect(printed).toMatch(/other players see nothing[^]*Upload All/);
  });

  it("writes just the files that the save names, and no image over 4096 pixels", () => {
    const named = [...new Set(addresses(save).map(([, url]) => url.slice("file://".length)))];
    const folder = "dist/galactic-conquest-art";
    expect(named.sort()).toEqual(box.files(folder).map((file) => box.path(folder, file)));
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
    const cloud = uploaded(withScripts(save, "js"));
    const objects = (new Table(cloud.save).save() as unknown as SaveFile).ObjectStates;
    const pieces = objects.filter(({ Tags }) => Tags?.includes(PIECE));
    const textures = addresses(
      pieces.filter(({ Memo }) => Memo?.startsWith("planet:")),
      CLOUD,
    )
      .filter(([path]) => path.endsWith("DiffuseURL"))
      .map(([, url]) => cloud.files.get(url));
    expect(textures).toEqual(Array.from({ length: 6 }, () => expect.stringContaining("/planet-")));
    expect(addresses(pieces)).toEqual([]);
  });
});
