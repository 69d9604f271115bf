// The words, icons and pictures of a map. Each is a link, and `definitionsFor` adds what the links name.
import { ATMOSPHERES, type PlanetLook } from "../../src/shell/board/planet-looks";
import type { Icon } from "../../src/shell/ui/icons";
import { drawn } from "../art/drawn";
import { iconPaths } from "../art/icons";
import type { Glyphs } from "../art/sets/font";
import { Markup, markup } from "../chronicle/html";

let font: Glyphs | undefined;

function glyphOf(letter: string): Glyphs[number] {
  font ??= JSON.parse(Buffer.from(drawn("font").glyphs, "base64").toString()) as Glyphs;
  return font[letter.codePointAt(0) ?? 0];
}

export function widthOf(text: string, size: number): number {
  return ([...text.normalize()].reduce((sum, letter) => sum + (glyphOf(letter)?.[0] ?? 100), 0) * size) / 100;
}

/** The size, up to `most`, at which the text is no wider than `room`. */
export function fitted(text: string, most: number, room: number): number {
  return Math.min(most, room / widthOf(text, 1));
}

/** Single letters that the font has, and runs of those that it lacks. */
function partsOf(text: string): string[] {
  const parts: string[] = [];
  for (const letter of text.normalize()) {
    if (parts.length > 0 && !glyphOf(letter) && !glyphOf(parts[parts.length - 1])) parts[parts.length - 1] += letter;
    else parts.push(letter);
  }
  return parts;
}

/** `y` is the middle of the capitals. Letters that the font lacks are left to the reader's browser. */
export function words(text: string, x: number, y: number, size: number, color: string, anchor = 0): Markup {
  let next = 0;
  const letters = partsOf(text).map((part) => {
    const left = next;
    next += widthOf(part, 100);
    if (glyphOf(part)) return part !== " " && markup`<use href="#g-${part.codePointAt(0)}" x="${left}"/>`;
    return markup`<text x="${left}" textLength="${next - left}" font-size="95" font-family="sans-serif">${part}</text>`;
  });
  const scale = (size / 100).toFixed(3);
  return markup`<g aria-label="${text}" fill="${color}" transform="translate(${x - (next * anchor * size) / 100} ${y + size * 0.35}) scale(${scale})">${letters}</g>`;
}

export function centred(text: string, x: number, y: number, size: number, color: string): Markup {
  return words(text, x, y, size, color, 0.5);
}

/** `x` and `y` are its centre. */
export function icon(name: Icon, x: number, y: number, size: number, color: string): Markup {
  return markup`<use href="#icon-${name}" fill="${color}" transform="translate(${x - size / 2} ${y - size / 2}) scale(${(size / 32).toFixed(3)})"/>`;
}

export function globe(look: PlanetLook, radius: number): Markup {
  return markup`<use href="#globe-${look}" transform="scale(${(radius / 80).toFixed(3)})"/>`;
}

/** A pool of light round 0, 0. */
export function glow(color: string, radius: number): Markup {
  return markup`<circle r="${radius}" fill="url(#glow-${color.slice(1)})"/>`;
}

/** The galaxy, which overflows the rectangle. */
export function backdrop(width: number, height: number): Markup {
  const [across, down] = [width * 1.25, Math.max(height * 1.25, width)];
  return markup`<use href="#galaxy-" transform="translate(${(width - across) / 2} ${(height - down) / 2}) scale(${across} ${down})"/>`;
}

/** A rectangle without its top left and bottom right corners, as the panels are. */
export function cutCorners(x: number, y: number, width: number, height: number, cut: number): Markup {
  return markup`M${x + cut} ${y}H${x + width}V${y + height - cut}l${-cut} ${cut}H${x}V${y + cut}z`;
}

function picture(name: string): string {
  return `data:image/jpeg;base64,${drawn("map")[name]}`;
}

/** By the first word of an id. Each gets the rest of it. */
const DEFINITIONS: Record<string, (name: string) => string> = {
  g: (code) => `<path id="g-${code}" d="${glyphOf(String.fromCodePoint(Number(code)))?.[1]}"/>`,
  icon: (name) => `<g id="icon-${name}">${iconPaths(name as Icon)}</g>`,
  galaxy: () => `<image id="galaxy-" width="1" height="1" href="${picture("galaxy")}"/>`,
  globe: (look) => {
    const air = `stop-color="${ATMOSPHERES[look as PlanetLook]}"`;
    return `<radialGradient id="air-${look}"><stop offset=".78" ${air} stop-opacity=".8"/><stop offset="1" ${air} stop-opacity="0"/></radialGradient><clipPath id="edge-${look}"><circle r="79"/></clipPath><g id="globe-${look}"><circle r="96" fill="url(#air-${look})"/><image x="-80" y="-80" width="160" height="160" clip-path="url(#edge-${look})" href="${picture(`globe-${look}`)}"/></g>`;
  },
  glow: (color) =>
    `<radialGradient id="glow-${color}"><stop offset=".4" stop-color="#${color}" stop-opacity=".5"/><stop offset="1" stop-color="#${color}" stop-opacity="0"/></radialGradient>`,
};

export function definitionsFor({ source }: Markup): Markup {
  // Players' text has no quotation marks in markup, so it cannot pass for a link.
  const links = [...source.matchAll(/(?:href="|fill="url\()#([a-z]+-[\w-]*)/g)].map(([, id]) => id);
  const definitions = [...new Set(links)].map((id) => {
    const [kind, ...name] = id.split("-");
    return DEFINITIONS[kind](name.join("-"));
  });
  return new Markup(`<defs>${definitions.join("")}</defs>`);
}
