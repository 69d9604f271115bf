// Takes a reply line by line: its quotations, its pasted lists, and the sentences that hold its other steps.
import type { Kinds } from "../../engine/game";
import { cut, joined } from "../../lib/native";
import { accept, refuse, type Result } from "../../lib/result";
import { clipped, cutAt, lowered, replaced, trimmed, wordsIn } from "../../lib/text";
import { INTENTS, OPENERS, skipped } from "./english";
import { listHas, tokensOf, wordKey } from "./phrases";
import { plainStep, type ReplyStep } from "./reply-clauses";
import { firstWordOf, isForeignProse, type Piece, piecesOf, stampIn, withoutNumbering } from "./reply-lines";
import { DASHES, SentenceReader, type Setting, STEP_LENGTH } from "./reply-sentences";
import { raisesByCorrection } from "./verbs";

export const REPLY_LIMIT = 60000;
export const STEP_LIMIT = 60;
/** These take the lines that follow too, since a pasted list has line breaks and semicolons of its own. */
export const PASTING = "stage spares neutral paste raise list relist picks garrison file";

export interface Steps {
  readonly steps: readonly ReplyStep[];
  /** For the receipt to own up to. */
  readonly passedOver: readonly string[];
}

/** "Stage the starter lists" has no list. */
function startsPaste(verb: string, rest: string): boolean {
  if (!listHas(PASTING, verb)) return false;
  const start = lowered(cut(rest, 0, 12));
  return verb === "raise" ? raisesByCorrection(tokensOf(start)[0] ?? "") : !start.startsWith(" the starter");
}

class Reader<K extends Kinds> extends SentenceReader<K> {
  private author: string | undefined;

  /** Whether a line that is quoted, or that follows a pasted list, is surely a step. */
  private readsAsStep(line: string): boolean {
    const keys = wordsIn(replaced(replaced(line, "->", " to "), "→", " to ")).map((word) => wordKey(word));
    const start = skipped(keys, 0, `${OPENERS} | ${INTENTS} | please`);
    const moves = keys.some(
      (key, at) => at > 0 && at < 5 && key === "to" && listHas("0 1 2 3 4 5 6 7 8 9", keys[at - 1].slice(-1)),
    );
    return (moves && !line.includes("(")) || (start > 0 && this.lexicon.knows(keys[start] ?? ""));
  }

  /** Some people use ">" as a bullet, and their step must not be lost as a quotation. */
  private quotation({ lead, text: line }: Piece): void {
    const text = lead === ">" && !this.isOverLimit() ? clipped(trimmed(cut(line, 1, line.length)), 200) : "";
    const isStep = text !== "" && (this.lexicon.knows(firstWordOf(text)[0]) || this.readsAsStep(text));
    if (isStep && !this.setting.orders().includes(clipped(text, 43).slice(0, -3)))
      this.fault ??= `"${clipped(line, 60)}" is marked as a quotation, but reads like a step. Take out its ">", or the whole line.`;
    this.passOver(line);
  }

  /** A list's reader passes over what is no card, so a step that stayed in the paste would be lost. */
  private resumes({ text }: Piece): boolean {
    const start = trimmed(cut(text, 0, Math.min(text.length, 80)));
    // A line of JSON may start with any word, and so may a list's heading.
    if (start.includes('"') && start.includes(":")) return false;
    const line = withoutNumbering(start, 0);
    const [verb] = firstWordOf(line);
    // "Standing Orders" is a command card.
    if (listHas(this.setting.resuming, verb))
      return !lowered(line).startsWith("standing orders") && !start.startsWith('"');
    if (start.includes(":") || start.includes('"')) return false;
    // A card may start with one of the other verbs, but then with a capital, as in "Dead Man's Switch".
    return (line.startsWith(verb) && this.lexicon.knows(verb)) || (line.includes(" ") && this.readsAsStep(line));
  }

  /** Takes the pieces from `from` on as the rest of a paste, and gives the place of the first that is not. */
  private paste(first: string, pieces: readonly Piece[], from: number): number {
    const [verb, start] = firstWordOf(first);
    const [parts, size] = [[start], pieces.length];
    let at = from;
    // The first line may be the list's title, in any script.
    let titled = trimmed(start) !== "";
    for (; at < size && !this.resumes(pieces[at]) && !(titled && isForeignProse(pieces[at].text)); at++) {
      const { lead, text } = pieces[at];
      parts[at - from + 1] = lead.length === 1 && lead !== ">" ? lead + text : "";
      if (parts[at - from + 1] === "") this.quotation(pieces[at]);
      titled ||= trimmed(text) !== "";
    }
    const words = cutAt(replaced(trimmed(joined(parts, "")), "\n", " \n"), " ");
    this.steps.push(plainStep({ verb, words }, clipped(first, 30)));
    return at;
  }

  /** Without the name and time that a chat program puts before a message. */
  private unstamped(text: string): string {
    const stamp = stampIn(text);
    if (
      !stamp ||
      this.isOverLimit() ||
      stamp.author.length > 5 ||
      stamp.author.some((word) => this.lexicon.isOrderly(word))
    )
      return text;
    const author = tokensOf(stamp.author.join(" ")).join(" ");
    if (author !== (this.author ?? author)) this.fault ??= "It holds messages of two people. Paste only this side's.";
    this.author = author;
    this.passOver(cut(text, 0, text.length - stamp.rest.length));
    return stamp.rest;
  }

  read(pieces: readonly Piece[]): void {
    const [{ steps }, size] = [this, pieces.length];
    let bulleted = false;
    for (let at = 0; at < size && steps.length <= STEP_LIMIT && this.fault === undefined; at++) {
      while (at < size - 1 && pieces[at].text === "") at++;
      const piece = pieces[at];
      const quoted = piece.lead === ">" || piece.lead === "quote";
      const line = quoted ? "" : trimmed(this.unstamped(replaced(piece.text, "\u00a0", " ")));
      // In a report, "2 rookies died" as the second line is not numbered.
      const numbered = withoutNumbering(line, steps.length + 1);
      let text = this.lexicon.knows(firstWordOf(numbered)[0]) ? numbered : withoutNumbering(line, -1);
      if (firstWordOf(text)[0] === "ref") {
        // The code of the orders may have a step behind it, with no semicolon between.
        const rest = trimmed(firstWordOf(text)[1]);
        const code = wordsIn(cut(rest, 0, Math.min(rest.length, 20)))[0] ?? "";
        steps.push(plainStep({ verb: "ref", words: [code] }));
        if (code.includes("?")) this.fault ??= `"${clipped(text, 60)}" is a question.`;
        text = withoutNumbering(cut(rest, code.length, rest.length), 0);
      }
      const [verb, rest] = firstWordOf(text);
      if (quoted) this.quotation(piece);
      else if (startsPaste(verb, rest)) at = this.paste(text, pieces, at + 1) - 1;
      else if (text.length > STEP_LENGTH) this.tooLong(text);
      else if (line === "+1" || (text === "" && line.includes("✅"))) this.asides.push({ kind: "ok", text: line });
      else if (text !== "") {
        const isLast = pieces.slice(at + 1, at + 4).every((next) => trimmed(next.text) === "");
        // A dash before the last line alone is a signature's.
        const dashed = DASHES.some((dash) => line.startsWith(dash));
        this.sentence(wordsIn(text), isLast, isLast && dashed && !bulleted && steps.length > 0);
        bulleted ||= dashed;
      }
    }
  }
}

export function stepsIn<K extends Kinds>(reply: string, setting: Setting<K>): Result<Steps> {
  if (reply.length > REPLY_LIMIT) return refuse(`A reply may be at most ${REPLY_LIMIT} characters long.`);
  const reader = new Reader(setting);
  reader.read(piecesOf(reply));
  reader.settleAsides();
  const { steps, passedOver, fault } = reader;
  if (fault !== undefined) return refuse(`${fault} Nothing was changed.`);
  if (steps.length > STEP_LIMIT) return refuse(`A reply may have at most ${STEP_LIMIT} steps.`);
  return steps.every(({ verb }) => verb === "ref")
    ? refuse("The reply has no step in it.")
    : accept({ steps, passedOver });
}
