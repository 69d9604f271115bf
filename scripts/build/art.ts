// Renders the SVG files of assets/art to PNG. docs/art.md describes them.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { cached } from "./cache";
import { inProject } from "./paths";

/** Beside the save. Every save in a folder shares it. */
export const ART_FOLDER = "galactic-conquest-art";

/** The picture's SVG, with the pictures that it shows put inside it. `inputs` collects their files. */
function whole(name: string, inputs: string[]): string {
  const file = inProject("assets", "art", `${name}.svg`);
  inputs.push(file);
  return readFileSync(file, "utf8").replace(
    /href="([\w-]+)\.svg"/g,
    (_link, inner: string) => `href="data:image/svg+xml;base64,${btoa(whole(inner, inputs))}"`,
  );
}

/** The picture at the size that its SVG states. Letters are paths, so no font is loaded. */
export function rendered(name: string): Buffer {
  const encoded = cached(`art ${name}`, () => {
    const { Resvg } = createRequire(__filename)("@resvg/resvg-js") as typeof import("@resvg/resvg-js");
    const inputs = [__filename, inProject("package.json")];
    const image = new Resvg(whole(name, inputs), { font: { loadSystemFonts: false } }).render();
    return { code: image.asPng().toString("base64"), inputs };
  });
  return Buffer.from(encoded, "base64");
}

/** TTS keeps a download for good under its address, so a changed picture gets a new name. */
export function packedPicture(name: string): { file: string; png: Buffer } {
  const png = rendered(name);
  return { file: `${name}-${createHash("sha256").update(png).digest("hex").slice(0, 8)}.png`, png };
}
