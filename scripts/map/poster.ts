// A story's last map as a picture of its own: the title and the score above it, and the key below.
import { PALETTE } from "../../src/shell/ui/palette";
import { displayText, LETTER_CELL } from "../art/letters";
import { Markup, markup } from "../chronicle/html";
import type { Story } from "../chronicle/story";
import { drawFields } from "./fields";
import { drawGalaxy, momentsOf, type Drawing, type KeyEntry } from "./galaxy";
import type { Moment } from "./place";
import { cutCorners, definitionsFor, fitted, icon, widthOf, words } from "./shapes";

/** The parts round the map are laid out in this width, and scaled to the map's. */
const WIDTH = 720;
/** Pixels to a unit, which makes the picture as wide as the screens of many phones. */
const ZOOM = 1.5;
const MARGIN = 16;
const INSIDE = WIDTH - 2 * MARGIN;

interface Band {
  height: number;
  body: Markup;
}

export function drawMap(story: Story, moments: Moment[]): Drawing {
  return story.fields ? drawFields(story.fields) : drawGalaxy(story, moments);
}

function heading({ title, chapters }: Story): Band {
  const label = (chapters.at(-1)?.label ?? "Set-up").toUpperCase().replace(/[^A-Z0-9]+/g, " ");
  const scale = Math.min(3.6, 300 / label.length / LETTER_CELL.width);
  const wide = label.length * LETTER_CELL.width * scale;
  const round = markup`<g aria-label="${label}" transform="translate(${WIDTH - MARGIN - wide} ${36 - (LETTER_CELL.height * scale) / 2}) scale(${scale})">${new Markup(displayText(label))}</g>`;
  return {
    height: 62,
    body: markup`${words(title, MARGIN, 36, fitted(title, 32, INSIDE - wide - 24), PALETTE.text)}${round}`,
  };
}

/** `room` is a line's width in units of the font's size. */
function wrapped(parts: string[], joint: string, room: number): string[] {
  const lines: string[] = [];
  for (const part of parts) {
    if (lines.length > 0 && widthOf(`${lines.at(-1)}${joint}${part}`, 1) <= room)
      lines[lines.length - 1] += joint + part;
    else lines.push(part);
  }
  return lines;
}

/** At most four lines. */
function paragraph(text: string, color: string): Band {
  const lines = wrapped(text.split(" ").filter(Boolean), " ", INSIDE / 20 - widthOf(" …", 1));
  const shown = lines.length > 4 ? [...lines.slice(0, 3), `${lines[3]} …`] : lines;
  const body = markup`${shown.map((line, at) => words(line, MARGIN, 12 + at * 26, 20, color))}`;
  return { height: shown.length * 29, body };
}

function scores({ camps, measures }: Story, figures: number[][]): Band {
  const across = camps.length > 4 ? 4 : 2;
  const width = (INSIDE + 8) / across - 8;
  const indent = camps.some(({ emblem }) => emblem) ? 60 : 14;
  const room = width - indent - 10;
  const scored = camps.map((_camp, at) => figures.map((own, row) => `${measures[row]} ${own[at]}`));
  const lines = scored.map((own) => wrapped(own, " · ", room / 18));
  const height = 42 + 22 * Math.max(...lines.map(({ length }) => length));
  const cards = camps.map(({ name, color, emblem }, at) => {
    const [x, y] = [MARGIN + (at % across) * (width + 8), Math.floor(at / across) * (height + 8)];
    const score = lines[at].map((line, row) =>
      words(line, x + indent, y + 46 + row * 22, fitted(line, 18, room), PALETTE.text),
    );
    return markup`<path d="${cutCorners(x, y, width, height, 10)}" fill="${color}" fill-opacity=".12" stroke="${color}" stroke-opacity=".7" stroke-width="1.5"/>${emblem && icon(emblem, x + 31, y + height / 2, 38, color)}${words(name, x + indent, y + 20, 22, color)}${score}`;
  });
  return { height: Math.ceil(camps.length / across) * (height + 8) + 4, body: markup`${cards}` };
}

function keyBand(key: KeyEntry[]): Band {
  // A long key is set smaller, to leave the screen to the map.
  const scale = key.length > 16 ? 0.78 : 0.95;
  let [x, y] = [MARGIN, 26];
  const entries = key.map(({ symbol, label }) => {
    const width = (36 + widthOf(label, 20)) * scale;
    if (x + width > WIDTH - MARGIN) [x, y] = [MARGIN, y + 36 * scale];
    const entry = markup`<g transform="translate(${x + 15 * scale} ${y}) scale(${scale.toFixed(2)})">${symbol}${words(label, 21, 0, 20, PALETTE.dim)}</g>`;
    x += width + 18 * scale;
    return entry;
  });
  return { height: key.length > 0 ? y + 26 : 0, body: markup`${entries}` };
}

/** One below the other, on a ground that hides what the map draws beyond its edge. */
function stacked(bands: Band[]): Band {
  const topOf = (at: number): number => bands.slice(0, at).reduce((sum, { height }) => sum + height, 0);
  const placed = bands.map(({ body }, at) => markup`<g transform="translate(0 ${topOf(at)})">${body}</g>`);
  const height = Math.ceil(topOf(bands.length));
  return { height, body: markup`<rect width="${WIDTH}" height="${height}" fill="${PALETTE.space}"/>${placed}` };
}

/** `standing` says how things stand. `reader` is named only when the story holds that reader's secrets. */
export function posterOf(story: Story, standing: string, reader?: string): string {
  const moments = momentsOf(story).slice(-1);
  const map = drawMap(story, moments);
  const warning = reader === undefined ? "" : `This map holds secrets. It is for ${reader} alone.`;
  const head = stacked([
    heading(story),
    paragraph(warning, PALETTE.warn),
    paragraph(standing, PALETTE.dim),
    scores(story, moments.at(0)?.figures ?? []),
  ]);
  const foot = stacked([keyBand(map.key)]);
  const scale = WIDTH / map.width;
  const footTop = head.height + Math.ceil(map.height * scale);
  const body = markup`<g transform="translate(0 ${head.height}) scale(${scale.toFixed(4)})">${map.body}</g>${head.body}<g transform="translate(0 ${footTop})">${foot.body}</g><path d="M0 ${head.height}H${WIDTH}M0 ${footTop}H${WIDTH}" stroke="${PALETTE.frame}" stroke-width="1.5"/>`;
  const height = footTop + foot.height;
  return markup`<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${WIDTH * ZOOM}" height="${Math.floor(height * ZOOM)}" viewBox="0 0 ${WIDTH} ${height}" preserveAspectRatio="none"><title>${story.title}</title>${definitionsFor(body)}${body}</svg>\n`
    .source;
}
