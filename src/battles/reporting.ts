// A report on its way from being filed to standing: what is kept of it, what is logged, and which prompts it opens.
import type { Answer, Field, Party, Prompt } from "../engine/prompt";
import type { Code } from "./codes";

export type ReportStage = "fighting" | "reported" | "disputed" | "confirmed";

/** What every mode's battle keeps beside its stage. `R` is the mode's kind of report. */
export interface Filed<R, S extends Party = Party> {
  /** The last one filed. If it is rejected or withdrawn, the next one starts from it. */
  readonly report?: R;
  readonly reporter?: S;
  /** What the reporter wrote beside it. */
  readonly reportNote?: string;
  readonly disputer?: S;
  /** The disputer's own report, and why it rejects the first. */
  readonly counter?: R;
  readonly note?: string;
}

/**
 * How one kind of battle is reported. `B` is its briefing.
 * @noSelf
 */
export interface ReportFormat<B, R> {
  /** With none, the report is whatever has been marked on the table, and a dispute is only a note. */
  readonly fields: (briefing: B) => readonly Field[];
  readonly read: (briefing: B, answer: Answer) => R;
  /** Why no real game could have ended like this. */
  readonly fault: (briefing: B, report: R) => string | undefined;
  readonly summary: (briefing: B, report: R) => string;
  readonly code?: {
    readonly write: (this: void, campaign: string, briefing: B, report: R) => string;
    /** Gives nothing for a code that was made for another briefing. */
    readonly read: (this: void, code: Code, briefing: B) => R | undefined;
  };
}

export interface ReportEvent {
  readonly kind: "reported";
  readonly number: number;
  /** What the battle is called, where that is not "battle" and its number. */
  readonly called?: string;
  readonly side: Party;
  /** The side's commander. */
  readonly by?: string;
  readonly verdict: "filed" | "rejected" | "withdrawn" | "disputed" | "yielded";
  readonly summary?: string;
  readonly note?: string;
  /** The game can be taken back to just after it, by this key. */
  readonly mark?: string;
}

const DEEDS: Record<ReportEvent["verdict"], string> = {
  filed: "files a report of",
  rejected: "rejects the report of",
  withdrawn: "withdraws its report of",
  disputed: "disputes the report of",
  yielded: "gives way over",
};

/** `who` is the name of the event's side. */
export function describeReport({ number, called, verdict, summary, note }: ReportEvent, who: string): string {
  const deed = `${who} ${DEEDS[verdict]} ${called ?? `battle ${number}`}.`;
  const told = summary === undefined ? deed : `${deed} ${verdict === "disputed" ? "Its own: " : ""}${summary}`;
  return note === undefined ? told : `${told} Its note: ${note}`;
}

/** "Retract" is the Clone Wars' released verb for withdrawing a report. */
export const REPORT_VERBS = ["report", "confirm", "withdraw", "retract", "dispute", "yield"];

export type ReportPrompts = Readonly<
  Partial<Record<"report" | "code" | "confirm" | "withdraw" | "dispute" | "yield", Prompt>>
>;

/** Those of a seat's prompts that belong to the report of one battle. A skirmish's have no number. */
export function reportPrompts(prompts: readonly Prompt[], battle?: number): ReportPrompts {
  const found: Record<string, Prompt | undefined> = {};
  for (const prompt of prompts) {
    const { verb } = prompt;
    const belongs = prompt.battle === battle ? REPORT_VERBS.includes(verb) : false;
    if (belongs || (verb === "code" && (prompt.battle ?? battle) === battle)) {
      found[verb === "retract" ? "withdraw" : verb] ??= prompt;
    }
  }
  return found;
}
