// Cuts a text list into lines, and says what each looks like. Nothing here knows a game or a card.
import { charAt, cut, joined } from "../../lib/native";
import { cutAt, digitOf, lowered, replaced, trimmed } from "../../lib/text";
import { DOT, keyOf } from "../names";
import { figuresOf, firstNumber, type Piece, piecesOf, startsWithCapital, trailingNumber } from "./text-cards";

export interface Line {
  /** Without bullet and markup. */
  text: string;
  /** The line of the paste, which slashes may share among several ships. */
  row: number;
  indent: number;
  bullet: boolean;
  slashed: boolean;
  /** Fab's Armada builder numbers its lines, and puts dashes between a ship and its upgrades. */
  numbered?: boolean;
  /** What bold, italics or a double dash make it. */
  role?: "unit" | "upgrade";
  /** The key of what stands before a colon, or of the whole line; `value` is what follows. */
  label: string;
  value: string;
  count?: number;
  /** The count has no "x", so the line may be prose. */
  looseCount?: boolean;
  /** What follows the last "=". */
  sum?: number;
  pieces: Piece[];
}

const MARKUP = ["[b]", "[/b]", "[i]", "[/i]", "<b>", "</b>", "<i>", "</i>", "[B]", "[/B]", "[I]", "[/I]"];
const LONGEST_LINE = 600;
/** YASB ends each ship with such a line, which holds figures and no card. */
export const SHIP_LABELS = ["shipcost", "shiptotal"];

function dropped(text: string, count: number): string {
  return trimmed(cut(text, count, text.length));
}

function takeMarkup(line: Line): void {
  if (!"[<*-".includes(charAt(line.text, 0))) return;
  const start = lowered(cut(line.text, 0, 3));
  if (start === "[b]" || start === "<b>" || start.startsWith("**")) line.role = "unit";
  else if (start === "[i]" || start === "<i>" || start.startsWith("--")) line.role = "upgrade";
  else if (start.startsWith("*") && line.text.endsWith("*")) line.role = "upgrade";
  if (line.role === undefined) return;
  const tags = line.text.includes("[") || line.text.includes("<") ? MARKUP : [];
  for (const tag of [...tags, "*", "&nbsp;"]) if (line.text.includes(tag)) line.text = line.text.replaceAll(tag, "");
  let dashes = 0;
  while (charAt(line.text, dashes) === "-") dashes++;
  line.text = dropped(line.text, dashes);
}

function digitsAtStart(text: string): number {
  let digits = 0;
  while (digitOf(charAt(text, digits)) !== undefined) digits++;
  return digits;
}

function takeBullet(line: Line): void {
  const first = charAt(line.text, 0);
  const second = charAt(line.text, 1);
  const isDash = (first === "-" || first === "+") && second !== "-";
  line.bullet = isDash || ((first === DOT || first === "*") && second === " ");
  const digits = line.bullet ? 0 : digitsAtStart(line.text);
  if (line.bullet) line.text = dropped(line.text, 1);
  else if (digits > 0 && cut(line.text, digits, digits + 2) === ". ") line.text = dropped(line.text, digits + 2);
  else if (digits > 0 && charAt(dropped(line.text, digits), 0) === DOT) {
    line.numbered = true;
    line.text = dropped(dropped(line.text, digits), 1).replaceAll(" - ", " + ");
  }
}

/** Takes "3x", "3 x" or "3" from the start and "x 3" from the end, and gives what is left. */
function takeCount(line: Line, text: string): string {
  let body = text;
  const digits = digitsAtStart(body);
  if (digits > 0) {
    const rest = dropped(body, digits);
    line.looseCount = lowered(cut(rest, 0, 2)) !== "x ";
    if (!line.looseCount || (digits === 1 && charAt(body, digits) === " ") || cut(body, 2, 3) === " ") {
      line.count = firstNumber(body);
      body = line.looseCount ? rest : dropped(rest, 2);
    }
  }
  const tail = trailingNumber(body);
  // "x1" ends a ship's name.
  if (!tail || tail.value === 1) return body;
  const before = trimmed(tail.before);
  if (!before.endsWith(" x") && !before.endsWith(" X")) return body;
  line.count ??= tail.value;
  line.looseCount = false;
  return cut(before, 0, before.length - 2);
}

function lineOf(raw: string, row: number, slashed: boolean): Line {
  const line: Line = { text: raw, row, indent: 0, bullet: false, slashed, label: "", value: "", pieces: [] };
  for (let char = charAt(raw, 0); char === " " || char === ">"; char = charAt(raw, line.indent)) line.indent++;
  line.text = line.indent === 0 ? trimmed(raw) : dropped(raw, line.indent);
  if (!startsWithCapital(line.text)) {
    takeBullet(line);
    takeMarkup(line);
  }
  const colon = line.text.indexOf(":");
  const label = colon < 0 ? line.text : cut(line.text, 0, colon);
  if (label.length < 24) line.label = keyOf(label);
  if (colon >= 0) line.value = dropped(line.text, colon + 1);
  if (
    line.text.length > LONGEST_LINE ||
    (colon >= 0 && (SHIP_LABELS.includes(line.label) || line.text.includes("://")))
  )
    return line;

  let body = line.text;
  if (body.includes("=")) {
    const sums = body.split("=");
    line.sum = firstNumber(sums[sums.length - 1]);
    body = trimmed(sums[0]);
  }
  if (body.includes(DOT)) body = trimmed(body.replaceAll(DOT, ""));
  if (body !== "") line.pieces = piecesOf(takeCount(line, body));
  return line;
}

/** `Pilot + A / Pilot + B / | obstacles` as one part a ship. A score such as "798 / 800" stays whole. */
function slashParts(row: string): string[] | undefined {
  if (!row.includes(" /")) return undefined;
  if (!row.includes(" / ") && !trimmed(row).endsWith(" /")) return undefined;
  const parts = `${row.split("|")[0]} `.split(" / ");
  const second = (parts[1] ?? "").split("(")[0].split(")")[0];
  return figuresOf(second) ? undefined : parts;
}

/** The rows of the paste, which end at a line break, at HTML's, and at "; ". */
function rowsOf(text: string): string[] {
  const parts = text.includes("<br") ? cutAt(text, "<br") : [text];
  const untagged = parts.map((part, at) => {
    const close = cut(part, 0, 3).indexOf(">");
    return at === 0 ? part : close < 0 ? `br${part}` : cut(part, close + 1, part.length);
  });
  return cutAt(replaced(joined(untagged, "\n"), "; ", "\n "), "\n");
}

/** The lines that are not blank, or nothing if there are more than `limit`. */
export function linesOf(text: string, limit: number): Line[] | undefined {
  const lines: Line[] = [];
  let [count, row] = [0, 0];
  for (let raw of rowsOf(text)) {
    row++;
    if (raw.includes("`")) raw = trimmed(raw).includes(" ") ? raw.replaceAll("`", "") : "";
    const parts = raw === "" ? [] : slashParts(raw);
    for (const part of parts ?? [raw]) {
      if (part !== "" && trimmed(part) !== "") {
        if (count >= limit) return undefined;
        lines[count++] = lineOf(part, row, parts !== undefined);
      }
    }
  }
  return lines;
}
