// Short ways to write a form and to read its answer.
import { type Answer, type Field, openPicks, type Option, partOf, type Question, requiredIn } from "./prompt";

export function pickField(id: string, label: string, options: readonly Option[]): Field {
  return { id, label, question: { kind: "one", options } };
}

export function textField(id: string, label: string, limit = 200): Field {
  return { id, label, question: { kind: "text", limit } };
}

export function amountField(id: string, label: string, least: number, most: number): Field {
  return { id, label, question: { kind: "amounts", amounts: [{ label, least, most }] } };
}

export function formOf(fields: readonly Field[]): Question {
  return { kind: "form", fields };
}

/** Options that read as their ids. */
export function plainOptions(ids: readonly string[]): Option[] {
  return ids.map((id) => ({ id, label: id }));
}

export function pickIn(answer: Answer, field: string): string {
  return partOf(answer, field).pick ?? "";
}

export function textIn(answer: Answer, field: string): string {
  return partOf(answer, field).text ?? "";
}

export function amountIn(answer: Answer, field: string): number {
  return partOf(answer, field).amounts?.[0] ?? 0;
}

/** The first open option of each question, which is the mod's own proposal. Text has none. */
export function firstAnswer(question: Question): Answer | undefined {
  if (question.kind === "text") return undefined;
  if (question.kind === "amounts") return { amounts: question.amounts.map(({ least }) => least) };
  if (question.kind === "form") {
    const fields: Record<string, Answer | undefined> = {};
    for (const field of requiredIn(question)) fields[field.id] = firstAnswer(field.question);
    return requiredIn(question).every(({ id }) => fields[id] !== undefined) ? { fields } : undefined;
  }
  const open = openPicks(question);
  if (question.kind === "several") return { picks: open.slice(0, question.least) };
  return open.length > 0 ? { pick: open[0] } : undefined;
}
