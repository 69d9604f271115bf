// A game's map for one reader, to post. It is drawn from the reader's story alone, which the leak test compares.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { Resvg } from "@resvg/resvg-wasm";
import type { Kinds } from "../../src/engine/game";
import type { Party } from "../../src/engine/prompt";
import type { Session } from "../../src/engine/session";
import { standingText } from "../../src/shell/messages/recap";
import { drawn } from "../art/drawn";
import { startRasteriser } from "../art/rasteriser";
import { cached } from "../build/cache";
import { inProject } from "../build/paths";
import { readerName, storyOf } from "../chronicle/chronicle";
import { posterOf } from "./poster";

export function mapSvg(session: Session<Kinds>, reader: Party): string {
  return posterOf(storyOf(session, reader), standingText(session), readerName(session, reader));
}

/** The rasteriser's WebAssembly. It goes through the cache, since that is how a package gets its files. */
function rasteriser(): Buffer {
  const encoded = cached("rasteriser", () => ({
    code: readFileSync(createRequire(__filename).resolve("@resvg/resvg-wasm/index_bg.wasm"), "base64"),
    inputs: [inProject("node_modules/@resvg/resvg-wasm/package.json")],
  }));
  return Buffer.from(encoded, "base64");
}

let started: Promise<void> | undefined;

/** What `words` leaves to a browser's fonts. */
const UNKNOWN_LETTERS = /<text x="([\d.]+)" textLength="([\d.]+)"[^>]*>([^<]*)<\/text>/g;

/** The runs of letters that a PNG can show only as boxes. */
export function unknownLetters(svg: string): string[] {
  return [...new Set([...svg.matchAll(UNKNOWN_LETTERS)].map((match) => match[3]))];
}

export async function pngOf(svg: string): Promise<Buffer> {
  await (started ??= startRasteriser(rasteriser(), availableParallelism() > 1));
  const boxed = svg.replace(UNKNOWN_LETTERS, (_text, x: string, width: string) => {
    const box = (at: number): string => `M${Number(x) + at * 100 + 15} 0v-70h70V0zm8-8h54v-54h-54z`;
    return `<path fill-rule="evenodd" d="${Array.from({ length: Number(width) / 100 }, (_, at) => box(at)).join("")}"/>`;
  });
  // To smooth the backdrop would take three times as long as all the rest.
  const quick = boxed.replace('<image id="galaxy-"', '$& image-rendering="optimizeSpeed"');
  return Buffer.from(new Resvg(quick).render().asPng());
}

export function mapPng(session: Session<Kinds>, reader: Party): Promise<Buffer> {
  return pngOf(mapSvg(session, reader));
}

/** Makes all that a map needs, ahead of the tests or of packing. */
export function prepareMaps(): void {
  drawn("map");
  drawn("font");
  rasteriser();
}
