// Fits a sheet to its panel: which page is shown, whether it is folded away, and how tall it is.
import { eachOf } from "../../../lib/memo";
import { wholeNumber } from "../../../lib/text";
import { type Draft, foldKey } from "../action";
import type { Cell, Row, Sheet } from "../sheet";
import { button, drafting, text } from "../widgets";
import type { LinePool } from "./line";
import { GAP, heightOfAll, lettersWidth, type Line, linesOf, withParagraphsJoined } from "./measure";

export const MARGIN = 16;
/** The right margin, which is also the scroll bar's place. */
export const SCROLL_BAR = 20;
export const TITLE = 40;
export const TAB_STRIP = 32;
export const TABS_A_STRIP = 6;
export const HEADLINE = 108;
const METER = 34;
export const FOOT_LINES = 4;

export interface SheetPlace {
  readonly width: number;
  readonly height: number;
  /** From the panel's corner. */
  readonly offset: string;
  /** It is only as tall as what it holds. */
  readonly shrinks?: boolean;
  /** It cannot be folded away. */
  readonly pinned?: boolean;
}

export interface SheetProps {
  readonly sheet: Sheet;
  readonly place: SheetPlace;
  readonly height: number;
  readonly fold?: Cell;
  /** All that is below the title, unless the sheet is folded. */
  readonly open?: OpenSheet;
}

export interface OpenSheet {
  readonly sheet: Sheet;
  readonly tabs: readonly Row[];
  readonly body: readonly Line[];
  readonly bodyHeight: number;
  readonly foot: readonly Line[];
}

const tabStrips = eachOf((tabs: Row, width: number): Row[] => {
  let needed = 0;
  for (const tab of tabs) needed += lettersWidth(tab.text) + 4;
  const half = Math.ceil(tabs.length / 2);
  return needed <= width && tabs.length <= TABS_A_STRIP ? [tabs] : [tabs.slice(0, half), tabs.slice(half)];
});

/** The seat's panel keeps its head and foot from click to click, and a mode may keep a body. */
const keptLines = eachOf((rows: readonly Row[], width: number, cells: number) => linesOf(rows, { width, cells }));
const NOTHING: readonly never[] = [];

const foldButton = eachOf((key: string, value: string): Cell =>
  button(value === "" ? "Show" : "Hide", drafting(key, value)),
);

function pager(key: string, sheet: Sheet, page: number, pages: number): Row {
  const turn = (label: string, by: number): Cell =>
    button(label, drafting(key, `${(page + by + pages) % pages} ${sheet.key}`), { width: 90 });
  return [text(`Page ${page + 1} of ${pages}`, "dim"), turn("Previous", -1), turn("Next", 1)];
}

function openSheet(panel: string, sheet: Sheet, draft: Draft, width: number, pool: LinePool): OpenSheet {
  const measure = { width, cells: pool.cells };
  const head = keptLines(sheet.head ?? NOTHING, width, pool.cells);
  let [body, foot] = [keptLines(sheet.body, width, pool.cells), keptLines(sheet.foot ?? NOTHING, width, pool.cells)];
  // One line of the foot is kept for the pager.
  const spilled = foot.length - (FOOT_LINES - 1);
  if (spilled > 0) [body, foot] = [[...body, ...foot.slice(0, spilled)], foot.slice(spilled)];
  const room = Math.max(1, pool.lines - head.length);
  if (body.length > room) body = withParagraphsJoined(body);
  if (body.length > room) {
    const [key, pages] = [`page:${panel}`, Math.ceil(body.length / room)];
    const [number, ...shown] = (draft[key] ?? "").split(" ");
    const page = shown.join(" ") === sheet.key ? Math.min(wholeNumber(number) ?? 0, pages - 1) : 0;
    body = body.slice(page * room, (page + 1) * room);
    foot = [...linesOf([pager(key, sheet, page, pages)], measure), ...foot];
  }
  if (head[0] !== undefined) body = [...head, ...body];
  return {
    sheet,
    tabs: sheet.tabs ? tabStrips(sheet.tabs, width) : NOTHING,
    body,
    bodyHeight: heightOfAll(body),
    foot,
  };
}

export function sheetProps(panel: string, sheet: Sheet, draft: Draft, place: SheetPlace, pool: LinePool): SheetProps {
  const key = foldKey(panel);
  const folded = !place.pinned && draft[key] === sheet.key;
  const fold = place.pinned ? undefined : foldButton(key, folded ? "" : sheet.key);
  const bare = TITLE + 2 * MARGIN - GAP;
  if (folded) return { sheet, place, fold, height: bare };
  const open = openSheet(panel, sheet, draft, place.width - MARGIN - SCROLL_BAR, pool);
  if (!place.shrinks) return { sheet, place, fold, open, height: place.height };
  const above = open.tabs.length * (TAB_STRIP + GAP) + (sheet.headline ? HEADLINE + GAP : 0);
  const below = heightOfAll(open.foot) + (sheet.meter ? METER + GAP : 0);
  return { sheet, place, fold, open, height: Math.min(place.height, bare + above + open.bodyHeight + below + 2 * GAP) };
}
