// What a battle's dispatch case holds and shows: the briefing, a list for each player, and the report.
import type { ListDocument, Outcome, TableRows } from "../shell/dispatch-case";
import type { Document } from "../shell/mode";
import type { Draft } from "../shell/ui/action";
import type { Row } from "../shell/ui/sheet";
import { abreast, button, closable, drafting, line, text } from "../shell/ui/widgets";
import { battleTitle, briefingText, strengthOf, termsOf, type Briefing } from "./briefing";
import { musterLines } from "./fielded-list";
import { plotOf, plotRows } from "./missions/plot";
import { scoredOperation } from "./missions/scored-report";
import { proposedTicks } from "./proposal";
import { filledIn, lossRows, NO_WINNER, outcomeRows, type Form } from "./report-form";
import { resultCode } from "./result-code";

/** Only what the battle reveals. */
export interface CaseContents {
  readonly campaign: string;
  readonly name: string;
  readonly briefing: Briefing;
  /** Each corner's list, as its table imports it. */
  readonly lists: readonly ListDocument[];
}

function formOf(contents: object, draft: Draft): Form {
  return { briefing: (contents as CaseContents).briefing, draft, prefix: "" };
}

const CHECKED = "We have checked this report";

/** What keeps the case from holding a result. */
function faultOf(contents: object, ticks: Draft): string | undefined {
  const unchecked = `Correct what the table got wrong, then click "${CHECKED}".`;
  const { fault } = filledIn(formOf(contents, ticks));
  if (ticks.unchecked !== "yes") return fault;
  return fault === NO_WINNER ? `The table does not settle who won. ${fault}` : (fault ?? unchecked);
}

function code(contents: object, ticks: Draft): string {
  const { campaign, briefing } = contents as CaseContents;
  const { report } = filledIn(formOf(contents, ticks));
  return report && faultOf(contents, ticks) === undefined ? resultCode(campaign, briefing, report) : "";
}

function rows(contents: object, ticks: Draft, table: TableRows): Row[] {
  const { name, briefing } = contents as CaseContents;
  const { corners, arena } = briefing;
  const form = formOf(contents, ticks);
  const fault = faultOf(contents, ticks);
  const [left, right] = corners.map(({ roster }) => musterLines(roster.units).map((unit) => text(unit)));
  return [
    line(`${battleTitle(briefing)} - ${name}, ${briefing.league ? "week" : "round"} ${briefing.round}`, "heading"),
    line([termsOf(briefing), ...(briefing.notes ?? []).slice(-1)].join(" ")),
    ...(briefing.operation && !briefing.operation.own ? plotRows(ticks) : []),
    ...table.spawn,
    corners.map(({ force }, at) => button(`Copy the list of ${force}`, { kind: "document", id: `${at}` })),
    corners.map((corner) => text(`${corner.playedBy ? `${corner.playedBy.name}: ` : ""}${strengthOf(corner)}`, "dim")),
    ...(arena === "ground"
      ? [
          corners.map(({ commander }) => text(`Commander: ${commander ?? ""}`, "warn")),
          ...(briefing.veterans ? [] : abreast(left, right)),
        ]
      : []),
    ...table.read,
    ...lossRows(form),
    ...outcomeRows(form),
    ...(ticks.unchecked === "yes"
      ? [[closable(CHECKED, drafting("unchecked", ""), filledIn(form).fault, { tone: "primary" })]]
      : []),
    [
      button("Whole briefing", { kind: "document", id: "briefing" }),
      closable("Copy the result code", { kind: "document", id: "code" }, fault),
    ],
    fault === undefined
      ? line(`Save this object, and drop it on the campaign's table. Code: ${code(contents, ticks)}`, "good")
      : line(fault, "dim"),
  ];
}

function document(contents: object, ticks: Draft, id: string): Document {
  const { briefing } = contents as CaseContents;
  if (id === "code") return { title: "Paste this at the campaign's table, under Report", text: code(contents, ticks) };
  if (id === "briefing") return { title: battleTitle(briefing), text: briefingText(briefing) };
  return lists(contents)[id === "0" ? 0 : 1];
}

function plot(contents: object, ticks: Draft): ReturnType<typeof plotOf> {
  const { operation } = (contents as CaseContents).briefing;
  return operation && plotOf(operation, ticks);
}

function lists(contents: object): readonly ListDocument[] {
  return (contents as CaseContents).lists;
}

function proposed(contents: object, ticks: Draft, outcome: Outcome): Draft {
  return { ...proposedTicks((contents as CaseContents).briefing, ticks, outcome), unchecked: "yes" };
}

function usesScore(contents: object): boolean {
  return scoredOperation((contents as CaseContents).briefing) === undefined;
}

export const BATTLE_CASE = { rows, document, code, plot, lists, usesScore, proposed };
