// The forces on the map. They stand in a column on each side of their planet, each above a chip with its number.
import { eachOf, eachOne, lastOf } from "../../../lib/memo";
import { emptyRecord } from "../../../lib/native";
import { EDITIONS } from "../../../lists/editions";
import type { BoardLook, Piece, SignCell } from "../../../shell/board/board";
import { craftAt, type Craft } from "../../../shell/board/forces";
import { globeTop, leanOf, plateTop, type Site } from "../../../shell/board/planets";
import { fitted, LEAST_TEXT, sign, tag } from "../../../shell/board/signs";
import { PALETTE } from "../../../shell/ui/palette";
import type { Settings } from "../setup/settings";
import type { ForceView } from "../view";
import { chartOf, type Chart } from "./chart";
import { sitesOf } from "./lines";
import { forceName } from "./words";

/** In pixels from a planet's foot. */
interface Slot {
  readonly x: number;
  /** Of the chip. */
  readonly y: number;
  readonly width: number;
  /** Of the model. */
  readonly size: number;
  readonly letters: number;
}

interface Style {
  readonly look: BoardLook;
  readonly crafts: Record<ForceView["kind"], Craft>;
}

const LETTERS = { squadron: "S", army: "A", pilot: "P", hero: "H" };
/** The least height of a slot: a chip's. */
const CHIP = 17;

const styleOf = lastOf((fleets: boolean, look: BoardLook): Style => ({
  look,
  crafts: { squadron: fleets ? "fleet" : "squadron", army: "army", pilot: "fighter", hero: "walker" },
}));

/** For this many tokens, on the left and on the right. The more there are, the smaller. */
const slotsOf = eachOf((count: number, chart: Chart): Slot[][] => {
  const [site] = chart.sites;
  const [inner, bottom] = [site.radius * 1.2, plateTop(site) - 3];
  const tall = bottom + globeTop(site);
  const columns = Math.ceil(count / Math.max(2, Math.floor(tall / CHIP)));
  const rows = Math.max(2, Math.ceil(count / columns));
  const [width, height] = [(chart.width / 2 - inner) / columns, tall / rows];
  const size = Math.max(14, Math.min(width * 1.05, (height - 10) * 1.5));
  const letters = size > 70 ? 15 : LEAST_TEXT;
  return [-1, 1].map((way) => {
    const slots: Slot[] = [];
    for (let at = 0; at < count; at++) {
      const x = way * (inner + (Math.floor(at / rows) + 0.5) * width);
      slots[at] = { x, y: bottom - letters * 0.67 - (at % rows) * height, width, size, letters };
    }
    return slots;
  });
});

/** Kept by what it says, so that a force keeps its chip as it moves. */
const chipsIn = eachOne((fill: string) =>
  eachOf((text: string, size: number, look: BoardLook): SignCell[] =>
    tag([{ text, size, color: fill === PALETTE.battle ? "#FFFFFF" : PALETTE.ink }], fill, 0, 0, look),
  ),
);

function chipText(
  { side, kind, number, name, sabotaged }: ForceView,
  { width, letters }: Slot,
): [text: string, size: number] {
  const roomy = width > 70;
  if (side === "neutral") return [roomy ? "Neutral" : "N", letters];
  const short = `${LETTERS[kind]}${number}`;
  if (sabotaged) return [roomy ? `${short} Sabotaged` : `${short}!`, LEAST_TEXT];
  if (!roomy || name === "") return [short, letters];
  return [fitted({ text: `${short} ${name}`, size: LEAST_TEXT, color: "" }, width - 6, "plain").text, LEAST_TEXT];
}

const tokenOf = eachOf((force: ForceView, site: Site, slot: Slot, { look, crafts }: Style): Piece[] => {
  const { id, side, kind, sabotaged } = force;
  const { shot, pixel } = site;
  const [x, y] = [pixel.x + slot.x + leanOf(site) / 2, pixel.y + slot.y];
  const size = kind === "pilot" || kind === "hero" ? slot.size * 0.6 : slot.size;
  const [text, letters] = chipText(force, slot);
  const chip = chipsIn(sabotaged ? PALETTE.battle : PALETTE[side])(text, letters, look);
  const model: Piece = {
    ...craftAt(`force:${id}`, shot, x, y - slot.size * 0.36, size, crafts[kind], side, look),
    name: forceName(force),
    description: sabotaged ? "Sabotaged: it cannot move in its owner's next turn." : "",
    mover: side === "neutral" ? undefined : side,
    token: side !== "neutral",
  };
  return [model, sign(`chip:${id}`, shot, x, y, Math.max(14, slot.size), chip)];
});

/** Light keeps to the left and Dark to the right. A side that is alone takes both columns. */
function columnsOf(forces: readonly ForceView[]): ForceView[][] {
  const [left, right]: ForceView[][] = [[], []];
  const hasDark = forces.some(({ side }) => side === "dark");
  for (const force of forces)
    (force.side === "light" || (force.side === "neutral" && hasDark) ? left : right).push(force);
  if (left.length > 0 && right.length > 0) return [left, right];
  const [own, other] = left.length > 0 ? [left, right] : [right, left];
  while (own.length > other.length + 1) other.unshift(own.pop() as ForceView);
  return [left, right];
}

const NONE: readonly Piece[] = [];

function piecesAt(planet: string, all: readonly ForceView[], { planets }: Settings, style: Style): readonly Piece[] {
  const forces = all.filter(({ at }) => at === planet);
  if (forces.length === 0) return NONE;
  const [chart, site] = [chartOf(planets), sitesOf(planets)[planet]];
  return columnsOf(forces).flatMap((column, way) =>
    column.flatMap((force, at) => tokenOf(force, site, slotsOf(column.length, chart)[way][at], style)),
  );
}

interface Drawn {
  readonly forces: readonly ForceView[];
  readonly settings: Settings;
  readonly look: BoardLook;
  readonly groups: readonly (readonly Piece[])[];
}

let last: Drawn | undefined;

/** The planets at which a force has come, gone or changed. */
function changedPlanets(now: readonly ForceView[], before: readonly ForceView[]): Record<string, boolean | undefined> {
  const changed = emptyRecord<boolean>();
  let was = 0;
  for (const force of now) {
    // Forces keep their order, so one that has gone leaves the rest one place earlier.
    if (before[was] !== force && before[was + 1] === force) changed[before[was++].at] = true;
    const old = before[was++] as ForceView | undefined;
    if (old !== force) {
      changed[force.at] = true;
      if (old) changed[old.at] = true;
    }
  }
  while (was < before.length) changed[before[was++].at] = true;
  return changed;
}

/** A list for each planet, which is kept until its forces change. */
export function tokensOf(forces: readonly ForceView[], settings: Settings, look: BoardLook): Drawn["groups"] {
  const old = last?.settings === settings && last.look === look ? last : undefined;
  if (old?.forces === forces) return old.groups;
  const style = styleOf(EDITIONS[settings.options.spaceEdition].game === "armada", look);
  const changed = changedPlanets(forces, old?.forces ?? []);
  const groups = settings.planets.map(({ name }, at) =>
    changed[name] ? piecesAt(name, forces, settings, style) : (old?.groups[at] ?? NONE),
  );
  last = { forces, settings, look, groups };
  return groups;
}
