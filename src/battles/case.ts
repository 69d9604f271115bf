// What a battle's dispatch case holds and shows: the briefing, a list for each player, and the report.
import type { Document, Draft, Row } from "../engine/scene";
import { abreast, button, closable, line, text } from "../engine/widgets";
import { battleTitle, briefingText, strengthOf, termsOf, type Briefing } from "./briefing";
import { plotOf, plotRows } from "./missions/plot";
import { musterLines } from "./muster";
import { filledIn, lossRows, outcomeRows, type Form } from "./report-form";
import { resultCode } from "./result-code";

/** Only what the battle reveals. */
export interface CaseContents {
  readonly campaign: string;
  readonly name: string;
  readonly briefing: Briefing;
  /** Each corner's list, as its table imports it. */
  readonly lists: readonly Document[];
}

function formOf(contents: object, draft: Draft): Form {
  return { briefing: (contents as CaseContents).briefing, draft, prefix: "" };
}

function code(contents: object, ticks: Draft): string {
  const { campaign, briefing } = contents as CaseContents;
  const { report, fault } = filledIn(formOf(contents, ticks));
  return report && fault === undefined ? resultCode(campaign, briefing, report) : "";
}

function rows(contents: object, ticks: Draft): Row[] {
  const { name, briefing } = contents as CaseContents;
  const { corners, arena } = briefing;
  const form = formOf(contents, ticks);
  const { fault } = filledIn(form);
  const [left, right] = corners.map(({ roster }) => musterLines(roster.units).map((unit) => text(unit)));
  return [
    line(`${battleTitle(briefing)} - ${name}, round ${briefing.round}`, "heading"),
    line(termsOf(briefing)),
    ...(briefing.operation && !briefing.operation.own ? plotRows(ticks) : []),
    corners.map(({ force }, at) => button(`Copy the list of ${force}`, { kind: "document", id: `${at}` })),
    corners.map((corner) => text(strengthOf(corner), "dim")),
    ...(arena === "ground"
      ? [corners.map(({ commander }) => text(`Commander: ${commander ?? ""}`, "warn")), ...abreast(left, right)]
      : []),
    ...lossRows(form),
    ...outcomeRows(form),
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
  const { briefing, lists } = contents as CaseContents;
  if (id === "code") return { title: "Paste this at the campaign's table, under Report", text: code(contents, ticks) };
  return id === "briefing" ? { title: battleTitle(briefing), text: briefingText(briefing) } : lists[id === "0" ? 0 : 1];
}

function plot(contents: object, ticks: Draft): ReturnType<typeof plotOf> {
  const { operation } = (contents as CaseContents).briefing;
  return operation && plotOf(operation, ticks);
}

export const BATTLE_CASE = { rows, document, code, plot };
