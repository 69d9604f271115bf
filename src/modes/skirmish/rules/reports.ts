// A skirmish's report is whatever has been marked on the table, so the flow needs only its summary.
import { ReportFlow } from "../../../battles/report-flow";
import type { ReportFormat } from "../../../battles/reporting";
import type { Party } from "../../../engine/prompt";
import type { Frame } from "../world";

export type MarkedFlow = ReportFlow<Frame, string, "marked", Party>;

export const MARKED_FORMAT: ReportFormat<string, "marked"> = {
  fields: () => [],
  read: () => "marked",
  fault: () => undefined,
  summary: (summary) => summary,
};
