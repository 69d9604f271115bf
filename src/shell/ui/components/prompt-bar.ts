// The bar at the bottom, with the one thing that a seat does next.
import type { PromptBar } from "../display";
import { isSameCell } from "../meaning";
import { PALETTE } from "../palette";
import type { Ask, Cell } from "../sheet";
import { across, BOLD, BUTTON, down, FILLS, FONT, frame, label, versus } from "./basics";
import { linePool } from "./line";
import { GAP, heightOfAll, lettersWidth, type Line, linesOf, linesOfText, TEXT_LINE } from "./measure";
import { type Attributes, element, type Element, given, type Panel, pool } from "./part";
import type { OpenSheet } from "./sheet-pages";
import { FRAME, LOOKS } from "./tones";

const WIDTH = 988;
const MARGIN = 18;
const BUTTONS = 5;
const ROWS = { lines: 3, cells: 6, cards: false };
const MAIN_FONT = 22;
const TITLE = 28;
const ODDS = 54;

export interface PromptProps {
  readonly bar: PromptBar;
  readonly rows: readonly Line[];
  readonly textHeight: number;
}

function widthOf({ text, tone }: Cell): number {
  return tone === "primary"
    ? Math.max(170, Math.ceil(lettersWidth(text) * 1.3) + 30)
    : Math.max(84, lettersWidth(text) + 22);
}

export function promptProps(bar: PromptBar): PromptProps {
  let room = WIDTH - 2 * MARGIN;
  for (const cell of bar.buttons) room -= widthOf(cell) + 8;
  room = Math.max(room, 120);
  const textHeight = linesOfText(bar.title, room, 12) * TITLE + linesOfText(bar.detail ?? "", room) * TEXT_LINE;
  const rows = linesOf(bar.rows, { width: WIDTH - 2 * MARGIN, cells: ROWS.cells });
  return { bar, rows, textHeight: Math.max(56, textHeight) };
}

function aboveOf({ odds, story }: PromptBar): number {
  let height = odds ? ODDS : 0;
  if (story === undefined) return height;
  for (const paragraph of story.split("\n")) height += linesOfText(paragraph, WIDTH - 2 * MARGIN) * TEXT_LINE;
  return height + GAP;
}

function choiceLook(cell: Cell): Attributes {
  const { text, tone = "plain", tip = "" } = cell;
  const { ink, colors, fontStyle } = LOOKS[tone];
  const resizeTextMaxSize = tone === "primary" ? MAIN_FONT : FONT;
  return { text, textColor: ink, colors, fontStyle, tooltip: tip, minWidth: widthOf(cell), resizeTextMaxSize };
}

function asking(fixed: Attributes, fontSize: number): Element<Ask> {
  return down<Ask>(
    { ...fixed, spacing: 0 },
    {},
    label({ ...BOLD, fontSize }, ({ title }) => ({ text: title })),
    given<Ask, string>(
      ({ detail }) => (detail === "" ? undefined : detail),
      label({ color: PALETTE.dim }, (text) => ({ text })),
    ),
  );
}

const CHOICE = element<Cell>(
  "Button",
  { ...BUTTON, preferredHeight: 56 },
  { live: choiceLook, control: (cell) => cell, art: { image: "button-main" } },
);

/** The bar's words and its main button, for the foot of a sheet on a screen that has no bar. */
export const SHEET_ASK = given<OpenSheet, Ask>(({ sheet }) => sheet.ask, asking({ flexibleHeight: 0 }, 21));
export const SHEET_BUTTON = given<OpenSheet, Cell>(({ sheet }) => sheet.main, {
  ...CHOICE,
  fixed: { ...CHOICE.fixed, minHeight: 56 },
});

export const PROMPT_BAR: Panel<PromptProps> = {
  id: "prompt",
  place: { rectAlignment: "LowerLeft", offsetXY: "496 16" },
  draggable: true,
  root: down<PromptProps>(
    { rectAlignment: "LowerLeft", width: WIDTH, padding: `${MARGIN} ${MARGIN} 14 14` },
    { live: ({ bar, rows, textHeight }) => ({ height: 28 + textHeight + aboveOf(bar) + heightOfAll(rows) }) },
    frame(WIDTH, 120, ({ bar }, art) => (bar.urgent && !art ? PALETTE.warn : FRAME)),
    given(({ bar }) => bar.odds, versus(24, 14)),
    given<PromptProps, string>(
      ({ bar }) => bar.story,
      label({}, (text) => ({ text })),
    ),
    across(
      { spacing: 8, flexibleHeight: 1, childAlignment: "MiddleLeft", childForceExpandHeight: "false" },
      {},
      given(({ bar }) => bar, asking(FILLS, 24)),
      pool(BUTTONS, ({ bar }) => bar.buttons, CHOICE, { keyOf: ({ key, text }) => key ?? text, same: isSameCell }),
    ),
    linePool(ROWS, ({ rows }) => rows),
  ),
};
