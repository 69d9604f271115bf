// Cuts a reply into its steps, however it was typed, quoted or numbered.
import { charAt, cut } from "./native";
import { clipped, isLetterOrDigit, lowered, trimmed, wholeNumber } from "./text";

export const STEP_LIMIT = 60;
/** These take the whole rest of the reply, since a pasted list has line breaks and semicolons of its own. */
export const PASTING = ["stage", "spares", "neutral", "paste", "raise", "list", "file"];
const JOINERS = ["and", "then"];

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
function sentence(piece: string, chained: readonly string[]): string[] {
  const { verb, text } = stepOf(piece);
  if (!chained.includes(verb)) return [piece];
  const clauses: string[][] = [[]];
  let previous = "";
  for (const word of text.split(" ").filter((own) => own !== "")) {
    const paused = previous.endsWith(",") || previous.endsWith(".") || JOINERS.includes(lowered(previous));
    if (paused && chained.includes(stepOf(word).verb)) {
      const ended = clauses[clauses.length - 1];
      while (JOINERS.includes(lowered(ended[ended.length - 1]))) ended.pop();
      clauses.push([]);
    }
    clauses[clauses.length - 1].push(word);
    previous = word;
  }
  return clauses.map((clause) => clause.join(" "));
}

export function stepsIn(reply: string, chained: readonly string[]): Step[] {
  const lines = reply.replaceAll("\u00a0", " ").replaceAll("\r\n", "\n").replaceAll("\r", "\n").split("\n");
  const steps: Step[] = [];
  for (let row = 0; row < lines.length && steps.length <= STEP_LIMIT; row++) {
    // A quoted line is the orders that are being answered.
    const quoted = trimmed(lines[row]).startsWith(">") || trimmed(lines[row]).startsWith("```");
    const pieces = quoted ? [] : lines[row].split(";");
    for (let at = 0; at < pieces.length && steps.length <= STEP_LIMIT; at++) {
      const { text, verb, rest } = stepOf(pieces[at]);
      if (PASTING.includes(verb) && !lowered(rest).startsWith(" the starter")) {
        const paste = [[rest, ...pieces.slice(at + 1)].join(";"), ...lines.slice(row + 1)].join("\n");
        return [...steps, { text: clipped(text, 30), verb, words: trimmed(paste).replaceAll("\n", " \n").split(" ") }];
      }
      if (verb !== "") for (const clause of sentence(pieces[at], chained)) steps.push(stepOf(clause));
    }
  }
  return steps;
}
