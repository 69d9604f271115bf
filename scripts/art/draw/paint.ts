// One texture a livery, which all its craft share: three squares of plating, and a fourth of plain colours.
import type { Livery } from "../names";
import { randomFrom } from "./noise";
import { fromSvg, once, rgb, type Raster } from "./raster";
import type { Paint } from "./shapes";

const SQUARE = 512;
/** A square of plating covers this many units of a model. */
const SPAN = 4.2;

const COLORS: Record<Livery, Record<Paint, string>> = {
  light: {
    hull: "#F2F6FA",
    accent: "#2B93F5",
    metal: "#4A5A70",
    glass: "#0E2C52",
    engine: "#B8F4FF",
    base: "#16293B",
    ring: "#6CC4FF",
  },
  dark: {
    hull: "#A4A8B4",
    accent: "#FF7420",
    metal: "#33363F",
    glass: "#FFCF8A",
    engine: "#FFD9A0",
    base: "#2E221F",
    ring: "#FF9550",
  },
  neutral: {
    hull: "#E6DAB8",
    accent: "#7A6A48",
    metal: "#4B463B",
    glass: "#222222",
    engine: "#FFFFFF",
    base: "#23272C",
    ring: "#B9B2A0",
  },
};

const PLATED: Paint[] = ["hull", "accent", "metal"];
const PLAIN: Paint[] = ["glass", "engine", "base", "ring"];

type Rectangle = [x: number, y: number, width: number, height: number];

/** Cuts a rectangle in two again and again, into plates of slightly different shades. */
function plates([x, y, width, height]: Rectangle, color: string, random: () => number, cuts = 0): string {
  if (cuts > 7 || (cuts > 5 && random() < 0.3)) {
    const shade = 0.82 + random() * 0.18;
    const fill = `rgb(${rgb(color).map((part) => Math.round(part * shade))})`;
    const vent = `<rect x="${x + 3}" y="${y + 3}" width="${width * 0.3}" height="2.5" opacity=".4"/>`;
    return `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}" stroke="#000" stroke-opacity=".33"/>${random() < 0.3 ? vent : ""}`;
  }
  const share = 0.3 + random() * 0.4;
  const halves: Rectangle[] =
    width > height
      ? [
          [x, y, width * share, height],
          [x + width * share, y, width * (1 - share), height],
        ]
      : [
          [x, y, width, height * share],
          [x, y + height * share, width, height * (1 - share)],
        ];
  return halves.map((half) => plates(half, color, random, cuts + 1)).join("");
}

function areaOf(paint: Paint): Rectangle {
  const plated = PLATED.indexOf(paint);
  if (plated >= 0) return [(plated % 2) * SQUARE, Math.floor(plated / 2) * SQUARE, SQUARE, SQUARE];
  const [plain, half] = [PLAIN.indexOf(paint), SQUARE / 2];
  return [SQUARE + (plain % 2) * half, SQUARE + Math.floor(plain / 2) * half, half, half];
}

export const paintOf = once((livery: Livery): Raster => {
  const fill = (paint: Paint): string => {
    const [x, y, width, height] = areaOf(paint);
    return `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${COLORS[livery][paint]}"/>`;
  };
  const plating = PLATED.map((paint) => plates(areaOf(paint), COLORS[livery][paint], randomFrom(5)));
  return fromSvg(SQUARE * 2, SQUARE * 2, [...PLATED.map(fill), ...plating, ...PLAIN.map(fill)].join(""));
});

/** Where a point of a model lies on the texture, from its two coordinates along its face. v runs upwards. */
export function paintAt(paint: Paint, along: number, across: number): [u: number, v: number] {
  const [x, y, width, height] = areaOf(paint);
  const scale = PLATED.includes(paint) ? SQUARE / SPAN : 0;
  return [(x + width / 2 + along * scale) / SQUARE / 2, 1 - (y + height / 2 + across * scale) / SQUARE / 2];
}
