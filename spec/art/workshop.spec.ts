import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { version } from "../../package.json";
import { MODES } from "../../scripts/build/modes";
import { workshopCommand } from "../../scripts/commands/workshop";
import { Sandbox } from "../cli/sandbox";
import { addresses } from "./kit";

type Item = Record<"mode" | "title" | "save" | "thumbnail" | "art" | "description", string>;

describe("the Workshop kit", () => {
  const box = new Sandbox();
  const items = JSON.parse(box.run("workshop", "--out", "kit", "--json")) as Item[];

  it("is in the art look, with just the files that its saves name, at raw paths and within 40 MB", () => {
    const named = items.map(({ save }) => addresses(JSON.parse(readFileSync(save, "utf8"))).map(([, url]) => url));
    const files = box.files("kit/galactic-conquest-art").map((file) => box.path("kit/galactic-conquest-art", file));
    expect(items.map(({ mode }) => mode)).toEqual([...MODES.keys()]);
    expect(named.every((own) => own.length > 0)).toBe(true);
    expect([box.root.includes(" "), [...new Set(named.flat())].sort()]).toEqual([
      true,
      files.map((file) => `file://${file}`),
    ]);
    expect(files.reduce((sum, file) => sum + readFileSync(file).length, 0)).toBeLessThan(40_000_000);
  });

  it("has a thumbnail of its own for each mode", () => {
    const pictures = items.map(({ thumbnail }) => PNG.sync.read(readFileSync(thumbnail)));
    expect(pictures.map(({ width, height }) => [width, height])).toEqual(items.map(() => [256, 256]));
    expect(new Set(pictures.map(({ data }) => data.toString("base64"))).size).toBe(items.length);
  });

  it("describes each mode in Steam's markup, with its version, its limits and whose it is not", () => {
    for (const { mode, title, description } of items) {
      const text = readFileSync(description, "utf8");
      const tags = (opening: string) =>
        [...text.matchAll(new RegExp(`\\[${opening}(\\w+)\\]`, "g"))].map(([, tag]) => tag).sort();
      expect(tags("")).toEqual(tags("/"));
      expect(["b", "h1", "h2", "list", "olist"]).toEqual(expect.arrayContaining(tags("")));
      expect(text.startsWith(`[h1]${title}[/h1]\n${MODES.get(mode)!.blurb}\n`)).toBe(true);
      for (const fact of [
        `Version ${version}`,
        "not in the game itself",
        "unofficial fan project",
        "!check",
        "!archive",
      ])
        expect(text).toContain(fact);
      expect(Buffer.byteLength(text)).toBeLessThan(8000);
    }
  });

  it("refers to no file with --plain", () => {
    const plain = JSON.parse(workshopCommand({ out: box.path("plain"), plain: true, json: true })) as Item[];
    expect(plain.map(({ art, save }) => [art, readFileSync(save, "utf8").includes("file://")])).toEqual(
      items.map(() => [null, false]),
    );
  });
});
