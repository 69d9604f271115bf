// What goes back to whoever wrote a reply: all that it did, all that it gave up, and all that it left undone.
import type { Entry, Kinds } from "../../engine/game";
import { mayKnow } from "../../engine/log";
import { type Answer, partOf, type Party, type Prompt, type Question } from "../../engine/prompt";
import type { Session } from "../../engine/session";
import { clipped, harmless } from "../../lib/text";
import { inWords } from "../bots/advice";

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
  /** How each step was understood, in the game's own words. */
  readonly understood: readonly { readonly step: string; readonly as: string }[];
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

function inBrief(question: Question, answer: Answer): string {
  if (question.kind === "amounts") {
    const { amounts = [] } = answer;
    const given = question.amounts.flatMap(({ label }, at) =>
      (amounts[at] ?? 0) === 0 ? [] : [`${label} ${amounts[at]}`],
    );
    return question.amounts.length === 1 ? `${amounts[0] ?? 0}` : given.join(", ");
  }
  if (question.kind === "text") return clipped(harmless(clipped(answer.text ?? "", 200)), 80);
  if (question.kind === "several" && (answer.picks ?? []).length === 0) return "";
  if (question.kind !== "form") return inWords(question, answer);
  const parts = question.fields.map(({ id, label, question: part }) => [
    label,
    answer.fields?.[id] ? inBrief(part, partOf(answer, id)) : "",
  ]);
  return parts.flatMap(([label, words]) => (words === "" ? [] : [`${label}: ${words}`])).join("; ");
}

export function answerInWords({ title, question }: Prompt, answer: Answer): string {
  const words = inBrief(question, answer);
  return `${title}${title.endsWith("?") || title.endsWith(".") ? "" : ":"} ${words === "" ? "nothing" : words}.`;
}

/** Without the stop that parted it from the next. */
function cited(text: string): string {
  return `"${clipped(text.endsWith(",") || text.endsWith(".") ? text.slice(0, -1) : text, 60)}"`;
}

function understoodLines<K extends Kinds>({ understood, passedOver }: Receipt<K>): string[] {
  const shown = passedOver.slice(0, PASSED_OVER_SHOWN).map((text) => cited(text));
  const more = passedOver.length > shown.length ? " and more" : "";
  return [
    ...understood.map(({ step, as }) => `- ${cited(step)} = ${as}`),
    ...(shown.length > 0 ? [`Passed over, as small talk, a quotation or struck out: ${shown.join(", ")}${more}`] : []),
  ];
}

/** What a reply would do. It shows nothing that comes of it, such as a roll. */
export function previewText<K extends Kinds>(receipt: Receipt<K>): string {
  const { unapplied, remarks } = receipt;
  return [
    "The reply is understood as:",
    ...understoodLines(receipt),
    ...remarks.map(({ text }) => text),
    ...(unapplied.length > 0 ? [`It may have to stop there, before: ${unapplied.join("; ")}`] : []),
  ].join("\n");
}

export function receiptText<K extends Kinds>(session: Session<K>, party: Party, receipt: Receipt<K>): string {
  const { unapplied, stop, news, remarks, proposed } = receipt;
  const told = (entry: Entry<K["event"]>): string[] =>
    mayKnow(party, entry.audience) ? [`- ${session.rules.describe(entry)}`] : [];
  const remarksAt = (at: number): string[] =>
    remarks.filter(({ before }) => before === at).map(({ text }) => `- ${text}`);
  const happened = [...news.flatMap((entry, at) => [...remarksAt(at), ...told(entry)]), ...remarksAt(news.length)];
  const lines = [
    `The reply is applied${unapplied.length === 0 ? "" : " in part"}. It was understood as:`,
    ...understoodLines(receipt),
    ...(happened.length > 0 ? ["What happened:", ...happened] : []),
  ];
  if (proposed) lines.push('The list is only proposed so far. Check it in the next orders, and reply "accept".');
  if (unapplied.length > 0) lines.push(`Stopped there, since ${STOPS[stop]}. Not applied: ${unapplied.join("; ")}`);
  return lines.join("\n");
}
