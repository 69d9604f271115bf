// Draws sheets on the fixed XML, sending only the cells that differ, and knows what each button does.
import { eachOf } from "../../lib/memo";
import { emptyRecord, keysOf } from "../../lib/native";
import type { Action, Draft } from "../../shell/ui/action";
import { PALETTE } from "../../shell/ui/palette";
import type { Panel, Sheet } from "../../shell/ui/sheet";
import { foldKey, layOut, type Placed } from "./sheet-layout";
import { LOOKS } from "./tones";
import { frameId } from "./xml";

/** A click this soon after a button took on its meaning was aimed at the old one, or is half of a double click. */
const SETTLING_SECONDS = 0.4;

export interface Control {
  readonly copy: string;
  action?: Action;
  /** What folds its panel, if a click on it does. */
  fold?: Draft;
  label: string;
  since: number;
}

interface Drawn {
  panel: Panel;
  height: number;
  texts: number;
  buttons: number;
}

/** Whether a click on the one was surely meant for the other. */
function meansTheSame(old: Control, label: string, action: Action): boolean {
  const was = old.action;
  if (old.label !== label || was?.kind !== action.kind) return false;
  if (action.kind !== "answer" && action.kind !== "write") return true;
  const { prompt, answer } = was as Action & { kind: "answer" };
  return prompt === action.prompt && (action.kind === "write" || answer.pick === action.answer.pick);
}

function looksTheSame(old: Placed, { cell, x, y, width, height }: Placed): boolean {
  const was = old.cell;
  return (
    was.text === cell.text &&
    old.y === y &&
    old.x === x &&
    was.tone === cell.tone &&
    was.tip === cell.tip &&
    old.width === width &&
    old.height === height
  );
}

/** Turning a number into text is slow on MoonSharp. */
const idsOf = eachOf((frame: string, texts: number, buttons: number) => {
  const ids: { texts: string[]; buttons: string[] } = { texts: [], buttons: [] };
  for (let at = 0; at < texts; at++) ids.texts[at] = `${frame}_t${at}`;
  for (let at = 0; at < buttons; at++) ids.buttons[at] = `${frame}_b${at}`;
  return ids;
});

export class Panels {
  private readonly frames = emptyRecord<Drawn>();
  private cells = emptyRecord<Placed>();
  private readonly controls = emptyRecord<Control>();

  control(id: string): Control | undefined {
    return this.controls[id];
  }

  isSettled(control: Control): boolean {
    return Time.time - control.since >= SETTLING_SECONDS;
  }

  /** The next drawing sends every cell of each panel that has been shown. */
  forget(): void {
    this.cells = emptyRecord();
    for (const frame of keysOf(this.frames)) {
      const { panel } = this.frames[frame] as Drawn;
      this.frames[frame] = { panel, height: -1, texts: panel.texts, buttons: panel.buttons };
    }
  }

  /** Without a sheet the panel is hidden, and its buttons do nothing. */
  draw(panel: Panel, copy: string, sheet: Sheet | undefined, draft: Draft): void {
    const frame = frameId(panel, copy);
    if (!sheet && !this.frames[frame]) return;
    const old = this.frames[frame] ?? { panel, height: 0, texts: 0, buttons: 0 };
    this.frames[frame] = old;
    const { placed, height } = sheet ? layOut(sheet, panel, draft) : { placed: [], height: 0 };
    const ids = idsOf(frame, panel.texts, panel.buttons);
    let [texts, buttons] = [0, 0];
    for (const place of placed) {
      const { action, folds } = place.cell;
      const fold = folds && sheet ? { [foldKey(panel)]: sheet.key } : undefined;
      if (action && buttons < panel.buttons) this.arm(ids.buttons[buttons++], copy, place, action, fold);
      else if (!action && texts < panel.texts) this.show(ids.texts[texts++], place);
    }
    for (let i = texts; i < old.texts; i++) this.clear(ids.texts[i]);
    for (let i = buttons; i < old.buttons; i++) this.clear(ids.buttons[i]);
    if (height !== old.height)
      UI.setAttributes(frame, { active: height > 0 ? "true" : "false", height: Math.max(1, height) });
    this.frames[frame] = { panel, height, texts, buttons };
  }

  private arm(id: string, copy: string, place: Placed, action: Action, fold: Draft | undefined): void {
    const [old, label] = [this.controls[id], place.cell.text];
    this.controls[id] = {
      copy,
      action,
      fold,
      label,
      since: old && meansTheSame(old, label, action) ? old.since : Time.time,
    };
    this.show(id, place);
  }

  private show(id: string, place: Placed): void {
    const old = this.cells[id];
    if (old && looksTheSame(old, place)) return;
    this.cells[id] = place;
    const { cell, x, y, width, height } = place;
    const { ink, fill, bold } = LOOKS[cell.tone ?? "plain"];
    const fontStyle = bold ? "Bold" : "Normal";
    const attributes: Record<string, string | number> = {
      active: "true",
      text: cell.text,
      offsetXY: `${x} -${y}`,
      width,
      height,
      fontStyle,
    };
    if (cell.action) {
      const hover = cell.tone === "primary" || cell.tone === "chosen" ? PALETTE.text : PALETTE.frame;
      // Setting a button's text is said to reset its colour, so the two always go together.
      attributes.textColor = ink;
      attributes.colors = `${fill}|${hover}|${fill}|${fill}`;
      attributes.tooltip = cell.tip ?? "";
    } else attributes.color = ink;
    UI.setAttributes(id, attributes);
  }

  private clear(id: string): void {
    this.cells[id] = undefined;
    const control = this.controls[id];
    if (control) this.controls[id] = { copy: control.copy, label: "", since: Time.time };
    UI.setAttributes(id, control ? { active: "false", text: "", tooltip: "" } : { active: "false", text: "" });
  }
}
