// The game's own JSON libraries are too slow or lose data, so saves and pastes are read here.
import { charAt, cut, emptyRecord, fromCodePoint, joined } from "./native";
import { accept, refuse, type Result } from "./result";
import { clipped, digitOf, harmless, isSpace, lowered, wholeNumber } from "./text";

/** `null` has no Lua value: it is left out of records and arrays alike. */
export type Json = string | number | boolean | Json[] | JsonRecord;
export interface JsonRecord {
  [key: string]: Json | undefined;
}

export const NESTING_LIMIT = 32;

const SHORT = 80;

const ESCAPES: Record<string, string | undefined> = {
  '"': '"',
  "\\": "\\",
  "/": "/",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
};

const CURLY_QUOTES = ["“", "”", "„", "«", "»"];
const CURLY = 'it has curly quotes, which word processors and phones put in. Use straight ones (")';
const SLIPS: readonly (readonly [marks: readonly string[], cause: string])[] = [
  [["//", "/*", "#"], "it has a comment, which JSON does not allow. Take it out"],
  [CURLY_QUOTES, CURLY],
  [["'", "‘", "’"], 'it has single quotes. Use double ones (")'],
  [["\u00a0"], "it has no-break spaces, as text copied from a web page may. Use plain ones"],
];

class Reader {
  /** The first fault met. Reading then jumps to the end, which unwinds every loop. */
  fault: string | undefined;
  faultAt = 0;
  private readonly size: number;
  private lastText = "";

  constructor(
    private readonly text: string,
    public at: number,
    private readonly nesting = NESTING_LIMIT,
  ) {
    this.size = text.length;
  }

  /** What people write and JSON lacks. Unless it is named, it shows only as something else that is missing. */
  private slipHere(): string | undefined {
    const found = SLIPS.find(([marks]) =>
      marks.some((mark) => cut(this.text, this.at, this.at + mark.length) === mark),
    );
    if (found) return found[1];
    // A text that was closed with a curly quote runs on, and the fault shows only behind it.
    const ranOn = CURLY_QUOTES.some((quote) =>
      [":", ",", "]", "}", "\n"].some((next) => this.lastText.includes(quote + next)),
    );
    return ranOn ? CURLY : undefined;
  }

  fail(why: string): undefined {
    if (this.fault === undefined) {
      this.fault = this.slipHere() ?? (this.at >= this.size ? "it ends too soon, as if cut off" : why);
      this.faultAt = this.at;
    }
    this.at = this.size;
    return undefined;
  }

  /** How many spaces follow this line break, as far as they can be skipped at a glance. */
  private indentHere(): number {
    let to = this.at + 1;
    while (cut(this.text, to, to + 4) === "    ") to += 4;
    return to - this.at - 1;
  }

  peek(): string {
    let char = charAt(this.text, this.at);
    while (char === " " || char === "\n" || char === "\r" || char === "\t") {
      const skipped = char === "\n" ? this.indentHere() : 0;
      this.at += 1 + skipped;
      char = charAt(this.text, this.at);
    }
    return char;
  }

  value(depth: number): Json | undefined {
    const char = this.peek();
    if (char === '"') return this.string();
    if (char !== "{" && char !== "[") return this.word();
    if (depth >= this.nesting) return this.fail(`it is nested more than ${this.nesting} deep`);
    this.at++;
    return char === "{" ? this.record(depth + 1) : this.array(depth + 1);
  }

  /** Steps over a comma or the closing bracket, and says whether more follows. */
  private more(close: string): boolean {
    const char = this.peek();
    if (char !== "," && char !== close) return this.fail(`a comma or ${close} is missing`) ?? false;
    this.at++;
    return char === "," && !this.closes(close);
  }

  private closes(close: string): boolean {
    if (this.peek() !== close) return false;
    this.at++;
    return true;
  }

  private record(depth: number): JsonRecord | undefined {
    const record = emptyRecord<Json>();
    if (this.closes("}")) return record;
    do {
      if (this.peek() !== '"') return this.fail("a name in double quotes is missing");
      const key = this.string() ?? "";
      if (this.peek() !== ":") return this.fail("a colon is missing");
      if (record[key] !== undefined)
        return this.fail(`"${clipped(harmless(key), 40)}" is given twice in one object. Join the two`);
      this.at++;
      const value = this.value(depth);
      if (value !== undefined) record[key] = value;
    } while (this.more("}"));
    return record;
  }

  private array(depth: number): Json[] {
    const items: Json[] = [];
    let count = 0;
    if (this.closes("]")) return items;
    do {
      const item = this.value(depth);
      if (item !== undefined) items[count++] = item;
    } while (this.more("]"));
    return items;
  }

  private string(): string | undefined {
    const text = this.text;
    let parts: string[] | undefined;
    let count = 0;
    let from = this.at + 1;
    // Most texts are short and have no escapes.
    const start = cut(text, from, from + SHORT);
    const end = start.indexOf('"');
    const escape = start.indexOf("\\");
    if (end >= 0 && (escape < 0 || escape > end)) {
      this.at = from + end + 1;
      this.lastText = cut(start, 0, end);
      return this.lastText;
    }
    for (let at = from; at < this.size; at++) {
      const char = charAt(text, at);
      if (char === '"') {
        this.at = at + 1;
        this.lastText = parts ? joined(parts, "") + cut(text, from, at) : cut(text, from, at);
        return this.lastText;
      }
      if (char === "\\") {
        parts ??= [];
        this.at = at;
        parts[count++] = cut(text, from, at) + (this.escape() ?? "");
        from = this.at;
        at = from - 1;
      }
    }
    [this.at, this.lastText] = [this.size, cut(text, from, from + 200)];
    return this.fail("");
  }

  private escape(): string | undefined {
    const simple = ESCAPES[charAt(this.text, this.at + 1)];
    if (simple !== undefined) {
      this.at += 2;
      return simple;
    }
    const code = this.unicode();
    if (code === undefined) return this.fail("a backslash starts no escape");
    if (code < 0xd800 || code >= 0xe000) return fromCodePoint(code);
    const low = code < 0xdc00 ? (this.unicode() ?? 0) : 0;
    return low >= 0xdc00 && low < 0xe000 ? fromCodePoint(0x10000 + (code - 0xd800) * 0x400 + low - 0xdc00) : "?";
  }

  private unicode(): number | undefined {
    if (cut(this.text, this.at, this.at + 2) !== "\\u" || this.at + 6 > this.size) return undefined;
    let code = 0;
    for (let i = 2; i < 6; i++) {
      const char = lowered(charAt(this.text, this.at + i));
      const letter = ["a", "b", "c", "d", "e", "f"].indexOf(char);
      const digit = letter >= 0 ? letter + 10 : digitOf(char);
      if (digit === undefined) return undefined;
      code = code * 16 + digit;
    }
    this.at += 6;
    return code;
  }

  private word(): Json | undefined {
    const from = this.at;
    let to = from;
    for (; to < this.size && to - from < 40; to++) {
      const char = charAt(this.text, to);
      if (char === "," || char === "}" || char === "]" || char === "/" || isSpace(char)) break;
    }
    const word = cut(this.text, from, to);
    const value = word === "true" ? true : word === "false" ? false : (wholeNumber(word) ?? decimal(word));
    if (value === undefined && word !== "null") {
      // A word that the end of the text has cut short is no misspelling.
      if (to >= this.size) this.at = to;
      return this.fail("a value is missing or misspelt");
    }
    this.at = to;
    return value;
  }
}

/** A number with a fraction or an exponent, worked out by hand because MoonSharp's parser follows the locale. */
function decimal(word: string): number | undefined {
  const negative = charAt(word, 0) === "-";
  let digits = 0;
  let value = 0;
  let places = -1;
  for (let i = negative ? 1 : 0; i <= word.length; i++) {
    const char = charAt(word, i);
    const digit = digitOf(char);
    if (digit !== undefined) {
      value = value * 10 + digit;
      digits++;
      if (places >= 0) places++;
    } else if (char === "." && places < 0) {
      places = 0;
    } else {
      const rest = cut(word, charAt(word, i + 1) === "+" ? i + 2 : i + 1, word.length);
      const exponent = char === "" ? 0 : char === "e" || char === "E" ? wholeNumber(rest) : undefined;
      if (digits === 0 || exponent === undefined || Math.abs(exponent) > 99) return undefined;
      return ((negative ? -value : value) * 10 ** exponent) / 10 ** Math.max(0, places);
    }
  }
  return undefined;
}

function faultOf(text: string, reader: Reader): string {
  let line = 1;
  for (let i = 0; i < reader.faultAt; i++) if (charAt(text, i) === "\n") line++;
  return `${reader.fault ?? "it holds no value"} (line ${line})`;
}

/** Reads the one value that starts at `from`, and says where it ends. A trailing comma is forgiven. */
export function readJsonAt(text: string, from: number, nesting = NESTING_LIMIT): Result<{ json: Json; end: number }> {
  const reader = new Reader(text, from, nesting);
  const json = reader.value(0);
  if (reader.fault !== undefined || json === undefined) return refuse(faultOf(text, reader));
  return accept({ json, end: reader.at });
}

/** Reads text that is one JSON value and nothing else. */
export function readJson(text: string): Result<Json> {
  const reader = new Reader(text, 0);
  const json = reader.value(0);
  if (reader.peek() !== "") reader.fail("more text follows its end");
  return reader.fault !== undefined || json === undefined ? refuse(faultOf(text, reader)) : accept(json);
}
