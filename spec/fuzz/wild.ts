// Answers that no button would give.
import { drawn, roll, type Dice } from "../../src/engine/dice";
import type { Answer, Question } from "../../src/engine/prompt";
import { randomAnswer } from "../../src/engine/random-answer";

const TEXTS = [
  "",
  " ",
  "0",
  "12",
  "-1",
  "1e9",
  "Rogue",
  "76561198000000001 Wedge",
  '{"pilots":[{',
  "<b>[ff0000]%s\\",
  "\n\n",
];

/** An answer of the right shape, with any text at all where text is wanted. */
export function looseAnswer(dice: Dice, question: Question): Answer {
  if (question.kind === "text") return { text: drawn(dice, TEXTS), confirmed: true };
  if (question.kind !== "form") return randomAnswer(dice, question) ?? {};
  const fields: Record<string, Answer> = {};
  for (const field of question.fields) fields[field.id] = looseAnswer(dice, field.question);
  return { fields, confirmed: true };
}

/** An answer that must be refused. A form without fields has none. */
export function illegalAnswer(dice: Dice, question: Question): Answer | undefined {
  if (question.kind === "text") return { pick: "text", confirmed: true };
  if (question.kind === "amounts") {
    const wrong = roll(dice, question.amounts.length + 1);
    const amounts = question.amounts.map(({ least, most }, at) =>
      at === wrong ? drawn(dice, [least - 1, most + 1, least + 0.5]) : least,
    );
    return { amounts: wrong === amounts.length ? [...amounts, 0] : amounts, confirmed: true };
  }
  if (question.kind === "form") {
    const field = question.fields.length > 0 ? drawn(dice, question.fields) : undefined;
    const part = field && illegalAnswer(dice, field.question);
    if (!field || !part) return undefined;
    return { fields: { ...looseAnswer(dice, question).fields, [field.id]: part }, confirmed: true };
  }
  const closed = question.options.filter((option) => option.closed !== undefined).map(({ id }) => id);
  const pick = drawn(dice, ["no such option", ...closed]);
  if (question.kind === "one") return { pick, confirmed: true };
  const twice = question.options.slice(0, 1).flatMap(({ id }) => [id, id]);
  return { picks: twice.length > 0 && roll(dice, 2) === 0 ? twice : [pick], confirmed: true };
}
