// The chronicle's map and charts, as SVG.
import { PALETTE } from "../../src/shell/ui/palette";
import { markup, type Markup } from "./html";
import type { Chapter, Story } from "./story";

/** Between the two nearest places: room for a name, an owner and a row of tokens. */
const SPACING = 118;
const MARGIN = 70;
const TOKENS_A_ROW = 4;

type Point = { x: number; y: number };

export function colorOf({ camps }: Story, camp: string | undefined): string {
  return camps.find(({ id }) => id === camp)?.color ?? PALETTE.neutral;
}

function pointsOf({ places }: Story): Map<string, Point> {
  const gaps = places.flatMap((a, at) => places.slice(0, at).map((b) => Math.hypot(a.x - b.x, a.z - b.z)));
  const nearest = Math.min(...gaps.filter((gap) => gap > 0));
  const scale = Number.isFinite(nearest) ? SPACING / nearest : 1;
  const [left, top] = [Math.min(...places.map(({ x }) => x)), Math.max(...places.map(({ z }) => z))];
  return new Map(
    places.map(({ name, x, z }) => [name, { x: MARGIN + (x - left) * scale, y: MARGIN + (top - z) * scale }]),
  );
}

function overlay(story: Story, { owners, tokens, battles }: Chapter, place: string, { x, y }: Point): Markup {
  const camp = story.camps.find(({ id }) => id === owners.find((owner) => owner.place === place)?.camp);
  const here = tokens.filter((token) => token.place === place);
  const marks = here.map(({ camp: side, mark, name }, at) => {
    const row = Math.floor(at / TOKENS_A_ROW);
    const across = Math.min(TOKENS_A_ROW, here.length - row * TOKENS_A_ROW);
    const [left, top] = [x + ((at % TOKENS_A_ROW) - across / 2) * 27, y - 39 - row * 17];
    return markup`<g><title>${name}</title><rect x="${left}" y="${top}" width="25" height="15" rx="3" fill="${colorOf(story, side)}"/><text class="mark" x="${left + 12.5}" y="${top + 11.5}">${mark}</text></g>`;
  });
  // The initial backs up the colour.
  const held =
    camp &&
    markup`<g><title>${place}: ${camp.name}</title><circle cx="${x}" cy="${y}" r="14" fill="${camp.color}"/><text class="mark" x="${x}" y="${y + 4}">${camp.name.slice(0, 1)}</text></g>`;
  const fought = battles.some((battle) => battle.place === place);
  return markup`${fought && markup`<circle class="fought" cx="${x}" cy="${y}" r="20"/>`}${held}${marks}`;
}

/** Every round is drawn, and the slider shows one. */
export function mapOf(story: Story): Markup {
  const points = pointsOf(story);
  const spots = [...points.values()];
  const [width, height] = [
    Math.max(...spots.map(({ x }) => x)) + MARGIN,
    Math.max(...spots.map(({ y }) => y)) + MARGIN,
  ];
  const links = story.links.map((ends) => {
    const [a, b] = ends.map((name) => points.get(name));
    return a && b && markup`<line x1="${a.x}" y1="${a.y}" x2="${b.x}" y2="${b.y}"/>`;
  });
  const places = [...points].map(
    ([name, { x, y }]) =>
      markup`<circle class="place" cx="${x}" cy="${y}" r="13"/><text x="${x}" y="${y + 35}">${name}</text>`,
  );
  const rounds = story.chapters.map(
    (chapter, at) =>
      markup`<g data-round="${at}" class="${at < story.chapters.length - 1 && "past"}">${[...points].map(([name, point]) => overlay(story, chapter, name, point))}</g>`,
  );
  return markup`<svg role="img" aria-label="The map" viewBox="0 0 ${width} ${height}" style="min-width:${width * 0.5}px;max-width:${width * 1.3}px">${links}${places}${rounds}</svg>`;
}

const DASHES = ["none", "7 4", "2 4", "10 4 2 4"];

export function chartOf(story: Story, measure: number): Markup {
  const { chapters, camps } = story;
  const series = camps.map((_camp, camp) => chapters.map(({ figures }) => figures[measure]?.[camp] ?? 0));
  const most = series.flat().reduce((a, b) => Math.max(a, b), 1);
  const across = (at: number): number => 44 + (at * 300) / Math.max(1, chapters.length - 1);
  const up = (value: number): number => 130 - (Math.max(0, value) * 118) / most;
  const lines = series.map((values, camp) => {
    const points = values.map((value, at) => markup`${across(at)},${up(value)} `);
    const [color, last] = [camps[camp].color, values.length - 1];
    return markup`<polyline points="${points}" stroke="${color}" stroke-dasharray="${DASHES[camp % DASHES.length]}"/><circle cx="${across(last)}" cy="${up(values[last])}" r="3" fill="${color}"/>`;
  });
  const key = camps.map(
    ({ name, color }, camp) => markup`<span style="color:${color}">${name} ${series[camp].at(-1)}</span> `,
  );
  return markup`<figure><figcaption><b>${story.measures[measure]}</b> ${key}</figcaption><svg role="img" aria-label="${story.measures[measure]} over time" viewBox="0 0 360 152"><path class="axes" d="M44 8V130H348"/><text class="end" x="38" y="16">${most}</text><text class="end" x="38" y="133">0</text><text class="start" x="44" y="147">${chapters[0].label}</text><text class="end" x="348" y="147">${chapters.at(-1)?.label}</text>${lines}</svg></figure>`;
}
