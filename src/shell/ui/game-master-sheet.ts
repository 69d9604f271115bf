// The game master's sheet: messages, the calendar, and a form for each correction. A side uses it to propose one.
import type { Kinds } from "../../engine/game";
import { facesOnlyBots } from "../../engine/gm-records";
import { type Answer, type Field, GM, optionsOf, type Prompt } from "../../engine/prompt";
import { clipped, harmless, trimmed, wholeNumber } from "../../lib/text";
import { byTask } from "../gm/tasks";
import { messageRows } from "../messages/rows";
import { type Action, type Draft, fieldKey } from "./action";
import type { Screen } from "./screen";
import type { SideLook } from "./seats";
import type { Cell, Row, Sheet } from "./sheet";
import { answering, button, closable, drafting, grid, line, promptOf, tabs, text } from "./widgets";

/** The draft's key for what the sheet shows: nothing, its menu, a task, or a correction's id. */
export const GM_KEY = "umpire";
export const GM_MENU = "menu";
/** The draft's key for the last refusal. */
export const REFUSAL_KEY = "refusal";

function refusalRows(draft: Draft): Row[] {
  const reason = draft[REFUSAL_KEY] ?? "";
  if (reason === "") return [];
  return [
    line(reason, "bad"),
    [button("Copy the refusal", { kind: "copy", text: reason }), button("Dismiss", drafting(REFUSAL_KEY, ""))],
  ];
}

/** A correction that has nothing to pick from. */
function emptiness({ question }: Prompt): string | undefined {
  const fields = question.kind === "form" ? question.fields : [];
  const bare = fields.find((field) => field.question.kind === "one" && field.question.options.length === 0);
  return bare && "There is nothing that it could apply to now.";
}

function decidesAlone<K extends Kinds>({ view }: Screen<K>, sides: readonly SideLook[]): boolean {
  const ids = sides.map(({ id }) => id);
  return view.viewer === GM || facesOnlyBots(view, ids, view.viewer);
}

function menu<K extends Kinds>(screen: Screen<K>, sides: readonly SideLook[]): Row[] {
  const tasks = byTask(screen.corrections()).map(({ id, label }) => button(label, drafting(GM_KEY, id)));
  return [
    ...messageRows(screen, sides),
    line("Corrections", "heading"),
    line(
      decidesAlone(screen, sides) ? "Everyone sees each in the log." : "Each is made once the other side agrees.",
      "dim",
    ),
    ...grid(tasks, 2),
  ];
}

/** One that is closed says why, below its name. */
function correctionRow(fix: Prompt): Row {
  const closed = fix.closed ?? emptiness(fix);
  return [closable(fix.title, drafting(GM_KEY, fix.id), closed, { card: { detail: closed, accent: "heading" } })];
}

function pickOf({ question }: Field, drafted: string | undefined): string | undefined {
  const options = optionsOf(question);
  return options.length === 1 ? options[0].id : options.find(({ id }) => id === drafted)?.id;
}

function fieldRows<K extends Kinds>({ draft, people }: Screen<K>, key: string, field: Field): Row[] {
  const { id, label, question } = field;
  const drafted = draft[key] ?? "";
  if (question.kind === "one") {
    const cells = tabs(key, question.options, pickOf(field, drafted)).map((cell, at): Cell =>
      closable(cell.text, cell.action as Action, question.options[at].closed, { tone: cell.tone }),
    );
    const longest = Math.max(0, ...cells.map((cell) => cell.text.length));
    return [line(label, "dim"), ...grid(cells, longest > 32 ? 1 : longest > 12 ? 2 : 3)];
  }
  const long = question.kind === "text" && question.limit > 1000;
  const jot = button(long ? "Paste..." : "Type...", { kind: "jot", key, title: label, long }, { width: 80 });
  const rows: Row[] = [
    [text(`${label}: ${clipped(harmless(drafted.substring(0, 200)), 48)}`, drafted === "" ? "dim" : "good"), jot],
  ];
  if (id !== "person") return rows;
  return [
    ...rows,
    ...grid(
      tabs(
        key,
        people().map(({ steam, name }) => ({ id: `${steam} ${name}`, label: name })),
        drafted,
      ),
      3,
    ),
  ];
}

function partFor(field: Field, drafted: string | undefined): Answer {
  if (field.question.kind === "one") return { pick: pickOf(field, drafted) };
  if (field.question.kind === "text") return { text: drafted ?? "" };
  // A fraction is refused with the range that is wanted.
  return { amounts: [wholeNumber(trimmed(drafted ?? "")) ?? 0.5] };
}

export function gameMasterSheet<K extends Kinds>(screen: Screen<K>, sides: readonly SideLook[]): Sheet | undefined {
  const { draft } = screen;
  const shown = draft[GM_KEY] ?? "";
  if (shown === "") return undefined;
  const fix = shown === GM_MENU ? undefined : promptOf(screen.corrections(), shown);
  const close = button("Close", drafting(GM_KEY, ""));
  const back = button("All corrections", drafting(GM_KEY, GM_MENU));
  const task = shown === GM_MENU || fix ? undefined : byTask(screen.corrections()).find(({ id }) => id === shown);
  if (task) {
    const body = task.corrections.map((own) => correctionRow(own));
    return { key: task.id, title: task.label, icon: "wrench", head: refusalRows(draft), body, foot: [[back, close]] };
  }
  if (fix?.question.kind !== "form")
    return {
      key: "umpire",
      title: "Running the campaign",
      icon: "gear",
      head: refusalRows(draft),
      body: menu(screen, sides),
      foot: [[close]],
    };

  const fields: Record<string, Answer> = {};
  for (const field of fix.question.fields) {
    const drafted = draft[fieldKey(fix.id, field.id)];
    if (!field.optional || drafted !== undefined) fields[field.id] = partFor(field, drafted);
  }
  const send = closable(
    decidesAlone(screen, sides) ? "Make this correction" : "Propose this correction",
    answering(fix, { fields }),
    fix.closed,
    { tone: "primary" },
  );
  return {
    key: fix.id,
    title: fix.title,
    icon: "wrench",
    head: refusalRows(draft),
    body: fix.question.fields.flatMap((field) => fieldRows(screen, fieldKey(fix.id, field.id), field)),
    foot: [[send], [back, close]],
  };
}
