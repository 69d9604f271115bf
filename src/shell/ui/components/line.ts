// One line of a sheet: a text, then buttons. In a sheet's body the first button can be a card.
import { isSameCell } from "../meaning";
import { PALETTE } from "../palette";
import { type Cell, MOST_BOXES, type Tone } from "../sheet";
import { across, bar, BOLD, BUTTON, FONT, label, percent, shrinking } from "./basics";
import { BOX, type CardShape, HEADING_LINE, type Line, ownWidth, TEXT_LINE } from "./measure";
import { type Attributes, type Component, element, type Element, given, type Part, pool } from "./part";
import { CLEAR, inkOf, LOOKS } from "./tones";

const TOP = 7;
const FROM_LEFT = { rectAlignment: "UpperLeft", alignment: "UpperLeft" };
const FROM_RIGHT = { rectAlignment: "UpperRight", alignment: "UpperRight", width: 200, height: TEXT_LINE };

const offsets: Record<number, string | undefined> = {};

/** Turning numbers into text is slow on MoonSharp, and cards have few shapes. */
function offset(x: number, down: number): string {
  const key = 1000 * down + x;
  offsets[key] ??= `${x} -${down}`;
  return offsets[key];
}

/** The plain look has a stripe where the art look has an icon or a portrait. */
function emblem({ face, height }: CardShape, art: boolean): Attributes {
  const { icon, portrait, accent } = face;
  const color = inkOf(accent ?? "dim");
  if (!art) return { color, width: 4, height, offsetXY: "0 0" };
  if (portrait !== undefined) return { image: portrait, color: "#FFFFFF", width: 76, height: 57, offsetXY: "4 0" };
  return {
    image: `icon-${icon ?? "star"}`,
    color: icon === undefined ? CLEAR : color,
    width: 28,
    height: 28,
    offsetXY: "9 0",
  };
}

/** The plain look draws nothing beside the stripe, so its texts begin sooner. */
function leftOf({ left }: CardShape, art: boolean): number {
  return art ? left : 14;
}

const CARD_PARTS: Part<CardShape>[] = [
  element("Image", { rectAlignment: "MiddleLeft", raycastTarget: "false" }, { live: emblem }),
  label({ ...FROM_LEFT, ...BOLD, ...shrinking(FONT) }, (props, art) => {
    const { text, tone } = props.cell;
    const color = tone === "closed" ? PALETTE.dim : tone === "chosen" ? PALETTE.text : inkOf(tone);
    return {
      text,
      color,
      offsetXY: offset(leftOf(props, art), TOP),
      width: props.titleWidth,
      height: props.titleHeight + 1,
    };
  }),
  label({ ...FROM_RIGHT, ...BOLD, offsetXY: `-10 -${TOP}` }, ({ face }) => ({
    text: face.value ?? "",
    color: inkOf(face.valueTone),
  })),
  label({ ...FROM_LEFT, ...shrinking(FONT), color: PALETTE.dim }, (props, art) => ({
    text: props.face.detail ?? "",
    offsetXY: offset(leftOf(props, art), TOP + props.titleHeight),
    width: props.detailWidth,
    height: props.detailHeight + 1,
  })),
  label(FROM_RIGHT, ({ face, cell, titleHeight }) => ({
    text: face.note ?? "",
    color: cell.tone === "bad" ? PALETTE.bad : PALETTE.text,
    offsetXY: offset(-10, TOP + titleHeight),
  })),
  given<CardShape, CardShape>(
    (props) => (props.face.bar === undefined ? undefined : props),
    bar({ rectAlignment: "LowerRight", offsetXY: "-10 10", height: 7 }, (props, art) => ({
      percentage: percent(props.face.bar ?? 0),
      fillImageColor: inkOf(props.face.accent),
      width: props.room + props.left - leftOf(props, art),
    })),
  ),
];

function boxLook(tone: Tone, art: boolean): Attributes {
  const color = inkOf(tone);
  if (art) return { image: tone === "dim" ? "box" : "box-crossed", color };
  return { color: tone === "dim" ? PALETTE.card : color, outline: color };
}

const BOXES = given<CardShape, readonly Tone[]>(
  ({ face }) => face.boxes,
  across(
    {
      rectAlignment: "UpperRight",
      offsetXY: `-10 -${TOP}`,
      width: MOST_BOXES * BOX,
      height: BOX - 4,
      spacing: 4,
      childAlignment: "MiddleRight",
    },
    {},
    pool(
      MOST_BOXES,
      (boxes) => boxes,
      element<Tone>("Image", { preferredWidth: BOX - 4, raycastTarget: "false" }, { live: boxLook }),
    ),
  ),
);

function cellLook({ cells, share, height }: Line, index: number): Attributes {
  const cell = cells[index];
  const { action, card, tone = "plain" } = cell;
  const width = cell.width === undefined ? undefined : ownWidth(cell);
  const look = LOOKS[tone];
  // A cell without an action is a label: a button that is clear and takes no click.
  return {
    text: card ? "" : cell.text,
    textColor: action ? look.ink : look.color,
    colors: card ? look.cardColors : look.colors,
    fontStyle: look.fontStyle,
    textAlignment: action ? "MiddleCenter" : "MiddleLeft",
    interactable: action ? "true" : "false",
    tooltip: cell.tip ?? "",
    preferredWidth: width ?? share,
    flexibleWidth: width === undefined ? 1 : 0,
    preferredHeight: height,
  };
}

function cellAt(index: number, ...children: Part<Line>[]): Component<Line> {
  const extras = { live: (line: Line) => cellLook(line, index), control: ({ cells }: Line) => cells[index] };
  return given(
    (line) => (line.cells[index] === undefined ? undefined : line),
    element("Button", BUTTON, extras, ...children),
  );
}

const LEAD = given<Line, Line>(
  (line) => (line.lead ? line : undefined),
  label({}, ({ lead, cells, share }) => {
    const { text, tone, width } = lead as Cell;
    const fixed = cells[0] === undefined ? undefined : width;
    const heads = tone === "heading" && cells[0] === undefined;
    const { fontStyle } = LOOKS[tone ?? "plain"];
    return {
      text,
      color: inkOf(tone),
      fontStyle,
      minHeight: heads ? HEADING_LINE : 0,
      alignment: heads ? "LowerLeft" : "MiddleLeft",
      preferredWidth: fixed ?? share,
      flexibleWidth: fixed === undefined ? 1 : 0,
    };
  }),
);

function lineOf({ cells, cards, boxes }: LinePool): Element<Line> {
  const face = element<CardShape>("Panel", {}, {}, ...CARD_PARTS, ...(boxes ? [BOXES] : []));
  const buttons = [
    cards
      ? cellAt(
          0,
          given(({ card }) => card, face),
        )
      : cellAt(0),
  ];
  for (let index = 1; index < cells; index++) buttons.push(cellAt(index));
  return across({}, {}, LEAD, ...buttons);
}

function isSameLine(old: Line, line: Line): boolean {
  const { lead, cells } = line;
  const size = cells.length;
  if (old.cells === cells && old.lead === lead) return old.share === line.share;
  if (old.share !== line.share || old.cells.length !== size) return false;
  if (old.lead !== lead && !(old.lead && lead && isSameCell(old.lead, lead))) return false;
  for (let index = 0; index < size; index++) if (!isSameCell(old.cells[index], cells[index])) return false;
  return true;
}

export interface LinePool {
  readonly lines: number;
  readonly cells: number;
  readonly cards: boolean;
  /** Its cards can show boxes of health. */
  readonly boxes?: boolean;
}

export function linePool<P>(shape: LinePool, select: (props: P) => readonly Line[]): Component<P> {
  return pool(shape.lines, select, lineOf(shape), { keyOf: ({ key }) => key, same: isSameLine });
}
