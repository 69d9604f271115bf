// Breaks rows into lines that a panel's pool can hold. TTS lays the lines out, but cannot say how large they came out.
import type { Card, Cell, Row } from "../sheet";

/** Cautious guesses at an average letter of 17 pixels, with what wrapping wastes. */
const LETTER = 8.3;
const BOLD_LETTER = 9.2;
export const TEXT_LINE = 20;
export const GAP = 6;
const BUTTON_EDGES = 18;
/** A heading has room above it. */
export const HEADING_LINE = 28;
/** A text that is squeezed below this gets a line of its own. */
const NARROWEST_TEXT = 130;

export interface Line {
  readonly key: string;
  /** A text at the start of the line. */
  readonly lead?: Cell;
  readonly cells: Row;
  /** The width of each cell that names none. */
  readonly share: number;
  readonly height: number;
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

export interface CardShape {
  /** Where the texts begin. */
  readonly left: number;
  readonly valueWidth: number;
  readonly titleWidth: number;
  readonly titleHeight: number;
  readonly detailWidth: number;
  readonly detailHeight: number;
  readonly height: number;
}

export function cardShape(title: string, card: Card, width: number): CardShape {
  const { detail = "", value = "", note = "", bar, portrait, icon } = card;
  const left = portrait !== undefined ? 84 : icon !== undefined ? 46 : 14;
  const room = width - left - 10;
  const valueWidth = value === "" ? 0 : lettersWidth(value) + 14;
  const titleWidth = room - valueWidth;
  const detailWidth = note === "" ? room : room - lettersWidth(note) - 12;
  const titleHeight = linesOfText(title, titleWidth, BOLD_LETTER) * TEXT_LINE;
  const detailHeight = Math.max(note === "" ? 0 : 1, linesOfText(detail, detailWidth)) * TEXT_LINE;
  const height = titleHeight + detailHeight + (bar === undefined ? 14 : 30);
  return { left, valueWidth, titleWidth, titleHeight, detailWidth, detailHeight, height };
}

function heightOf(cell: Cell, width: number): number {
  const { text, tone, action, card } = cell;
  if (card) return cardShape(text, card, width).height;
  const bold = tone === "heading" || tone === "light" || tone === "dark" || tone === "primary" || tone === "chosen";
  const lines = linesOfText(text, action ? width - 16 : width, bold ? BOLD_LETTER : LETTER);
  return action
    ? lines > 1
      ? lines * TEXT_LINE + 6
      : 34
    : lines * TEXT_LINE + (tone === "heading" && lines > 0 ? HEADING_LINE - TEXT_LINE : 1);
}

function addRow(lines: Line[], row: Row, measure: Measure): void {
  const [first, size] = [row[0], row.length];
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
  if (size > 1 && (squeezed || size > (leads ? measure.cells + 1 : measure.cells))) {
    const cut = first.action && !first.card ? Math.min(measure.cells, Math.ceil(size / 2)) : 1;
    addRow(lines, row.slice(0, cut), measure);
    addRow(lines, row.slice(cut), measure);
    return;
  }
  let height = 0;
  for (const cell of row) {
    const tall = heightOf(cell, cell.width === undefined || size === 1 ? share : (ownWidth(cell) as number));
    if (tall > height) height = tall;
  }
  if (height <= 1) return;
  const cells = leads ? (size === 1 ? NO_CELLS : row.slice(1)) : row;
  lines[lines.length] = { key: first.key ?? first.text, lead: leads ? first : undefined, cells, share, height };
}

const NO_CELLS: Row = [];
/** Unity draws nothing of a text of much over 16,000 characters. */
const LONGEST_PARAGRAPHS = 4000;

function isParagraph({ lead, cells }: Line): boolean {
  return lead !== undefined && cells === NO_CELLS;
}

export function linesOf(rows: readonly Row[] | undefined, measure: Measure): Line[] {
  const lines: Line[] = [];
  for (const row of rows ?? []) if (row[0] !== undefined) addRow(lines, row, measure);
  return lines;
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
