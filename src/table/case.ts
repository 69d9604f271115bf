// The dispatch case's own script. It works alone inside any mod, so it never calls Global.
import { sumOf } from "../engine/collections";
import { readJson, type JsonRecord } from "../engine/json-read";
import { writeJson } from "../engine/json-write";
import { keysOf } from "../engine/native";
import { PALETTE } from "../engine/palette";
import type { Action, Document, Draft, Row } from "../engine/scene";
import { clipped } from "../engine/text";
import { line } from "../engine/widgets";
import { layOutPlot, withPlace, type Plot } from "./case-plot";
import { warn } from "./chat";
import { PER_UNIT } from "./labels";
import { playerIn } from "./seats";
import { tintOf } from "./tint";
import { LOOKS } from "./tones";

const WIDTH = 20;
const ROW = 1;
const HEIGHT = 0.4;
const LETTERS = 0.44;
/** About this many letters fit in a unit. */
const LETTERS_A_UNIT = 4.2;
const PIXELS_A_UNIT = 25;

/**
 * What a kind of case shows for its contents and the players' ticks.
 * @noSelf
 */
export interface CaseRules {
  readonly rows: (contents: JsonRecord, ticks: Draft) => Row[];
  readonly document: (contents: JsonRecord, ticks: Draft, id: string) => Document;
  /** The result to hand in, or "" while there is none. */
  readonly code: (contents: JsonRecord, ticks: Draft) => string;
  /** What lies on the table. It is laid anew by each click that sets a tick whose key starts with "plot". */
  readonly plot?: (contents: JsonRecord, ticks: Draft) => Plot | undefined;
}

/** A cell's width counts in a panel's pixels. Those without one share the rest. */
function widthsOf(row: Row): number[] {
  const own = row.map(({ width = 0 }) => width / PIXELS_A_UNIT);
  const share = (WIDTH - sumOf(own, (width) => width)) / Math.max(1, own.filter((width) => width === 0).length);
  return own.map((width) => (width === 0 ? share : width));
}

export function runCase(rules: CaseRules): void {
  const handlers = globalThis as unknown as Record<string, unknown>;
  let contents: JsonRecord | undefined;
  let ticks: Draft = {};
  let saved: string | undefined;

  const act = (color: string, action: Action): void => {
    const player = playerIn(color);
    if (!player || !contents) return;
    if (action.kind === "explain") warn(player, action.text);
    if (action.kind === "document") {
      const { title, text } = rules.document(contents, ticks, action.id);
      player.showMemoDialog(title, text, () => undefined);
    }
    if (action.kind === "draft") {
      ticks = { ...ticks, ...withPlace(action.values) };
      if (keysOf(action.values).some((key) => key.startsWith("plot")))
        layOutPlot(rules.plot?.(contents, ticks), HEIGHT);
      saved = writeJson({ contents, ticks });
      show(contents);
    }
  };

  const draw = (rows: readonly Row[]): void => {
    const depth = (rows.length + 1) * ROW;
    self.setScale({ x: WIDTH + 1, y: HEIGHT, z: depth });
    self.clearButtons();
    rows.forEach((row, down) => {
      const widths = widthsOf(row);
      let right = 0;
      row.forEach(({ text, tone, action, tip }, across) => {
        const width = widths[across];
        right += width;
        // A button's callback is not told which button it is, so each has its own.
        const name = `gcCase${down}_${across}`;
        handlers[name] = (_object: unknown, color: string): void => action && act(color, action);
        const { ink, fill } = LOOKS[tone ?? "plain"];
        if (text === "") return;
        self.createButton({
          click_function: name,
          function_owner: self,
          label: clipped(text, Math.floor(width * LETTERS_A_UNIT)),
          tooltip: action ? (tip ?? text) : undefined,
          position: {
            x: (right - width / 2 - WIDTH / 2) / (WIDTH + 1),
            y: 0.55,
            z: ((down + 1) * ROW - depth / 2) / depth,
          },
          scale: { x: 1 / (WIDTH + 1), y: 1, z: 1 / depth },
          width: action ? Math.floor((width - 0.2) * PER_UNIT) : 0,
          height: action ? Math.floor((ROW - 0.15) * PER_UNIT) : 0,
          font_size: Math.floor(LETTERS * PER_UNIT),
          font_color: tintOf(ink),
          color: tintOf(action ? fill : PALETTE.panel),
        });
      });
    });
  };

  const show = (now: JsonRecord): void => {
    self.memo = rules.code(now, ticks);
    draw(rules.rows(now, ticks));
  };

  handlers.onLoad = (state: string | undefined): void => {
    // The blank case that ships in the save has no state, and shows nothing.
    if (state === undefined || state === "") return;
    saved = state;
    const read = readJson(state);
    try {
      const whole = (read.ok ? read.value : {}) as { contents: JsonRecord; ticks?: Draft };
      ticks = { ...(whole.ticks ?? {}) };
      show(whole.contents);
      contents = whole.contents;
    } catch {
      self.memo = "GC-damaged";
      draw([
        line("This dispatch case is damaged.", "bad"),
        line("Take a new one at the campaign's table, or report by hand."),
      ]);
    }
  };
  handlers.onSave = (): string | undefined => saved;
}
