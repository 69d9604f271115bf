// Plain data as every runtime sees it: key order, absent fields and the kind of an empty table do not count.
import { charAt, emptyRecord, fromCodePoint, hasItems, keysOf } from "../../src/lib/native";

const MODULUS = 2147483647;
type Fields = Record<string, unknown>;

/** The path to the first difference, or nothing when there is none. */
export function difference(a: unknown, b: unknown): string | undefined {
  if (a === b) return undefined;
  if (typeof a !== "object" || typeof b !== "object") return `: ${shown(a)} against ${shown(b)}`;
  const [one, other] = [a as object, b as object];
  if (hasItems(one) && hasItems(other) && one.length === other.length) {
    for (let at = 0; at < one.length; at++) {
      const inner = difference(one[at], other[at]);
      if (inner !== undefined) return `.${at}${inner}`;
    }
    return undefined;
  }
  for (const key of keysOf(one)) {
    const inner = difference((a as Fields)[key], (b as Fields)[key]);
    if (inner !== undefined) return `.${key}${inner}`;
  }
  const extra = keysOf(b as Fields).find((key) => (a as Fields)[key] === undefined);
  return extra === undefined ? undefined : `.${extra}: nothing against ${shown((b as Fields)[extra])}`;
}

function shown(value: unknown): string {
  if (value === undefined) return "nothing";
  return typeof value === "object" ? `a table of ${keysOf(value as object).join(", ")}` : `${value as number}`;
}

/** Other characters have a different length on each runtime, and are left out. */
const ASCII = emptyRecord<number>();
for (let code = 32; code < 127; code++) ASCII[fromCodePoint(code)] = code;

function mixed(sum: number, value: number): number {
  return (sum * 48271 + value) % MODULUS;
}

function textDigest(text: string): number {
  let sum = 1;
  for (let at = 0; at < text.length; at++) {
    const code = ASCII[charAt(text, at)];
    if (code !== undefined) sum = mixed(sum, code);
  }
  return sum;
}

export function digestOf(value: unknown): number {
  if (typeof value === "string") return textDigest(value);
  if (typeof value === "number") return mixed(value < 0 ? 2 : 3, Math.abs(value) % MODULUS);
  if (typeof value !== "object") return value === true ? 4 : 5;
  const table = value as object;
  let sum = 6;
  if (hasItems(table)) for (const item of table) sum = mixed(sum, digestOf(item));
  else {
    for (const key of keysOf(table)) {
      const part = mixed(textDigest(key), digestOf((table as Fields)[key]));
      // Squaring ties a value to its key, which a plain sum would not.
      sum = (sum + (part % 65521) * (part % 65537) + part) % MODULUS;
    }
  }
  return sum;
}
