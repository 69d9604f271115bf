// What goes back to whoever wrote a reply: all that it did, all that it gave up, and all that it left undone.
import type { Entry, Kinds } from "../../engine/game";
import { mayKnow } from "../../engine/log";
import type { Party } from "../../engine/prompt";
import type { Session } from "../../engine/session";

/** What the log does not tell, such as a warning that was overridden. It stands before that place in the news. */
export interface Remark {
  readonly before: number;
  readonly text: string;
}

export type Stop = "wait" | "unseen" | "dice";

export interface Receipt<K extends Kinds> {
  readonly applied: readonly string[];
  /** The steps that must be sent again, and why. */
  readonly unapplied: readonly string[];
  readonly stop: Stop;
  readonly news: readonly Entry<K["event"]>[];
  readonly remarks: readonly Remark[];
  /** What `undo` took out of the log. */
  readonly undone: readonly Entry<K["event"]>[];
  readonly passedOver: readonly string[];
  /** It ends with a list that has yet to be accepted. */
  readonly proposed: boolean;
}

const STOPS: Record<Stop, string> = {
  wait: "a battle or another player is needed",
  dice: "dice were rolled or cards drawn, which you should see first",
  unseen: "the next question is one that you have not seen. It is in the new orders",
};
const PASSED_OVER_SHOWN = 3;

export function receiptText<K extends Kinds>(session: Session<K>, party: Party, receipt: Receipt<K>): string {
  const { unapplied, stop, news, remarks, passedOver, proposed } = receipt;
  const told = (entry: Entry<K["event"]>): string[] =>
    mayKnow(party, entry.audience) ? [`- ${session.rules.describe(entry)}`] : [];
  const remarksAt = (at: number): string[] =>
    remarks.filter(({ before }) => before === at).map(({ text }) => `- ${text}`);
  const lines = [
    unapplied.length === 0 ? "The reply is applied." : "The reply is applied in part.",
    ...news.flatMap((entry, at) => [...remarksAt(at), ...told(entry)]),
    ...remarksAt(news.length),
  ];
  if (passedOver.length > 0) {
    const shown = passedOver.slice(0, PASSED_OVER_SHOWN).map((text) => `"${text}"`);
    const more = passedOver.length > shown.length ? " and more" : "";
    lines.push(`Passed over, as a greeting, a quotation or struck out: ${shown.join(", ")}${more}`);
  }
  if (proposed) lines.push('The list is only proposed so far. Check it in the next orders, and reply "accept".');
  if (unapplied.length > 0) lines.push(`Stopped there, since ${STOPS[stop]}. Not applied: ${unapplied.join("; ")}`);
  return lines.join("\n");
}
