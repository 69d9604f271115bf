// Sends sample replies, and compares what each did with what its writer meant.
import { applyReply } from "../../src/shell/messages/reply";
import { TODAY } from "../fuzz/referee";
import { momentOf, type Moment } from "./moments";

export interface Sample {
  readonly in: string;
  readonly reply: string;
  /** Null for one that must be refused. */
  readonly means: string | null;
}

export type Verdict = "understood" | "refused" | "misread" | "rightly refused";

const moments = new Map<string, Moment>();

/** The state after the reply, or why it is refused. The game is put back. */
export function tried(name: string, reply: string): { state?: string; reason?: string } {
  if (!moments.has(name)) moments.set(name, momentOf(name));
  const { session, mode, as } = moments.get(name)!;
  const putBack = session.hold();
  const receipt = applyReply(session, mode.messages, as, reply, TODAY);
  const state = JSON.stringify(session.state);
  putBack();
  session.lastReplies = [];
  return receipt.ok ? { state } : { reason: receipt.reason };
}

const labels: Record<string, ReturnType<typeof tried> | undefined> = {};

export function verdictOn({ in: name, reply, means }: Sample): Verdict {
  const { state } = tried(name, reply);
  if (means === null) return state === undefined ? "rightly refused" : "misread";
  // Many samples mean the same.
  const meant = (labels[`${name}: ${means}`] ??= tried(name, means));
  if (meant.reason !== undefined) throw new Error(`The label of "${reply}" is refused: ${meant.reason}`);
  return state === undefined ? "refused" : state === meant.state ? "understood" : "misread";
}
