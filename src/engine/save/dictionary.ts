// The words of a save. Each is stored once, and keeps its number for the life of the campaign.
import { appended, textSum, type Sealed } from "../../lib/checksum";
import { writeJson } from "../../lib/json-write";
import { charAt, cut, emptyRecord, fromCodePoint, joined, newLookup, type Lookup } from "../../lib/native";
import { jsonLine, numberPart, numbersIn, sealedLine } from "./sealed-lines";

export type Word = string | number | boolean;

/** Plain text and packed values lie end to end in `letters`. Any other word is JSON in `others`. */
const [PLAIN, PACKED, OTHER] = [0, 1, 2];

/** These take one position on every runtime, and need no escape. */
const PLAIN_SIGNS = emptyRecord<boolean>();
for (let code = 32; code < 127; code++) PLAIN_SIGNS[fromCodePoint(code)] = code !== 34 && code !== 92;

function isPlain(text: string): boolean {
  for (let at = 0; at < text.length; at++) if (!PLAIN_SIGNS[charAt(text, at)]) return false;
  return true;
}

export const WORDS_DAMAGED = "its words do not match their checksum";
const NOTHING: Sealed = { text: "", sum: 0 };

export class Dictionary {
  /** For each entry, three times its length and its kind. */
  private readonly heads: number[];
  /** Where each entry starts in `letters`, or its place in `others`. */
  private readonly starts: number[] = [];
  private count: number;
  private otherCount = 0;
  private othersLine: string | undefined;
  private written: string | undefined;
  private index: { words: Lookup<Word, number>; packed: Lookup<string, number> } | undefined;

  /** Throws when the parts do not belong together. The checksum of the letters is left to `inspection`. */
  constructor(
    private sizes = NOTHING,
    public letters = NOTHING,
    private readonly others: Word[] = [],
  ) {
    const { numbers, count, sum } = numbersIn(sizes.text);
    const starts = this.starts;
    let [start, other] = [0, 0];
    for (let entry = 0; entry < count; entry++) {
      const head = numbers[entry];
      if (head === OTHER) starts[entry] = other++;
      else {
        starts[entry] = start;
        start += (head - (head % 3)) / 3;
      }
    }
    const whole = sum === sizes.sum && start === letters.text.length && other === others.length;
    if (!whole) throw `${WORDS_DAMAGED}`;
    [this.heads, this.count, this.otherCount] = [numbers, count, other];
  }

  isPacked(entry: number): boolean {
    return this.heads[entry] % 3 === PACKED;
  }

  at(entry: number): Word {
    const [head, start] = [this.heads[entry], this.starts[entry]];
    if (entry >= this.count) throw "it uses a word that it lacks";
    return head === OTHER ? this.others[start] : cut(this.letters.text, start, start + (head - (head % 3)) / 3);
  }

  /** Only a writer needs it, so a load does not wait for it. */
  private indexed(): NonNullable<Dictionary["index"]> {
    if (this.index) return this.index;
    const [words, packed] = [newLookup<Word, number>(), newLookup<string, number>()];
    for (let entry = 0; entry < this.count; entry++) {
      if (this.isPacked(entry)) packed.set(this.at(entry) as string, entry);
      else words.set(this.at(entry), entry);
    }
    this.index = { words, packed };
    return this.index;
  }

  private add(kind: number, text: string): number {
    const { sizes, letters } = this;
    const head = text.length * 3 + kind;
    this.written = undefined;
    this.heads[this.count] = head;
    this.starts[this.count] = kind === OTHER ? this.otherCount++ : letters.text.length;
    this.sizes = appended(sizes, numberPart(head));
    this.letters = { text: letters.text + text, sum: textSum(text, letters.sum) };
    return this.count++;
  }

  entryOfWord(word: Word): number {
    const { words } = this.indexed();
    let entry = words.get(word);
    if (entry !== undefined) return entry;
    if (typeof word === "string" && isPlain(word)) entry = this.add(PLAIN, word);
    else {
      // A word that cannot be written throws here, before it is entered.
      writeJson(word);
      this.othersLine = undefined;
      this.others[this.otherCount] = word;
      entry = this.add(OTHER, "");
    }
    words.set(word, entry);
    return entry;
  }

  entryOfPacked(text: string): number {
    const { packed } = this.indexed();
    const entry = packed.get(text) ?? this.add(PACKED, text);
    packed.set(text, entry);
    return entry;
  }

  /** Its three lines of a save. */
  lines(): string {
    this.othersLine ??= jsonLine(this.others);
    this.written ??= joined([sealedLine(this.sizes), sealedLine(this.letters), this.othersLine], "");
    return this.written;
  }
}
