// Arranges a sheet in its panel: rows from the top, the body in pages, and a title bar that folds it away.
import { wholeNumber } from "../../lib/text";
import type { Draft } from "../../shell/ui/action";
import type { Cell, Panel, Row, Sheet } from "../../shell/ui/sheet";
import { button, drafting, text } from "../../shell/ui/widgets";

const MARGIN = 8;
const GAP = 4;
const LINE = 17;
const BUTTON = 26;
/** A cautious guess at an average letter, with what wrapping wastes. TTS cannot measure text. */
const LETTER = 6.9;

export interface Placed {
  readonly cell: Cell;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

interface Measured {
  readonly row: Row;
  /** Of each cell that names no width. */
  readonly share: number;
  readonly height: number;
  readonly texts: number;
  readonly buttons: number;
}

function measure(row: Row, panel: Panel): Measured {
  const size = row.length;
  let free = panel.width - 2 * MARGIN - GAP * (size - 1);
  let sharers = 0;
  for (let at = 0; at < size; at++) {
    const { width } = row[at];
    if (width === undefined) sharers++;
    else free -= width;
  }
  const share = sharers > 1 ? Math.floor(free / sharers) : free;
  let [height, texts, buttons] = [0, 0, 0];
  for (let at = 0; at < size; at++) {
    const { text: words, width, action, tone } = row[at];
    const [letters, room] = [words.length, width ?? share];
    let tall: number;
    if (action) {
      buttons++;
      // A short label shrinks a little before its button takes a second line.
      tall = letters * 6.2 > room && letters > 12 ? 2 * LINE + 4 : BUTTON;
    } else {
      if (letters > 0) texts++;
      const letter = tone === "heading" || tone === "light" || tone === "dark" ? LETTER + 0.6 : LETTER;
      tall = Math.ceil((letters * letter) / room) * LINE + 1;
    }
    if (tall > height) height = tall;
  }
  return { row, share, height: height + GAP, texts, buttons };
}

interface Room {
  height: number;
  texts: number;
  buttons: number;
}

function take({ height, texts, buttons }: Room, rows: readonly Measured[]): Room {
  for (const row of rows) {
    height -= row.height;
    texts -= row.texts;
    buttons -= row.buttons;
  }
  return { height, texts, buttons };
}

function fits({ height, texts, buttons }: Room): boolean {
  return height >= 0 && texts >= 0 && buttons >= 0;
}

/** Where each page starts. */
function pageStarts(rows: readonly Measured[], room: Room): number[] {
  const starts: number[] = [];
  let [height, texts, buttons] = [0, 0, 0];
  rows.forEach((row, at) => {
    if (at === 0 || height < row.height || texts < row.texts || buttons < row.buttons) {
      starts.push(at);
      ({ height, texts, buttons } = room);
    }
    height -= row.height;
    texts -= row.texts;
    buttons -= row.buttons;
  });
  return starts;
}

function pager(key: string, sheet: Sheet, page: number, pages: number): Row {
  const turn = (label: string, by: number): Cell =>
    button(label, drafting(key, `${(page + by + pages) % pages} ${sheet.key}`), { width: 90 });
  return [text(`Page ${page + 1} of ${pages}`, "dim"), turn("Previous", -1), turn("Next", 1)];
}

export function foldKey({ id }: Panel): string {
  return `fold:${id}`;
}

function rowsOf(sheet: Sheet, panel: Panel, draft: Draft): Measured[] {
  const measured = (rows: readonly Row[] = []): Measured[] => {
    const all: Measured[] = [];
    let count = 0;
    for (const row of rows) if (row[0] !== undefined) all[count++] = measure(row, panel);
    return all;
  };
  const pageKey = `page:${panel.id}`;
  const folded = draft[foldKey(panel)] === sheet.key;
  const fold = button(folded ? "Show" : "Hide", drafting(foldKey(panel), folded ? "" : sheet.key), { width: 52 });
  // A panel that everyone shares is not one player's to fold.
  const title = measured([
    panel.audience === "everyone" ? [text(sheet.title, "heading")] : [text(sheet.title, "heading"), fold],
  ]);
  if (folded) return title;

  const [head, body, foot] = [[...title, ...measured(sheet.head)], measured(sheet.body), measured(sheet.foot)];
  const room = take({ height: panel.height - 2 * MARGIN, texts: panel.texts, buttons: panel.buttons }, [
    ...head,
    ...foot,
  ]);
  if (fits(take(room, body))) return [...head, ...body, ...foot];
  const pages = pageStarts(body, take(room, measured([pager(pageKey, sheet, 0, 1)])));
  const [number, ...key] = (draft[pageKey] ?? "").split(" ");
  const page = key.join(" ") === sheet.key ? Math.min(wholeNumber(number) ?? 0, pages.length - 1) : 0;
  return [
    ...head,
    ...body.slice(pages[page], page + 1 < pages.length ? pages[page + 1] : body.length),
    ...measured([pager(pageKey, sheet, page, pages.length)]),
    ...foot,
  ];
}

export function layOut(sheet: Sheet, panel: Panel, draft: Draft): { placed: Placed[]; height: number } {
  const placed: Placed[] = [];
  let count = 0;
  let y = MARGIN;
  for (const { row, share, height } of rowsOf(sheet, panel, draft)) {
    let x = MARGIN;
    for (const cell of row) {
      const width = cell.width ?? share;
      if (cell.action || cell.text !== "") placed[count++] = { cell, x, y, width, height: height - GAP };
      x += width + GAP;
    }
    y += height;
  }
  return { placed, height: y - GAP + MARGIN };
}
