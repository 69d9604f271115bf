// Breaks rows into lines that a panel's pool can hold. TTS lays the lines out, but cannot say how large they came out.
import { eachOf, eachOne } from "../../../lib/memo";
import type { Card, Cell, Row, Tone } from "../sheet";

/** Cautious guesses at an average letter of 17 pixels, with what wrapping wastes. */
const LETTER = 8.3;
const BOLD_LETTER = 9.2;
export const TEXT_LINE = 20;
export const GAP = 6;
/** A box of health, with the gap after it. */
export const BOX = 22;
const BUTTON_EDGES = 18;
/** A heading has room above it. */
export const HEADING_LINE = 28;
/** A text that is squeezed below this gets a line of its own. */
const NARROWEST_TEXT = 130;

const NO_CELLS: Row = [];
const NO_LINES: readonly Line[] = [];

export interface Line {
  readonly key: string;
  /** A text at the start of the line. */
  readonly lead?: Cell;
  readonly cells: Row;
  /** The width of each cell that names none. */
  readonly share: number;
  readonly height: number;
  /** Set when the first cell is a card. */
  readonly card?: CardShape;
}

/** The room that a sheet gives its lines. */
export interface Measure {
  readonly width: number;
  /** How many cells a line holds after its leading text. */
  readonly cells: number;
}

export function lettersWidth(text: string): number {
  return Math.ceil(text.length * BOLD_LETTER);
}

export function linesOfText(text: string, room: number, letter = LETTER): number {
  return Math.ceil((text.length * letter) / room);
}

/** A button is never narrower than a short label. */
export function ownWidth({ width, action, text }: Cell): number | undefined {
  return width === undefined || !action ? width : Math.max(width, Math.min(lettersWidth(text), 150) + BUTTON_EDGES);
}

/** Where a card's texts stand. */
export interface CardShape {
  readonly cell: Cell;
  readonly face: Card;
  readonly left: number;
  /** The width of the title and its value together. */
  readonly room: number;
  readonly titleWidth: number;
  readonly titleHeight: number;
  readonly detailWidth: number;
  readonly detailHeight: number;
  readonly height: number;
}

function cardShape(cell: Cell, face: Card, width: number): CardShape {
  const { detail = "", value = "", note = "" } = face;
  const left = face.portrait !== undefined ? 84 : face.icon !== undefined ? 46 : 14;
  const room = width - left - 10;
  const titleWidth = face.boxes ? room - BOX * face.boxes.length : value === "" ? room : room - 10 * value.length - 10;
  const detailWidth = note === "" ? room : room - 9 * note.length - 12;
  const titleHeight = Math.ceil((cell.text.length * BOLD_LETTER) / titleWidth) * TEXT_LINE;
  const detailHeight =
    (detail === "" && note !== "" ? 1 : Math.ceil((detail.length * LETTER) / detailWidth)) * TEXT_LINE;
  const height = titleHeight + detailHeight + (face.bar === undefined ? 14 : 30);
  return { cell, face, left, room, titleWidth, titleHeight, detailWidth, detailHeight, height };
}

const LETTERS: Partial<Record<Tone, number>> = {
  heading: BOLD_LETTER,
  light: BOLD_LETTER,
  dark: BOLD_LETTER,
  primary: BOLD_LETTER,
  chosen: BOLD_LETTER,
};

function heightOf({ text, tone = "plain", action }: Cell, width: number): number {
  const lines = Math.ceil((text.length * (LETTERS[tone] ?? LETTER)) / (action ? width - 16 : width));
  if (action) return lines > 1 ? lines * TEXT_LINE + 6 : 34;
  return lines * TEXT_LINE + (tone === "heading" && lines > 0 ? HEADING_LINE - TEXT_LINE : 1);
}

/** Most rows are one text, one button or one card. */
function singleLine(row: Row, width: number): Line | undefined {
  const cell = row[0];
  const key = cell.key ?? cell.text;
  if (cell.card) {
    const card = cardShape(cell, cell.card, width);
    return { key, cells: row, share: width, height: card.height, card };
  }
  const height = heightOf(cell, width);
  if (cell.action) return { key, cells: row, share: width, height };
  return height > 1 ? { key, lead: cell, cells: NO_CELLS, share: width, height } : undefined;
}

function addRow(lines: Line[], row: Row, measure: Measure): void {
  const [first, size] = [row[0], row.length];
  if (size === 1) {
    const line = singleLine(row, measure.width);
    if (line) lines.push(line);
    return;
  }
  let [free, sharers, longest] = [measure.width - GAP * (size - 1), 0, 0];
  for (const cell of row) {
    if (cell.width !== undefined) free -= ownWidth(cell) as number;
    else {
      sharers++;
      if (cell.text.length > longest) longest = cell.text.length;
    }
  }
  const share = sharers > 1 ? Math.floor(free / sharers) : free;
  const leads = !first.action && !first.card;
  const squeezed = share < NARROWEST_TEXT && longest * LETTER > 1.7 * (share - 8);
  if (squeezed || size > (leads ? measure.cells + 1 : measure.cells)) {
    const cut = first.action && !first.card ? Math.min(measure.cells, Math.ceil(size / 2)) : 1;
    addRow(lines, row.slice(0, cut), measure);
    addRow(lines, row.slice(cut), measure);
    return;
  }
  const card = first.card && cardShape(first, first.card, first.width ?? share);
  let height = card?.height ?? 0;
  for (const cell of row) {
    const tall = cell.card ? 0 : heightOf(cell, cell.width === undefined ? share : (ownWidth(cell) as number));
    if (tall > height) height = tall;
  }
  if (height > 1)
    lines.push({
      key: first.key ?? first.text,
      lead: leads ? first : undefined,
      cells: leads ? row.slice(1) : row,
      share,
      height,
      card,
    });
}

/** Unity draws nothing of a text of much over 16,000 characters. */
const LONGEST_PARAGRAPHS = 4000;

function isParagraph({ lead, cells }: Line): boolean {
  return lead !== undefined && cells === NO_CELLS;
}

/** Modes keep many rows from click to click, and seats share them. */
const linesOfRow = eachOf((width: number, cells: number) =>
  eachOne((row: Row): readonly Line[] => {
    const lines: Line[] = [];
    addRow(lines, row, { width, cells });
    return lines;
  }),
);

export function linesOf(rows: readonly Row[] | undefined, { width, cells }: Measure): readonly Line[] {
  if (rows?.[0] === undefined) return NO_LINES;
  const linesIn = linesOfRow(width, cells);
  return rows.flatMap((row) => (row[0] === undefined ? NO_LINES : linesIn(row)));
}

/** Paragraphs of one tone that follow each other share a line, so that a long list does not use up the pool. */
export function withParagraphsJoined(lines: readonly Line[]): Line[] {
  const joined: Line[] = [];
  let count = 0;
  for (const line of lines) {
    const last = joined[count - 1] as Line | undefined;
    const [old, next] = [last?.lead as Cell, line.lead as Cell];
    if (
      last &&
      isParagraph(line) &&
      isParagraph(last) &&
      old.tone === next.tone &&
      old.text.length < LONGEST_PARAGRAPHS
    ) {
      const lead = { text: `${old.text}\n${next.text}`, tone: old.tone };
      joined[count - 1] = {
        key: last.key,
        lead,
        cells: NO_CELLS,
        share: last.share,
        height: last.height + line.height - 1,
      };
    } else joined[count++] = line;
  }
  return joined;
}

export function heightOfAll(lines: readonly Line[]): number {
  let height = 0;
  for (const line of lines) height += line.height + GAP;
  return height;
}
