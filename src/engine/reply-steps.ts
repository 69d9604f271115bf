// Cuts a reply into its steps, however it was typed, quoted or numbered.
import { charAt, cut } from "./native";
import { tokensOf } from "./phrases";
import { clipped, isLetterOrDigit, lowered, trimmed, wholeNumber } from "./text";

export const STEP_LIMIT = 60;
/** These take the lines that follow too, since a pasted list has line breaks and semicolons of its own. */
export const PASTING = ["stage", "spares", "neutral", "paste", "raise", "list", "file"];
const JOINERS = ["and", "then"];
const COURTESIES = ["hi", "hello", "hey", "dear", "thanks", "thank", "cheers", "regards", "best", "sent", "on"];

/** A mode's verbs, by how they stand in a reply. */
export interface Grammar {
  /** Every word that may start a step at some time. */
  readonly verbs: readonly string[];
  /** Their steps hold no free text, and so may follow each other in one sentence. */
  readonly chained: readonly string[];
  /** They carry the step before them on, such as a report's losses on a line of their own. */
  readonly continuing: readonly string[];
  /** They hold for each of several clauses. */
  readonly repeating: readonly string[];
  /** No line of a list starts with one, so they end a paste. */
  readonly resuming: readonly string[];
}

export interface Step {
  readonly text: string;
  readonly verb: string;
  readonly words: readonly string[];
}

function isLetter(char: string): boolean {
  return isLetterOrDigit(char) && wholeNumber(char) === undefined;
}

/** It starts at its first letter: after any bullet, number, quote or mark of byte order. */
function stepOf(piece: string): Step & { rest: string } {
  const whole = trimmed(piece.replaceAll("\t", " "));
  let start = 0;
  while (start < whole.length && !isLetter(charAt(whole, start))) start++;
  let end = start;
  while (isLetter(charAt(whole, end))) end++;
  const rest = cut(whole, charAt(whole, end) === ":" ? end + 1 : end, whole.length);
  const words = rest.split(" ").filter((word) => word !== "");
  return { text: cut(whole, start, whole.length), verb: lowered(cut(whole, start, end)), words, rest };
}

/** "Buy this, move that and pass" is three steps. */
function sentence(piece: string, grammar: Grammar): string[] {
  const { verb, text, rest, words } = stepOf(piece);
  if (verb === "ref" && words.length > 1) return [`ref ${words[0]}`, ...sentence(words.slice(1).join(" "), grammar)];
  if (grammar.repeating.includes(verb))
    return rest
      .replaceAll(" and ", ",")
      .split(",")
      .map((own) => `${verb} ${own}`);
  if (!grammar.chained.includes(verb)) return [piece];
  const clauses: string[][] = [[]];
  let previous = "";
  for (const word of text.split(" ").filter((own) => own !== "")) {
    const paused = previous.endsWith(",") || previous.endsWith(".") || JOINERS.includes(lowered(previous));
    if (paused && grammar.chained.includes(stepOf(word).verb)) {
      const ended = clauses[clauses.length - 1];
      while (JOINERS.includes(lowered(ended[ended.length - 1]))) ended.pop();
      clauses.push([]);
    }
    clauses[clauses.length - 1].push(word);
    previous = word;
  }
  return clauses.map((clause) => clause.join(" "));
}

/** Each with the sign that stood before it. Struck-out text, code fences and quoted orders are left out. */
function piecesOf(reply: string): { lead: string; text: string }[] {
  const parts = reply.replaceAll("\u00a0", " ").replaceAll("\r\n", "\n").replaceAll("\r", "\n").split("~~");
  const live = parts.filter((_part, at) => at % 2 === 0 || at === parts.length - 1).join(" ");
  return live
    .split("\n")
    .filter((line) => !trimmed(line).startsWith(">") && !["```text", "```json", "```txt"].includes(trimmed(line)))
    .flatMap((line) =>
      line
        .replaceAll("```", "")
        .split(";")
        .map((text, at) => ({ lead: at === 0 ? "\n" : ";", text })),
    );
}

function isCourtesy({ verb, text }: Step, { verbs }: Grammar): boolean {
  return COURTESIES.includes(verb) && !tokensOf(clipped(text, 400)).some((word) => verbs.includes(word));
}

export function stepsIn(reply: string, grammar: Grammar): Step[] {
  const pieces = piecesOf(reply);
  const steps: Step[] = [];
  const resumes = (text: string): boolean => {
    const { verb } = stepOf(clipped(text, 40));
    return grammar.resuming.includes(verb) && lowered(trimmed(clipped(text, 40))).startsWith(verb);
  };
  for (let at = 0; at < pieces.length && steps.length <= STEP_LIMIT; at++) {
    const step = stepOf(pieces[at].text);
    const { text, verb, rest } = step;
    if (PASTING.includes(verb) && !lowered(rest).startsWith(" the starter")) {
      let paste = rest;
      for (; at + 1 < pieces.length && !resumes(pieces[at + 1].text); at++)
        paste += pieces[at + 1].lead + pieces[at + 1].text;
      steps.push({ text: clipped(text, 30), verb, words: trimmed(paste).replaceAll("\n", " \n").split(" ") });
    } else if (grammar.continuing.includes(verb) && steps.length > 0) {
      const last = steps[steps.length - 1];
      steps[steps.length - 1] = stepOf(`${last.text}${last.words.length > 0 ? "," : ""} ${text}`);
    } else if (verb !== "" && !isCourtesy(step, grammar)) {
      for (const clause of sentence(pieces[at].text, grammar)) steps.push(stepOf(clause));
    }
  }
  return steps;
}
