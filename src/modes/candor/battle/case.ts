// What a Candor battle's dispatch case holds and shows: the briefing, a list for each side, and the report.
import { plotOf, plotRows } from "../../../battles/missions/plot";
import type { Document, Draft, Row } from "../../../engine/scene";
import { button, closable, drafting, line } from "../../../engine/widgets";
import { ADJECTIVES } from "../units";
import { battleTitle, cornersOf, type Briefing } from "./briefing";
import { operationOf } from "./operation";
import { fateRows, filledIn, verdictLine, type Form } from "./report-form";
import { resultCode } from "./result-code";

export interface CaseContents {
  readonly campaign: string;
  readonly name: string;
  readonly briefing: Briefing;
  /** The attacker's list, the defender's, and the whole briefing. */
  readonly documents: readonly Document[];
}

function formOf(contents: object, draft: Draft): Form {
  return { briefing: (contents as CaseContents).briefing, draft, prefix: "" };
}

/** A report without a tick is a sound one, so the case holds no result until the players say that they are done. */
function code(contents: object, ticks: Draft): string {
  const { campaign, briefing } = contents as CaseContents;
  return ticks.over === "yes" ? resultCode(campaign, briefing, filledIn(formOf(contents, ticks))) : "";
}

function rows(contents: object, ticks: Draft): Row[] {
  const { name, briefing } = contents as CaseContents;
  const form = formOf(contents, ticks);
  const report = filledIn(form);
  const over = ticks.over === "yes";
  const lists = cornersOf(briefing).map((side, at) =>
    button(`Copy the ${ADJECTIVES[side]} list`, { kind: "document", id: `${at}` }),
  );
  return [
    line(`${battleTitle(briefing)} - ${name}, turn ${briefing.turn}`, "heading"),
    [...lists, button("Whole briefing", { kind: "document", id: "2" })],
    ...plotRows(ticks),
    ...fateRows(form, report),
    line(verdictLine(briefing, report), "warn"),
    [
      button("The battle is over", drafting("over", over ? "" : "yes"), { tone: over ? "chosen" : "plain" }),
      closable(
        "Copy the result code",
        { kind: "document", id: "code" },
        over ? undefined : 'Click "The battle is over" first.',
      ),
    ],
    over
      ? line("Save this object, and drop it on the campaign's table.", "good")
      : line("A click on a fate gives it one more unit of that row.", "dim"),
  ];
}

function document(contents: object, ticks: Draft, id: string): Document {
  if (id === "code") return { title: "Paste this at the campaign's table, under Report", text: code(contents, ticks) };
  return (contents as CaseContents).documents[["0", "1", "2"].indexOf(id)];
}

function plot(contents: object, ticks: Draft): ReturnType<typeof plotOf> {
  return plotOf(operationOf((contents as CaseContents).briefing), ticks);
}

export const CANDOR_CASE = { rows, document, code, plot };
