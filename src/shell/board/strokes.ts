// Lines that boards share: rings, lanes, chevrons and arrows. A line is opaque, so a faint one is a dark one.
import { eachOne } from "../../lib/memo";
import { charAt } from "../../lib/native";
import type { Area, Glow, Line, Piece, Point, Spot } from "./board";

export const TURN = 2 * Math.PI;
/** From the bottom up. */
export const LAYERS = { wash: 0, band: 1, lane: 2, ring: 3, lit: 4, mark: 5 };
const DIGITS = "0123456789ABCDEF";
const SPACE = "#060C16";

const bytesOf = eachOne((color: string) =>
  [1, 3, 5].map((at) => DIGITS.indexOf(charAt(color, at)) * 16 + DIGITS.indexOf(charAt(color, at + 1))),
);

/** `part` of a colour, on top of another. */
export function mixed(color: string, part: number, under = SPACE): string {
  const [top, bottom] = [bytesOf(color), bytesOf(under)];
  let mix = "#";
  for (let at = 0; at < 3; at++) {
    const value = Math.floor(top[at] * part + bottom[at] * (1 - part));
    mix += charAt(DIGITS, Math.floor(value / 16)) + charAt(DIGITS, value % 16);
  }
  return mix;
}

/** Angles are parts of a whole turn, anticlockwise from the right. */
export function arc({ x, y, z }: Point, radius: number, from: number, to: number, steps: number): Point[] {
  const points: Point[] = [];
  for (let step = 0; step <= steps; step++) {
    const angle = TURN * (from + ((to - from) * step) / steps);
    points[step] = { x: x + radius * Math.cos(angle), y, z: z + radius * Math.sin(angle) };
  }
  return points;
}

const unitRing = eachOne((corners: number) => arc({ x: 0, z: 0 }, 1, 0, 1, corners));

export function ring({ x, z }: Spot, radius: number, corners: number): Spot[] {
  return unitRing(corners).map((corner) => ({ x: x + radius * corner.x, z: z + radius * corner.z }));
}

/** A filled shape is a ring as thick as it is wide. */
export function disc(at: Spot, radius: number, corners: number, color: string, layer = LAYERS.wash): Line {
  return { points: ring(at, radius / 2, corners), color, thickness: radius * Math.cos(Math.PI / corners), layer };
}

export function dashes(at: Point, radius: number, count: number, color: string, thickness: number): Line[] {
  const lines: Line[] = [];
  for (let dash = 0; dash < count; dash++) {
    const points = arc(at, radius, (dash + 0.17) / count, (dash + 0.83) / count, count < 8 ? 5 : 2);
    lines[dash] = { points, color, thickness, layer: LAYERS.mark };
  }
  return lines;
}

export function outline({ x, z, width, depth }: Area, color: string, thickness = 0.12): Line {
  const [left, right, near, far] = [x - width / 2, x + width / 2, z - depth / 2, z + depth / 2];
  const corner = { x: left, z: near };
  return {
    points: [corner, { x: left, z: far }, { x: right, z: far }, { x: right, z: near }, corner],
    color,
    thickness,
  };
}

/** Faint stars for a mat. They lie at the steps of two irrational numbers, which scatter them evenly. */
export function starField({ x, z, width, depth }: Area, count = 30): Line[] {
  const stars: Line[] = [];
  for (let at = 1; at <= count; at++) {
    const spot = {
      x: x + width * 0.96 * (((at * 0.7549) % 1) - 0.5),
      z: z + depth * 0.96 * (((at * at * 0.618) % 1) - 0.5),
    };
    const size = 0.07 + (at % 3) * 0.03;
    stars.push({
      points: [spot, { x: spot.x + size, z: spot.z }],
      color: at % 2 === 0 ? "#7F93AB" : "#B9CCE0",
      thickness: size,
    });
  }
  return stars;
}

export function distanceOf(one: Spot, other: Spot): number {
  return Math.sqrt((one.x - other.x) * (one.x - other.x) + (one.z - other.z) * (one.z - other.z));
}

/** From one spot to another, less a gap at each end. Its middle bows out to the right by `bow`. */
export function curve(from: Spot, to: Spot, before: number, after: number, bow: number): Spot[] {
  const [dx, dz, length] = [to.x - from.x, to.z - from.z, Math.max(0.01, distanceOf(from, to))];
  const steps = bow === 0 ? 1 : 10;
  // A bowed line leaves at a slant, so it needs less of the straight way to cross a gap.
  const slant = length * Math.sqrt(1 + ((3.5 * bow) / length) * ((3.5 * bow) / length));
  const points: Spot[] = [];
  for (let step = 0; step <= steps; step++) {
    const part = (before + ((slant - before - after) * step) / steps) / slant;
    const out = (4 * bow * part * (1 - part)) / length;
    points[step] = { x: from.x + dx * part + dz * out, z: from.z + dz * part - dx * out };
  }
  return points;
}

/** An arrow's head at `tip`, coming from `from`. */
export function chevron(from: Point, tip: Point, size: number, color: string, thickness: number): Line {
  const scale = size / Math.max(0.01, distanceOf(from, tip));
  const [x, z] = [(tip.x - from.x) * scale, (tip.z - from.z) * scale];
  const points = [
    { x: tip.x - x + z, y: tip.y, z: tip.z - z - x },
    tip,
    { x: tip.x - x - z, y: tip.y, z: tip.z - z + x },
  ];
  return { points, color, thickness, layer: LAYERS.mark };
}

/** A dashed arrow that leaps over whatever lies between two spots. */
export function arrow(from: Spot, to: Spot, color: string, thickness: number): Line[] {
  const [length, count] = [distanceOf(from, to), 6];
  const [first, last] = [Math.min(0.25, (10 * thickness) / length), 1 - Math.min(0.35, (22 * thickness) / length)];
  const at = (step: number): Point => {
    const part = first + ((last - first) * step) / count;
    const y = length * 0.25 * (part - first) * (1 - part) + 4 * thickness;
    return { x: from.x + (to.x - from.x) * part, y, z: from.z + (to.z - from.z) * part };
  };
  // A force may stand on the head, so there is another half-way.
  const lines = [count / 2, count].map((step) =>
    chevron(at(step - 1), at(step), thickness * 3.5, color, thickness * 1.2),
  );
  for (let dash = 0; dash < count; dash++) lines.push({ points: [at(dash + 0.35), at(dash + 1)], color, thickness });
  return lines;
}

/** Lines on an object of their own, so that changing them redraws no others. */
export function drawing(id: string, lines: readonly Line[], glows?: readonly Glow[]): Piece {
  const words = { name: "", description: "", labels: [] };
  return { id, shape: "drawing", x: 0, z: 0, width: 1, height: 1, depth: 1, color: SPACE, ...words, lines, glows };
}
