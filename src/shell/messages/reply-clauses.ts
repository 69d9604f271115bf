// Finds the verb of one clause, wherever it stands and whichever of its words is used.
import type { Kinds } from "../../engine/game";
import { isCapitalised, isOtherScript } from "../../lib/letter-case";
import { emptyRecord, fromCodePoint, isAscii, unitsOf } from "../../lib/native";
import { digitOf, replaced, wordsIn } from "../../lib/text";
import {
  ASIDES,
  AUXILIARIES,
  CLOSERS,
  COURTESIES,
  DOUBTING,
  GREETINGS,
  HEDGES,
  INTENTS,
  NODDING,
  OPENERS,
  skipped,
  WEAK_HEDGES,
} from "./english";
import { listHas, LITTLE, tokensOf, wordKey } from "./phrases";
import { firstWordOf } from "./reply-lines";
import { COMMON_VERBS, type Phrase, type Verb } from "./verbs";

const ARROWS = ["-->", "->", "=>", "→", "➡", "⇒"];
const POLITE = ["please", "pls", "plz"];
/** Their text is kept as it was typed, to the end of the line. */
export const TEXTUAL = wordsIn("rename name seat guest upgrade design callsign absent back");

export interface ReplyStep extends Phrase {
  readonly text: string;
  readonly said: string;
  /** Its first word and its other words just as they were typed, which may be an option's label. */
  readonly typed: Phrase;
  /** It ends with "anyway". */
  readonly insists: boolean;
  /** It does not start with the verb. */
  readonly loose: boolean;
}

function isSymbol(unit: number): boolean {
  return (
    (unit >= 0x2190 && unit < 0x2c00) ||
    (unit >= 0xd800 && unit < 0xe000) ||
    unit === 0xfe0f ||
    unit === 0x200d ||
    unit === 0x203c
  );
}

export class Lexicon<K extends Kinds> {
  private readonly declared = emptyRecord<Verb<K>>();

  /** `isGameWord` is dear, and seldom needed. */
  constructor(
    readonly verbs: readonly Verb<K>[],
    private readonly others: string,
    readonly isGameWord: (this: void, token: string) => boolean,
  ) {
    for (const verb of verbs) for (const word of verb.words.split(" ")) this.declared[word] ??= verb;
  }

  verbFor(word: string): Verb<K> | undefined {
    return this.declared[word];
  }

  nameOf(word: string): string {
    return this.declared[word]?.words.split(" ")[0] ?? word;
  }

  knows(word: string): boolean {
    return this.declared[word] !== undefined || listHas(this.others, word) || listHas(COMMON_VERBS, word);
  }

  all(): string[] {
    return [...this.verbs.map(({ words }) => words.split(" ")[0]), ...wordsIn(`${this.others} ${COMMON_VERBS}`)];
  }

  /** "Moves", "moving" and "skipping" give their verb. */
  private stemOf(key: string): string | undefined {
    const bare = key.slice(0, -3);
    const stems = key.endsWith("ing")
      ? [bare, `${bare}e`, bare.slice(0, -1)]
      : key.endsWith("s")
        ? [key.slice(0, -1), key.slice(0, -2)]
        : [];
    return [key, ...stems].find((stem) => this.knows(stem) && (stem === key || stem.length > 1));
  }

  /** Without mentions, emoji and "please". An emoji that doubts becomes a word, which no step has room for. */
  plain(typed: readonly string[]): string[] {
    const noted = typed.findIndex((word) => wordKey(word) === "note");
    let text = (noted < 0 ? typed : typed.slice(0, noted)).join(" ");
    for (const arrow of [...ARROWS, " > "]) text = replaced(text, arrow, " to ");
    const words = wordsIn(text).flatMap((word) => {
      const coded =
        (word.startsWith(":") || word.startsWith("<:") || word.startsWith("<a:")) && word.split(":").length > 2;
      if (DOUBTING.some((sign) => (coded || !isAscii(sign)) && word.includes(sign))) return ["(maybe)"];
      const mention =
        word.startsWith("<@") ||
        (word.startsWith("@") && (listHas("gm game", wordKey(word)) || !this.isGameWord(wordKey(word))));
      if (coded || mention || POLITE.includes(wordKey(word)))
        return word.endsWith(",") ? [","] : wordKey(word) === "game" ? ["game"] : [];
      const kept = isAscii(word)
        ? word
        : unitsOf(word)
            .map((unit) => (isSymbol(unit) ? "" : fromCodePoint(unit)))
            .join("");
      return kept === "" ? [] : [kept];
    });
    const keys = words.map((word) => wordKey(word));
    const isEnd = (at: number): boolean =>
      at === keys.length ||
      (keys[at] === "" ? isEnd(at + 1) : skipped(keys, at, CLOSERS) > at && isEnd(skipped(keys, at, CLOSERS)));
    const end = noted < 0 ? keys.findIndex((_key, at) => at > 0 && isEnd(at)) : -1;
    const start = Math.max(
      0,
      keys.findIndex((key) => key !== ""),
    );
    return [...words.slice(start, end < 0 ? words.length : end), ...(noted < 0 ? [] : typed.slice(noted))];
  }

  /** Whether a word would give away an order, or doubt one, so that it is nobody's name. */
  isOrderly(word: string): boolean {
    const key = wordKey(word);
    return [...HEDGES, ...WEAK_HEDGES, "to"].includes(key) || this.stemOf(key) !== undefined;
  }

  /** A person's name has capitals, and is no word of the game. In another script, nothing tells it from "Stop". */
  isName(words: readonly string[], hasty = false): boolean {
    const tokens = tokensOf(words.join(" "));
    const shaped = words.every((word) => hasty || isCapitalised(word) || word === "GM");
    return (
      words.length <= 3 &&
      shaped &&
      !unitsOf(words.join("")).some((unit) => isOtherScript(unit)) &&
      !words.some((word) => this.isOrderly(word)) &&
      tokens.length > 0 &&
      digitOf(tokens[0].substring(0, 1)) === undefined &&
      !this.isGameWord(wordKey(words[words.length - 1]))
    );
  }

  /** What kind of clause without an order this is: "" for a courtesy, or one of ASIDES. `alone` is a whole line. */
  asideIn(typed: readonly string[], alone: boolean): string | undefined {
    if (typed.length > 12) return undefined;
    const words = this.plain(typed).filter((word) => wordKey(word) !== "");
    const keys = words.map((word) => wordKey(word));
    if (keys.length === 0) return NODDING.some((sign) => typed.join("").includes(sign)) ? "ok" : "";
    const start = skipped(keys, 0, `${OPENERS} | ${ASIDES.ok}`);
    const aside = ["ok", "yes", "no", "idle"].find((kind) =>
      [0, start].some((from) => from < keys.length && skipped(keys, from, ASIDES[kind]) === keys.length),
    );
    const end = skipped(keys, 0, COURTESIES);
    const greeted = end > 0 && skipped(keys, 0, GREETINGS) === end;
    // "Hi mon" is typed in haste.
    const named =
      greeted && this.isName(words.slice(end), alone && keys.length === 2 && listHas("hi hello hey thanks", keys[0]));
    return aside ?? (end === keys.length || named ? "" : undefined);
  }

  /** Its verb is "" if it has none. `reporting` is the verb that facts belong to at present, if any. */
  stepOf(typed: readonly string[], reporting: string | undefined): ReplyStep {
    const text = typed.join(" ");
    const [first, rest] = firstWordOf(text);
    const plain = this.plain(typed);
    const insists = wordKey(plain[plain.length - 1] ?? "") === "anyway";
    const words = insists ? plain.slice(0, -1) : plain;
    const keys = words.map((word) => wordKey(word));
    const asTyped = { verb: first, words: wordsIn(rest).slice(0, insists ? -1 : undefined) };
    const step = (said: string, own: readonly string[], loose = true): ReplyStep => ({
      text,
      verb: this.nameOf(said),
      said,
      words: own,
      typed: asTyped,
      insists,
      loose,
    });
    const facts = reporting === undefined ? "" : this.verbFor("report")?.facts;
    const opened = skipped(keys, 0, `${OPENERS} | yes/yeah/yep`);
    const start = skipped(keys, opened, `${OPENERS} | ${INTENTS}`);
    if (start === 0 && this.knows(first) && !listHas(facts, first))
      return step(first, TEXTUAL.includes(first) ? asTyped.words : wordsIn(firstWordOf(words.join(" "))[1]), false);
    const lead = listHas(facts, keys[start] ?? "") ? undefined : this.stemOf(keys[start] ?? "");
    // "Neutrals won" is no form of the verb "neutral".
    if (lead !== undefined && (lead === keys[start] || this.verbFor(lead) || facts === ""))
      return step(lead, words.slice(start + 1));
    if (keys.some((key) => listHas(facts, key))) return step(reporting ?? "", words.slice(opened));
    const setting = listHas("set change", keys[start] ?? "");
    for (let at = start + 1; at < keys.length; at++) {
      const place = skipped(keys, at, AUXILIARIES);
      const said = this.stemOf(keys[place] ?? "");
      // After "on" or "the", it is part of a name.
      if (said !== undefined && (setting || (this.verbFor(said) && !LITTLE.includes(keys[at - 1])))) {
        const [subject, mark] = [words.slice(setting ? start + 1 : start, at), this.verbFor(said)?.subject];
        const after = words.slice(place + 1);
        return step(said, mark === undefined ? [...subject, ...after] : [...after, mark, ...subject]);
      }
    }
    const implied = this.verbs.find((verb) => keys.slice(start + 1).some((key) => listHas(verb.implied, key)));
    return step(implied?.words.split(" ")[0] ?? "", words.slice(start));
  }
}
