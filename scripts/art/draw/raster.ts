// Pictures as arrays of pixels, and their file formats.
import { Resvg } from "@resvg/resvg-wasm";
import { encode } from "jpeg-js";
import { PNG } from "pngjs";

/** Red, green and blue from 0 to 255. */
export type Rgb = [r: number, g: number, b: number];

/** Four bytes a pixel, row by row from the top. Colours are not multiplied by their alpha. */
export interface Raster {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

export function rgb(hex: string): Rgb {
  const value = Number.parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

/** `shade` gets each pixel's centre as two fractions of the picture, and gives a colour, with an alpha or without. */
export function shaded(width: number, height: number, shade: (u: number, v: number) => readonly number[]): Raster {
  const data = new Uint8ClampedArray(width * height * 4);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      const color = shade((x + 0.5) / width, (y + 0.5) / height);
      data[at] = color[0];
      data[at + 1] = color[1];
      data[at + 2] = color[2];
      data[at + 3] = color.length > 3 ? color[3] : 255;
    }
  }
  return { width, height, data };
}

/** The colour at a point, blended from the four nearest pixels. */
export function sample({ width, height, data }: Raster, u: number, v: number): Rgb {
  const x = Math.max(0, Math.min(width - 1.001, u * width - 0.5));
  const y = Math.max(0, Math.min(height - 1.001, v * height - 0.5));
  const right = x - Math.floor(x);
  const down = y - Math.floor(y);
  const corner = (Math.floor(y) * width + Math.floor(x)) * 4;
  const color: Rgb = [0, 0, 0];
  for (let part = 0; part < 3; part++) {
    const above = corner + part;
    const below = above + width * 4;
    const upper = data[above] + (data[above + 4] - data[above]) * right;
    const lower = data[below] + (data[below + 4] - data[below]) * right;
    color[part] = upper + (lower - upper) * down;
  }
  return color;
}

export function enlarged(source: Raster, width: number, height: number): Raster {
  return shaded(width, height, (u, v) => sample(source, u, v));
}

/** Each pixel is the mean of a square of the source, which smooths edges. */
export function shrunk({ width, height, data }: Raster, factor: number): Raster {
  const across = width / factor;
  const sums = new Float32Array(data.length / factor / factor);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      const sum = (Math.floor(y / factor) * across + Math.floor(x / factor)) * 4;
      for (let part = 0; part < 3; part++) sums[sum + part] += data[at + part] * data[at + 3];
      sums[sum + 3] += data[at + 3];
    }
  }
  const means = sums.map((sum, at) => sum / (at % 4 === 3 ? factor * factor : sums[at | 3] || 1));
  return { width: across, height: height / factor, data: new Uint8ClampedArray(means) };
}

/** Draws SVG elements. Clear pixels are white, so that no dark fringe appears when TTS scales the picture. */
export function fromSvg(width: number, height: number, body: string, viewBox = `0 0 ${width} ${height}`): Raster {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${viewBox}">${body}</svg>`;
  const { pixels } = new Resvg(svg).render();
  const data = new Uint8ClampedArray(pixels);
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3];
    if (alpha === 255) continue;
    for (let part = at; part < at + 3; part++) data[part] = alpha === 0 ? 255 : (data[part] * 255) / alpha;
  }
  return { width, height, data };
}

export function png({ width, height, data }: Raster): Buffer {
  const picture = new PNG({ width, height });
  picture.data.set(data);
  return PNG.sync.write(picture, { filterType: 1, deflateStrategy: 0, deflateLevel: 6 });
}

export function jpeg(raster: Raster, quality = 92): Buffer {
  return encode(raster, quality).data;
}

/** The same function, which works out its answer only once for each key. */
export function once<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => known.get(key) ?? (known.set(key, make(key)).get(key) as Value);
}
