// The top bar: each side's treasury or score, the round, and the steps of the turn.
import type { SideStatus, Status } from "../display";
import { isSameCell } from "../meaning";
import { PALETTE } from "../palette";
import type { Cell, Row } from "../sheet";
import { across, at, bar, BOLD, BUTTON, down, FILLS, frame, label, percent, picture, shrinking, words } from "./basics";
import { lettersWidth } from "./measure";
import { type Attributes, element, type Element, given, type Panel, pool } from "./part";
import { FRAME, frameTint, inkOf, LOOKS } from "./tones";

const SIDE_WIDTH = 290;
const HEIGHT = 88;
const STRIP_CELLS = 18;
const RIGHT = { alignment: "MiddleRight" };

const SIDE = element<SideStatus>(
  "Panel",
  { minWidth: SIDE_WIDTH, preferredWidth: SIDE_WIDTH },
  {},
  frame(SIDE_WIDTH, HEIGHT, ({ tone }, art) => frameTint(tone, art)),
  picture(at(14, 19, 50, 50), ({ icon, tone }) => ({ image: `icon-${icon}`, color: inkOf(tone) })),
  label(at(74, 10, 200, 22, BOLD), ({ name, tone }, art) => ({
    text: name,
    color: inkOf(tone),
    offsetXY: art ? "74 -10" : "18 -10",
  })),
  label(at(74, 34, 150, 44, { ...BOLD, ...shrinking(30) }), ({ figure, gain }, art) => ({
    text: figure,
    offsetXY: art ? "74 -34" : "18 -34",
    width: (gain === undefined ? 202 : 150) + (art ? 0 : 56),
  })),
  label(at(146, 10, 128, 22, { ...RIGHT, color: PALETTE.dim }), ({ note = "" }) => ({ text: note })),
  label(at(214, 46, 60, 22, { ...RIGHT, ...BOLD, color: PALETTE.good }), ({ gain = "" }) => ({ text: gain })),
);

/** A step is filled although it takes no click. */
function stepLook({ text, tone = "plain", tip, action, step }: Cell, art: boolean): Attributes {
  const { ink, fill, colors, fontStyle } = LOOKS[tone];
  const look = {
    text,
    textColor: ink,
    fontStyle,
    colors: action ? colors : `${fill}|${fill}|${fill}|${fill}`,
    interactable: action ? "true" : "false",
    tooltip: tip ?? "",
    preferredWidth: lettersWidth(text) + 10,
  };
  return art ? { ...look, image: step ? "step" : "button-main" } : look;
}

const STEP = element<Cell>(
  "Button",
  { ...BUTTON, flexibleWidth: 1, padding: "2 2 0 0", tooltipPosition: "Below" },
  { live: stepLook, control: (cell) => cell },
);

/** A strip of steps, or of buttons. */
export function steps(most: number, height: number): Element<Row> {
  return across<Row>(
    { spacing: 4, minHeight: height, preferredHeight: height },
    {},
    pool(most, (cells) => cells, STEP, { same: isSameCell }),
  );
}

const MIDDLE = down<Status>(
  { ...FILLS, padding: "18 18 8 10" },
  {},
  frame(800, HEIGHT, () => FRAME),
  across(
    { spacing: 20, preferredHeight: 28, childAlignment: "MiddleLeft", childForceExpandHeight: "false" },
    {},
    label({ ...BOLD, fontSize: 20, flexibleWidth: 1 }, ({ title }) => ({ text: title })),
    given<Status, number>(
      ({ progress }) => progress,
      bar({ preferredWidth: 200, preferredHeight: 7, fillImageColor: PALETTE.holo }, (done) => ({
        percentage: percent(done),
      })),
    ),
    given(({ note }) => note, label({ ...BOLD, ...RIGHT, fontSize: 20, flexibleWidth: 1 }, words)),
  ),
  given(({ strip }) => strip, steps(STRIP_CELLS, 36)),
);

export const TOP_BAR: Panel<Status> = {
  id: "status",
  place: { rectAlignment: "UpperLeft", offsetXY: "88 -68" },
  root: across(
    { rectAlignment: "UpperLeft", width: 1396, height: HEIGHT, spacing: 8 },
    {},
    given(({ sides }) => sides?.[0], SIDE),
    MIDDLE,
    given(({ sides }) => sides?.[1], SIDE),
  ),
};
