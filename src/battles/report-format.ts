// How a battle of X-Wing or Legion is reported.
import type { Briefing } from "./briefing";
import { reportFault, reportFields, reportIn, reportSummary, type Report } from "./report";
import type { ReportFormat } from "./reporting";
import { reportFrom, resultCode } from "./result-code";

export const REPORT_FORMAT: ReportFormat<Briefing, Report> = {
  fields: reportFields,
  read: (_briefing, answer) => reportIn(answer),
  fault: reportFault,
  summary: reportSummary,
  code: { write: resultCode, read: reportFrom },
};
