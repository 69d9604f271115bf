// One place on the map, round 0, 0: its globe in its owner's ring, its name on a plate, and its tokens below.
import type { Icon } from "../../src/shell/ui/icons";
import { PALETTE } from "../../src/shell/ui/palette";
import { markup, type Markup } from "../chronicle/html";
import type { Camp, Place, Position, Story, Token } from "../chronicle/story";
import { centred, fitted, globe, glow, icon, widthOf, words } from "./shapes";

const GLOBE = 31;
const RING = 39;
const NAME_SIZE = 22;
const MARK_SIZE = 19;
const PLATE = { top: 27, height: 30 };
const CHIP = { height: 25, gap: 3, row: 168 };

export interface Moment extends Position {
  /** The places of the round's battles. */
  fought: (string | undefined)[];
}

function campOf({ camps }: Story, id: string | undefined): Camp | undefined {
  return camps.find((camp) => camp.id === id);
}

export function colorOf(story: Story, id: string | undefined): string {
  return campOf(story, id)?.color ?? PALETTE.neutral;
}

/** A hexagon for the dark side, a circle for any other, and a thin one for nobody. */
export function ring(camp: Camp | undefined, radius: number): Markup {
  if (!camp) return markup`<circle r="${radius * 0.96}" fill="none" stroke="${PALETTE.neutral}" stroke-width="1.5"/>`;
  const paint = markup`fill="none" stroke="${camp.color}" stroke-width="4"`;
  if (camp.emblem !== "dark") return markup`<circle r="${radius}" ${paint}/>`;
  const corners = [0, 1, 2, 3, 4, 5].map((sixth) => (sixth * Math.PI) / 3);
  return markup`<polygon points="${corners.map((angle) => markup`${Math.cos(angle) * radius * 1.14},${Math.sin(angle) * radius * 1.14} `)}" ${paint}/>`;
}

export function blockade(color: string, radius: number): Markup {
  return markup`<circle r="${radius}" fill="none" stroke="${color}" stroke-width="4" stroke-dasharray="${radius / 4} ${radius / 7}"/>`;
}

export function badge(name: Icon, x: number, y: number): Markup {
  const [fill, edge] = name === "swords" ? [PALETTE.battle, PALETTE.warn] : [PALETTE.panel, PALETTE.dim];
  return markup`<circle cx="${x}" cy="${y}" r="14" fill="${fill}" stroke="${edge}" stroke-width="1.5"/>${icon(name, x, y, 18, PALETTE.text)}`;
}

interface Chip extends Partial<Pick<Token, "icon" | "secret">> {
  mark: string;
  name: string;
  color: string;
}

function chipWidth({ icon: own, mark }: Chip): number {
  return 10 + (own ? 21 : 0) + (own && mark ? 3 : 0) + widthOf(mark, MARK_SIZE);
}

/** A secret is outlined in dashes, and a word without an icon is bare. */
function chip(own: Chip, x: number, y: number): Markup {
  const filled = own.icon !== undefined && !own.secret;
  const [middle, ink] = [y + CHIP.height / 2, filled ? PALETTE.ink : own.color];
  const dashes = own.secret && markup` stroke="${own.color}" stroke-width="2" stroke-dasharray="5 3"`;
  return markup`<g><title>${own.name}</title><rect x="${x}" y="${y}" width="${chipWidth(own)}" height="${CHIP.height}" rx="3" fill="${filled ? own.color : PALETTE.panel}"${dashes}/>${own.icon && icon(own.icon, x + 15.5, middle, 21, ink)}${own.mark && words(own.mark, x + (own.icon ? 29 : 5), middle, MARK_SIZE, ink)}</g>`;
}

function rowWidth(row: Chip[]): number {
  return row.reduce((sum, own) => sum + chipWidth(own) + CHIP.gap, -CHIP.gap);
}

function rowsOf(chips: Chip[]): Chip[][] {
  const rows: Chip[][] = [];
  for (const own of chips) {
    const last = rows.at(-1);
    if (last && rowWidth([...last, own]) <= CHIP.row) last.push(own);
    else rows.push([own]);
  }
  return rows;
}

function plate(name: string, camp: Camp | undefined, subjugated: boolean): { width: number; drawing: Markup } {
  const emblem = subjugated ? "bars" : camp?.emblem;
  const size = fitted(name, NAME_SIZE, 260);
  const width = widthOf(name, size) + (emblem ? 38 : 16);
  const [left, middle] = [-width / 2, PLATE.top + PLATE.height / 2];
  const color = camp?.color ?? PALETTE.neutral;
  const drawing = markup`<path d="M${left - 3} ${PLATE.top}h${width + 6}l-4 ${PLATE.height}h${2 - width}z" fill="${PALETTE.panel}"/><path d="M${left - 3} ${PLATE.top}h${width + 6}" stroke="${color}" stroke-width="${camp ? 3 : 1.5}"/>${emblem && icon(emblem, left + 16, middle + 1, 19, color)}${centred(name, emblem ? 11 : 0, middle + 1, size, camp ? color : PALETTE.text)}`;
  return { width: width + 6, drawing };
}

function body({ look }: Place): Markup {
  if (typeof look === "string") return globe(look, GLOBE);
  return markup`<circle r="${GLOBE}" fill="${PALETTE.raised}"/>${icon(look.icon, 0, -2, 38, PALETTE.holo)}`;
}

export interface DrawnPlace {
  drawing: Markup;
  halfWidth: number;
  above: number;
  below: number;
}

export function drawPlace(story: Story, place: Place, { owners, tokens, fought }: Moment): DrawnPlace {
  const owner = owners.find((own) => own.place === place.name);
  const camp = campOf(story, owner?.camp);
  const word = (mark: string): Chip => ({ mark, name: mark, color: colorOf(story, camp?.id) });
  const rows = rowsOf([
    ...(camp && !camp.emblem ? [word(camp.name)] : []),
    ...(owner?.subjugated ? [word("Subjugated")] : []),
    ...tokens.filter((own) => own.place === place.name).map((own) => ({ ...own, color: colorOf(story, own.camp) })),
  ]);
  const rowTop = (row: number): number => PLATE.top + PLATE.height + CHIP.gap + row * (CHIP.height + CHIP.gap);
  const chips = rows.map((row, down) =>
    row.map((own, at) => chip(own, rowWidth(row.slice(0, at)) + CHIP.gap - rowWidth(row) / 2, rowTop(down))),
  );
  // Features run down the right and then up the left, whose top is kept for a battle.
  const spots = [
    [43, -27],
    [52, 5],
    [-52, 5],
    [17, -38],
    [-14, -39],
    [-78, -12],
    [78, -12],
  ];
  const features = (place.features ?? []).map(
    (own, at) => markup`<g><title>${own.name}</title>${badge(own.icon, spots[at][0], spots[at][1])}</g>`,
  );
  const named = plate(place.name, camp, owner?.subjugated === true);
  return {
    drawing: markup`<title>${place.name}: ${camp?.name ?? "unowned"}</title>${camp && glow(camp.color, 70)}${ring(camp, RING)}${body(place)}${owner?.blockader !== undefined && blockade(colorOf(story, owner.blockader), RING + 10)}${named.drawing}${chips}${features}${fought.includes(place.name) && badge("swords", -43, -27)}`,
    halfWidth: Math.max(
      54,
      named.width / 2,
      ...rows.map((row) => rowWidth(row) / 2),
      ...features.map((_own, at) => Math.abs(spots[at][0]) + 14),
    ),
    above: RING + 5,
    below: rowTop(rows.length),
  };
}
