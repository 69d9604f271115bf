// The game in figures, once it is over.
import { type FigureTile, HISTORY_COLUMNS, type HistoryColumn, type Honour, type Summary } from "../display";
import { PALETTE } from "../palette";
import { across, at, BOLD, down, FILLS, FONT, frame, label, picture, shrinking, versus } from "./basics";
import { type Attributes, element, type Element, given, type Panel, pool } from "./part";
import { FRAME, inkOf } from "./tones";

const CHART = 190;
const TILE = { ...FILLS, color: PALETTE.card };

const FIGURE = element<FigureTile>(
  "Panel",
  TILE,
  {},
  label(at(14, 10, 130, 50, { ...BOLD, ...shrinking(40) }), ({ value }) => ({ text: value })),
  picture(
    { rectAlignment: "UpperRight", offsetXY: "-12 -20", width: 30, height: 30, color: PALETTE.light },
    ({ icon }) => ({ image: `icon-${icon}` }),
  ),
  label(at(14, 62, 174, 26, { ...shrinking(FONT), color: PALETTE.dim }), ({ label: text }) => ({ text })),
);

function block(corner: string, color: string, amount: (column: HistoryColumn) => number): Element<HistoryColumn> {
  const live = (column: HistoryColumn): Attributes => ({
    height: Math.floor((CHART * amount(column)) / Math.max(1, column.whole)),
  });
  return element("Image", { rectAlignment: corner, width: "100%", color }, { live });
}

const COLUMN = down<HistoryColumn>(
  { preferredWidth: 44, flexibleWidth: 0, spacing: 3 },
  {},
  element(
    "Panel",
    { preferredHeight: CHART, color: PALETTE.card },
    {},
    block("LowerCenter", PALETTE.light, ({ light }) => light),
    block("UpperCenter", PALETTE.dark, ({ dark }) => dark),
  ),
  label({ alignment: "MiddleCenter", color: PALETTE.dim, horizontalOverflow: "Overflow" }, ({ label: text }) => ({
    text,
  })),
);

function honourLine(y: number, fixed: Attributes, live: (honour: Honour) => Attributes): Element<Honour> {
  return label(at(0, y, 0, 24, { ...shrinking(FONT), ...fixed }), (honour, art) => ({
    ...live(honour),
    offsetXY: `${art ? 80 : 14} -${y}`,
    width: art ? 176 : 240,
  }));
}

const HONOUR = element<Honour>(
  "Panel",
  { preferredWidth: 260, color: PALETTE.card },
  {},
  element("Image", at(0, 0, 4, 92), { live: ({ tone }) => ({ color: inkOf(tone) }) }),
  picture(at(8, 18, 68, 56), ({ portrait, icon = "star", tone }) => ({
    image: portrait ?? `icon-${icon}`,
    color: portrait === undefined ? inkOf(tone) : "#FFFFFF",
  })),
  honourLine(10, BOLD, ({ title, tone }) => ({ text: title, color: inkOf(tone) })),
  honourLine(34, BOLD, ({ name }) => ({ text: name })),
  honourLine(58, { color: PALETTE.dim }, ({ detail }) => ({ text: detail })),
);

const HEADING = { ...BOLD, color: PALETTE.dim };

function heightOf({ history, contests, honours }: Summary): number {
  return 140 + (history ? 270 : contests.length * 60) + (honours.length > 0 ? 146 : 0);
}

export const SUMMARY: Panel<Summary> = {
  id: "summary",
  place: { rectAlignment: "UpperLeft", offsetXY: "88 -180" },
  root: down<Summary>(
    { rectAlignment: "UpperLeft", width: 840, padding: "22 22 22 22", spacing: 22 },
    { live: (summary) => ({ height: heightOf(summary) }) },
    frame(840, 556, () => FRAME),
    across(
      { preferredHeight: 96, spacing: 8 },
      {},
      pool(4, ({ figures }) => figures, FIGURE),
    ),
    across(
      { spacing: 32 },
      {},
      given<Summary, NonNullable<Summary["history"]>>(
        ({ history }) => history,
        down(
          { ...FILLS, spacing: 8 },
          {},
          label(HEADING, ({ title }) => ({ text: title })),
          across(
            { spacing: 4 },
            {},
            pool(HISTORY_COLUMNS, ({ columns }) => columns, COLUMN),
          ),
        ),
      ),
      down(
        { ...FILLS, spacing: 24, childAlignment: "MiddleCenter" },
        {},
        pool(4, ({ contests }) => contests, versus(21, 8)),
      ),
    ),
    given<Summary, readonly Honour[]>(
      ({ honours }) => (honours.length > 0 ? honours : undefined),
      down(
        { spacing: 10 },
        {},
        label({ ...HEADING, text: "Roll of honour" }),
        across(
          { preferredHeight: 92, spacing: 8 },
          {},
          pool(3, (honours) => honours, HONOUR),
        ),
      ),
    ),
  ),
};
