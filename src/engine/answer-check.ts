// The checks that every answer passes before a rule sees it.
import { optionsOf, partOf, type Answer, type Option, type Question } from "./prompt";

const GONE = "That choice is no longer on offer.";

function pickFault(options: readonly Option[], pick: string, otherwise: string): string | undefined {
  const option = options.find(({ id }) => id === pick);
  return option ? option.closed : otherwise;
}

function picksFault(question: Question & { kind: "several" }, picks: readonly string[]): string | undefined {
  const { options, least, most } = question;
  if (picks.length < least || picks.length > most) {
    return `Pick ${least === most ? least : `from ${least} to ${most}`}, not ${picks.length}.`;
  }
  for (let i = 0; i < picks.length; i++) {
    const fault = picks.indexOf(picks[i]) < i ? "The same choice is picked twice." : pickFault(options, picks[i], GONE);
    if (fault !== undefined) return fault;
  }
  return undefined;
}

function amountsFault(question: Question & { kind: "amounts" }, amounts: readonly number[]): string | undefined {
  if (amounts.length !== question.amounts.length) return `Give ${question.amounts.length} amounts.`;
  const wrong = question.amounts.find(
    ({ least, most }, i) => amounts[i] !== Math.floor(amounts[i]) || amounts[i] < least || amounts[i] > most,
  );
  return wrong && `${wrong.label} must be a whole number from ${wrong.least} to ${wrong.most}.`;
}

/** Why the answer does not fit the question, if it does not. */
export function faultOf(question: Question, answer: Answer): string | undefined {
  if (question.kind === "one") {
    if (answer.pick === undefined) return "Nothing is picked.";
    return pickFault(question.options, answer.pick, question.otherwise ?? GONE);
  }
  if (question.kind === "several") return picksFault(question, answer.picks ?? []);
  if (question.kind === "amounts") return amountsFault(question, answer.amounts ?? []);
  if (question.kind === "text") {
    if (answer.text === undefined) return "No text was given.";
    return answer.text.length > question.limit
      ? `That is too long: the limit is ${question.limit} characters.`
      : undefined;
  }
  for (const field of question.fields) {
    const left = field.optional && !answer.fields?.[field.id];
    const fault = left ? undefined : faultOf(field.question, partOf(answer, field.id));
    if (fault !== undefined) return `${field.label}: ${fault}`;
  }
  return undefined;
}

export function warningsOf(question: Question, answer: Answer): string[] {
  if (question.kind === "form") {
    return question.fields.flatMap((field) => warningsOf(field.question, partOf(answer, field.id)));
  }
  return optionsOf(question)
    .filter(({ id, warning }) => warning !== undefined && (id === answer.pick || answer.picks?.includes(id)))
    .map(({ warning }) => warning ?? "");
}
