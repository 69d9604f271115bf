// Draws lines and glows on a block at the origin, whose own coordinates are the table's.
import { eachOne } from "../../lib/memo";
import type { Glow, Line } from "../../shell/board/board";
import { SURFACE } from "../tags";
import { setImageXml } from "./signs";
import { tintOf } from "./tint";

/** Above the table: the glows, the lowest layer of lines, and each further layer. */
const [GLOW_HEIGHT, LINE_HEIGHT, LAYER_HEIGHT] = [0.11, 0.12, 0.012];
/** A line with no layer lies on a mat, where the scenery is not under it. */
const ON_MAT = 0.06;

const vectorLine = eachOne(({ points, color, thickness, layer }: Line) => {
  const floor = SURFACE + (layer === undefined ? ON_MAT : LINE_HEIGHT + layer * LAYER_HEIGHT);
  return { points: points.map(({ x, y = 0, z }) => ({ x, y: floor + y, z })), color: tintOf(color), thickness };
});

export function setLines(object: GObject, lines: readonly Line[]): void {
  object.setVectorLines(lines.map((line) => vectorLine(line)));
}

const pixels = (units: number): number => Math.floor(units * 100 + 0.5);

export function setGlows(object: GObject, glows: readonly Glow[]): void {
  const images = glows.map(({ x, z, image, size, color }) => {
    const place = `position="${pixels(x)} ${pixels(z)} ${pixels(-SURFACE - GLOW_HEIGHT)}"`;
    return `<Image image="${image}" color="${color}" ${place} width="${pixels(size)}" height="${pixels(size)}" raycastTarget="false"/>`;
  });
  setImageXml(object, images.join(""), glows);
}
