// A reply that is pasted twice must not buy twice, whether in one message or in two.
import type { Kinds } from "../../engine/game";
import type { Party } from "../../engine/prompt";
import type { Session } from "../../engine/session";
import type { View } from "../../engine/view";
import { textSum } from "../../lib/checksum";
import { writeAsciiJson } from "../../lib/json-write";
import { clipped } from "../../lib/text";
import { referenceOf } from "./orders";
import { tokensOf } from "./phrases";
import type { ReplyStep } from "./reply-clauses";

function keysOf(steps: readonly ReplyStep[]): string[] {
  return steps
    .filter(({ verb }) => verb !== "ref")
    .map(({ verb, words }) => `${verb} ${tokensOf(clipped(words.join(" "), 2000)).join(" ")}`);
}

/** Marks a place in a view's log, by the three entries that end there. */
export function placeInLog<K extends Kinds>({ rules }: Session<K>, { log }: View<K>, at: number): number {
  return textSum(writeAsciiJson(log.slice(at, at + 3).map((entry) => rules.describe(entry))));
}

/** Of the steps and of all that the party has seen happen lately, so it changes as soon as the game does. */
function fingerprint<K extends Kinds>(session: Session<K>, party: Party, steps: readonly ReplyStep[]): number {
  const view = session.view(party);
  return textSum(writeAsciiJson([keysOf(steps), referenceOf(session, view), placeInLog(session, view, 0)]));
}

export function repeatFault<K extends Kinds>(
  session: Session<K>,
  party: Party,
  steps: readonly ReplyStep[],
): string | undefined {
  const advice = `If you mean it twice, end the last step with "anyway". Nothing was changed.`;
  const keys = keysOf(steps);
  const period = keys.findIndex(
    (_key, size) => size > 0 && keys.length % size === 0 && keys.every((key, at) => key === keys[at % size]),
  );
  if (steps[steps.length - 1].insists) return undefined;
  if (period > 0) return `The same steps stand in it again, as if it were pasted twice. ${advice}`;
  const last = session.lastReplies.find((reply) => reply.party === party);
  return last?.fingerprint === fingerprint(session, party, steps)
    ? `This reply has just been applied. ${advice}`
    : undefined;
}

export function rememberReply<K extends Kinds>(session: Session<K>, party: Party, steps: readonly ReplyStep[]): void {
  const others = session.lastReplies.filter((reply) => reply.party !== party);
  session.lastReplies = [
    ...others,
    { party, fingerprint: fingerprint(session, party, steps), seen: placeInLog(session, session.view(party), 0) },
  ];
}
