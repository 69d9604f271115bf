// The map of a mode that has places and lanes.
import { PALETTE } from "../../src/shell/ui/palette";
import { markup, type Markup } from "../chronicle/html";
import type { Story } from "../chronicle/story";
import { bendOf, layoutOf, type Box } from "./layout";
import { badge, blockade, colorOf, drawPlace, ring, type Moment } from "./place";
import { backdrop, icon } from "./shapes";

/** A symbol round 0, 0 that fits a square of 32, and what it means. */
export interface KeyEntry {
  symbol: Markup;
  label: string;
}

export interface Drawing {
  width: number;
  height: number;
  body: Markup;
  key: KeyEntry[];
}

/** The map at the end of each chapter. */
export function momentsOf({ chapters, now }: Story): Moment[] {
  return chapters.map((chapter, at) => ({
    ...chapter,
    ...(at === chapters.length - 1 ? now : {}),
    fought: chapter.battles.map(({ place }) => place),
  }));
}

export function distinct(key: KeyEntry[]): KeyEntry[] {
  return [...new Map(key.map((entry) => [entry.label, entry])).values()];
}

/** Only what the map shows. */
function keyOf(story: Story, moments: Moment[]): KeyEntry[] {
  const [owners, tokens] = [moments.flatMap((own) => own.owners), moments.flatMap((own) => own.tokens)];
  const when = (shown: boolean, label: string, symbol: Markup): KeyEntry[] => (shown ? [{ label, symbol }] : []);
  const secret = markup`<rect x="-14" y="-10" width="28" height="20" rx="3" fill="none" stroke="${PALETTE.text}" stroke-width="2" stroke-dasharray="5 3"/>`;
  return distinct([
    ...story.camps.map((camp) => ({ label: camp.name, symbol: ring(camp, 11) })),
    ...when(
      moments.some((own) => own.owners.length < story.places.length),
      "Unowned",
      ring(undefined, 12),
    ),
    ...when(
      owners.some(({ blockader }) => blockader !== undefined),
      "Blockaded",
      blockade(PALETTE.text, 12),
    ),
    ...when(
      owners.some(({ subjugated }) => subjugated),
      "Subjugated",
      icon("bars", 0, 0, 24, PALETTE.dark),
    ),
    ...when(
      moments.some(({ fought }) => fought.length > 0),
      "Battle this round",
      badge("swords", 0, 0),
    ),
    ...story.places.flatMap(({ features = [] }) =>
      features.map((own) => ({ label: own.name, symbol: badge(own.icon, 0, 0) })),
    ),
    ...tokens.map(({ kind, icon: name, camp }) => {
      const shared = tokens.some((other) => other.kind === kind && other.camp !== camp);
      return { label: kind, symbol: icon(name, 0, 0, 26, shared ? PALETTE.text : colorOf(story, camp)) };
    }),
    ...when(
      tokens.some((own) => own.secret),
      "Secret",
      secret,
    ),
  ]);
}

/** With several moments, each drawing of a place lists in `data-round` those that it belongs to, and the last shows. */
export function drawGalaxy(story: Story, moments: Moment[]): Drawing {
  const versions = story.places.map((place) => moments.map((moment) => drawPlace(story, place, moment)));
  const boxes = story.places.map(({ x, z }, at): Box => {
    const most = (side: "halfWidth" | "above" | "below"): number => Math.max(...versions[at].map((own) => own[side]));
    return { x, z, halfWidth: most("halfWidth"), above: most("above"), below: most("below") };
  });
  const ends = story.links.map((names) => names.map((name) => story.places.findIndex((place) => place.name === name)));
  const { width, height, spots } = layoutOf(boxes, ends);
  const lanes = ends.map((own) => {
    const [from, to] = own.map((end) => spots[end]);
    const bend = bendOf(from, to, boxes, spots);
    return markup`M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`;
  });
  const places = versions.map((drawn, at) => {
    const rounds = new Map<string, number[]>();
    drawn.forEach(({ drawing: { source } }, round) => rounds.set(source, [...(rounds.get(source) ?? []), round]));
    const shown = [...rounds.values()].map(
      (own) =>
        markup`<g data-round="${own.join(" ")}"${!own.includes(moments.length - 1) && markup` class="past"`}>${drawn[own[0]].drawing}</g>`,
    );
    return markup`<g transform="translate(${spots[at].x} ${spots[at].y})">${shown}</g>`;
  });
  const body = markup`${backdrop(width, height)}<g fill="none" stroke="${PALETTE.holo}"><path d="${lanes}" stroke-width="9" stroke-opacity=".13"/><path d="${lanes}" stroke-width="2.5" stroke-opacity=".85"/></g>${places}`;
  return { width, height, body, key: keyOf(story, moments) };
}
