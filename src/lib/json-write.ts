import { eachOne } from "./memo";
import {
  charAt,
  cut,
  emptyRecord,
  fromCodePoint,
  hasItems,
  isAscii,
  joined,
  keysOf,
  mayNeedEscapes,
  spend,
  unitsOf,
} from "./native";

function unicodeEscape(unit: number): string {
  const digits = [4096, 256, 16, 1].map((place) => charAt("0123456789abcdef", Math.floor(unit / place) % 16));
  return `\\u${joined(digits, "")}`;
}

const ESCAPES = emptyRecord<string>();
for (let code = 0; code < 32; code++) ESCAPES[fromCodePoint(code)] = unicodeEscape(code);
ESCAPES['"'] = '\\"';
ESCAPES["\\"] = "\\\\";
ESCAPES["\n"] = "\\n";

const SIGNS_A_STEP = 40;

/** The text as a JSON string. */
export function quoted(text: string): string {
  if (!mayNeedEscapes(text)) return `"${text}"`;
  const parts: string[] = [];
  let count = 0;
  let from = 0;
  for (let at = 0; at < text.length; at++) {
    const escape = ESCAPES[charAt(text, at)];
    if (escape !== undefined) {
      parts[count++] = cut(text, from, at) + escape;
      from = at + 1;
    }
  }
  spend(text.length / SIGNS_A_STEP);
  return `"${joined(parts, "")}${cut(text, from, text.length)}"`;
}

const quotedKey = eachOne((key: string) => `${quoted(key)}:`);

/** Plain data as JSON on one line. An empty record is written as `[]`, since Lua cannot tell the two apart. */
export function writeJson(value: unknown): string {
  if (typeof value === "string") return quoted(value);
  if (typeof value === "boolean") return value ? "true" : "false";
  // Other numbers print differently on each Lua.
  if (typeof value === "number" && value === Math.floor(value) && Math.abs(value) < 1e13) return `${value + 0}`;
  if (typeof value !== "object") throw `only plain data and whole numbers can be saved, not this ${typeof value}`;

  const data = value as Record<string, unknown>;
  const parts: string[] = [];
  let count = 0;
  if (hasItems(data)) {
    for (const item of data) parts[count++] = writeJson(item);
    return `[${joined(parts, ",")}]`;
  }
  for (const key of keysOf(data)) parts[count++] = quotedKey(key) + writeJson(data[key]);
  return count === 0 ? "[]" : `{${joined(parts, ",")}}`;
}

/** The same in ASCII alone, which has one length and one checksum on every runtime. */
export function writeAsciiJson(value: unknown): string {
  const json = writeJson(value);
  if (isAscii(json)) return json;
  return joined(
    unitsOf(json).map((unit) => (unit < 128 ? fromCodePoint(unit) : unicodeEscape(unit))),
    "",
  );
}
