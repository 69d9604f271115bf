// The Lua twin of native.ts, which documents each function.

const sub = string.sub;
const byte = string.byte;
/** Lua 5.2 holds text as UTF-8 bytes, MoonSharp as UTF-16 units. */
const BYTES = "é".length === 2;

export function cut(text: string, from: number, to: number): string {
  return sub(text, from + 1, to);
}

export function charAt(text: string, index: number): string {
  return sub(text, index + 1, index + 1);
}

/** MoonSharp gives wrong codes above 255, so the second halves of pairs are known by sight. */
let trailing: Record<string, boolean | undefined> | undefined;

export function continuesCharacter(text: string, index: number): boolean {
  if (!trailing) {
    trailing = {};
    const [from, to] = BYTES ? [0x80, 0xc0] : [0xdc00, 0xe000];
    for (let code = from; code < to; code++) trailing[string.char(code)] = true;
  }
  return trailing[charAt(text, index)] === true;
}

export function hasItems(value: object): value is unknown[] {
  return (value as unknown[])[0] !== undefined;
}

export function keysOf(record: object): string[] {
  const keys: string[] = [];
  let count = 0;
  for (const [key] of pairs(record as Record<string, unknown>)) keys[count++] = key;
  return keys;
}

export function emptyRecord<T>(): Record<string, T | undefined> {
  return {};
}

export function joined(parts: string[], separator: string): string {
  return table.concat(parts, separator);
}

export function mayNeedEscapes(text: string): boolean {
  return string.find(text, '[%c"\\]')[0] !== undefined;
}

export function fromCodePoint(code: number): string {
  if (code < 0x80) return string.char(code);
  if (!BYTES) {
    if (code < 0x10000) return string.char(code);
    return string.char(0xd800 + Math.floor((code - 0x10000) / 0x400), 0xdc00 + (code % 0x400));
  }
  const tail = (unit: number): number => 0x80 + (Math.floor(code / unit) % 0x40);
  if (code < 0x800) return string.char(0xc0 + Math.floor(code / 0x40), tail(1));
  if (code < 0x10000) return string.char(0xe0 + Math.floor(code / 0x1000), tail(0x40), tail(1));
  return string.char(0xf0 + Math.floor(code / 0x40000), tail(0x1000), tail(0x40), tail(1));
}

export function clocks(): [number, number] {
  // MoonSharp 2.0 can give nil for the first reading.
  return [Math.floor(os.time()), Math.floor(((os.clock() as number | undefined) ?? 0) * 1e7)];
}

export function codesOf(text: string, from: number, to: number): number[] {
  return byte(text, from + 1, to);
}

export function digitSum(text: string, before: number, base: number, prime: number): number {
  const whole = text.length - (text.length % 12);
  let sum = before;
  // A call costs as much as a dozen additions. Two digits at a time are still exact.
  for (const at of $range(1, whole, 12)) {
    const [a, b, c, d, e, f, g, h, i, j, k, l] = byte(text, at, at + 11);
    sum = ((((((sum * base + a) * base + b) % prime) * base + c) * base + d) % prime) * base + e;
    sum = (((((sum * base + f) % prime) * base + g) * base + h) % prime) * base + i;
    sum = ((((sum * base + j) % prime) * base + k) * base + l) % prime;
  }
  for (const at of $range(whole + 1, text.length)) sum = (sum * base + byte(text, at)) % prime;
  return sum;
}

export function seeker(signs: string): (text: string, from: number) => number {
  // A run of the other signs is matched several times faster than a sign is searched for.
  const run = `^[^${signs}]*`;
  return (text, from) => {
    const [, end] = string.find(text, run, from + 1);
    return end ?? text.length;
  };
}

export function madeOf(signs: string): (text: string) => boolean {
  const run = `^[${signs}]*`;
  return (text) => {
    for (const at of $range(1, text.length, 200)) {
      const chunk = sub(text, at, at + 199);
      const [, end] = string.find(chunk, run);
      // MoonSharp's patterns and codes are both wrong above 255, and such a character does not survive the round trip.
      if (end !== chunk.length || string.char(...byte(chunk, 1, 200)) !== chunk) return false;
    }
    return true;
  };
}

const HIGH_CODES = `${string.char(128)}-${string.char(255)}`;

export const isAscii = madeOf(`^${HIGH_CODES}`);

/** A Turkish host lowers "I" to a letter without a dot. */
const DOTLESS = string.lower("I") !== "i";

export function lettersAndDigits(text: string): string {
  const [kept] = string.gsub(text, "%W", "");
  return string.lower(DOTLESS ? kept.replaceAll("I", "i") : kept);
}

/** MoonSharp's characters are known by sight. They are learnt 256 at a time, the commonest blocks first. */
const unitOfChar: Record<string, number | undefined> = {};
const COMMON_BLOCKS = [0x00, 0x20, 0x01, 0x04, 0x03, 0xd8, 0xdc, 0xdd, 0xde, 0xdf, 0x21, 0x26, 0x27, 0xfe];
let blocksLearnt = 0;

function unitOf(char: string): number {
  while (unitOfChar[char] === undefined && blocksLearnt < COMMON_BLOCKS.length + 256) {
    const block = COMMON_BLOCKS[blocksLearnt] ?? blocksLearnt - COMMON_BLOCKS.length;
    for (const unit of $range(block * 256, block * 256 + 255)) unitOfChar[string.char(unit)] = unit;
    blocksLearnt++;
  }
  return unitOfChar[char] ?? 0xfffd;
}

export function unitsOf(text: string): number[] {
  const units: number[] = [];
  let count = 0;
  for (let at = 1; at <= text.length; at++) {
    let code = BYTES ? byte(text, at) : unitOf(sub(text, at, at));
    if (BYTES && code >= 0xc0) {
      const tail = code < 0xe0 ? 1 : code < 0xf0 ? 2 : 3;
      code %= 2 ** (6 - tail);
      for (const next of $range(at + 1, Math.min(at + tail, text.length))) code = code * 64 + (byte(text, next) % 64);
      at += tail;
    }
    if (code >= 0x10000) units[count++] = 0xd800 + Math.floor((code - 0x10000) / 0x400);
    units[count++] = code >= 0x10000 ? 0xdc00 + (code % 0x400) : code;
  }
  return units;
}

export type Lookup<K extends NonNullable<unknown>, V> = LuaMap<K, V>;

export function newLookup<K extends NonNullable<unknown>, V>(): Lookup<K, V> {
  return new LuaMap<K, V>();
}

/** Without `__pairs` a spread would miss a field that has not been read. */
const CAN_BE_LAZY = keysOf(setmetatable({}, { __pairs: () => $multi(next, { seen: true }) } as object)).length > 0;

interface Lazy {
  readonly key: string;
  readonly compute: (this: void) => unknown;
}

function fill(record: Record<string, unknown>): void {
  const { key, compute } = getmetatable(record) as unknown as Lazy;
  const value = compute();
  setmetatable(record, undefined)[key] = value;
}

function readLazy(record: Record<string, unknown>, wanted: string): unknown {
  if (wanted !== (getmetatable(record) as unknown as Lazy).key) return undefined;
  fill(record);
  return record[wanted];
}

function pairsOfLazy(record: Record<string, unknown>): LuaMultiReturn<[unknown, object]> {
  fill(record);
  return $multi(next, record);
}

export function withLazy<T extends object, Key extends string, V>(
  record: T,
  key: Key,
  compute: (this: void) => V,
): T & { readonly [K in Key]: V } {
  setmetatable(record, { key, compute, __index: readLazy, __pairs: pairsOfLazy } as object);
  if (!CAN_BE_LAZY) fill(record as Record<string, unknown>);
  return record as T & Record<Key, V>;
}

export function sameFields(one: object, other: object): boolean {
  const [a, b] = [one as Record<string, unknown>, other as Record<string, unknown>];
  for (const [key, value] of pairs(a)) if (b[key] !== value) return false;
  for (const [key] of pairs(b)) if (a[key] === undefined) return false;
  return true;
}

export function takeChanges<T>(
  known: Record<string, T | undefined>,
  wanted: Readonly<Record<string, T>>,
): Record<string, T> | undefined {
  let changes: Record<string, T> | undefined;
  for (const [key, value] of pairs(wanted)) {
    if (known[key] !== value) {
      changes ??= {};
      changes[key] = value;
      known[key] = value;
    }
  }
  return changes;
}

export function differingKeys(one: object, other: object): string[] {
  const [a, b] = [one as Record<string, unknown>, other as Record<string, unknown>];
  const keys: string[] = [];
  let count = 0;
  for (const [key] of pairs(a)) if (b[key] === undefined) keys[count++] = key;
  for (const [key, value] of pairs(b)) if (a[key] !== value) keys[count++] = key;
  return keys;
}

export function isEmpty(value: object): boolean {
  return next(value)[0] === undefined;
}

export function firstDifference(
  one: readonly unknown[],
  other: readonly unknown[],
  from: number,
  size: number,
): number {
  for (const at of $range(from + 1, size)) if (one[at - 1] !== other[at - 1]) return at - 1;
  return size;
}

/** The steps that are left of the slice that is running. */
let stepsLeft: number | undefined;

export function inSlices<T>(work: (this: void) => T, steps: number): () => { readonly result: T } | undefined {
  const thread = coroutine.create(() => ({ result: work() }));
  return () => {
    stepsLeft = steps;
    const [isSound, outcome] = coroutine.resume(thread);
    stepsLeft = undefined;
    if (!isSound) throw `${outcome as string}`;
    return coroutine.status(thread) === "dead" ? (outcome as { result: T }) : undefined;
  };
}

export function spend(steps: number): void {
  if (stepsLeft === undefined) return;
  stepsLeft -= steps;
  if (stepsLeft <= 0) coroutine.yield();
}
