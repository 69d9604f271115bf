// The small components that the panels are made of: frames, texts, buttons and bars.
import { PALETTE } from "../palette";
import type { Cell, Versus } from "../sheet";
import { type Attributes, element, type Element, type Extras, type Part } from "./part";
import { CLEAR, inkOf } from "./tones";

/** The least size of a panel's text, in pixels of a 1920 by 1080 screen. */
export const FONT = 17;
export const BOLD = { fontStyle: "Bold" };
export const FILLS = { flexibleWidth: 1, preferredWidth: 1 };

/** A place from the upper left corner of the parent. */
export function at(x: number, y: number, width: number, height: number, more: Attributes = {}): Attributes {
  return { rectAlignment: "UpperLeft", offsetXY: `${x} ${-y}`, width, height, ...more };
}

/** Children side by side, all as tall as the tallest. */
export function across<P>(fixed: Attributes, extras: Extras<P>, ...children: Part<P>[]): Element<P> {
  const layout = { spacing: 6, childForceExpandWidth: "false", flexibleHeight: 0, ...fixed };
  return element("HorizontalLayout", layout, extras, ...children);
}

export function down<P>(fixed: Attributes, extras: Extras<P>, ...children: Part<P>[]): Element<P> {
  return element("VerticalLayout", { spacing: 6, childForceExpandHeight: "false", ...fixed }, extras, ...children);
}

/** Text wraps, and runs over its box where a guess at its size was wrong, so that none of it is lost. */
export function label<P>(fixed: Attributes, live?: Extras<P>["live"], only?: Extras<P>["only"]): Element<P> {
  const type = { fontSize: FONT, color: PALETTE.text, alignment: "MiddleLeft" };
  return element(
    "Text",
    { ...type, horizontalOverflow: "Wrap", verticalOverflow: "Overflow", ...fixed },
    { live, only },
  );
}

/** Text that shrinks to fit, for a name that a player chose. */
export function shrinking(fontSize: number): Attributes {
  const sizes = { fontSize, resizeTextMaxSize: fontSize, resizeTextMinSize: 12 };
  return { ...sizes, resizeTextForBestFit: "true", verticalOverflow: "Truncate" };
}

export function words({ text, tone }: Cell): Attributes {
  return { text, color: inkOf(tone) };
}

export function picture<P>(fixed: Attributes, live: Extras<P>["live"]): Element<P> {
  return element("Image", { raycastTarget: "false", preserveAspect: "true", ...fixed }, { live, only: "art" });
}

/** A panel's background, with an edge in `color`. It comes first among the panel's children. */
export function frame<P>(width: number, height: number, color: (props: P, art: boolean) => string): Element<P> {
  const fixed = { ignoreLayout: "true", anchorMin: "0 0", anchorMax: "1 1", offsetMin: "0 0", offsetMax: "0 0" };
  return element("Image", fixed, {
    art: { image: `frame-${width}x${height}` },
    // An outline is drawn as copies behind the fill, so the plain look's fill is opaque.
    live: (props, art): Attributes =>
      art ? { color: color(props, art) } : { color: PALETTE.panel, outline: color(props, art) },
  });
}

export const BUTTON = {
  ...shrinking(FONT),
  textAlignment: "MiddleCenter",
  horizontalOverflow: "Wrap",
  padding: "4 4 0 0",
  tooltipPosition: "Above",
  tooltipFontSize: FONT,
  tooltipBackgroundColor: PALETTE.ink,
  tooltipTextColor: PALETTE.text,
};

export function bar<P>(fixed: Attributes, live: Extras<P>["live"]): Element<P> {
  return element("ProgressBar", { showPercentageText: "false", color: PALETTE.raised, ...fixed }, { live });
}

export function percent(share: number): number {
  return Math.floor(100 * Math.max(0, Math.min(1, share)) + 0.5);
}

/** Two figures and a caption over a bar in their colours. */
export function versus(fontSize: number, thickness: number): Element<Versus> {
  const figure = { ...BOLD, fontSize, horizontalOverflow: "Overflow" };
  return down<Versus>(
    { spacing: 3, flexibleHeight: 0 },
    {},
    across(
      {},
      {},
      label(figure, ({ left }) => words(left)),
      label({ ...FILLS, alignment: "MiddleCenter", color: PALETTE.dim }, ({ caption = "" }) => ({ text: caption })),
      label({ ...figure, alignment: "MiddleRight" }, ({ right }) => words(right)),
    ),
    bar({ preferredHeight: thickness, minHeight: thickness }, ({ left, right, share }) => ({
      percentage: percent(share),
      fillImageColor: inkOf(left.tone),
      color: right.text === "" ? CLEAR : inkOf(right.tone),
    })),
  );
}
