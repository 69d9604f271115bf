// What the mode's adviser would do in a side's place, in words.
import { faultOf, warningsOf } from "../../engine/answer-check";
import type { BotAnswer } from "../../engine/bot";
import { isOwn } from "../../engine/commanders";
import type { Kinds } from "../../engine/game";
import { type Answer, optionsOf, partOf, type Party, type Question, requiredIn } from "../../engine/prompt";
import type { Session } from "../../engine/session";
import { accept, refuse, type Result } from "../../lib/result";
import { listed } from "../../lib/text";
import { memoryOf, PATIENCE } from "./turns";

export interface Advice {
  readonly reply: BotAnswer;
  readonly text: string;
}

export function inWords(question: Question, answer: Answer): string {
  if (question.kind === "text") return answer.text ?? "";
  if (question.kind === "form") {
    return requiredIn(question)
      .map((field) => `${field.label}: ${inWords(field.question, partOf(answer, field.id))}`)
      .join("; ");
  }
  if (question.kind === "amounts") {
    return listed(question.amounts.map(({ label }, at) => `${label} ${answer.amounts?.[at] ?? 0}`));
  }
  const picked = optionsOf(question).filter(({ id }) => id === answer.pick || answer.picks?.includes(id));
  return picked.length === 0 ? "none" : listed(picked.map(({ label }) => label));
}

/** It reads that side's view alone, and changes nothing. Asking twice gives the same advice. */
export function adviceFor<K extends Kinds>(session: Session<K>, side: Party): Result<Advice> {
  const adviser = session.rules.bots?.find(({ advises }) => advises);
  if (!adviser) return refuse("This game has no adviser.");
  const view = session.view(side);
  const asked = view.prompts.some(
    (prompt) => prompt.awaited !== undefined && isOwn(view, prompt) && adviser.leaves?.(prompt) !== true,
  );
  if (!asked) return refuse(`${adviser.name} has no advice while the game waits for no decision of yours.`);
  const dice = { dice: memoryOf(session, side).dice };
  for (let tries = 0; tries < PATIENCE; tries++) {
    const reply = adviser.play(view, dice);
    const prompt = view.prompts.find(({ id }) => id === reply?.prompt);
    if (reply && prompt && (prompt.closed ?? faultOf(prompt.question, reply.answer)) === undefined) {
      const [name, answer] = [adviser.name, inWords(prompt.question, reply.answer)];
      const move = `You are asked "${prompt.title}". ${name} would answer "${answer}".`;
      const reasons = reply.why === undefined ? [] : [reply.why];
      return accept({ reply, text: [move, ...reasons, ...warningsOf(prompt.question, reply.answer)].join(" ") });
    }
  }
  return refuse(`${adviser.name} has no advice here.`);
}
