// Cuts a line into steps. Only a courtesy and a name are passed over.
import type { Kinds } from "../../engine/game";
import { isCapitalised } from "../../lib/letter-case";
import { clipped, lowered, trimmed, wordsIn } from "../../lib/text";
import { ASIDES } from "./english";
import { listHas, wordKey } from "./phrases";
import { type Lexicon, plainStep, type ReplyStep, TEXTUAL } from "./reply-clauses";
import { withoutNumbering } from "./reply-lines";
import { splitAt } from "./slots";

/** In characters, for any step but a paste. */
export const STEP_LENGTH = 2000;
const WORD_LIMIT = 80;
/** No reply has more clauses than this, and each takes time to read. */
const CLAUSE_LIMIT = 400;
export const DASHES = ["-", "--", "–", "—"];
const JOINERS = ["and", "then", "&", "+", "/", "|", ...DASHES];
const TITLES = "lt capt cpt cmdr col gen adm sgt maj mr dr st";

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

/** Where a clause stands. `signed` is a last line that alone starts with a dash. */
interface Place {
  readonly lastLine: boolean;
  readonly signed: boolean;
  readonly startsLine: boolean;
  readonly endsLine: boolean;
}

function hasWord({ words }: ReplyStep, key: string): boolean {
  return words.some((word) => wordKey(word) === key);
}

/** A name or a note runs to the end of its line. */
function keepsText(step: ReplyStep): boolean {
  return TEXTUAL.includes(step.verb) || hasWord(step, "note");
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

function isGreeting(words: readonly string[]): boolean {
  return listHas("hi hello hey dear thanks thank cheers regards best kind good", wordKey(words[0] ?? ""));
}

export class SentenceReader<K extends Kinds> {
  readonly steps: ReplyStep[] = [];
  readonly passedOver: string[] = [];
  readonly asides: { kind: string; text: string }[] = [];
  fault: string | undefined;
  private greeted = false;
  private clauses = 0;
  protected readonly lexicon: Lexicon<K>;

  constructor(protected readonly setting: Setting<K>) {
    this.lexicon = setting.lexicon;
  }

  protected passOver(text: string): void {
    // The receipt shows the first few, and says that there were more.
    if (trimmed(text) !== "" && this.passedOver.length < 10) this.passedOver.push(clipped(trimmed(text), 40));
  }

  /** Whether the clause starts a step of its own, where `open` is the step before it in the same line. */
  private startsStep(step: ReplyStep, clause: readonly string[], open: ReplyStep): boolean {
    const before = wordsIn(open.text).pop() ?? "";
    const across = `${before} ${clause.slice(0, JOINERS.includes(clause[0]) ? 2 : 1).join(" ")}`;
    if (step.verb === "" || (wordKey(clause[0]) !== "then" && this.setting.labels().includes(lowered(across))))
      return false;
    if (open.words.length === 0 && before.endsWith(":") && (step.loose || step.verb === open.verb)) return false;
    // In "squadron 1 and army 1 to Hoth", the first clause is no step yet.
    const marks = this.lexicon.verbFor(open.verb)?.implied;
    const unfinished =
      marks !== undefined && open.words.length <= 2 && !open.words.some((word) => listHas(marks, wordKey(word)));
    if (step.loose && step.verb === open.verb && unfinished) return false;
    // An item of a list may start with one of the rarer verbs, but then with a capital.
    return this.lexicon.verbFor(step.verb) !== undefined || endsSentence(before) || !isCapitalised(step.text);
  }

  /** A signature ends the last line, or follows a greeting. "RedLeader:" starts the first, but "Yesterday:" is no name. */
  private isSignature(clause: readonly string[], bare: readonly string[], place: Place): boolean {
    const [word = ""] = bare;
    const handle = lowered(word.slice(1)) !== word.slice(1) || wordKey(word) === this.lexicon.writer;
    const heads = this.steps.length === 0 && bare.length === 1 && handle && word.endsWith(":") && !place.endsLine;
    const dashed = place.signed || (place.lastLine && DASHES.includes(clause[0]));
    const signs = place.endsLine && (dashed || (this.greeted && (place.lastLine || !place.startsLine)));
    return (heads || signs) && this.lexicon.isName(this.lexicon.plain(bare));
  }

  /** Makes the clause a step, or adds it to the last one. `open` is that step, if it is in the same line. */
  private add(clause: readonly string[], step: ReplyStep, open: ReplyStep | undefined): void {
    const { steps, lexicon } = this;
    const last = steps[steps.length - 1] as ReplyStep | undefined;
    const gathers = last !== undefined && this.gathering().length > this.setting.gathering.length;
    const twoBattles = last !== undefined && [step, last].every((own) => hasWord(own, "battle"));
    const fact =
      gathers && step.loose && (step.verb === last.verb || (step.said === "" && step.verb !== "")) && !twoBattles;
    let whole = step;
    if (open?.verb === "standing" && step.verb !== "standing")
      whole = lexicon.stepOf(["standing", ...wordsIn(step.text)]);
    else if (
      last &&
      (fact || (open && (keepsText(open) || open.verb === "" || !this.startsStep(step, clause, open))))
    ) {
      const [gathering, before] = [this.gathering(), wordsIn(last.text)];
      const end = before.pop() ?? "";
      // In a report, a full stop or a new line parts its items as a comma does.
      const parted = gathers && last.words.length > 0 && !end.endsWith(",") && (fact || endsSentence(end));
      steps.pop();
      whole = lexicon.stepOf([...before, parted ? `${end},` : end, ...(fact ? step.words : clause)], gathering);
    }
    if (whole.words.length > WORD_LIMIT || whole.text.length > STEP_LENGTH) this.tooLong(whole.text);
    steps.push(whole);
  }

  /** The verbs that a fact may belong to now: first that of the last step, unless its note has begun. */
  private gathering(): string[] {
    const last = this.steps
      .slice(-1)
      .filter((own) => this.lexicon.verbFor(own.verb)?.facts !== undefined && !hasWord(own, "note"));
    return [...last.map(({ verb }) => verb), ...this.setting.gathering];
  }

  protected sentence(words: readonly string[], lastLine: boolean, signed: boolean): void {
    const { steps, lexicon } = this;
    const clauses = clausesOf(words);
    let open: ReplyStep | undefined;
    for (const clause of clauses) {
      if (clause.length > WORD_LIMIT + 1) return this.tooLong(clause.join(" "));
      const place = {
        lastLine,
        signed,
        startsLine: clause === clauses[0],
        endsLine: clause === clauses[clauses.length - 1],
      };
      const lead = clause.findIndex((word) => !JOINERS.includes(lowered(word)));
      const bare = wordsIn(withoutNumbering(clause.slice(Math.max(0, lead)).join(" "), 0));
      const [step, kept] = [lexicon.stepOf(bare, this.gathering()), open !== undefined && keepsText(open)];
      const kind = kept ? undefined : lexicon.asideIn(bare, place.startsLine);
      // A form's fields may be "no" or "nothing".
      const aside = kind !== "" && open && !lexicon.verbFor(open.verb) ? undefined : kind;
      const named = !kept && aside === undefined && step.verb === "" && this.isSignature(clause, bare, place);
      this.greeted = aside === "idle" || (aside === "" && isGreeting(bare));
      if (!kept && !(TEXTUAL.includes(step.verb) && !step.loose) && splitAt(clause, "note")[0].join("").includes("?"))
        this.fault ??= `"${clipped(words.join(" "), 60)}" is a question. Send it without its question mark if it is an order.`;
      if (aside === "" || named) this.passOver(step.text);
      else if (aside !== undefined) this.asides.push({ kind: aside, text: step.text });
      else {
        this.add(clause, step, open);
        open = steps[steps.length - 1];
      }
      if (this.isOverLimit()) return;
    }
  }

  protected isOverLimit(): boolean {
    if (++this.clauses > CLAUSE_LIMIT)
      this.fault ??= `A reply may have at most ${CLAUSE_LIMIT} clauses and quoted lines.`;
    return this.fault !== undefined;
  }

  protected tooLong(text: string): void {
    this.fault ??= `Step ${this.steps.length + 1}, "${clipped(text, 60)}": A step has at most ${WORD_LIMIT} words and ${STEP_LENGTH} characters.`;
  }

  /** "Yes" is a step where it stands alone, and is passed over where it only repeats one. */
  settleAsides(): void {
    const { steps, asides, setting } = this;
    const others = steps.filter(({ verb }) => verb !== "ref");
    const kinds = asides.map(({ kind }) => kind);
    const answer = asides.find(({ kind }) => kind === "no") ?? asides[0];
    const clash = kinds.includes("no") && kinds.includes("yes");
    const stands = others.length === 0 && !clash && kinds.every((kind) => listHas("ok yes no", kind));
    for (const aside of asides) {
      const { kind, text } = aside;
      const verbs = ASIDES.filter(([own]) => own === kind)[0][1];
      const repeats = kind === "ok" || others.some(({ verb }) => listHas(verbs, verb));
      if (stands && aside === answer)
        steps.push(plainStep({ verb: kind === "no" ? "dissent" : "assent", words: [] }, text));
      else if (stands || repeats || (kind === "yes" && !setting.asksAssent)) this.passOver(text);
      else if (kind === "idle") steps.push(plainStep({ verb: kind, words: [] }, text));
      else
        this.fault ??= `"${clipped(text, 40)}" is not clear here. Write "${wordsIn(verbs)[0]}" if that is meant, or leave it out.`;
    }
  }
}
