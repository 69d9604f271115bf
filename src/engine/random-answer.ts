import { type Dice, drawn, roll, shuffled } from "./dice";
import { type Answer, openPicks, type Question, requiredIn } from "./prompt";

/** An answer that fits the question, by chance. There is none when all options are closed, or when it wants text. */
export function randomAnswer(dice: Dice, question: Question): Answer | undefined {
  if (question.kind === "text") return undefined;
  if (question.kind === "amounts") {
    return { amounts: question.amounts.map(({ least, most }) => least + roll(dice, most - least + 1)) };
  }
  if (question.kind === "form") {
    const fields: Record<string, Answer> = {};
    for (const field of requiredIn(question)) {
      const part = randomAnswer(dice, field.question);
      if (!part) return undefined;
      fields[field.id] = part;
    }
    return { fields, confirmed: true };
  }
  const open = openPicks(question);
  if (question.kind === "one") return open.length > 0 ? { pick: drawn(dice, open), confirmed: true } : undefined;
  if (open.length < question.least) return undefined;
  const count = question.least + roll(dice, Math.min(question.most, open.length) - question.least + 1);
  return { picks: shuffled(dice, open).slice(0, count), confirmed: true };
}
