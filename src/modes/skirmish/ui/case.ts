// The dispatch case of an X-Wing mission: its lists, its layout and its score sheet, for any other table.
import type { Token } from "../../../battles/missions/layout";
import type { Marks, Operation } from "../../../battles/missions/mission";
import { plotOf, plotRows } from "../../../battles/missions/plot";
import { blankMarks, marksIn, missionOf, scoreOf, sheetText } from "../../../battles/missions/score";
import { draftPen, sheetRows, totalsRow } from "../../../battles/missions/score-rows";
import { withLosses } from "../../../battles/missions/table-losses";
import type { ListDocument, Outcome, TableRows } from "../../../shell/dispatch-case";
import type { Document } from "../../../shell/mode";
import type { Draft } from "../../../shell/ui/action";
import type { Row } from "../../../shell/ui/sheet";
import { button, closable, drafting, line } from "../../../shell/ui/widgets";
import { sortieCode } from "../rules/result-code";

export interface SortieCase {
  readonly campaign: string;
  readonly operation: Operation;
  /** Where the players have put them. */
  readonly tokens: readonly Token[];
  /** As it stood when the case was taken. */
  readonly sheet: string;
  readonly lists: readonly ListDocument[];
}

function marksOf({ operation, sheet }: SortieCase, ticks: Draft): Marks {
  return marksIn(operation, ticks.sheet ?? sheet) ?? blankMarks(operation);
}

function code(contents: object, ticks: Draft): string {
  const own = contents as SortieCase;
  return ticks.over === "yes" ? sortieCode(own.campaign, marksOf(own, ticks)) : "";
}

function rows(contents: object, ticks: Draft, table: TableRows): Row[] {
  const { operation } = contents as SortieCase;
  const marks = marksOf(contents as SortieCase, ticks);
  const over = ticks.over === "yes";
  return [
    line(missionOf(operation).name, "heading"),
    ...table.spawn,
    [
      ...operation.names.map((name, at) => button(`List of ${name}`, { kind: "document", id: `${at}` })),
      button("Mission rules", { kind: "document", id: "rules" }),
    ],
    ...plotRows(ticks),
    ...table.read,
    ...sheetRows(operation, marks, draftPen(operation, marks, "sheet")),
    totalsRow(operation, scoreOf(operation, marks, over)),
    [
      button("The game is over", drafting("over", over ? "" : "yes"), { tone: over ? "chosen" : "plain" }),
      closable("Copy the result code", { kind: "document", id: "code" }, over ? undefined : "The game is not over."),
    ],
    ...(over ? [line("Save this object, and drop it on the skirmish's table.", "good")] : []),
  ];
}

function document(contents: object, ticks: Draft, id: string): Document {
  const { operation } = contents as SortieCase;
  const mission = missionOf(operation);
  if (id === "code") return { title: "Paste this at the skirmish's table", text: code(contents, ticks) };
  return id === "rules"
    ? { title: mission.name, text: mission.rules(operation).join("\n\n") }
    : lists(contents)[id === "0" ? 0 : 1];
}

function plot(contents: object, ticks: Draft): ReturnType<typeof plotOf> {
  const { operation, tokens } = contents as SortieCase;
  return plotOf(operation, ticks, tokens);
}

function lists(contents: object): readonly ListDocument[] {
  return (contents as SortieCase).lists;
}

function proposed(contents: object, ticks: Draft, outcome: Outcome): Draft {
  const own = contents as SortieCase;
  return { ...ticks, sheet: sheetText(withLosses(own.operation, marksOf(own, ticks), outcome)), over: "" };
}

export const SORTIE_CASE = { rows, document, code, plot, lists, proposed };
