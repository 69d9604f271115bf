// Draws the text of one XML element, and notes what of it cannot be read.
import { plain } from "../../../src/testing/standin/markup";
import type { Clipped } from "../report";
import {
  alignmentOf,
  faceOf,
  flagOf,
  iconRoomOf,
  numberOf,
  numbersOf,
  paddingOf,
  type Pair,
  wraps,
} from "./attributes";
import { css, html, parseColor } from "./dom";
import type { Box } from "./layout";
import { linesOf, setFace, spans, type Face, type Line } from "./text";

/** A rectangle that text should stay within, from the corner of the box being drawn. */
export interface Bounds {
  at: Pair;
  size: Pair;
  why: Clipped["why"];
}

const SLACK = 1;
/** The room that a Toggle's box takes from its text. */
const TICK_BOX = 24;
const USUAL_ALIGNMENT: Record<string, string | undefined> = {
  Toggle: "MiddleLeft",
  Button: "UpperLeft",
  ToggleButton: "UpperLeft",
};

const heightOf = (lines: Line[]): number => lines.reduce((sum, line) => sum + line.height, 0);
const widthOf = (lines: Line[]): number => Math.max(0, ...lines.map((line) => line.width));

function fitted({ element }: Box, [width, height]: Pair): { face: Face; lines: Line[] } {
  const face = faceOf(element);
  const bestFit = flagOf(element, "resizeTextForBestFit", false);
  if (bestFit) face.size = numberOf(element, "resizeTextMaxSize") ?? 40;
  for (; ; face.size--) {
    const lines = linesOf(element.text, "rich", face, wraps(element) ? width : Infinity);
    const fits = heightOf(lines) <= height && widthOf(lines) <= width;
    if (!bestFit || fits || face.size <= (numberOf(element, "resizeTextMinSize") ?? 10)) return { face, lines };
  }
}

function shadows({ element }: Box): string {
  const { tag, attributes } = element;
  const outline = tag === "Text" ? attributes.outline : attributes.textOutline;
  const shadow = tag === "Text" ? attributes.shadow : attributes.textShadow;
  const [x, y] = numbersOf(element, "outlineSize") ?? [1, -1];
  const around = outline === undefined ? [] : [`${x}px ${y}px`, `${-x}px ${y}px`, `${x}px ${-y}px`, `${-x}px ${-y}px`];
  const all = around.map((offset) => `${offset} ${css(parseColor(outline ?? ""))}`);
  return (shadow === undefined ? all : [...all, `1px 1px ${css(parseColor(shadow))}`]).join();
}

export function drawText(box: Box, bounds: Bounds[], clipped: Clipped[]): HTMLElement {
  const { element } = box;
  const { tag, attributes } = element;
  const icon = iconRoomOf(element, box.size[0]);
  const [left, right] = tag === "Toggle" ? [TICK_BOX, 0] : paddingOf(element, 0).map((edge, at) => edge + icon[at]);
  const [top, bottom] = paddingOf(element, 1);
  const room: Pair = [box.size[0] - left - right, box.size[1] - top - bottom];
  const { face, lines } = fitted(box, room);

  // Unity drops each line that does not fit whole, even the first.
  const truncates = attributes.verticalOverflow !== "Overflow";
  const kept = lines.filter((_, index) => !truncates || heightOf(lines.slice(0, index + 1)) <= room[1] + SLACK / 2);
  const align = alignmentOf(attributes.textAlignment ?? attributes.alignment ?? USUAL_ALIGNMENT[tag] ?? "MiddleCenter");
  const size: Pair = [widthOf(kept), heightOf(kept)];
  const at: Pair = [left + (room[0] - size[0]) * align[0], top + (room[1] - size[1]) * align[1]];

  const block = html("div", "lines");
  setFace(block, face);
  block.style.color = css(parseColor((tag === "Text" ? attributes.color : attributes.textColor) ?? "#323232"));
  block.style.textShadow = shadows(box);
  block.style.left = `${at[0]}px`;
  block.style.top = `${at[1]}px`;
  for (const line of kept) {
    const row = html("div", "", ...spans(line.runs));
    row.style.height = row.style.lineHeight = `${line.height}px`;
    row.style.marginLeft = `${(size[0] - line.width) * align[0]}px`;
    block.append(row);
  }

  const leaves = (outer: Bounds): boolean =>
    [0, 1].some(
      (axis) => at[axis] < outer.at[axis] - SLACK || at[axis] + size[axis] > outer.at[axis] + outer.size[axis] + SLACK,
    );
  const lost = lines.slice(kept.length).some((line) => line.width > 0);
  const broken = lines.some((line) => line.broken);
  const why = lost
    ? "cut off"
    : broken
      ? "broken in a word"
      : size[0] > room[0] + SLACK
        ? "wider than its box"
        : bounds.find(leaves)?.why;
  if (why !== undefined) clipped.push({ id: element.id, text: plain(element.text, "rich"), why });
  return block;
}
