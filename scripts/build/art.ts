// Renders the SVG files of assets/art to PNG. docs/art.md describes them.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { cached } from "./cache";
import { inProject } from "./paths";

/** One picture shows another by linking to its file. */
const LINK = /href="([\w-]+)\.svg"/g;

function fileOf(name: string): string {
  return inProject("assets", "art", `${name}.svg`);
}

function filesOf(name: string): string[] {
  const links = [...readFileSync(fileOf(name), "utf8").matchAll(LINK)];
  return [fileOf(name), ...links.flatMap(([, inner]) => filesOf(inner))];
}

function linkTo(png: Buffer): string {
  return `href="data:image/png;base64,${png.toString("base64")}"`;
}

/** The renderer shrinks a linked picture coarsely, so a small picture is drawn large and then halved. */
function drawnSmoothly(svg: string): Buffer {
  const { Resvg } = createRequire(__filename)("@resvg/resvg-js") as typeof import("@resvg/resvg-js");
  const drawing = (source: string, value: number): InstanceType<typeof Resvg> =>
    new Resvg(source, { font: { loadSystemFonts: false }, fitTo: { mode: "zoom", value } });
  const { width, height } = drawing(svg, 1);
  const size = `width="${width}" height="${height}"`;
  let zoom = width < 512 ? 4 : 1;
  let png = drawing(svg, zoom).render().asPng();
  while (zoom > 1) {
    zoom /= 2;
    const larger = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><image ${linkTo(png)} ${size}/></svg>`;
    png = drawing(larger, zoom).render().asPng();
  }
  return png;
}

/** The picture at the size that its SVG states. Letters are paths, so no font is loaded. */
export function rendered(name: string): Buffer {
  const encoded = cached(`art ${name}`, () => {
    // Linked pictures go in as PNG, since a filter's lighting changes with the size that it is drawn at.
    const svg = readFileSync(fileOf(name), "utf8").replace(LINK, (_link, inner: string) => linkTo(rendered(inner)));
    const png = drawnSmoothly(svg);
    return {
      code: png.toString("base64"),
      inputs: [
        inProject("scripts/build/art.ts"),
        inProject("node_modules/@resvg/resvg-js/package.json"),
        ...filesOf(name),
      ],
    };
  });
  return Buffer.from(encoded, "base64");
}
