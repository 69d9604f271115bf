// Cuts a reply into lines and pasted lists, however it was quoted, numbered or copied from a chat.
import { isOtherScript } from "../../lib/letter-case";
import { charAt, cut, isAscii, joined, unitsOf } from "../../lib/native";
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
import { wordKey } from "./phrases";

/** What may stand before a step's first word: bullets, quotes, emphasis and a byte-order mark. */
const ASCII_BULLETS = "-*+#=_`'\"([.,:)]!/";
const WIDE_BULLETS = wordsIn("• · ◦ ▪ ● – — → ➡ ✅ “ „ ‘ « ” \ufe0f \ufeff \u200b");
const FENCES = ["```text", "```json", "```txt"];
const STAMP_WORDS = ["", "today", "yesterday", "at", "am", "pm"];

/** What stood between two line breaks or semicolons, with the one before it. "quote" is never a step. */
export interface Piece {
  readonly lead: "\n" | ";" | ">" | "quote";
  readonly text: string;
}

function isLetter(char: string): boolean {
  return isLetterOrDigit(char) && digitOf(char) === undefined;
}

function afterBullets(text: string, from: number): number {
  for (let at = from; ;) {
    const [char, here] = [charAt(text, at), at];
    const wide = isLetterOrDigit(char)
      ? undefined
      : WIDE_BULLETS.find((own) => cut(text, here, here + own.length) === own);
    const bullet = char !== "" && (isSpace(char) || ASCII_BULLETS.includes(char)) ? char : wide;
    // ":thumbsup:" is an emoji.
    if (
      bullet === undefined ||
      (char === ":" && !isSpace(charAt(text, at + 1)) && cut(text, at + 1, at + 30).includes(":"))
    )
      return at;
    at += bullet.length;
  }
}

/** "2. pass" is numbered, and so is "2 pass" as the second step. Anywhere else the 2 could be an amount or a battle. */
export function withoutNumbering(piece: string, place: number): string {
  const start = afterBullets(piece, 0);
  let end = start;
  while (end < start + 2 && digitOf(charAt(piece, end)) !== undefined) end++;
  const after = afterBullets(piece, end);
  const numbered = trimmed(cut(piece, end, after)) !== "" || wholeNumber(cut(piece, start, end)) === place;
  return trimmed(cut(piece, numbered && isLetter(charAt(piece, after)) ? after : start, piece.length));
}

/** The letters with which a text starts, in lower case, and what follows them. */
export function firstWordOf(text: string): [word: string, rest: string] {
  let end = 0;
  while (isLetter(charAt(text, end))) end++;
  return [lowered(cut(text, 0, end)), cut(text, charAt(text, end) === ":" ? end + 1 : end, text.length)];
}

function isClock(word: string): boolean {
  const parts = lowered(word).replace("am", "").replace("pm", "").replace("]", "").replace("[", "").split(":");
  return parts.length > 1 && parts[1].length === 2 && parts.every((part) => wholeNumber(part) !== undefined);
}

/** "Mon — Today at 19:42" and "[19:42] Mon: pass" give who wrote, and what is left of the line. */
export function stampIn(line: string): { author: string[]; rest: string } | undefined {
  const words = line.length < 2000 && line.includes(":") ? wordsIn(line) : [];
  const clock = words.slice(0, 9).findIndex((word) => isClock(word));
  const isStamp = (word: string): boolean =>
    STAMP_WORDS.includes(wordKey(word)) || isClock(word) || (wholeNumber(wordKey(word)) ?? 0) > 999;
  if (clock < 0) return undefined;
  const from = words.findIndex((word) => !isStamp(word));
  if (from > clock) {
    const to = words.findIndex((word, at) => at >= from && (word.endsWith(":") || word.endsWith(">")));
    return to < 0 ? undefined : { author: words.slice(from, to + 1), rest: words.slice(to + 1).join(" ") };
  }
  const to = words.findIndex((_word, at) => words.slice(at, at + 8).every((word) => isStamp(word)));
  // "Pass at 19:42" is no such line.
  return to > 0 && to <= clock && words.length < to + 8 && wordKey(words[to]) !== "at"
    ? { author: words.slice(0, to), rest: "" }
    : undefined;
}

/** A list's reader would pass over it as chat. A homebrew card in another script has its cost in brackets. */
export function isForeignProse(text: string): boolean {
  const line = clipped(text, 200);
  if (isAscii(line) || ["(", '"', ":"].some((mark) => line.includes(mark))) return false;
  return isOtherScript(unitsOf(withoutNumbering(line, 0))[0] ?? 0);
}

export function piecesOf(reply: string): Piece[] {
  const parts = cutAt(replaced(replaced(reply, "\r\n", "\n"), "\r", "\n"), "~~");
  const isLive = (at: number): boolean => at % 2 === 0 || at === parts.length - 1;
  const pieces = parts.filter((_part, at) => !isLive(at)).map((text): Piece => ({ lead: "quote", text }));
  let [count, mailed] = [pieces.length, false];
  const live = parts.filter((_part, at) => isLive(at));
  for (const line of cutAt(joined(live, " "), "\n")) {
    const bare = trimmed(line);
    // With this line a mail program starts its quotation.
    const wrote = bare.length < 200 && lowered(bare).startsWith("on ") && bare.endsWith("wrote:");
    mailed ||= wrote;
    // A copied message may have its writer, a dash and its time on three lines.
    const timed =
      count < 400 &&
      count > 0 &&
      bare.length < 40 &&
      (bare === "—" || (bare.includes(":") && stampIn(`a — ${bare}`)?.author.length === 1));
    if (timed) pieces[count - 1] = { lead: "\n", text: `${pieces[count - 1].text} — ${bare === "—" ? "" : bare}` };
    else if (wrote || charAt(bare, 0) === ">") pieces[count++] = { lead: mailed ? "quote" : ">", text: bare };
    else if (!FENCES.includes(bare))
      cutAt(replaced(line, "```", ""), ";").forEach(
        (text, at) => (pieces[count++] = { lead: at === 0 ? "\n" : ";", text }),
      );
  }
  return pieces;
}
