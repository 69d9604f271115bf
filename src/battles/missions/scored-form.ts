// Filling in a mission's report, on a panel or on a dispatch case: the score sheet takes the place of the ship buttons.
import type { Row } from "../../shell/ui/sheet";
import { line, tabs } from "../../shell/ui/widgets";
import {
  type Finish,
  FINISH_LABELS,
  FINISHES,
  type Report,
  reportFault,
  type Winner,
  winnerLabel,
  WINNERS,
} from "../report";
import type { Form } from "../outcome";
import type { Fate, Marks, Operation } from "./mission";
import { blankMarks, marksIn, scoreOf } from "./score";
import { draftPen, sheetRows, totalsRow } from "./score-rows";
import { listedShips, scoreDecides, scoredOperation, scoredReport } from "./scored-report";

/** The mission, if this form is its score sheet. A report in words names its winner and its losses instead. */
export function sheetOf({ briefing, draft, prefix }: Form): Operation | undefined {
  return draft[`${prefix}lost`] === undefined ? scoredOperation(briefing) : undefined;
}

export function marksOf({ briefing, draft, prefix, earlier }: Form, operation: Operation): Marks {
  const marks = marksIn(operation, draft[`${prefix}sheet`] ?? earlier?.sheet ?? "");
  if (marks) return marks;
  const ids = listedShips(briefing);
  const fate = (id = ""): Fate =>
    earlier?.spared.includes(id) ? "fled" : earlier?.lost.includes(id) ? "destroyed" : "stayed";
  return { ...blankMarks(operation), fates: operation.ships.map((_ship, at) => fate(ids[at])) };
}

/** A blank sheet has a score too, so it is no result until someone says that the game has ended. */
function endOf({ draft, prefix, earlier }: Form): { finish?: Finish; winner?: Winner } {
  return {
    finish: (draft[`${prefix}finish`] as Finish | undefined) ?? earlier?.finish,
    winner: (draft[`${prefix}winner`] as Winner | undefined) ?? earlier?.winner,
  };
}

export function sheetFilledIn(form: Form, operation: Operation): { report?: Report; fault?: string } {
  const { briefing } = form;
  const { finish, winner } = endOf(form);
  if (finish === undefined) return { fault: "When the game is over, say how it ended." };
  if (winner === undefined && !scoreDecides(briefing, finish)) return { fault: "Pick the winner." };
  const report = scoredReport(briefing, operation, marksOf(form, operation), finish, winner ?? "draw");
  return { report, fault: reportFault(briefing, report) };
}

export function sheetOutcomeRows(form: Form, operation: Operation): Row[] {
  const { briefing, prefix } = form;
  const { finish, winner } = endOf(form);
  const marks = marksOf(form, operation);
  const finishes = FINISHES.map((id) => ({ id, label: FINISH_LABELS[id] }));
  const rows = [
    totalsRow(operation, scoreOf(operation, marks, finish !== undefined)),
    tabs(`${prefix}finish`, finishes, finish),
  ];
  if (finish === undefined) return rows;
  const label = (id: Winner): string => (id === "draw" ? "A draw" : `Winner: ${winnerLabel(briefing, id)}`);
  if (scoreDecides(briefing, finish))
    return [...rows, line(label(scoredReport(briefing, operation, marks, finish, "draw").winner), "warn")];
  return [
    ...rows,
    tabs(
      `${prefix}winner`,
      WINNERS.map((id) => ({ id, label: label(id) })),
      winner,
    ),
  ];
}

export function sheetMarkRows(form: Form, operation: Operation, corners?: readonly number[]): Row[] {
  const marks = marksOf(form, operation);
  return sheetRows(operation, marks, draftPen(operation, marks, `${form.prefix}sheet`), corners);
}

/** How the game is said to have ended, and the score so far. */
export function sheetStanding(form: Form, operation: Operation): { finish?: Finish; score: string } {
  const { finish } = endOf(form);
  const totals = totalsRow(operation, scoreOf(operation, marksOf(form, operation), finish !== undefined));
  return { finish, score: totals.map(({ text }) => text).join(", ") };
}
