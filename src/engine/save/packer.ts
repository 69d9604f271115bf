// Plain data as a row of numbers over a dictionary: a tenth of the size of JSON, and far quicker to read in Lua.
import type { Part, Sealed } from "../../lib/checksum";
import { emptyRecord, hasItems, joined, keysOf, newLookup } from "../../lib/native";
import { Dictionary, type Word } from "./dictionary";
import { numberPart, numbersIn } from "./sealed-lines";

/**
 * A number is four times its content, and one of these. The content is an entry of the dictionary, a whole number,
 * the length of the array whose items follow, or the entry that lists the keys of the record whose values follow.
 */
const [ENTRY, WHOLE, ARRAY, RECORD] = [0, 1, 2, 3];
/** The memo turns over after this many characters. What is still in use moves on to the new one. */
const MEMO_SIZE = 400000;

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
    const shape = this.shapes[name] ?? this.one(this.dictionary.entryOfPacked(this.spell(keys, 0, false).text), RECORD);
    // A line break in a key could make two lists of keys look alike.
    if (!this.shapes[name] && !keys.some((key) => key.includes("\n"))) this.shapes[name] = shape;
    return shape;
  }

  private spell(value: object, loose: number, shared: boolean): Part {
    const keys = hasItems(value) ? undefined : keysOf(value);
    const size = (keys ?? (value as unknown[])).length;
    const head = keys && size > 0 ? this.shape(keys) : this.one(size, ARRAY);
    const { memo, words, recurring } = this;
    const texts = [head.text];
    let { sum, shift } = head;
    for (let at = 0; at < size; at++) {
      const item = keys ? (value as Record<string, unknown>)[keys[at]] : (value as unknown[])[at];
      const part =
        (item === undefined ? undefined : (memo.get(item as object) ?? words.get(item as Word))) ??
        this.part(item, loose - 1, keys ? recurring[keys[at]] === true : false, shared && !keys);
      texts[at + 1] = part.text;
      // As `appended`, spelt out since this loop is most of a save.
      sum = (sum * part.shift + part.sum) % 67108859;
      shift = (shift * part.shift) % 67108859;
    }
    return { text: joined(texts, ""), sum, shift };
  }

  private part(value: unknown, loose: number, sharesItems: boolean, shared: boolean): Part {
    if (typeof value !== "object") return this.word(value);
    const object = value as object;
    let packed = this.oldMemo.get(object);
    if (!packed) {
      packed = this.spell(object, loose, sharesItems);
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
    return this.part(value, loose, false, false);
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

  private read(numbers: readonly number[]): unknown {
    const { entries } = this;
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
        for (let key = 0; key < size; key++) record[keys[key]] = next();
        return record;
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
