// The table's top: the galaxy, under a grid.
import { clamp, smoothStep } from "../draw/noise";
import type { Files } from "../draw/print";
import { jpeg, type Raster, type Rgb } from "../draw/raster";
import { galaxy } from "../draw/space";

const HOLO: Rgb = [98, 216, 255];

/** How much of a pixel a line covers, of lines that repeat every `spacing` pixels. */
function onLine(position: number, spacing: number, halfWidth: number): number {
  return clamp(halfWidth + 0.5 - Math.abs(position - Math.round(position / spacing) * spacing), 0, 1);
}

/** The strength of the grid, the scale of degrees and the edge's glow, for a top of radius 2048. */
function markings(x: number, y: number): number {
  const radius = Math.sqrt(x * x + y * y);
  const [arc, degree] = [Math.atan2(y, x) * radius, (radius * Math.PI) / 180];
  const rings = radius > 150 && radius < 1900 ? onLine(radius, 300, 1.25) * 0.15 : 0;
  const spokes = radius > 300 && radius < 1940 ? onLine(arc, degree * 15, 1.25) * 0.11 : 0;
  if (radius < 1750) return Math.max(rings, spokes);
  const short = radius > 1975 && radius < 2005 ? onLine(arc, degree, 2) * 0.45 : 0;
  const long = radius > 1945 && radius < 2005 ? onLine(arc, degree * 5, 2) * 0.9 : 0;
  const glow = smoothStep(1750, 2048, radius) * 0.16 + smoothStep(1970, 2070, radius) * 0.5;
  return radius > 2070 ? 0 : Math.max(rings, spokes, short, long, glow);
}

function tableTop(size: number): Raster {
  const top = galaxy(size, 1152);
  const scale = 4096 / size;
  // The markings are the same in each quarter.
  for (let y = 0; y < size / 2; y++) {
    for (let x = 0; x < size / 2; x++) {
      const strength = markings((x + 0.5) * scale - 2048, (y + 0.5) * scale - 2048);
      for (let quarter = 0; strength > 0 && quarter < 4; quarter++) {
        const at = ((quarter < 2 ? y : size - 1 - y) * size + (quarter % 2 === 0 ? x : size - 1 - x)) * 4;
        for (let part = 0; part < 3; part++) top.data[at + part] += (HOLO[part] - top.data[at + part]) * strength;
      }
    }
  }
  return top;
}

export function draw(): Files {
  return [["table-top", jpeg(tableTop(4096))]];
}
