// What a Candor battle's dispatch case holds and shows: the briefing, a list for each side, and the report.
import { plotOf, plotRows } from "../../../battles/missions/plot";
import type { ListDocument, Outcome, TableRows } from "../../../shell/dispatch-case";
import type { Document } from "../../../shell/mode";
import type { Draft } from "../../../shell/ui/action";
import type { Row } from "../../../shell/ui/sheet";
import { button, closable, drafting, line } from "../../../shell/ui/widgets";
import { battleTitle, cornersOf, type Briefing } from "../rules/battle-orders";
import { operationOf } from "../rules/operation";
import { resultCode } from "../rules/result-code";
import { ADJECTIVES } from "../setup/units";
import { fateRows, filledIn, verdictLine, withLosses, type Form } from "./report-form";

export interface CaseContents {
  readonly campaign: string;
  readonly name: string;
  readonly briefing: Briefing;
  /** The attacker's list, the defender's, and the whole briefing. */
  readonly documents: readonly ListDocument[];
}

function formOf(contents: object, draft: Draft): Form {
  return { briefing: (contents as CaseContents).briefing, draft, prefix: "" };
}

/** A report without a tick is a sound one, so the case holds no result until the players say that they are done. */
function code(contents: object, ticks: Draft): string {
  const { campaign, briefing } = contents as CaseContents;
  return ticks.over === "yes" ? resultCode(campaign, briefing, filledIn(formOf(contents, ticks))) : "";
}

function rows(contents: object, ticks: Draft, table: TableRows): Row[] {
  const { name, briefing } = contents as CaseContents;
  const form = formOf(contents, ticks);
  const report = filledIn(form);
  const over = ticks.over === "yes";
  const copies = cornersOf(briefing).map((side, at) =>
    button(`Copy the ${ADJECTIVES[side]} list`, { kind: "document", id: `${at}` }),
  );
  return [
    line(`${battleTitle(briefing)} - ${name}, turn ${briefing.turn}`, "heading"),
    ...table.spawn,
    [...copies, button("Whole briefing", { kind: "document", id: "2" })],
    ...plotRows(ticks),
    ...table.read,
    ...(ticks.read === "yes"
      ? [line("A unit that withdrew or was saved has left the mat too: correct its fate.", "warn")]
      : []),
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

function lists(contents: object): readonly ListDocument[] {
  return (contents as CaseContents).documents.slice(0, 2);
}

function proposed(contents: object, ticks: Draft, outcome: Outcome): Draft {
  return { ...ticks, ...withLosses(formOf(contents, ticks), outcome), over: "", read: "yes" };
}

export const CANDOR_CASE = { rows, document, code, plot, lists, proposed };
