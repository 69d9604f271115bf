// A report that has been filed, and what a seat can do about it.
import { type Answer, GM, optionsOf, type Party, type Prompt } from "../engine/prompt";
import type { Action, Draft } from "../shell/ui/action";
import type { PromptBar } from "../shell/ui/display";
import type { Page } from "../shell/ui/page";
import type { Cell, Row } from "../shell/ui/sheet";
import { button, closable, drafting, line, optionButtons, pickButton } from "../shell/ui/widgets";
import { AGAIN } from "./dispute-ruling";
import type { Filed, ReportPrompts } from "./reporting";

/** @noSelf */
export interface Checking<R, S extends Party> {
  readonly viewer: Party;
  readonly number: number;
  readonly battle: Filed<R, S> & { readonly stage: string };
  readonly prompts: ReportPrompts;
  readonly nameOf: (side: S) => string;
  readonly summary: (report: R) => string;
  /** Opens the form for a side's own report. Without it a dispute is only a note. */
  readonly dispute?: Action;
}

function rulings<R, S extends Party>({ number, battle, nameOf }: Checking<R, S>): Cell[] {
  const ruling = (label: string, pick: string): Cell => {
    const fields = { battle: { pick: `${number}` }, verdict: { pick } };
    return button(label, { kind: "answer", prompt: "fix:decide", answer: { fields } });
  };
  const stands = (side: S | undefined): Cell[] =>
    side === undefined ? [] : [ruling(`${nameOf(side)}'s report stands`, side)];
  const counter = battle.counter === undefined ? [] : stands(battle.disputer);
  return [...stands(battle.reporter), ...counter, ruling("Report it again", AGAIN)];
}

/** The report, and any dispute of it, in paragraphs. */
function accountOf<R, S extends Party>({ battle, nameOf, summary }: Checking<R, S>): string[] {
  const { report, reporter, reportNote = "", disputer, counter, note = "" } = battle;
  const account =
    report === undefined || reporter === undefined ? [] : [`${nameOf(reporter)} reports: ${summary(report)}`];
  if (reportNote !== "") account.push(`Its note: ${reportNote}`);
  if (battle.stage !== "disputed" || disputer === undefined) return account;
  account.push(`${nameOf(disputer)} disputes it: ${note}`);
  return counter === undefined ? account : [...account, `Its own report: ${summary(counter)}`];
}

interface Check {
  readonly account: readonly string[];
  readonly ask: { readonly title: string; readonly detail?: string };
  readonly buttons: Row;
}

function checkOf<R, S extends Party>(checking: Checking<R, S>): Check {
  const { viewer, battle, prompts } = checking;
  const { confirm, dispute, withdraw } = prompts;
  const account = accountOf(checking);
  if (battle.stage === "disputed") {
    const buttons = viewer === GM ? rulings(checking) : optionButtons(prompts.yield);
    return {
      account,
      ask: { title: "The report is disputed", detail: viewer === GM ? undefined : prompts.yield?.title },
      buttons,
    };
  }
  const disputing = dispute && (checking.dispute ?? ({ kind: "write", prompt: dispute.id, fields: {} } as const));
  const ends = optionsOf(confirm?.question).some(({ final }) => final);
  const buttons = [
    ...optionButtons(withdraw),
    ...pickButton(confirm, "reject", { text: "Reject", tip: "The battle is reported afresh" }),
    ...(disputing ? [button("Dispute", disputing, { tip: "Say what is wrong, for the game master to decide" })] : []),
    ...pickButton(confirm, "confirm", { text: ends ? "Confirm, and end the war" : "Confirm", tone: "primary" }),
  ];
  const ask = confirm
    ? { title: "Is that what happened?", detail: confirm.title }
    : { title: "Reported", detail: "The report waits for the other side or the game master." };
  return { account, ask, buttons };
}

/** The same as a page, for a mode whose battles stay in the seat's panel. */
export function checkingPage<R, S extends Party>(checking: Checking<R, S>): Page {
  const { account, ask, buttons } = checkOf(checking);
  return { body: account.map((paragraph) => line(paragraph)), ask, next: buttons };
}

export function checkingBar<R, S extends Party>(checking: Checking<R, S>): PromptBar {
  const { account, ask, buttons } = checkOf(checking);
  const urgent = buttons.some(({ tone }) => tone === "primary");
  return { title: ask.title, detail: ask.detail, story: account.join("\n"), buttons, urgent };
}

/** The prompt whose form a seat is filling in: the report, or a dispute that it has opened. */
export function formPrompt({ report, dispute }: ReportPrompts, draft: Draft): Prompt | undefined {
  return report ?? (dispute && draft[`${dispute.id}|page`] === "open" ? dispute : undefined);
}

export function openDispute({ dispute }: ReportPrompts): Action | undefined {
  return dispute && drafting(`${dispute.id}|page`, "open");
}

export const DISPUTING = {
  title: "What do you say happened?",
  detail: "The game master decides between the two reports.",
};

/** The buttons that send a form: a report as it is, and a dispute with a note. */
export function sendingButtons(
  asked: Prompt,
  answer: Answer,
  fault: string | undefined,
  label = "File the report",
  offer?: string,
): Cell[] {
  const main = { tone: "primary", key: asked.id } as const;
  if (asked.verb !== "dispute")
    return [closable(label, { kind: "answer", prompt: asked.id, answer, offer }, fault, main)];
  return [
    button("Back", drafting(`${asked.id}|page`, "")),
    closable("Add a note, and dispute", { kind: "write", prompt: asked.id, fields: answer.fields }, fault, main),
  ];
}

/** Sends a report that has no fault, once its player has typed a note. */
export function noteButton(asked: Prompt, { fields }: Answer, fault?: string): Cell[] {
  if (asked.verb === "dispute" || fault !== undefined) return [];
  const title = "A note for the other side and the log. OK sends the report";
  const tip = "Send this report with a few words of your own";
  return [button("Send with a note", { kind: "write", prompt: asked.id, fields, title }, { tip })];
}

export function dispatchButton(number: number): Cell {
  const tip =
    "An object that carries this battle to any other table, and its result back. Save the campaign before you load another table.";
  return button("Take a dispatch case", { kind: "dispatch", id: `${number}` }, { tip, folds: true });
}
