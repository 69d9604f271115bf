// The art pack's files. Each is drawn once and kept until the code that draws it changes.
import { createHash } from "node:crypto";
import { createRequire } from "node:module";
import { runInThisContext } from "node:vm";
import { rendered } from "../build/art";
import { cached } from "../build/cache";
import { inProject } from "../build/paths";
import { extensionOf, type Asset } from "./names";

/** Beside the save. Every save in a folder shares it. */
export const ART_FOLDER = "galactic-conquest-art";

const LIBRARIES = ["@resvg/resvg-js", "jpeg-js", "pngjs", "simplex-noise", "three"];

interface Drawer {
  draw: (asset: Asset) => Uint8Array;
  inputs: string[];
}

let drawer: Drawer | undefined;

/** Bundled when first wanted, so that the package holds none of it, and run outside jest's slow sandbox. */
function loadDrawer(): Drawer {
  const load = createRequire(__filename);
  const { outputFiles, metafile } = (load("esbuild") as typeof import("esbuild")).buildSync({
    absWorkingDir: inProject(),
    entryPoints: ["scripts/art/draw/draw.ts"],
    bundle: true,
    platform: "node",
    external: ["@resvg/resvg-js"],
    write: false,
    metafile: true,
  });
  const bundle = { exports: {} as Pick<Drawer, "draw"> };
  const run = runInThisContext(`(module, require) => {${outputFiles[0].text}\n}`) as (...parts: unknown[]) => void;
  run(bundle, load);
  const own = Object.keys(metafile.inputs).filter((file) => !file.includes("node_modules"));
  const versions = LIBRARIES.map((library) => `node_modules/${library}/package.json`);
  return { draw: bundle.exports.draw, inputs: [...own, ...versions].map((file) => inProject(file)) };
}

function contentOf(asset: Asset): Buffer {
  if (/^(planet-\d|starfield|backdrop|emblem-)/.test(asset)) return rendered(asset);
  const encoded = cached(`art ${asset}`, () => {
    drawer ??= loadDrawer();
    return { code: Buffer.from(drawer.draw(asset)).toString("base64"), inputs: drawer.inputs };
  });
  return Buffer.from(encoded, "base64");
}

export interface ArtFile {
  /** It holds a hash of the content, because TTS keeps a download for good under its address. */
  file: string;
  content: Buffer;
}

const files = new Map<Asset, ArtFile>();

export function artFile(asset: Asset): ArtFile {
  const known = files.get(asset);
  if (known) return known;
  const content = contentOf(asset);
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 8);
  const made = { file: `${asset}-${hash}.${extensionOf(asset)}`, content };
  files.set(asset, made);
  return made;
}

/** The path stays raw, spaces included, since nothing shows that Upload All decodes `%20`. */
export function fileAddress(path: string): string {
  return `file:///${path.replace(/^\//, "")}`;
}
