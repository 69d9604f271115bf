// Breaks text into lines as Unity does, and turns markup into spans.
import { runsOf, type Markup, type Run } from "../../../src/testing/standin/markup";
import { css, html, parseColor } from "./dom";

export const FONT = 'Arial, "Liberation Sans", Helvetica, sans-serif';
export const LINE_HEIGHT = 1.15;
/** From the top of a line, as a part of its height. */
const BASELINE = 0.8;

export interface Face {
  size: number;
  bold: boolean;
  italic: boolean;
}

export interface Line {
  runs: Run[];
  width: number;
  height: number;
  /** From here on, a word was too long for any line. */
  broken?: boolean;
}

const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

function setting(run: Run, name: string): string | undefined {
  return run.tags
    .findLast((tag) => tag.startsWith(`${name}=`))
    ?.slice(name.length + 1)
    .replaceAll('"', "");
}

function faceOf(run: Run, base: Face): Face {
  return {
    size: Number(setting(run, "size")) || base.size,
    bold: base.bold || run.tags.includes("b"),
    italic: base.italic || run.tags.includes("i"),
  };
}

function fontOf({ size, bold, italic }: Face): string {
  return `${italic ? "italic " : ""}${bold ? "bold " : ""}${size}px ${FONT}`;
}

const widths = new Map<string, number>();

/** Setting the ruler's font is slow, and text that shrinks to fit is measured at many sizes. */
function widthOf(text: string, face: Face): number {
  const key = `${fontOf(face)}\n${text}`;
  if (!widths.has(key)) {
    ruler.font = fontOf(face);
    widths.set(key, ruler.measureText(text).width);
  }
  return widths.get(key) ?? 0;
}

/** Without `limit`, only a newline ends a line. A word that is longer than a line is broken anywhere. */
export function linesOf(text: string, markup: Markup, base: Face, limit = Infinity): Line[] {
  const lines: Line[] = [];
  let line: Line;
  let advance = 0;
  const begin = (): Line => {
    advance = 0;
    lines.push({ runs: [], width: 0, height: base.size * LINE_HEIGHT });
    return lines[lines.length - 1];
  };
  line = begin();
  for (const run of runsOf(text, markup)) {
    const face = faceOf(run, base);
    const whole = run.text.split(/(\n| )/);
    const words = whole.flatMap((word) => (widthOf(word, face) > limit ? [...word] : [word]));
    if (words.length > whole.length) line.broken = true;
    for (const word of words.filter((each) => each !== "")) {
      const width = widthOf(word, face);
      if (word === "\n" || (word !== " " && advance > 0 && advance + width > limit + 0.01)) line = begin();
      if (word !== "\n") {
        const last = line.runs.at(-1);
        if (last?.tags === run.tags) last.text += word;
        else line.runs.push({ text: word, tags: run.tags });
        advance += width;
        if (word !== " ") line.width = advance;
        line.height = Math.max(line.height, face.size * LINE_HEIGHT);
      }
    }
  }
  return lines;
}

export function styleRun(element: HTMLElement | SVGElement, run: Run): void {
  const { style } = element;
  const color = setting(run, "color");
  const size = Number(setting(run, "size"));
  if (color !== undefined) style.color = style.fill = css(parseColor(color));
  if (size > 0) style.fontSize = `${size}px`;
  if (run.tags.includes("b")) style.fontWeight = "bold";
  if (run.tags.includes("i")) style.fontStyle = "italic";
  if (run.tags.includes("u")) style.textDecoration = "underline";
  if (run.tags.includes("s")) style.textDecoration = "line-through";
}

/** Paints a line at the top left of a canvas. */
export function paintLine(pen: CanvasRenderingContext2D, { runs, height }: Line, base: Face, ink: string): void {
  let x = 0;
  for (const run of runs) {
    const [face, color] = [faceOf(run, base), setting(run, "color")];
    pen.font = fontOf(face);
    pen.fillStyle = color === undefined ? ink : css(parseColor(color));
    pen.fillText(run.text, x, height * BASELINE);
    x += widthOf(run.text, face);
  }
}

export function spans(runs: Run[]): HTMLElement[] {
  return runs.map((run) => {
    const span = html("span", "", run.text);
    styleRun(span, run);
    return span;
  });
}

export function bbcode(text: string): HTMLElement[] {
  return spans(runsOf(text, "bbcode"));
}

export function setFace(element: HTMLElement | SVGElement, face: Face): void {
  element.style.font = fontOf(face);
}
