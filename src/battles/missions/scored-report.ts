// A campaign's report of a mission: the score sheet gives its losses and its winner (S2.22, S3.7, S4.9).
import { drawn, roll, type Dice } from "../../engine/dice";
import { isDeathMatch, type Briefing } from "../briefing";
import type { Finish, Report, Winner } from "../outcome";
import { ATTACKER } from "./layout";
import { isDestroyed, type Fate, type Marks, type Operation } from "./mission";
import { bomberFault } from "./mkbuto";
import { blankMarks, fatesOf, marksIn, missionOf, scoreLine, scoreOf, sheetText } from "./score";

export const SHEET_LIMIT = 200;

/** The battle's mission, if it keeps a score. */
export function scoredOperation({ operation }: Briefing): Operation | undefined {
  return operation?.own?.scoring.length === 0 ? undefined : operation;
}

/** In a death-match the score matters only when time runs out. */
export function scoreDecides(briefing: Briefing, finish: Finish): boolean {
  return finish === "time" || (finish === "played" && !isDeathMatch(briefing));
}

/** The report's ids of the lists' ships, which lead the mission's. Its free transports have none. */
export function listedShips({ corners, arena }: Briefing): string[] {
  if (arena === "ground") return [];
  return corners.flatMap(({ roster }, corner) => roster.units.map((_unit, at) => `${corner === 0 ? "a" : "d"}${at}`));
}

/** `named` is the winner where the score does not decide. */
export function scoredReport(
  briefing: Briefing,
  operation: Operation,
  marks: Marks,
  finish: Finish,
  named: Winner,
): Report {
  const { winner, points } = scoreOf(operation, marks);
  const byScore = winner === undefined ? "draw" : winner === ATTACKER ? "attacker" : "defender";
  const ships = (wanted: (fate: Fate) => boolean): string[] =>
    listedShips(briefing).filter((_id, at) => wanted(marks.fates[at]));
  return {
    winner: scoreDecides(briefing, finish) ? byScore : named,
    finish,
    lost: ships((fate) => isDestroyed(fate) || fate === "boarded"),
    spared: ships((fate) => fate === "fled"),
    sheet: sheetText(marks),
    score: briefing.scored && scoreDecides(briefing, finish) ? points.map((own) => Math.max(0, own)) : undefined,
  };
}

function same(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((id) => b.includes(id));
}

/** Why the report does not agree with its own score sheet. */
export function sheetFault(briefing: Briefing, report: Report): string | undefined {
  const operation = scoredOperation(briefing);
  const marks = operation && marksIn(operation, report.sheet ?? "");
  if (!operation || !marks) return "That score sheet is not one of this battle.";
  const due = scoredReport(briefing, operation, marks, report.finish, report.winner);
  if (due.winner !== report.winner)
    return `The score names the winner, and it is ${scoreLine(operation, scoreOf(operation, marks))}.`;
  if (!same(due.lost, report.lost) || !same(due.spared, report.spared))
    return "The losses are not those of the score sheet.";
  return operation.mission === "mkbuto" ? bomberFault(operation, marks) : undefined;
}

/** "Victory points: A 7, B 6.", for a report that has a sheet. */
export function scoreSentences({ operation }: Briefing, { sheet }: Report): string[] {
  const marks = operation && sheet !== undefined ? marksIn(operation, sheet) : undefined;
  return operation && marks ? [`Victory points: ${scoreLine(operation, scoreOf(operation, marks))}.`] : [];
}

/** A sheet that could have been filled in. */
export function inventedMarks(operation: Operation, dice: Dice): Marks {
  return {
    ...blankMarks(operation),
    fates: operation.ships.map((ship) => (roll(dice, 3) === 0 ? "stayed" : drawn(dice, fatesOf(operation, ship)))),
    counts: missionOf(operation)
      .counters(operation)
      .map(({ most }) => roll(dice, Math.min(most, 4) + 1)),
  };
}
