// A sheet's panel: a title, tabs, a body that scrolls, and a foot that stays in view.
import { isSameCell } from "../meaning";
import { PALETTE } from "../palette";
import type { Cell, Headline, Row } from "../sheet";
import { across, at, BOLD, BUTTON, down, FILLS, frame, label, picture, shrinking, versus } from "./basics";
import { linePool, type LinePool } from "./line";
import { lettersWidth } from "./measure";
import { element, type Element, given, type Part, pool } from "./part";
import {
  FOOT_LINES,
  HEADLINE,
  MARGIN,
  type OpenSheet,
  SCROLL_BAR,
  type SheetProps,
  TAB_STRIP,
  TABS_A_STRIP,
  TITLE,
} from "./sheet-pages";
import { CLEAR, frameTint, inkOf } from "./tones";

const QUIET = `${CLEAR}|${PALETTE.raised}|${CLEAR}|${CLEAR}`;
const LIT = `${PALETTE.raised}|${PALETTE.frame}|${PALETTE.raised}|${CLEAR}`;

const TITLE_BAR = across<SheetProps>(
  { padding: `0 ${SCROLL_BAR} 0 0`, spacing: 10, minHeight: TITLE, preferredHeight: TITLE },
  {},
  picture({ minWidth: 30, preferredWidth: 30 }, ({ sheet }) => ({
    image: `icon-${sheet.icon ?? "book"}`,
    color: inkOf(sheet.tone ?? "heading"),
  })),
  label({ ...FILLS, ...BOLD, ...shrinking(21) }, ({ sheet }) => ({ text: sheet.title })),
  given(
    ({ fold }) => fold,
    element<Cell>(
      "Button",
      { ...BUTTON, minWidth: 56, preferredWidth: 56, colors: QUIET },
      { live: ({ text }) => ({ text, textColor: PALETTE.dim }), control: (cell) => cell },
    ),
  ),
);

const HEADLINE_BOX = element<Headline>(
  "Panel",
  { minHeight: HEADLINE, preferredHeight: HEADLINE },
  {},
  picture(at(260, 0, 148, 108), ({ portrait }) => ({
    image: portrait ?? "icon-swords",
    color: portrait === undefined ? PALETTE.frame : "#FFFFFF",
  })),
  label(at(0, 0, 270, 36, { ...BOLD, ...shrinking(28) }), ({ name }) => ({ text: name })),
  label(at(0, 38, 270, 42, { ...BOLD, ...shrinking(34), color: PALETTE.warn }), ({ figure }) => ({ text: figure })),
  label(at(0, 84, 408, 22, { ...shrinking(17), color: PALETTE.dim }), ({ note }) => ({ text: note })),
);

const TAB = element<Cell>(
  "Button",
  { ...BUTTON, padding: "0 0 0 0", flexibleWidth: 1 },
  {
    live: ({ text, tone }) => ({
      text,
      textColor: tone === "chosen" ? PALETTE.text : tone === "primary" ? PALETTE.warn : PALETTE.dim,
      fontStyle: tone === "plain" ? "Normal" : "Bold",
      colors: tone === "chosen" ? LIT : QUIET,
      preferredWidth: lettersWidth(text) + 4,
    }),
    control: (cell) => cell,
  },
);

const TAB_BAR = across<Row>(
  { padding: `0 ${SCROLL_BAR} 0 0`, spacing: 0, minHeight: TAB_STRIP, preferredHeight: TAB_STRIP },
  {},
  pool(TABS_A_STRIP, (tabs) => tabs, TAB, { same: isSameCell }),
);

const SCROLLING = {
  flexibleHeight: 1,
  color: CLEAR,
  scrollSensitivity: 40,
  movementType: "Clamped",
  verticalScrollbarVisibility: "AutoHide",
  scrollbarBackgroundColor: CLEAR,
  scrollbarColors: `${PALETTE.frame}|${PALETTE.holo}|${PALETTE.holo}|${PALETTE.frame}`,
};

/** What only some modes' sheets have, since every element costs time at load. */
export interface SheetExtras {
  /** Between the tabs and the body. */
  readonly above?: readonly Part<OpenSheet>[];
  readonly below?: readonly Part<OpenSheet>[];
}

/** `width` and `height` are those of the frame's image, which is stretched to the sheet's own. */
export function sheetPanel(
  corner: string,
  width: number,
  height: number,
  lines: LinePool,
  extras: SheetExtras,
): Element<SheetProps> {
  const open = down<OpenSheet>(
    { flexibleHeight: 1 },
    {},
    given(({ sheet }) => sheet.headline, HEADLINE_BOX),
    pool(2, ({ tabs }) => tabs, TAB_BAR),
    ...(extras.above ?? []),
    element(
      "VerticalScrollView",
      SCROLLING,
      {},
      down(
        {},
        { live: ({ bodyHeight }) => ({ height: Math.max(1, bodyHeight) }) },
        linePool(lines, ({ body }) => body),
      ),
    ),
    down(
      { padding: `0 ${SCROLL_BAR} 0 0`, flexibleHeight: 0 },
      {},
      given(({ sheet }) => sheet.meter, versus(17, 10)),
      linePool({ lines: FOOT_LINES, cells: lines.cells, cards: false }, ({ foot }) => foot),
      ...(extras.below ?? []),
    ),
  );
  return down<SheetProps>(
    { rectAlignment: corner, padding: `${MARGIN} 0 ${MARGIN - 6} ${MARGIN}` },
    { live: ({ place, height: tall }) => ({ width: place.width, height: tall, offsetXY: place.offset }) },
    frame(width, height, ({ sheet }, art) => frameTint(sheet.tone, art)),
    TITLE_BAR,
    given((props) => props.open, open),
  );
}
