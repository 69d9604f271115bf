// A report that has been filed, and what a seat can do about it.
import { GM, type Party } from "../engine/prompt";
import type { Action } from "../shell/ui/action";
import type { Cell, Row } from "../shell/ui/sheet";
import { button, line, optionButtons, pickButton } from "../shell/ui/widgets";
import type { Filed, ReportPrompts } from "./reporting";
import { AGAIN } from "./report-flow";

/** @noSelf */
export interface Checking<R, S extends Party> {
  readonly viewer: Party;
  readonly number: number;
  readonly battle: Filed<R, S> & { readonly stage: string };
  readonly prompts: ReportPrompts;
  readonly nameOf: (side: S) => string;
  readonly rowsOf: (report: R) => readonly Row[];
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

export function checkingRows<R, S extends Party>(checking: Checking<R, S>): { body: Row[]; foot: Row[] } {
  const { viewer, battle, prompts, nameOf, rowsOf } = checking;
  const { report, reporter, reportNote = "", disputer, counter, note = "" } = battle;
  const { confirm, dispute, withdraw } = prompts;
  const body = [
    reporter === undefined ? [] : line(`${nameOf(reporter)} reports`, "heading"),
    ...(report === undefined ? [] : rowsOf(report)),
    reportNote === "" ? [] : line(`Its note: ${reportNote}`),
  ];
  if (battle.stage === "disputed" && disputer !== undefined) {
    body.push(line(`${nameOf(disputer)} disputes it: ${note}`, "heading"));
    if (counter !== undefined) for (const row of rowsOf(counter)) body.push(row);
    if (prompts.yield) body.push(line(prompts.yield.title, "warn"));
    return { body, foot: [viewer === GM ? rulings(checking) : optionButtons(prompts.yield)] };
  }
  body.push(line(confirm?.title ?? "The report waits for the other side or the game master.", "warn"));
  const disputing = dispute && (checking.dispute ?? ({ kind: "write", prompt: dispute.id, fields: {} } as const));
  const answers = [
    ...pickButton(confirm, "reject", { text: "Reject", tip: "The battle is reported afresh" }),
    ...(disputing ? [button("Dispute", disputing, { tip: "Say what is wrong, for the game master to decide" })] : []),
    ...pickButton(confirm, "confirm", { text: "Confirm", tone: "primary" }),
    ...optionButtons(withdraw),
  ];
  return { body, foot: [answers] };
}
