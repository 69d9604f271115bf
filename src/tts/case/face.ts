// Draws rows of texts and buttons on the dispatch case, which grows to hold them.
import { mostBy, sumOf } from "../../lib/collections";
import { clipped } from "../../lib/text";
import type { Action } from "../../shell/ui/action";
import { LOOKS } from "../../shell/ui/components/tones";
import { PALETTE } from "../../shell/ui/palette";
import type { Cell, Row, Tone } from "../../shell/ui/sheet";
import { PER_UNIT } from "../board/labels";
import { tintOf } from "../board/tint";
import { playerIn } from "../seats";

const WIDTH = 20;
const ROW = 1;
export const CASE_HEIGHT = 0.4;
const LETTERS = 0.44;
/** About this many letters fit in a unit. */
const LETTERS_A_UNIT = 4.2;
/** A long label shrinks to this share of its size before it is cut short. */
const SMALLEST = 0.75;
const PIXELS_A_UNIT = 25;

/** @noSelf */
interface Command extends Cell {
  readonly run?: (player: Player) => void;
}

/** A button that only a case can have, since it acts on the table that the case lies on. */
export function command(label: string, run: (player: Player) => void, tone?: Tone): Command {
  return { text: label, tone, run };
}

/** A cell's width counts in a panel's pixels. Those without one share the rest. */
function widthsOf(row: Row): number[] {
  const own = row.map(({ width = 0 }) => width / PIXELS_A_UNIT);
  const share = (WIDTH - sumOf(own, (width) => width)) / Math.max(1, own.filter((width) => width === 0).length);
  return own.map((width) => (width === 0 ? share : width));
}

function linesOf(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + word.length < width * LETTERS_A_UNIT - 1) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** A row of nothing but texts goes on in the next rows. */
function wrapped(row: readonly Command[]): Row[] {
  if (row.some(({ action, run }) => action !== undefined || run !== undefined)) return [row];
  const widths = widthsOf(row);
  const columns = row.map(({ text }, at) => linesOf(text, widths[at]));
  const longest = mostBy(columns, (lines) => lines.length) ?? [];
  return longest.map((_line, down) => row.map((cell, at) => ({ ...cell, text: columns[at][down] ?? "" })));
}

export function drawFace(content: readonly Row[], act: (player: Player, action: Action) => void): void {
  const handlers = globalThis as unknown as Record<string, unknown>;
  const rows = content.flatMap((row) => wrapped(row));
  const depth = (rows.length + 1) * ROW;
  self.setScale({ x: WIDTH + 1, y: CASE_HEIGHT, z: depth });
  self.clearButtons();
  rows.forEach((row: readonly Command[], down) => {
    const widths = widthsOf(row);
    let right = 0;
    row.forEach(({ text, tone, action, run, tip }, across) => {
      const width = widths[across];
      right += width;
      // A button's callback is not told which button it is, so each has its own.
      const name = `gcCase${down}_${across}`;
      handlers[name] = (_object: unknown, color: string): void => {
        const player = playerIn(color);
        if (player && action) act(player, action);
        if (player && run) run(player);
      };
      const { ink, fill } = LOOKS[tone ?? "plain"];
      const isButton = action !== undefined || run !== undefined;
      const letters = width * LETTERS_A_UNIT;
      if (text === "") return;
      self.createButton({
        click_function: name,
        function_owner: self,
        label: clipped(text, Math.floor(letters / SMALLEST)),
        tooltip: isButton ? (tip ?? text) : undefined,
        position: {
          x: (right - width / 2 - WIDTH / 2) / (WIDTH + 1),
          y: 0.55,
          z: ((down + 1) * ROW - depth / 2) / depth,
        },
        scale: { x: 1 / (WIDTH + 1), y: 1, z: 1 / depth },
        width: isButton ? Math.floor((width - 0.2) * PER_UNIT) : 0,
        height: isButton ? Math.floor((ROW - 0.15) * PER_UNIT) : 0,
        font_size: Math.floor(LETTERS * PER_UNIT * Math.max(SMALLEST, Math.min(1, letters / text.length))),
        font_color: tintOf(ink),
        color: tintOf(isButton ? fill : PALETTE.panel),
      });
    });
  });
}
