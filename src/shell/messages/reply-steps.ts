// Cuts a reply into its steps, however it was typed, quoted or numbered. Nothing in it is lost on the way.
import { isOtherScript } from "../../lib/letter-case";
import { charAt, cut, isAscii, joined, unitsOf } from "../../lib/native";
import { accept, refuse, type Result } from "../../lib/result";
import {
  clipped,
  cutAt,
  digitOf,
  isLetterOrDigit,
  isSpace,
  lowered,
  replaced,
  trimmed,
  wholeNumber,
  wordsIn,
} from "../../lib/text";
import { introducesQuotation, isBareGreeting } from "./greetings";
import { tokensOf } from "./phrases";

export const REPLY_LIMIT = 60000;
export const STEP_LIMIT = 60;
/** In characters, for any step but a paste. */
const STEP_LENGTH = 2000;
const WORD_LIMIT = 80;
/** These take the lines that follow too, since a pasted list has line breaks and semicolons of its own. */
const PASTING = ["stage", "spares", "neutral", "paste", "raise", "list", "file"];
export const COMMON_VERBS = ["ref", "undo", "agree", "decline", "withdraw", "due", "lapse", "guest", "back", "seat"];
const REPORTING = ["report", "dispute"];
const JOINERS = ["and", "then"];
/** What may stand before a step's first word: bullets, quotes, emphasis and a byte-order mark. */
const ASCII_BULLETS = "-*+#=_`'\"([.,:)]!/";
const WIDE_BULLETS = [
  "•",
  "·",
  "◦",
  "▪",
  "●",
  "–",
  "—",
  "→",
  "➡",
  "✅",
  "“",
  "„",
  "‘",
  "«",
  "”",
  "\ufe0f",
  "\ufeff",
  "\u200b",
];
const FENCES = ["```text", "```json", "```txt"];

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
  /** They can spend or add again each time, so a reply with one is not taken twice running. */
  readonly spending: readonly string[];
}

export interface ReplyStep {
  readonly text: string;
  readonly verb: string;
  readonly words: readonly string[];
}

export interface Steps {
  readonly steps: readonly ReplyStep[];
  /** Greetings, quotations and struck-out text, for the receipt to own up to. */
  readonly passedOver: readonly string[];
}

/** What stood between two line breaks or semicolons, with the one before it. */
interface Piece {
  readonly lead: string;
  readonly text: string;
}

function isLetter(char: string): boolean {
  return isLetterOrDigit(char) && digitOf(char) === undefined;
}

function afterBullets(text: string, from: number): number {
  let at = from;
  for (;;) {
    const [char, here] = [charAt(text, at), at];
    const plain = char !== "" && (isSpace(char) || ASCII_BULLETS.includes(char));
    const bullet = plain
      ? char
      : isLetterOrDigit(char)
        ? undefined
        : WIDE_BULLETS.find((own) => cut(text, here, here + own.length) === own);
    if (bullet === undefined) return at;
    at += bullet.length;
  }
}

/** "2. pass" is numbered, and so is "2 pass" as the second step. Anywhere else the 2 could be an amount or a battle. */
function withoutNumbering(piece: string, place: number): string {
  const start = afterBullets(piece, 0);
  let end = start;
  while (end < start + 2 && digitOf(charAt(piece, end)) !== undefined) end++;
  const after = afterBullets(piece, end);
  const numbered = trimmed(cut(piece, end, after)) !== "" || wholeNumber(cut(piece, start, end)) === place;
  return trimmed(cut(piece, numbered && isLetter(charAt(piece, after)) ? after : start, piece.length));
}

function verbIn(text: string): string {
  let end = 0;
  while (isLetter(charAt(text, end))) end++;
  return lowered(cut(text, 0, end));
}

function restOf(text: string): string {
  const end = verbIn(text).length;
  return cut(text, charAt(text, end) === ":" ? end + 1 : end, text.length);
}

/** One that does not start with a word of ASCII letters has no verb, and is refused when its turn comes. */
function stepOf(text: string): ReplyStep {
  return { text, verb: verbIn(text), words: wordsIn(restOf(text)) };
}

/** "Squadron 1 to Hoth" lacks its verb, but is surely meant as a step. */
function readsAsMove(text: string): boolean {
  const words = wordsIn(lowered(text));
  return words.some((word, at) => at > 0 && at < 5 && word === "to" && digitOf(words[at - 1].slice(-1)) !== undefined);
}

/** "Buy this, move that and pass" is three steps. */
function clausesOf(step: ReplyStep, grammar: Grammar): ReplyStep[] {
  const { verb, text, words } = step;
  if (grammar.repeating.includes(verb))
    return cutAt(replaced(words.join(" "), " and ", ","), ",").map((own) => stepOf(`${verb} ${trimmed(own)}`));
  if (!grammar.chained.includes(verb)) return [step];
  const clauses: string[][] = [[]];
  let previous = "";
  for (const word of wordsIn(text)) {
    const paused = previous.endsWith(",") || previous.endsWith(".") || JOINERS.includes(lowered(previous));
    const bare = cut(word, afterBullets(word, 0), word.length);
    if (paused && grammar.chained.includes(verbIn(bare))) {
      const ended = clauses[clauses.length - 1];
      while (JOINERS.includes(lowered(ended[ended.length - 1]))) ended.pop();
      clauses.push([bare]);
    } else clauses[clauses.length - 1].push(word);
    previous = word;
  }
  return clauses.map((clause) => stepOf(clause.join(" ")));
}

/** A list's reader would pass over it as chat. A homebrew card in another script has its cost in brackets. */
function isForeignProse(text: string): boolean {
  const line = clipped(text, 200);
  if (isAscii(line) || ["(", '"', ":"].some((mark) => line.includes(mark))) return false;
  return isOtherScript(unitsOf(withoutNumbering(line, 0))[0] ?? 0);
}

class Reader {
  readonly steps: ReplyStep[] = [];
  readonly passedOver: string[] = [];
  fault: string | undefined;
  private gameWords: string[] | undefined;

  /** `orders` gives the text that the reply answers. It is dear, and seldom needed. */
  constructor(
    private readonly grammar: Grammar,
    private readonly orders: (this: void) => string,
  ) {}

  private passOver(text: string): void {
    // The receipt shows the first few, and says that there were more.
    if (trimmed(text) !== "" && this.passedOver.length < 10) this.passedOver.push(clipped(trimmed(text), 40));
  }

  private isGameWord(token: string): boolean {
    this.gameWords ??= [...this.grammar.verbs, ...tokensOf(this.orders())];
    return this.gameWords.includes(token);
  }

  /** Some people use ">" as a bullet, and their step must not be lost as a quotation. */
  private quotation(line: string): void {
    const text = clipped(trimmed(cut(line, 1, line.length)), 200);
    const isStep = readsAsMove(text) || this.grammar.verbs.includes(verbIn(text));
    if (isStep && !this.orders().includes(clipped(text, 43).slice(0, -3)))
      this.fault ??= `"${clipped(line, 60)}" is marked as a quotation, but reads like a step. Take out its ">", or the whole line.`;
    this.passOver(line);
  }

  piecesOf(reply: string): Piece[] {
    const parts = cutAt(replaced(replaced(reply, "\r\n", "\n"), "\r", "\n"), "~~");
    const isLive = (at: number): boolean => at % 2 === 0 || at === parts.length - 1;
    for (const struck of parts.filter((_part, at) => !isLive(at))) this.passOver(struck);
    const pieces: Piece[] = [];
    let [count, mailed] = [0, false];
    for (const line of cutAt(
      joined(
        parts.filter((_part, at) => isLive(at)),
        " ",
      ),
      "\n",
    )) {
      const bare = trimmed(line);
      const quoted = charAt(bare, 0) === ">";
      if (introducesQuotation(bare)) mailed = true;
      if (introducesQuotation(bare) || (quoted && mailed)) this.passOver(bare);
      else if (quoted) this.quotation(bare);
      else if (!FENCES.includes(bare))
        cutAt(replaced(line, "```", ""), ";").forEach(
          (text, at) => (pieces[count++] = { lead: at === 0 ? "\n" : ";", text }),
        );
    }
    return pieces;
  }

  /** A list's reader passes over what is no card, so a step that stayed in the paste would be lost. */
  private resumes({ text }: Piece): boolean {
    const start = trimmed(cut(text, 0, Math.min(text.length, 80)));
    // A line of JSON may start with any word, and so may a list's heading.
    if (start.includes('"') && start.includes(":")) return false;
    const line = withoutNumbering(start, 0);
    const [verb, { resuming, verbs }] = [verbIn(line), this.grammar];
    // "Standing Orders" is a command card.
    if (resuming.includes(verb)) return !lowered(line).startsWith("standing orders") && !start.startsWith('"');
    if (start.includes(":") || start.includes('"')) return false;
    // A card may start with one of the other verbs, but then with a capital, as in "Dead Man's Switch".
    const typed = line.startsWith(verb) && (verbs.includes(verb) || COMMON_VERBS.includes(verb));
    return typed || (start.includes(" to ") && readsAsMove(line) && !line.includes("("));
  }

  /** Takes the pieces from `from` on as the rest of a paste, and gives the place of the first that is not. */
  private paste(first: string, pieces: readonly Piece[], from: number): number {
    const [parts, size] = [[restOf(first)], pieces.length];
    let at = from;
    // The first line may be the list's title, in any script.
    let titled = trimmed(parts[0]) !== "";
    for (; at < size && !this.resumes(pieces[at]) && !(titled && isForeignProse(pieces[at].text)); at++) {
      parts[at - from + 1] = pieces[at].lead + pieces[at].text;
      titled ||= trimmed(pieces[at].text) !== "";
    }
    const words = cutAt(replaced(trimmed(joined(parts, "")), "\n", " \n"), " ");
    this.steps.push({ text: clipped(first, 30), verb: verbIn(first), words });
    return at;
  }

  private sentence(text: string): void {
    const { steps, grammar } = this;
    const last = steps[steps.length - 1] as ReplyStep | undefined;
    // A note runs to the end of its step, and would swallow whatever was added.
    const open = last && REPORTING.includes(last.verb) && !tokensOf(last.text).includes("note");
    const carriesOn = open && grammar.continuing.includes(verbIn(text));
    const whole = carriesOn ? `${steps.pop()?.text ?? ""}${last.words.length > 0 ? "," : ""} ${text}` : text;
    const clauses = whole.length > STEP_LENGTH ? [] : clausesOf(stepOf(whole), grammar);
    if (clauses.length === 0 || clauses.some(({ words }) => words.length > WORD_LIMIT))
      this.fault ??= `Step ${steps.length + 1}, "${clipped(whole, 60)}": A step has at most ${WORD_LIMIT} words and ${STEP_LENGTH} characters.`;
    else for (const clause of clauses) steps.push(clause);
  }

  read(pieces: readonly Piece[]): void {
    const [{ steps }, size] = [this, pieces.length];
    for (let at = 0; at < size && steps.length <= STEP_LIMIT && this.fault === undefined; at++) {
      let text = withoutNumbering(replaced(pieces[at].text, "\u00a0", " "), steps.length + 1);
      if (verbIn(text) === "ref") {
        // The code of the orders may have a step behind it, with no semicolon between.
        const rest = trimmed(restOf(text));
        let end = 0;
        while (end < rest.length && !isSpace(charAt(rest, end))) end++;
        steps.push(stepOf(`ref ${clipped(cut(rest, 0, end), 20)}`));
        text = withoutNumbering(cut(rest, end, rest.length), 0);
      }
      if (PASTING.includes(verbIn(text)) && !lowered(cut(restOf(text), 0, 12)).startsWith(" the starter"))
        at = this.paste(text, pieces, at + 1) - 1;
      else if (text !== "" && isBareGreeting(text, (token) => this.isGameWord(token))) this.passOver(text);
      else if (text !== "") this.sentence(text);
    }
  }
}

export function isPaste({ verb }: ReplyStep): boolean {
  return PASTING.includes(verb);
}

export function stepsIn(reply: string, grammar: Grammar, orders: (this: void) => string): Result<Steps> {
  if (reply.length > REPLY_LIMIT) return refuse(`A reply may be at most ${REPLY_LIMIT} characters long.`);
  const reader = new Reader(grammar, orders);
  reader.read(reader.piecesOf(reply));
  const { steps, passedOver, fault } = reader;
  if (fault !== undefined) return refuse(`${fault} Nothing was changed.`);
  if (steps.length > STEP_LIMIT) return refuse(`A reply may have at most ${STEP_LIMIT} steps.`);
  return steps.every(({ verb }) => verb === "ref")
    ? refuse("The reply has no step in it.")
    : accept({ steps, passedOver });
}
