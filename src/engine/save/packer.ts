// Plain data as a row of numbers over a dictionary: a tenth of the size of JSON, and far quicker to read in Lua.
import { inRow, type Part, type Sealed } from "../../lib/checksum";
import { emptyRecord, firstDifference, hasItems, joined, keysOf, newLookup, withLazy } from "../../lib/native";
import { Dictionary, type Word } from "./dictionary";
import { numberPart, numbersIn } from "./sealed-lines";

/**
 * A number is four times its content, and one of these. The content is an entry of the dictionary, a whole number,
 * the length of the array whose items follow, or the entry that lists the keys of the record whose values follow.
 */
const [ENTRY, WHOLE, ARRAY, RECORD] = [0, 1, 2, 3];
/** The memo turns over after this many characters. What is still in use moves on to the new one. */
const MEMO_SIZE = 400000;
/** A longer array is packed in stretches of this many items, since a move changes few of them. */
const STRETCH = 12;
const NO_HEAD: Part = { text: "", sum: 0, shift: 1 };

/** Where the array at `from` ends, if it holds several entries of the dictionary and nothing else. */
function endOfEntries(numbers: readonly number[], from: number): number | undefined {
  const end = from + 1 + (numbers[from] - ARRAY) / 4;
  if (numbers[from] % 4 !== ARRAY || end < from + 3) return undefined;
  for (let at = from + 1; at < end; at++) if (numbers[at] % 4 !== ENTRY) return undefined;
  return end;
}

export class Packer {
  /** By their number. */
  private readonly entries = newLookup<number, unknown>();
  private readonly words = newLookup<Word, Part>();
  private readonly shapes = emptyRecord<Part>();
  private readonly recurring = emptyRecord<boolean>();
  /** Values are never changed in place, so one that was packed before is known by its identity. */
  private memo = newLookup<object, Part>();
  private oldMemo = newLookup<object, Part>();
  private memoSize = 0;
  /** The long array that was last packed under each key, and its stretches. */
  private readonly longArrays = emptyRecord<{ items: readonly unknown[]; parts: readonly Part[] }>();

  /** The items of arrays under `recurring` keys go into the dictionary, so that equal ones are stored once. */
  constructor(
    recurring: readonly string[],
    readonly dictionary = new Dictionary(),
  ) {
    for (const key of recurring) this.recurring[key] = true;
  }

  private one(content: number, kind: number): Part {
    return numberPart(content * 4 + kind);
  }

  private word(value: unknown): Part {
    const whole = typeof value === "number" && value >= 0 && value < 1e13 && value === Math.floor(value);
    if (value === undefined) throw "only plain data can be saved, and an array has a gap";
    // The dictionary throws on what is not plain data.
    const packed = whole ? this.one(value, WHOLE) : this.one(this.dictionary.entryOfWord(value as Word), ENTRY);
    if (!whole || value < 10000) this.words.set(value as Word, packed);
    return packed;
  }

  private shape(keys: string[]): Part {
    const name = `${keys.length}\n${joined(keys, "\n")}`;
    const shape =
      this.shapes[name] ?? this.one(this.dictionary.entryOfPacked(this.array(keys, 0, undefined).text), RECORD);
    // A line break in a key could make two lists of keys look alike.
    if (!this.shapes[name] && !keys.some((key) => key.includes("\n"))) this.shapes[name] = shape;
    return shape;
  }

  /** The head, and behind it the values of `keys`, or without them the items from `from` to `to`. */
  private row(
    head: Part,
    value: object,
    keys: string[] | undefined,
    from: number,
    to: number,
    loose: number,
    shared: boolean,
  ): Part {
    const { memo, words } = this;
    let { text, sum, shift } = head;
    for (let at = from; at < to; at++) {
      const key = keys?.[at];
      const item = key === undefined ? (value as unknown[])[at] : (value as Record<string, unknown>)[key];
      const part =
        (item === undefined ? undefined : (memo.get(item as object) ?? words.get(item as Word))) ??
        this.part(item, loose - 1, key, shared);
      text += part.text;
      // As `appended`, spelt out since this loop is most of a save.
      sum = (sum * part.shift + part.sum) % 67108859;
      shift = (shift * part.shift) % 67108859;
    }
    return { text, sum, shift };
  }

  /** `key` is the one that it stands under in a record. */
  private array(items: readonly unknown[], loose: number, key: string | undefined): Part {
    const size = items.length;
    const [head, shared] = [this.one(size, ARRAY), key !== undefined && this.recurring[key] === true];
    if (size <= STRETCH || loose > 1 || key === undefined)
      return this.row(head, items, undefined, 0, size, loose, shared);
    const old = this.longArrays[key];
    const [parts, oldSize] = [[head], old?.items.length ?? 0];
    for (let from = 0, place = 1; from < size; from += STRETCH, place++) {
      const to = Math.min(from + STRETCH, size);
      const isSame =
        old && Math.min(from + STRETCH, oldSize) === to && firstDifference(old.items, items, from, to) === to;
      parts[place] = isSame ? old.parts[place] : this.row(NO_HEAD, items, undefined, from, to, loose, shared);
    }
    this.longArrays[key] = { items, parts };
    return inRow(parts);
  }

  private record(value: object, loose: number): Part {
    const keys = keysOf(value);
    const size = keys.length;
    return size === 0 ? this.one(0, ARRAY) : this.row(this.shape(keys), value, keys, 0, size, loose, false);
  }

  private part(value: unknown, loose: number, key: string | undefined, shared: boolean): Part {
    if (typeof value !== "object") return this.word(value);
    const object = value as object;
    let packed = this.oldMemo.get(object);
    if (!packed) {
      packed = hasItems(object) ? this.array(object, loose, key) : this.record(object, loose);
      if (shared) packed = this.one(this.dictionary.entryOfPacked(packed.text), ENTRY);
    }
    if (loose <= 0) {
      this.memo.set(object, packed);
      this.memoSize += packed.text.length + 40;
    }
    return packed;
  }

  /** The top `loose` levels of the value may be changed in place, and so are packed afresh each time. */
  pack(value: unknown, loose: number): Sealed {
    if (this.memoSize > MEMO_SIZE) [this.oldMemo, this.memo, this.memoSize] = [this.memo, newLookup(), 0];
    return this.memo.get(value as object) ?? this.part(value, loose, undefined, false);
  }

  private entry(number: number): unknown {
    const { dictionary } = this;
    const entry = (number - (number % 4)) / 4;
    const word = dictionary.at(entry);
    const value = dictionary.isPacked(entry) ? this.read(numbersIn(word as string).numbers) : word;
    this.entries.set(number, value);
    if (number % 4 === ENTRY && value !== word) this.memo.set(value as object, this.one(entry, ENTRY));
    return value;
  }

  /** A list's units are most of a campaign, and few are looked at in a sitting. */
  private leftPacked(record: object, key: string, numbers: readonly number[]): object {
    return withLazy(record, key, () => this.read(numbers));
  }

  private read(numbers: readonly number[]): unknown {
    const { entries, recurring } = this;
    let at = 0;
    const next = (): unknown => {
      const number = numbers[at];
      at++;
      const kind = number % 4;
      if (kind === ENTRY) return entries.get(number) ?? this.entry(number);
      if (kind === WHOLE) return (number - WHOLE) / 4;
      if (kind === RECORD) {
        const keys = (entries.get(number) ?? this.entry(number)) as string[];
        const record = emptyRecord<unknown>();
        const size = keys.length;
        let packed: [key: string, numbers: readonly number[]] | undefined;
        for (let place = 0; place < size; place++) {
          const key = keys[place];
          const end = recurring[key] && !packed && size > 1 ? endOfEntries(numbers, at) : undefined;
          if (end === undefined) record[key] = next();
          else [packed, at] = [[key, numbers.slice(at, end)], end];
        }
        return packed ? this.leftPacked(record, packed[0], packed[1]) : record;
      }
      if (kind !== ARRAY) throw "it ends in the middle of a value";
      const items: unknown[] = [];
      const size = (number - ARRAY) / 4;
      for (let item = 0; item < size; item++) items[item] = next();
      return items;
    };
    return next();
  }

  /** Throws when the text is not what was packed. An empty record comes back as an empty array. */
  unpack({ text, sum }: Sealed): unknown {
    const found = numbersIn(text);
    if (found.sum !== sum) throw "it does not match its checksum";
    return this.read(found.numbers);
  }
}
