// The art pack's files, and the thumbnails.
import { createHash } from "node:crypto";
import { MODES } from "../build/modes";
import { drawn } from "./drawn";
import { allFrames } from "./frames";
import { extensionOf, type Asset } from "./names";

/** Beside the save. Every save in a folder shares it. */
export const ART_FOLDER = "galactic-conquest-art";

/** The set that draws an asset, with all else that it draws. */
function setOf(asset: Asset): Record<string, string | undefined> {
  if (asset.startsWith("frame-")) return drawn("frames", allFrames().join(" "));
  if (asset.startsWith("planet-")) return drawn("planets");
  if (asset === "sky") return drawn("sky");
  if (asset === "table-top") return drawn("table");
  return drawn(extensionOf(asset) === "png" ? "images" : "models");
}

function contentOf(asset: Asset): Buffer {
  const content = setOf(asset)[asset];
  if (content === undefined) throw new Error(`The art pack has no "${asset}".`);
  return Buffer.from(content, "base64");
}

/** A PNG file, 256 pixels square. */
export function thumbnailOf(mode: string): Buffer {
  const all = [...MODES].map(([name, { thumbnail }]) => [name, thumbnail]);
  return Buffer.from(drawn("thumbnail", JSON.stringify(all))[mode], "base64");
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
