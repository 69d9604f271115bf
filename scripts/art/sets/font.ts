// The letters of the map as outlines, so that it needs no font on the reader's machine.
import { readFileSync } from "node:fs";
import { parse } from "opentype.js";
import type { Files } from "../draw/print";

/** By code point, for a font size of 100. The baseline is at 0. */
export type Glyphs = Record<number, [advance: number, outline: string] | undefined>;

const ALPHABETS = ["latin", "latin-ext", "vietnamese", "greek", "cyrillic", "cyrillic-ext"];

export function draw(): Files {
  const glyphs: Glyphs = {};
  for (const alphabet of ALPHABETS) {
    const file = readFileSync(require.resolve(`@fontsource/arimo/files/arimo-${alphabet}-700-normal.woff`));
    const font = parse(new Uint8Array(file).buffer);
    for (let at = 0; at < font.glyphs.length; at++) {
      const glyph = font.glyphs.get(at);
      const advance = ((glyph.advanceWidth ?? 0) * 100) / font.unitsPerEm;
      for (const code of glyph.unicodes) glyphs[code] ??= [Math.round(advance), glyph.getPath(0, 0, 100).toPathData(1)];
    }
  }
  return [["glyphs", Buffer.from(JSON.stringify(glyphs))]];
}
