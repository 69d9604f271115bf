// In every mode, a word that means nothing is never passed over, wherever in a reply it stands.
import { probedModes, probeOf } from "../../scripts/fuzz/probes";
import { seeded } from "../../src/engine/dice";
import type { Kinds } from "../../src/engine/game";
import { GM, optionsOf, partOf, requiredIn, type Answer, type Question } from "../../src/engine/prompt";
import { randomAnswer } from "../../src/engine/random-answer";
import type { Session } from "../../src/engine/session";
import { ordersFor } from "../../src/shell/messages/orders";
import { stepWordOf } from "../../src/shell/messages/reply-reading";
import { applyReply } from "../../src/shell/messages/reply";
import { fuzzOnNode } from "../fuzz/node";
import { TODAY } from "../fuzz/referee";

/** Each mode's own words, which the labels of its options do not give. */
const PHRASES = [
  "move squadron 1 from yavin 4 to hoth",
  "buy reinforcements space",
  "pass",
  "accept all",
  "report winner light, lost a0",
  "confirm",
  "roll",
  "attack area 4",
  "consolidate 2",
  "report no losses",
  "choose 1",
  "move nothing",
  "move everything",
  "end turn",
  "finish",
];

function spelt(question: Question, answer: Answer): string {
  if (question.kind === "form")
    return requiredIn(question)
      .map(({ id, question: part }) => spelt(part, partOf(answer, id)))
      .join(" ");
  const picked = optionsOf(question).filter(({ id }) => id === answer.pick || answer.picks?.includes(id));
  return answer.amounts?.join(" ") ?? picked.map(({ label }) => label).join(", ");
}

describe.each(probedModes())("a reply in %s", (name) => {
  const probe = probeOf(name);
  const { messages } = probe.mode;

  function tried(session: Session<Kinds>, party: string, reply: string, strange = "\0"): boolean {
    const [putBack, { lastReplies }] = [session.hold(), session];
    const receipt = applyReply(session, messages, party, reply, TODAY);
    // A homebrew unit or a name may be called anything.
    const kept = receipt.ok && JSON.stringify(session.state).includes(strange);
    putBack();
    session.lastReplies = lastReplies;
    return receipt.ok && !kept && receipt.value.unapplied.length === 0;
  }

  it("is not applied with a strange word put in at any place", () => {
    const [dice, dropped, verbs] = [seeded([1]), [] as string[], new Set<string>()];
    let answers = 0;
    fuzzOnNode(probe, 1, ({ session }) => {
      const side = session.awaitedDecisions()[0]?.prompt.side;
      if (side === undefined || answers++ > 240 || answers % 4 !== 0) return;
      const party = answers % 40 === 0 ? GM : side;
      const replies = ordersFor(session, messages, party, TODAY).prompts.flatMap((prompt) => {
        const answer = randomAnswer(dice, prompt.question);
        const words = answer && spelt(prompt.question, answer);
        return words ? [words, `${stepWordOf(prompt)} ${words}`] : [];
      });
      for (const reply of [...replies, ...PHRASES]) {
        const words = reply.split(" ");
        const kind = `${words[0]} ${words.length}`;
        if (verbs.has(kind) || !tried(session, party, `${reply} anyway`)) continue;
        verbs.add(kind);
        for (let at = 0; at <= words.length; at++) {
          for (const strange of ["zzq", "не"]) {
            const changed = `${words.toSpliced(at, 0, strange).join(" ")} anyway`;
            if (tried(session, party, changed, strange)) dropped.push(changed);
          }
        }
      }
    });
    expect(verbs.size).toBeGreaterThan(5);
    expect(dropped).toEqual([]);
  });
});
