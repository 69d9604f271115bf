// Reading any mode's campaign file, and single settings that are typed at the table.
import { readJsonAt, type Json, type JsonRecord } from "../../lib/json-read";
import { emptyRecord, hasItems, keysOf } from "../../lib/native";
import { accept, refuse, type Result } from "../../lib/result";
import { nearest, spellingKey, spelt, tidy } from "../../lib/spelling";
import { clipped, listed, trimmed, wholeNumber } from "../../lib/text";

export const FILE_LIMIT = 60000;

/** A value as a message may quote it. */
export function shown(value: Json): string {
  if (typeof value === "object") return "a list or object";
  return typeof value === "string" ? `"${clipped(tidy(value), 40)}"` : `${value}`;
}

export function readText(value: Json, limit: number): Result<string> {
  if (typeof value !== "string") return refuse(`${shown(value)} is not text in double quotes.`);
  const text = tidy(value);
  return text.length > limit ? refuse(`${shown(text)} is longer than ${limit} characters.`) : accept(text);
}

export function readName(value: Json, limit: number): Result<string> {
  const name = readText(value, limit);
  return name.ok && name.value === "" ? refuse("A name cannot be empty.") : name;
}

export function readOneOf<T extends string>(value: Json, known: readonly T[], what: string): Result<T> {
  const found = typeof value === "string" ? spelt(value, known) : undefined;
  if (found !== undefined) return accept(found);
  const hint = typeof value === "string" ? ` Did you mean "${nearest(value, known)}"?` : "";
  const all = known.length <= 5 ? ` The choices are ${listed(known)}.` : "";
  return refuse(`${shown(value)} is no ${what}.${hint}${all}`);
}

export function readFlag(value: Json): Result<boolean> {
  const word = typeof value === "object" ? "" : spellingKey(`${value}`);
  if (["true", "on", "yes"].includes(word)) return accept(true);
  return ["false", "off", "no"].includes(word) ? accept(false) : refuse(`${shown(value)} is neither true nor false.`);
}

export function readNumber(value: Json, [least, most]: readonly [number, number]): Result<number> {
  const number = typeof value === "string" ? wholeNumber(trimmed(value)) : value;
  const fits = typeof number === "number" && number === Math.floor(number) && number >= least && number <= most;
  return fits ? accept(number) : refuse(`${shown(value)} is not a whole number from ${least} to ${most}.`);
}

/** Keeps the first fault and its place, so that the readers below can go straight on. */
export class SettingsReader {
  fault: string | undefined;

  fail(place: string, why: string): void {
    this.fault ??= `${place}: ${why}`;
  }

  /** The value read, or `fallback` when it is absent or faulty. */
  take<T>(place: string, value: Json | undefined, read: (value: Json) => Result<T>, fallback: T): T {
    if (value === undefined || this.fault !== undefined) return fallback;
    const result = read(value);
    if (!result.ok) this.fail(place, result.reason);
    return result.ok ? result.value : fallback;
  }

  list(place: string, value: Json | undefined, limit: number): Json[] | undefined {
    if (value === undefined) return undefined;
    if (typeof value !== "object" || (!hasItems(value) && keysOf(value).length > 0)) {
      this.fail(place, `${shown(value)} stands where a list in square brackets belongs.`);
    } else if (hasItems(value) && value.length > limit) {
      this.fail(place, `it has ${value.length} entries, and the limit is ${limit}.`);
    }
    return this.fault === undefined && hasItems(value as object) ? (value as Json[]) : [];
  }

  /** The record with its keys spelt as `keys` has them. */
  record(place: string, value: Json | undefined, keys: readonly string[], what: string): JsonRecord {
    const found = emptyRecord<Json>();
    if (value === undefined) return found;
    if (typeof value !== "object" || hasItems(value)) {
      this.fail(place, "an object in curly brackets belongs here.");
      return found;
    }
    for (const key of keysOf(value)) {
      const known = this.take(place, key, (name) => readOneOf(name, keys, what), "");
      if (found[known] !== undefined) this.fail(place, `${known} is given twice.`);
      found[known] = (value as JsonRecord)[key];
    }
    return found;
  }

  /** The value, unless something read so far had a fault. */
  result<T>(value: T): Result<T> {
    return this.fault === undefined ? accept(value) : refuse(`The campaign file has a fault in ${this.fault}`);
  }
}

/** The one JSON object that a file or a paste holds. */
export function objectIn(text: string): Result<Json> {
  if (text.length > FILE_LIMIT) return refuse(`A campaign file may be at most ${FILE_LIMIT} characters long.`);
  // A byte-order mark or a code fence may stand before the brace, and a fence after it.
  const from = text.indexOf("{");
  if (from < 0 || trimmed(text.substring(0, from)).endsWith("["))
    return refuse("A campaign file is one JSON object, in curly brackets.");
  const json = readJsonAt(text, from);
  if (!json.ok) return refuse(`The campaign file is not valid JSON: ${json.reason}.`);
  const rest = text.substring(json.value.end);
  if (rest.includes("{") || rest.includes("}"))
    return refuse("The campaign file is not valid JSON: more follows its closing bracket.");
  return accept(json.value.json);
}

/** A campaign file with these members, one to a line. */
export function fileOf(members: readonly string[]): string {
  return `{\n  ${members.join(",\n  ")}\n}\n`;
}
