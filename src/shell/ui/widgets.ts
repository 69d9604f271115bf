// The parts that every mode builds its sheets from.
import { type Answer, type Option, optionsOf, type Prompt } from "../../engine/prompt";
import { lastOf } from "../../lib/memo";
import { emptyRecord } from "../../lib/native";
import type { Action, Draft } from "./action";
import type { Card, Cell, Row, Tone } from "./sheet";

export function text(words: string, tone?: Tone, width?: number): Cell {
  return { text: words, tone, width };
}

/** A row of one text, which wraps. */
export function line(words: string, tone?: Tone): Row {
  return [{ text: words, tone }];
}

export function button(label: string, action: Action, more?: Partial<Cell>): Cell {
  if (!more) return { text: label, action };
  const { tone, width, tip, folds, key, repeats, card } = more;
  return { text: label, action, tone, width, tip, folds, key, repeats, card };
}

/** A row that is one card. With an action the whole card is a button. */
export function card(title: string, face: Card, more: Partial<Cell> = {}): Row {
  return [{ text: title, card: face, tone: more.tone, action: more.action, tip: more.tip, key: more.key }];
}

/** A closed button stays where it is, and says why when it is pointed at or clicked. */
export function closable(label: string, action: Action, closed: string | undefined, more: Partial<Cell> = {}): Cell {
  if (closed === undefined) return button(label, action, more);
  const { width, key, card } = more;
  return { text: label, width, key, card, tone: "closed", tip: closed, action: { kind: "explain", text: closed } };
}

export function answering(prompt: Prompt, answer: Answer): Action {
  return { kind: "answer", prompt: prompt.id, answer };
}

export function explaining(text: string): Action {
  return { kind: "explain", text };
}

export function drafting(key: string, value: string): Action {
  return { kind: "draft", values: { [key]: value } };
}

export function optionButton(prompt: Prompt, option: Option, more: Partial<Cell> = {}): Cell {
  const closed = prompt.closed ?? option.closed;
  const cell = closable(more.text ?? option.label, answering(prompt, { pick: option.id }), closed, more);
  return cell.tip === undefined && option.warning !== undefined ? { ...cell, tip: option.warning } : cell;
}

export function optionButtons(prompt: Prompt | undefined, more: Partial<Cell> = {}): Cell[] {
  return prompt ? optionsOf(prompt.question).map((option) => optionButton(prompt, option, more)) : [];
}

/** The button of one option, if the prompt is open and has it. */
export function pickButton(prompt: Prompt | undefined, pick: string, more: Partial<Cell> = {}): Cell[] {
  const option = optionsOf(prompt?.question).find(({ id }) => id === pick);
  return prompt && option ? [optionButton(prompt, option, more)] : [];
}

/** The button that opens a box for typing or pasting, if the prompt is open. */
export function writeButton(
  prompt: Prompt | undefined,
  label: string,
  more: Partial<Cell> = {},
  given: { initial?: string; fields?: Answer["fields"] } = {},
): Cell[] {
  return prompt ? [closable(label, { kind: "write", prompt: prompt.id, ...given }, prompt.closed, more)] : [];
}

/** Cells in rows of `columns`, of equal width. */
export function grid(cells: readonly Cell[], columns: number): Row[] {
  const rows: Row[] = [];
  for (let i = 0; i < cells.length; i += columns) {
    const row = cells.slice(i, i + columns);
    while (row.length < columns && cells.length > columns) row.push(text(""));
    rows.push(row);
  }
  return rows;
}

/** Two lists side by side. */
export function abreast(left: readonly Cell[], right: readonly Cell[]): Row[] {
  const rows: Row[] = [];
  for (let i = 0; i < Math.max(left.length, right.length); i++) rows.push([left[i] ?? text(""), right[i] ?? text("")]);
  return rows;
}

/** Tabs, or a pick of one that is not sent yet. The chosen one is bold and lit. */
export function tabs(
  key: string,
  options: readonly Pick<Option, "id" | "label">[],
  chosen: string | undefined,
): Cell[] {
  return options.map(({ id, label }) => button(label, drafting(key, id), { tone: id === chosen ? "chosen" : "plain" }));
}

export function picksIn(draft: Draft, key: string): string[] {
  return (draft[key] ?? "").split(",").filter((id) => id !== "");
}

const STEP = { width: 36, repeats: true };

export function stepper(label: string, less: Action, more: Action): Cell[] {
  return [button("-", less, STEP), text(label), button("+", more, STEP)];
}

/** Sheets look up dozens of prompts, in the same list. */
const byId = lastOf((prompts: readonly Prompt[]) => {
  const index = emptyRecord<Prompt>();
  for (const prompt of prompts) index[prompt.id] ??= prompt;
  return index;
});

export function promptOf(prompts: readonly Prompt[], id: string): Prompt | undefined {
  return byId(prompts)[id];
}
