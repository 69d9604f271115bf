// What a battle's dispatch case holds and shows: the briefing, the ships' markers and the report.
import type { Document } from "../../../shell/mode";
import type { Draft } from "../../../shell/ui/action";
import type { Row } from "../../../shell/ui/sheet";
import { button, closable, drafting, line } from "../../../shell/ui/widgets";
import { briefingText, type Briefing } from "../rules/battle/briefing";
import { resultCode } from "../rules/battle/result-code";
import { CLASSES } from "../rules/battle/troops";
import { COLOUR_NAMES } from "../setup/colours";
import { filledIn, formRows, type Form } from "./report-form";

export interface CaseContents {
  readonly campaign: string;
  readonly briefing: Briefing;
}

function formOf(contents: object, draft: Draft): Form {
  return { briefing: (contents as CaseContents).briefing, draft, prefix: "" };
}

function code(contents: object, ticks: Draft): string {
  const { campaign, briefing } = contents as CaseContents;
  const { report, fault } = filledIn(formOf(contents, ticks));
  return fault === undefined ? resultCode(campaign, briefing, report) : "";
}

/** W6.5: a marker for each ship. */
function shipRows({ corners, bonuses }: Briefing, ticks: Draft): Row[] {
  return corners.flatMap(({ colour, ships }) => {
    const cells = CLASSES.flatMap((name, kind) =>
      Array.from({ length: ships[kind] }, (_none, copy) => {
        const key = `${colour}${kind}-${copy}`;
        const used = ticks[key] === "used";
        const label = `${COLOUR_NAMES[colour]} ${name} ${used ? "used" : `+${bonuses[kind]}`}`;
        return button(label, drafting(key, used ? "" : "used"), { tone: used ? "closed" : "good" });
      }),
    );
    return cells.length > 0 ? [cells] : [];
  });
}

function rows(contents: object, ticks: Draft): Row[] {
  const { briefing } = contents as CaseContents;
  const form = formOf(contents, ticks);
  const { fault } = filledIn(form);
  return [
    line(`${briefing.title}, round ${briefing.round}`, "heading"),
    line(briefing.terms[0]),
    ...shipRows(briefing, ticks),
    line("Say how it ended, and count the defeated figures.", "dim"),
    ...formRows(form),
    [
      button("Whole briefing", { kind: "document", id: "briefing" }),
      closable("Copy the result code", { kind: "document", id: "code" }, fault),
    ],
    fault === undefined ? line("Save this object, and drop it on the campaign's table.", "good") : line(fault, "dim"),
  ];
}

function document(contents: object, ticks: Draft, id: string): Document {
  const { briefing } = contents as CaseContents;
  return id === "code"
    ? { title: "Paste this at the campaign's table, under Report", text: code(contents, ticks) }
    : { title: briefing.title, text: briefingText(briefing) };
}

export const SKIRMISH_CASE = { rows, document, code };
