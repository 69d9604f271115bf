// Draws sheets on the fixed XML, sending only the cells that differ, and knows what each button does.
import { emptyRecord, keysOf } from "../engine/native";
import { PALETTE } from "../engine/palette";
import type { Action, Draft, Panel, Sheet } from "../engine/scene";
import { frameId } from "./panel-xml";
import { foldKey, layOut, type Placed } from "./sheet-layout";
import { LOOKS } from "./tones";

/** A click this soon after a button took on its meaning was aimed at the old one, or is half of a double click. */
const SETTLING_SECONDS = 0.4;

export interface Control {
  readonly copy: string;
  action?: Action;
  /** What folds its panel, if a click on it does. */
  fold?: Draft;
  meaning: string;
  since: number;
}

interface Drawn {
  panel: Panel;
  height: number;
  texts: number;
  buttons: number;
}

function meaningOf(label: string, action: Action): string {
  const prompt = action.kind === "answer" || action.kind === "write" ? action.prompt : "";
  return `${label} ${action.kind} ${prompt} ${action.kind === "answer" ? (action.answer.pick ?? "") : ""}`;
}

export class Panels {
  private readonly frames = emptyRecord<Drawn>();
  private cells = emptyRecord<string>();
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
    let [texts, buttons] = [0, 0];
    for (const place of placed) {
      const { action, folds } = place.cell;
      const fold = folds && sheet ? { [foldKey(panel)]: sheet.key } : undefined;
      if (action && buttons < panel.buttons) this.arm(`${frame}_b${buttons++}`, copy, place, action, fold);
      else if (!action && texts < panel.texts) this.show(`${frame}_t${texts++}`, place);
    }
    for (let i = texts; i < old.texts; i++) this.clear(`${frame}_t${i}`);
    for (let i = buttons; i < old.buttons; i++) this.clear(`${frame}_b${i}`);
    if (height !== old.height)
      UI.setAttributes(frame, { active: height > 0 ? "true" : "false", height: Math.max(1, height) });
    this.frames[frame] = { panel, height, texts, buttons };
  }

  private arm(id: string, copy: string, place: Placed, action: Action, fold: Draft | undefined): void {
    const meaning = meaningOf(place.cell.text, action);
    const old = this.controls[id];
    this.controls[id] = { copy, action, fold, meaning, since: old?.meaning === meaning ? old.since : Time.time };
    this.show(id, place);
  }

  private show(id: string, { cell, x, y, width, height }: Placed): void {
    const { text, tone = "plain", tip = "" } = cell;
    const signature = `${x} ${y} ${width} ${height} ${tone} ${text} ${tip}`;
    if (this.cells[id] === signature) return;
    this.cells[id] = signature;
    const { ink, fill, bold } = LOOKS[tone];
    const shared = { active: "true", text, offsetXY: `${x} -${y}`, width, height, fontStyle: bold ? "Bold" : "Normal" };
    if (!cell.action) {
      UI.setAttributes(id, { ...shared, color: ink });
      return;
    }
    const hover = tone === "primary" || tone === "chosen" ? PALETTE.text : PALETTE.frame;
    // Setting a button's text is said to reset its colour, so the two always go together.
    UI.setAttributes(id, { ...shared, textColor: ink, colors: `${fill}|${hover}|${fill}|${fill}`, tooltip: tip });
  }

  private clear(id: string): void {
    this.cells[id] = undefined;
    const control = this.controls[id];
    if (control) this.controls[id] = { copy: control.copy, meaning: "", since: Time.time };
    UI.setAttributes(id, control ? { active: "false", text: "", tooltip: "" } : { active: "false", text: "" });
  }
}
