// The map of a mode that is played on mats: each one from above, to scale.
import { PALETTE } from "../../src/shell/ui/palette";
import { markup, type Markup } from "../chronicle/html";
import type { Field, Point } from "../chronicle/story";
import { distinct, type Drawing, type KeyEntry } from "./galaxy";
import { LEAST_WIDTH } from "./layout";
import { backdrop, centred, fitted, widthOf } from "./shapes";

const MARGIN = 16;
const CAPTION = 44;
const SIDE = LEAST_WIDTH - 2 * MARGIN;
/** A disc is drawn no smaller, so that its mark can be read. */
const LEAST_RADIUS = 13;

function heightOf({ width, depth }: Field): number {
  return (SIDE * depth) / width;
}

function disc(color: string, [x, y]: Point, radius: number): Markup {
  return markup`<circle cx="${x}" cy="${y}" r="${radius}" fill="${color}" stroke="${PALETTE.ink}" stroke-width="1.5"/>`;
}

/** An area's name, in its widest part, clear of the discs and of the names before it. */
function label(lines: string[], outline: Point[], color: string, taken: Point[]): Markup {
  const [xs, ys] = [outline.map(([x]) => x), outline.map(([, y]) => y)];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  // Of an L, only the level arm spans the whole width.
  const spanning = [left, right].map((side) => outline.filter(([x]) => x === side).map(([, y]) => y));
  const [top, bottom] = [
    Math.max(...spanning.map((own) => Math.min(...own)), Math.min(...ys)),
    Math.min(...spanning.map((own) => Math.max(...own)), Math.max(...ys)),
  ];
  const size = Math.min(...lines.map((line) => fitted(line, 20, right - left - 12)));
  const [middle, reach] = [(left + right) / 2, Math.max(...lines.map((line) => widthOf(line, size))) / 2 + 4];
  const heights = [0.5, 0.3, 0.7, 0.25, 0.125, 0.875].map((share) => top + (bottom - top) * share);
  const y = heights.find((own) => taken.every(([a, b]) => Math.abs(a - middle) > reach || Math.abs(b - own) > 13));
  taken.push([middle, y ?? heights[0]]);
  return markup`${lines.map((line, at) => centred(line, middle, (y ?? heights[0]) + (at - (lines.length - 1) / 2) * size * 1.15, size, color))}`;
}

function drawField(field: Field): Markup {
  const [scale, height] = [SIDE / field.width, heightOf(field)];
  const placed = ([x, y]: Point): Point => [x * scale, height - y * scale];
  const pointsOf = (points: Point[]): Markup[] => points.map(placed).map(([x, y]) => markup`${x},${y} `);
  const rules = (count: number, rule: (at: number) => Markup): Markup[] =>
    Array.from({ length: field.squared ? count : 0 }, (_, at) => rule(at * scale));
  const grid = [
    rules(field.width, (x) => markup`M${x} 0v${height}`),
    rules(field.depth, (y) => markup`M0 ${y}h${SIDE}`),
  ];
  // A name keeps clear of the discs, the lines and the level edges of the areas.
  const middles = field.areas.flatMap(({ outline }) =>
    outline.slice(1).flatMap(([x, y], at): Point[] => (y === outline[at][1] ? [[(x + outline[at][0]) / 2, y]] : [])),
  );
  const taken = [...field.discs.map(({ at }) => at), ...middles, ...field.lines.flatMap(({ points }) => points)].map(
    placed,
  );
  return markup`${centred(field.title, SIDE / 2, -CAPTION / 2, fitted(field.title, 22, SIDE), PALETTE.text)}
<rect width="${SIDE}" height="${height}" fill="${PALETTE.space}" fill-opacity=".55" stroke="${PALETTE.frame}" stroke-width="2"/>
${field.squared && markup`<path d="${grid}" stroke="${PALETTE.holo}" stroke-opacity=".2"/>`}
${field.areas.map(({ outline, color }) => markup`<polygon points="${pointsOf(outline)}" fill="${color}" fill-opacity=".2" stroke="${color}" stroke-width="1.5"/>`)}
${field.lines.map(({ points, color }) => markup`<polyline points="${pointsOf(points)}" fill="none" stroke="${color}" stroke-width="4"/>`)}
${field.discs.map(({ at, radius, color, mark }) => [disc(color, placed(at), Math.max(LEAST_RADIUS, radius * scale)), centred(mark, ...placed(at), 18, PALETTE.ink)])}
<g stroke="${PALETTE.space}" stroke-width="24" stroke-linejoin="round" paint-order="stroke">${field.areas.map((area) => label(area.label, area.outline.map(placed), area.color, taken))}</g>`;
}

function keyOf({ lines, discs }: Field): KeyEntry[] {
  return [
    ...lines.map(({ kind, color }) => ({
      label: kind,
      symbol: markup`<path d="M-14 0h28" stroke="${color}" stroke-width="5"/>`,
    })),
    ...discs.map(({ kind, color }) => ({ label: kind, symbol: disc(color, [0, 0], LEAST_RADIUS) })),
  ];
}

/** One below the other. */
export function drawFields(fields: Field[]): Drawing {
  let height = 0;
  const drawn = fields.map((field) => {
    const top = height + CAPTION;
    height = top + heightOf(field) + MARGIN;
    return markup`<g transform="translate(${MARGIN} ${top})">${drawField(field)}</g>`;
  });
  const body = markup`${backdrop(LEAST_WIDTH, height)}${drawn}`;
  return { width: LEAST_WIDTH, height: Math.ceil(height), body, key: distinct(fields.flatMap(keyOf)) };
}
