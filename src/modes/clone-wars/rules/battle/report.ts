// How a battle that was fought with miniatures is reported.
import type { ReportFormat } from "../../../../battles/reporting";
import { pickField, pickIn } from "../../../../engine/forms";
import { type Answer, type Field, partOf } from "../../../../engine/prompt";
import { COLOUR_NAMES } from "../../setup/colours";
import { type Briefing, type Report, reportFault, reportText } from "./briefing";
import { reportFrom, resultCode } from "./result-code";

export function answerWith({ verdict, lost }: Report): Answer {
  const fields: Record<string, Answer> = { verdict: { pick: verdict } };
  lost.forEach((amounts, at) => (fields[`lost${at}`] = { amounts }));
  return { fields };
}

function reportFields({ corners, verdicts }: Briefing): Field[] {
  const losses = corners.map(({ colour, troops }, at): Field => ({
    id: `lost${at}`,
    label: `${COLOUR_NAMES[colour]}'s losses`,
    question: { kind: "amounts", amounts: troops.map(({ name, count }) => ({ label: name, least: 0, most: count })) },
  }));
  return [
    pickField(
      "verdict",
      "How it ended",
      verdicts.map(({ id, label }) => ({ id, label })),
    ),
    ...losses,
  ];
}

export const REPORT_FORMAT: ReportFormat<Briefing, Report> = {
  fields: reportFields,
  read: ({ corners }, answer) => ({
    verdict: pickIn(answer, "verdict"),
    lost: corners.map((_corner, at) => partOf(answer, `lost${at}`).amounts ?? []),
  }),
  fault: reportFault,
  summary: reportText,
  code: { write: resultCode, read: reportFrom },
};
