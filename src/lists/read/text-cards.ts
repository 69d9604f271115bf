// Takes one line's cards apart: `Pilot (21) + Upgrade (4)`, `(33) Pilot: A, B`, `Unit (Subtitle) 70 + 5`.
import { eachOf } from "../../lib/memo";
import { charAt, cut, emptyRecord, seeker } from "../../lib/native";
import { digitOf, lowered, trimmed } from "../../lib/text";
import { UPPER } from "../catalogue/packed";
import { keyOf, safeText } from "../names";
import { mention, type Mention, UPGRADE_LIMIT } from "./draft";

export interface Piece extends Mention {
  /** What ended it: "+", ",", ":" or the line. */
  end: string;
  /** The contents of its last square brackets, which is also among its hints. */
  square?: string;
  /** The 92 of "(63 + 29: 92)" and of "(63 + 29)". */
  total?: number;
  /** The 96 of "(6 x 16)". */
  groupTotal?: number;
  /** The figures of "(399/400)". */
  score?: number[];
  /** Words stand both before and after its brackets, as in a sentence. */
  runsOn?: boolean;
  /** The piece read another way, when its name ends in a number that may be a cost. */
  bare?: Mention;
}

export interface Figures {
  numbers: number[];
  /** The signs among them, in order. */
  signs: string;
  /** They were followed by "points" or the like. */
  worded: boolean;
}

const CAPITALS = emptyRecord<boolean>();
for (let at = 0; at < UPPER.length; at++) CAPITALS[charAt(UPPER, at)] = true;

/** As most lines and names do. Such a one starts with no bullet, markup or figure. */
export function startsWithCapital(text: string): boolean {
  return CAPITALS[charAt(text, 0)] === true;
}

const POINT_WORDS = ["points", "point", "pts", "pt", "pts.", "p"];
const HINT_LIMIT = 4;

/** Reads text that is nothing but numbers and signs, such as "63 + 29: 92" or "5 points". */
export const figuresOf = eachOf((text: string): Figures | undefined => {
  if (text.length > 40) return undefined;
  const figures: Figures = { numbers: [], signs: "", worded: false };
  let count = 0;
  let inNumber = false;
  for (let at = 0; at < text.length && !figures.worded; at++) {
    const char = charAt(text, at);
    const digit = digitOf(char);
    if (digit !== undefined) {
      if (!inNumber) figures.numbers[count++] = 0;
      figures.numbers[count - 1] = Math.min(figures.numbers[count - 1] * 10 + digit, 1e6);
    } else if (char === "+" || char === "-" || char === ":" || char === "/" || char === "x") {
      figures.signs += char;
    } else if (char !== " ") {
      if (count === 0 || !POINT_WORDS.includes(lowered(trimmed(cut(text, at, text.length))))) return undefined;
      figures.worded = true;
    }
    inNumber = digit !== undefined;
  }
  return count > 0 ? figures : undefined;
});

/** The same, but it sees at a glance that a name is none. */
function figuresAlone(text: string): Figures | undefined {
  return startsWithCapital(text) ? undefined : figuresOf(text);
}

/** The number that the text ends in, and what comes before it. */
export function trailingNumber(text: string): { before: string; value: number } | undefined {
  let from = text.length;
  while (from > 0 && digitOf(charAt(text, from - 1)) !== undefined) from--;
  const value = from === text.length ? undefined : figuresOf(cut(text, from, text.length))?.numbers[0];
  return value === undefined ? undefined : { before: cut(text, 0, from), value };
}

/** The first number in the text. */
export function firstNumber(text: string): number | undefined {
  let from = 0;
  while (from < text.length && digitOf(charAt(text, from)) === undefined) from++;
  let to = from;
  while (digitOf(charAt(text, to)) !== undefined) to++;
  return figuresOf(cut(text, from, to))?.numbers[0];
}

function takeBracket(piece: Piece, text: string, square: boolean): void {
  const figures = figuresOf(text);
  const numbers = figures?.numbers ?? [];
  const shape = `${figures?.signs ?? "?"}${numbers.length}`;
  // "Outrider (2023)"
  const isYear = shape === "1" && numbers[0] >= 2020 && numbers[0] < 2040;
  if (shape === "1" && !isYear) piece.cost = numbers[0];
  else if (shape === "-1") piece.cost = 0 - numbers[0];
  else if (shape === "x2") {
    piece.cost = numbers[1];
    piece.groupTotal = numbers[0] * numbers[1];
  } else if (shape === "/2" || shape === "//3") piece.score = numbers.slice(-2);
  else if (shape === "+:3" || shape === "+2") {
    piece.cost = numbers[0];
    piece.total = numbers[2] ?? numbers[0] + numbers[1];
  } else if (text !== "" && piece.hints.length < HINT_LIMIT) {
    piece.hints.push(text);
    if (square) piece.square = text;
  }
}

function takeName(piece: Piece, written: string): void {
  let text = trimmed(written);
  const dash = text.indexOf(" - ");
  if (dash > 0) {
    const cost = piece.cost;
    takeBracket(piece, trimmed(cut(text, dash + 3, text.length)), false);
    // "Pilot - Ship 29"
    const last = trailingNumber(text);
    const isCost = last !== undefined && last.before.endsWith(" ") && last.value < 1000;
    piece.cost = cost ?? piece.cost ?? (isCost ? last.value : undefined);
    text = cut(text, 0, dash);
  }
  piece.name = safeText(text);
  piece.key = keyOf(piece.name);
  const word = text.includes(" p") ? POINT_WORDS.find((each) => text.endsWith(` ${each}`)) : undefined;
  if (word !== undefined) text = cut(text, 0, text.length - word.length - 1);
  const number = piece.cost === undefined ? trailingNumber(text) : undefined;
  if (number && number.before.endsWith(" ")) {
    piece.bare = { ...mention(number.before), hints: piece.hints, cost: number.value };
  }
}

const nextBracket = seeker("()%[%]");
const nextMark = seeker("(%[+,:");

/** Where the bracket that opens at `from` closes, or the end of the text. */
function closing(text: string, from: number): number {
  let depth = 0;
  for (let at = from; at < text.length; at = nextBracket(text, at + 1)) {
    const char = charAt(text, at);
    if (char === "(" || char === "[") depth++;
    else if ((char === ")" || char === "]") && --depth === 0) return at;
  }
  return text.length;
}

/** The cards of a line. It stops once there are more than any unit may have. */
export function piecesOf(text: string): Piece[] {
  const pieces: Piece[] = [];
  const fresh = (): Piece => ({ name: "", key: "", hints: [], end: "" });
  let piece = fresh();
  let name = "";
  let from = 0;
  for (let at = 0; pieces.length <= UPGRADE_LIMIT + 1; at++) {
    if (at < text.length) at = nextMark(text, at);
    const char = charAt(text, at);
    if (char === "(" || char === "[") {
      const to = closing(text, at);
      name += `${trimmed(cut(text, from, at))} `;
      takeBracket(piece, trimmed(cut(text, at + 1, to)), char === "[");
      at = Math.min(to, text.length - 1);
      from = at + 1;
    } else if (char === "" || char === "+" || char === "," || char === ":") {
      const rest = cut(text, from, at);
      takeName(piece, name + rest);
      piece.runsOn = rest.length > 1 && name !== "" && trimmed(name) !== "" && trimmed(rest).length > 1;
      piece.end = char;
      // A lone figure is the sum of the upgrades, which follow with their own.
      if (piece.name !== "" && figuresAlone(piece.name)?.numbers.length !== 1) pieces.push(piece);
      if (char === "") break;
      piece = fresh();
      name = "";
      from = at + 1;
    }
  }
  return pieces;
}
