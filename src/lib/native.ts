// The few operations that use the runtime's own built-ins. Lua bundles take native-lua.ts instead.
// Positions count bytes on Lua 5.2 and UTF-16 units elsewhere: never store one, and cut only at ASCII.

/** The text from `from` up to, not including, `to`. */
export function cut(text: string, from: number, to: number): string {
  return text.slice(from, to);
}

/** The character at `index`, or "" past the end. */
export function charAt(text: string, index: number): string {
  return text.charAt(index);
}

/** Whether a cut before `index` would split a character. */
export function continuesCharacter(text: string, index: number): boolean {
  const code = text.charCodeAt(index);
  return code >= 0xdc00 && code < 0xe000;
}

/** Whether `value` is an array with something in it. Lua cannot tell an empty one from an empty record. */
export function hasItems(value: object): value is unknown[] {
  return Array.isArray(value) && value.length > 0;
}

/** The keys of a record that have a value, in no fixed order. */
export function keysOf(record: object): string[] {
  return Object.keys(record).filter((key) => (record as Record<string, unknown>)[key] !== undefined);
}

/** A record with no inherited keys, safe to index with players' text. */
export function emptyRecord<T>(): Record<string, T | undefined> {
  return Object.create(null) as Record<string, T | undefined>;
}

export function joined(parts: string[], separator: string): string {
  return parts.join(separator);
}

/** Whether the text may hold a quote, a backslash or a control character. A false alarm only costs time. */
export function mayNeedEscapes(text: string): boolean {
  // eslint-disable-next-line no-control-regex -- they are what JSON escapes
  return /["\\\x00-\x1f]/.test(text);
}

/** The character with this Unicode code point. */
export function fromCodePoint(code: number): string {
  return String.fromCodePoint(code);
}

/** Seconds since 1970, and the finest clock there is. */
export function clocks(): [number, number] {
  return [Math.floor(Date.now() / 1000), Date.now() % 1000];
}

/** The codes of a stretch of ASCII text, of at most a few hundred characters. */
export function codesOf(text: string, from: number, to: number): number[] {
  const codes: number[] = [];
  for (let at = from; at < Math.min(to, text.length); at++) codes.push(text.charCodeAt(at));
  return codes;
}

/** ASCII text as digits in `base`, behind the number `before`, modulo `prime`. The base is below 2^13, the prime below 2^26. */
export function digitSum(text: string, before: number, base: number, prime: number): number {
  let sum = before;
  for (let at = 0; at < text.length; at++) sum = (sum * base + text.charCodeAt(at)) % prime;
  return sum;
}

export function isAscii(text: string): boolean {
  return !/[\u0080-\uffff]/.test(text);
}

/**
 * Finds the next of some ASCII signs, or the end of the text. `signs` is the inside of a Lua set, with % as its escape.
 * MoonSharp may also stop at a character beyond ASCII, so look at what was found. It copies the text, so keep that short.
 */
export function seeker(signs: string): (text: string, from: number) => number {
  const sign = new RegExp(`[${signs.replaceAll("%", "\\")}]|$`, "g");
  return (text, from) => {
    sign.lastIndex = from;
    return sign.exec(text)?.index ?? text.length;
  };
}

/** Tests whether a text holds nothing but these ASCII signs, which are written as for `seeker`. */
export function madeOf(signs: string): (text: string) => boolean {
  const other = new RegExp(`[^${signs.replaceAll("%", "\\")}]`);
  return (text) => !other.test(text);
}

/** The letters and digits of ASCII text, in lower case. */
export function lettersAndDigits(text: string): string {
  return text.replace(/[^A-Za-z0-9]/g, "").toLowerCase();
}

/** The text as UTF-16 units, which are the same on every runtime. It is slow in Lua, so it is for short texts. */
export function unitsOf(text: string): number[] {
  return codesOf(text, 0, text.length);
}

/** A map with `get` and `set` alone. In Lua it is a bare table, which is several times faster than `Map`. */
export type Lookup<K extends NonNullable<unknown>, V> = Pick<Map<K, V>, "get" | "set">;

export function newLookup<K extends NonNullable<unknown>, V>(): Lookup<K, V> {
  return new Map<K, V>();
}

/** Gives `record` the field `key`, worked out when it is first read. */
export function withLazy<T extends object, Key extends string, V>(
  record: T,
  key: Key,
  compute: () => V,
): T & { readonly [K in Key]: V } {
  const get = (): V => {
    const value = compute();
    if (!Object.isFrozen(record)) Object.defineProperty(record, key, { value });
    return value;
  };
  return Object.defineProperty(record, key, { get, enumerable: true, configurable: true }) as T & Record<Key, V>;
}

/** Whether two records have the same keys, with the very same values. */
export function sameFields(one: object, other: object): boolean {
  const [a, b] = [one, other] as Record<string, unknown>[];
  return [...Object.keys(a), ...Object.keys(b)].every((key) => a[key] === b[key]);
}

/** Those of `wanted` that differ from `known`, if any do. `known` is brought up to date. */
export function takeChanges<T>(
  known: Record<string, T | undefined>,
  wanted: Readonly<Record<string, T>>,
): Record<string, T> | undefined {
  const changes = Object.entries(wanted).filter(([key, value]) => known[key] !== value);
  Object.assign(known, wanted);
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

/** The keys whose values are not the very same in both records, or that only one of them has. */
export function differingKeys(one: object, other: object): string[] {
  const [a, b] = [one, other] as Record<string, unknown>[];
  return [...keysOf(a).filter((key) => b[key] === undefined), ...keysOf(b).filter((key) => a[key] !== b[key])];
}

/** Whether a record or array holds nothing. */
export function isEmpty(value: object): boolean {
  return keysOf(value).length === 0;
}

/** The first place from `from` on where two arrays hold different items, or `size`. */
export function firstDifference(
  one: readonly unknown[],
  other: readonly unknown[],
  from: number,
  size: number,
): number {
  let at = from;
  while (at < size && one[at] === other[at]) at++;
  return at;
}

/**
 * Work that stops after every `steps` that it has `spent`, and goes on at the next call. That gives the result once there
 * is one. Node is quick enough to do it all at once.
 */
export function inSlices<T>(work: () => T, _steps: number): () => { readonly result: T } | undefined {
  return () => ({ result: work() });
}

/** Marks a point at which work `inSlices` may stop. It must not be reached from a lazy field. */
export function spend(_steps: number): void {}
