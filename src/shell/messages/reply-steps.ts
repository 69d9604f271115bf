// Cuts a reply into its steps. Only a courtesy, a name, a quotation and struck-out text are passed over.
import type { Kinds } from "../../engine/game";
import { isCapitalised } from "../../lib/letter-case";
import { cut, joined } from "../../lib/native";
import { accept, refuse, type Result } from "../../lib/result";
import { clipped, cutAt, lowered, replaced, trimmed, wordsIn } from "../../lib/text";
import { INTENTS, OPENERS, skipped } from "./english";
import { listHas, tokensOf, wordKey } from "./phrases";
import { type Lexicon, type ReplyStep, TEXTUAL } from "./reply-clauses";
import { firstWordOf, isForeignProse, type Piece, piecesOf, stampIn, withoutNumbering } from "./reply-lines";
import { splitAt } from "./slots";

export const REPLY_LIMIT = 60000;
export const STEP_LIMIT = 60;
/** In characters, for any step but a paste. */
const STEP_LENGTH = 2000;
const WORD_LIMIT = 80;
/** No reply has more clauses than this, and each takes time to read. */
const CLAUSE_LIMIT = 400;
/** These take the lines that follow too, since a pasted list has line breaks and semicolons of its own. */
export const PASTING = "stage spares neutral paste raise list relist picks garrison file";
const DASHES = ["-", "--", "–", "—"];
const JOINERS = ["and", "then", "&", "+", "/", "|", ...DASHES];
const TITLES = "lt capt cpt cmdr col gen adm sgt maj mr dr st";
const AGREEING = { yes: "confirm accept agree", no: "reject decline dispute", idle: "pass finish" };

export interface Steps {
  readonly steps: readonly ReplyStep[];
  /** For the receipt to own up to. */
  readonly passedOver: readonly string[];
}

/** @noSelf */
export interface Setting<K extends Kinds> {
  readonly lexicon: Lexicon<K>;
  /** Verbs that no line of a list starts with, so that they end a paste even with a capital. */
  readonly resuming: string;
  /** The verbs with facts whose prompts are open. */
  readonly gathering: readonly string[];
  /** Whether something is asked that "yes" would answer. */
  readonly asksAssent: boolean;
  /** The orders that the reply answers, and the labels of all choices in lower case. Both are dear, and seldom needed. */
  readonly orders: () => string;
  readonly labels: () => string;
}

function endsSentence(word: string): boolean {
  return word.endsWith("!") || (word.endsWith(".") && wordKey(word).length > 1 && !listHas(TITLES, wordKey(word)));
}

/** A line's words in runs between stops. A joining word starts its run. */
function clausesOf(words: readonly string[]): string[][] {
  const clauses: string[][] = [];
  words.forEach((word, at) => {
    const [before, joins] = [words[at - 1] ?? ",", (own: string): boolean => JOINERS.includes(lowered(own))];
    const stopped = [",", ".", "!", ":", "…"].some((stop) => before.endsWith(stop));
    if (stopped || (joins(word) && !joins(before))) clauses.push([]);
    clauses[clauses.length - 1].push(word);
  });
  return clauses;
}

class Reader<K extends Kinds> {
  readonly steps: ReplyStep[] = [];
  readonly passedOver: string[] = [];
  readonly asides: { kind: string; text: string }[] = [];
  fault: string | undefined;
  private author: string | undefined;
  private greeted = false;
  private clauses = 0;
  private readonly lexicon: Lexicon<K>;

  constructor(private readonly setting: Setting<K>) {
    this.lexicon = setting.lexicon;
  }

  passOver(text: string): void {
    // The receipt shows the first few, and says that there were more.
    if (trimmed(text) !== "" && this.passedOver.length < 10) this.passedOver.push(clipped(trimmed(text), 40));
  }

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
    this.steps.push({
      text: clipped(first, 30),
      verb,
      said: verb,
      words,
      typed: { verb, words },
      insists: false,
      loose: false,
    });
    return at;
  }

  /** Whether the clause starts a step of its own, where `open` is the step before it in the same line. */
  private startsStep(step: ReplyStep, clause: readonly string[], open: ReplyStep): boolean {
    const before = wordsIn(open.text).pop() ?? "";
    const across = `${before} ${clause.slice(0, JOINERS.includes(clause[0]) ? 2 : 1).join(" ")}`;
    if (step.verb === "" || (wordKey(clause[0]) !== "then" && this.setting.labels().includes(lowered(across))))
      return false;
    // In "squadron 1 and army 1 to Hoth", the first clause is no step yet.
    const marks = this.lexicon.verbFor(open.verb)?.implied;
    const unfinished =
      marks !== undefined && open.words.length <= 2 && !open.words.some((word) => listHas(marks, wordKey(word)));
    if (step.loose && step.verb === open.verb && unfinished) return false;
    // An item of a list may start with one of the rarer verbs, but then with a capital.
    return this.lexicon.verbFor(step.verb) !== undefined || endsSentence(before) || !isCapitalised(step.text);
  }

  private sentence(words: readonly string[], isLast: boolean, dashed: boolean): void {
    const { steps, lexicon } = this;
    const clauses = clausesOf(words);
    let inLine = false;
    for (const clause of clauses) {
      if (clause.length > WORD_LIMIT + 1) return this.tooLong(clause.join(" "));
      const last = steps[steps.length - 1] as ReplyStep | undefined;
      const noted = last !== undefined && last.words.some((word) => wordKey(word) === "note");
      const reports = last !== undefined && lexicon.verbFor(last.verb)?.facts !== undefined && !noted;
      const reporting = [...(reports ? [last.verb] : []), ...this.setting.gathering];
      const lead = clause.findIndex((word) => !JOINERS.includes(lowered(word)));
      const bare = wordsIn(withoutNumbering(clause.slice(Math.max(0, lead)).join(" "), 0));
      const kept = inLine && last !== undefined && (noted || TEXTUAL.includes(last.verb));
      const kind = kept ? undefined : lexicon.asideIn(bare, clause === clauses[0]);
      // A form's fields may be "no" or "nothing".
      const aside = kind !== "" && inLine && last && !lexicon.verbFor(last.verb) ? undefined : kind;
      const signs =
        dashed || (isLast && DASHES.includes(clause[0])) || (this.greeted && (isLast || clause !== clauses[0]));
      const signed = signs && clause === clauses[clauses.length - 1];
      // "RedLeader:" is who writes, but "Yesterday:" is not.
      const handle =
        bare.length === 1 && (lowered(bare[0].slice(1)) !== bare[0].slice(1) || wordKey(bare[0]) === lexicon.writer);
      const heads = !last && handle && clauses.length > 1 && bare[0].endsWith(":");
      const named = !kept && aside === undefined && (signed || heads) && lexicon.isName(lexicon.plain(bare));
      this.greeted = aside === "" && isGreeting(bare);
      let step = lexicon.stepOf(bare, reporting);
      if (!kept && !(TEXTUAL.includes(step.verb) && !step.loose) && splitAt(clause, "note")[0].join("").includes("?"))
        this.fault ??= `"${clipped(words.join(" "), 60)}" is a question. Send it without its question mark if it is an order.`;
      if (aside !== undefined && aside !== "") this.asides.push({ kind: aside, text: bare.join(" ") });
      else if (aside === "" || (named && step.verb === "")) this.passOver(bare.join(" "));
      else {
        const names = (own: ReplyStep): boolean => own.words.some((word) => wordKey(word) === "battle");
        const carriesOn =
          reports &&
          step.loose &&
          (step.verb === last.verb || (step.said === "" && step.verb !== "")) &&
          !(names(step) && names(last));
        if (inLine && last?.verb === "standing")
          step = lexicon.stepOf(step.verb === "standing" ? bare : ["standing", ...bare]);
        else if (
          last &&
          (carriesOn || (inLine && (kept || last.verb === "" || !this.startsStep(step, clause, last))))
        ) {
          const before = wordsIn(steps.pop()?.text ?? "");
          const end = before[before.length - 1];
          // In a report, a full stop or a new line parts its items as a comma does.
          if (reports && last.words.length > 0 && !end.endsWith(",") && (carriesOn || endsSentence(end)))
            before[before.length - 1] = `${end},`;
          step = lexicon.stepOf([...before, ...(carriesOn && !kept ? step.words : clause)], reporting);
        }
        if (step.words.length > WORD_LIMIT || step.text.length > STEP_LENGTH) this.tooLong(step.text);
        steps.push(step);
        inLine = true;
      }
      if (this.isOverLimit()) return;
    }
  }

  private isOverLimit(): boolean {
    if (++this.clauses > CLAUSE_LIMIT)
      this.fault ??= `A reply may have at most ${CLAUSE_LIMIT} clauses and quoted lines.`;
    return this.fault !== undefined;
  }

  private tooLong(text: string): void {
    this.fault ??= `Step ${this.steps.length + 1}, "${clipped(text, 60)}": A step has at most ${WORD_LIMIT} words and ${STEP_LENGTH} characters.`;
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
      let text = withoutNumbering(line, steps.length + 1);
      if (firstWordOf(text)[0] === "ref") {
        // The code of the orders may have a step behind it, with no semicolon between.
        const rest = trimmed(firstWordOf(text)[1]);
        const code = wordsIn(cut(rest, 0, Math.min(rest.length, 20)))[0] ?? "";
        steps.push({ ...this.lexicon.stepOf(["ref", code]), words: [code] });
        if (code.includes("?")) this.fault ??= `"${clipped(text, 60)}" is a question.`;
        text = withoutNumbering(cut(rest, code.length, rest.length), 0);
      }
      const [verb, rest] = firstWordOf(text);
      if (quoted) this.quotation(piece);
      else if (listHas(PASTING, verb) && !lowered(cut(rest, 0, 12)).startsWith(" the starter"))
        at = this.paste(text, pieces, at + 1) - 1;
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

  /** "Yes" is a step where it stands alone, and is passed over where it only repeats one. */
  settleAsides(): void {
    const { steps, asides, setting } = this;
    const others = steps.filter(({ verb }) => verb !== "ref");
    const kinds = asides.map(({ kind }) => kind);
    const answer = asides.find(({ kind }) => kind === "no") ?? asides.find(({ kind }) => kind !== "idle");
    const stands = others.length === 0 && !(kinds.includes("no") && kinds.includes("yes")) && !kinds.includes("idle");
    for (const aside of asides) {
      const { kind, text } = aside;
      const repeats = kind === "ok" || others.some(({ verb }) => listHas(AGREEING[kind as "yes"], verb));
      if (stands && aside === answer)
        steps.push({ ...this.lexicon.stepOf([kind === "no" ? "dissent" : "assent"]), text });
      else if (stands || repeats || (kind === "yes" && !setting.asksAssent)) this.passOver(text);
      else if (kind === "idle") steps.push({ ...this.lexicon.stepOf([kind]), text });
      else
        this.fault ??= `"${clipped(text, 40)}" is not clear here. Write "${AGREEING[kind as "yes"].split(" ")[0]}" if that is meant, or leave it out.`;
    }
  }
}

function isGreeting(words: readonly string[]): boolean {
  return listHas("hi hello hey dear thanks thank cheers regards best kind good", wordKey(words[0] ?? ""));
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
