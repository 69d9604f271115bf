// How each tone of a cell is drawn.
import { PALETTE } from "../palette";
import type { Tone } from "../sheet";

export interface ToneLook {
  /** Of a text, an icon or a frame. */
  readonly color: string;
  /** Of a button's label. */
  readonly ink: string;
  /** A button's. */
  readonly fill: string;
  readonly fontStyle: "Bold" | "Normal";
  /** A button's fill at rest, pointed at, pressed, and when it is only a label. */
  readonly colors: string;
  /** The same for a card, and for a step of the top bar. */
  readonly cardColors: string;
}

const { text, dim, holo, good, warn, bad, light, dark, neutral, ink, card, raised, sunken, frame } = PALETTE;
export const CLEAR = "#00000000";

function look(color: string, bold: boolean, fill = raised, cardFill = card): ToneLook {
  const hover = color === ink ? text : frame;
  return {
    color: color === ink ? fill : color,
    ink: color,
    fill,
    fontStyle: bold ? "Bold" : "Normal",
    colors: `${fill}|${hover}|${fill}|${CLEAR}`,
    cardColors: `${cardFill}|${frame}|${cardFill}|${cardFill}`,
  };
}

export const LOOKS: Record<Tone, ToneLook> = {
  plain: look(text, false),
  dim: look(dim, false),
  heading: look(holo, true),
  good: look(good, false),
  warn: look(warn, false),
  bad: look(bad, false, "#47222A", "#3D1519"),
  light: look(light, true),
  dark: look(dark, true),
  neutral: look(neutral, true),
  primary: look(ink, true, warn, "#3A3420"),
  chosen: look(ink, true, holo, "#1C4463"),
  closed: look("#8497A8", false, sunken, sunken),
};

/** The colour of a text, an icon or a frame in that tone. */
export function inkOf(tone: Tone | undefined): string {
  return LOOKS[tone ?? "plain"].color;
}

/** The art look's frames are tinted all over, so they take a deeper blue than a text does. */
export const FRAME = "#4FA8FF";

export function frameTint(tone: Tone | undefined, art: boolean): string {
  return tone === "dark" || tone === "bad" || (tone !== undefined && !art) ? inkOf(tone) : FRAME;
}
