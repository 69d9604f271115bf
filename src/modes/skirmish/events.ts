// How the log reads.
import { describeReport } from "../../battles/reporting";
import { nameOf } from "./setup/settings";
import type { Event } from "./world";

export function describe(event: Event): string {
  return event.kind === "reported" ? describeReport(event, nameOf(event.side)) : event.text;
}
