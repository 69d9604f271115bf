// Reads a step for which its mode has no words of its own.
import type { BotAnswer } from "../../engine/bot";
import { FIX, type Kinds } from "../../engine/game";
import { optionsOf, type Prompt } from "../../engine/prompt";
import { accept, refuse, type Result } from "../../lib/result";
import { clipped, listed, lowered, wholeNumber } from "../../lib/text";
import { stepWordOf, type StepToRead, type Understood } from "./orders";
import { answerFrom, leftOver, meant, originFault, tokensOf } from "./phrases";

/** A result code is found in any text, so a remark beside it, such as a correction, would be lost. */
function besideCode(words: readonly string[]): string | undefined {
  const at = words.findIndex((word) => tokensOf(word)[0] === "gc");
  const others = words.filter((_word, place) => place !== at);
  return at < 0 ? undefined : leftOver(others, ["result", "code", "is", "battle", ...tokensOf(words[at])])?.reason;
}

/** Any prompt by its verb, or an awaited one by an option's label. Where several fit, a number or a side tells them apart. */
export function usualReading<K extends Kinds>(
  { verb, words }: StepToRead<K>,
  prompts: readonly Prompt[],
): Result<Understood> | undefined {
  const labelled = lowered(words[0] ?? "") === "battle" ? 1 : 0;
  const number = clipped(words[labelled] ?? "", 40);
  const numbered = prompts.filter((prompt) =>
    wholeNumber(number) === undefined
      ? prompt.verb === FIX && prompt.subject === verb && prompt.part === tokensOf(number).join("")
      : prompt.battle === wholeNumber(number),
  );
  const [pool, rest] = numbered.length > 0 ? [numbered, words.slice(labelled + 1)] : [prompts, words];
  const direct = pool.filter(
    ({ id, awaited, question }) =>
      (awaited !== undefined || id === "motion" || optionsOf(question).length <= 2) && question.kind === "one",
  );
  const picks = direct.flatMap((prompt) =>
    optionsOf(prompt.question).map(({ id, label }) => ({ id, label, prompt: prompt.id })),
  );
  const whole = meant([verb, ...rest].join(" "), picks).filter(
    ({ label }) =>
      (verb.length >= 3 || tokensOf(label)[0] === verb) &&
      (originFault(rest) === undefined || label.includes(" from ")),
  );
  const readings = pool
    .filter((prompt) => stepWordOf(prompt) === verb)
    .map((prompt): Result<BotAnswer> => {
      const misread =
        verb === "code" ? besideCode(rest) : prompt.question.kind === "one" ? originFault(rest) : undefined;
      const fault = prompt.closed ?? misread;
      const answer = fault === undefined ? answerFrom(rest, prompt.question) : refuse(fault);
      return answer.ok ? accept({ prompt: prompt.id, answer: answer.value }) : answer;
    });
  const byVerb = readings.flatMap((reading) => (reading.ok ? [reading.value] : []));
  const replies =
    byVerb.some(({ answer }) => answer.text === undefined) && rest.length > 0
      ? byVerb
      : whole.length > 0
        ? whole.map(({ id, prompt }) => ({ prompt, answer: { pick: id } }))
        : byVerb;
  if (replies.length === 1) return accept({ reply: replies[0] });
  if (replies.length > 1) {
    const titles = prompts
      .filter(({ id }) => replies.some(({ prompt }) => prompt === id))
      .map(({ title }) => `"${title}"`);
    return refuse(
      titles.length > 1
        ? `It could answer ${listed(titles, "or")}. Add the battle's number or the side.`
        : "It could mean several choices. Say more of the name.",
    );
  }
  for (const reading of readings) if (!reading.ok) return reading;
  return undefined;
}
