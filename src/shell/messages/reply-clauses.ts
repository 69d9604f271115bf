// Finds the verb of one clause, wherever it stands and whichever of its words is used.
import type { Kinds } from "../../engine/game";
import { folded, isCapitalised, isOtherScript } from "../../lib/letter-case";
import { emptyRecord, unitsOf } from "../../lib/native";
import { digitOf, wholeNumber, wordsIn } from "../../lib/text";
import {
  AGREEING,
  ASIDES,
  AUXILIARIES,
  behind,
  COURTESIES,
  DOING,
  FILLER,
  GREETINGS,
  HEDGES,
  INTENTS,
  NODDING,
  OPENERS,
  skipped,
  SMALL_TALK,
  WEAK_HEDGES,
} from "./english";
import { listHas, LITTLE, stemsOf, tokensOf, wordKey } from "./phrases";
import { plainWords } from "./plain-words";
import { firstWordOf } from "./reply-lines";
import { COMMON_VERBS, type Phrase, type Verb } from "./verbs";

/** Their text is kept as it was typed, to the end of the line. */
export const TEXTUAL = wordsIn("rename name seat guest upgrade design callsign discord back");

export interface ReplyStep extends Phrase {
  readonly text: string;
  /** The word that was used for the verb, or "" for none. */
  readonly said: string;
  /** Its first word and its other words just as they were typed, which may be an option's label. */
  readonly typed: Phrase;
  /** It ends with "anyway". */
  readonly insists: boolean;
  /** It does not start with the verb. */
  readonly loose: boolean;
}

/** A step that needs no finding of its verb. */
export function plainStep({ verb, words }: Phrase, given?: string): ReplyStep {
  const text = given ?? [verb, ...words].join(" ");
  return { text, verb, said: verb, words, typed: { verb, words }, insists: false, loose: false };
}

function isFact(facts: string | undefined, key: string): boolean {
  return facts !== undefined && stemsOf(key).some((stem) => listHas(facts, stem));
}

/** The place behind a run of these phrases and of `glue`, in any order, if it has one of the phrases. */
function behindRun(keys: readonly string[], from: number, phrases: string, glue: string): number {
  const end = skipped(keys, from, `${phrases} | ${glue}`);
  return keys.some((_key, at) => at >= from && at < end && behind(keys, at, phrases) > at) ? end : from;
}

export class Lexicon<K extends Kinds> {
  private readonly declared = emptyRecord<Verb<K>>();

  /** `isGameWord` is dear, and seldom needed. */
  constructor(
    readonly verbs: readonly Verb<K>[],
    private readonly others: string,
    /** The keys of the writer's own name. */
    readonly writer: string,
    /** Those of all who play. */
    private readonly players: string,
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

  private stemOf(key: string): string | undefined {
    return stemsOf(key).find((stem) => this.knows(stem));
  }

  plain(typed: readonly string[]): string[] {
    return plainWords(typed, (token) => this.isGameWord(token));
  }

  /** Whether a word would give away an order, or doubt one, so that it is nobody's name. */
  isOrderly(word: string): boolean {
    const key = wordKey(word);
    const tells = this.verbs.some(({ facts }) => isFact(facts, key));
    return tells || [...HEDGES, ...WEAK_HEDGES, "to"].includes(key) || this.stemOf(key) !== undefined;
  }

  /** A person's name has capitals, and is no word of the game. In another script, nothing tells it from "Stop". */
  isName(words: readonly string[], hasty = false): boolean {
    const [tokens, last] = [tokensOf(words.join(" ")), wordKey(words[words.length - 1] ?? "")];
    const shaped = words.every((word) => hasty || isCapitalised(word) || word === "GM");
    return (
      words.length <= 3 &&
      shaped &&
      !unitsOf(words.join("")).some((unit) => isOtherScript(unit)) &&
      !words.some((word) => this.isOrderly(word)) &&
      tokens.length > 0 &&
      digitOf(tokens[0].substring(0, 1)) === undefined &&
      (listHas(this.players, last) || !this.isGameWord(last))
    );
  }

  /** What kind of clause without an order this is: "" for a courtesy, or one of ASIDES. `alone` is a whole line. */
  asideIn(typed: readonly string[], alone: boolean): string | undefined {
    if (typed.length > 12) return undefined;
    const words = this.plain(typed).filter((word) => wordKey(word) !== "");
    const keys = words.map((word) => wordKey(word));
    if (keys.length === 0) return NODDING.some((sign) => typed.join("").includes(sign)) ? "ok" : "";
    const start = skipped(keys, 0, `${OPENERS} | ${ASIDES[0][2]}`);
    // "Is that right" asks.
    const asks = keys.some(
      (key, at) => listHas("is are", key) && (at <= start || listHas("it that", keys[at + 1] ?? "")),
    );
    const aside = ASIDES.find(([kind, , phrases]) =>
      [0, start].some((from) => {
        const handing = kind === "idle" ? ` | over to ${this.players.replaceAll(" ", "/")}` : "";
        const end = kind === "yes" ? behindRun(keys, from, phrases, AGREEING) : skipped(keys, from, phrases + handing);
        // "Over to you Dark" may name whose turn it is.
        const named =
          end === keys.length - 1 && listHas("you turn go", keys[end - 1] ?? "") && !this.isOrderly(words[end]);
        return end > from && !(asks && kind === "yes") && (end === keys.length || named);
      }),
    );
    const talk = behindRun(keys, 0, SMALL_TALK, `${COURTESIES} | ${FILLER}`);
    const end = talk > 0 ? talk : skipped(keys, 0, `${COURTESIES} | ${this.writer}s orders/turn/move/moves/report`);
    const greeted = end > 0 && skipped(keys, 0, GREETINGS) === end;
    // "Hi mon" is typed in haste.
    const hasty = alone && keys.length === 2 && listHas("hi hello hey thanks", keys[0]);
    const named = greeted
      ? this.isName(words.slice(end), hasty)
      : talk > 0 && listHas(this.players, keys.slice(end).join(" "));
    return aside?.[0] ?? (end === keys.length || named ? "" : undefined);
  }

  /** Its verb is "" if it has none. `gathering` are the verbs that facts may belong to at present. */
  stepOf(typed: readonly string[], gathering: readonly string[] = []): ReplyStep {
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
    const gatherer = gathering.find((name) => keys.some((key) => isFact(this.verbFor(name)?.facts, key)));
    const facts = this.verbFor(gatherer ?? "")?.facts;
    const opened = skipped(keys, 0, `${OPENERS} | yes/yeah/yep`);
    const named = behind(keys, opened, this.writer);
    const from = this.stemOf(keys[named] ?? "") === undefined ? opened : named;
    const meaning = skipped(keys, from, `${OPENERS} | ${INTENTS}`);
    const verbAt = (at: number): Verb<K> | undefined => this.verbFor(this.stemOf(keys[at] ?? "") ?? "");
    let start = verbAt(behind(keys, meaning, DOING)) ? behind(keys, meaning, DOING) : meaning;
    // In "send the army to invade Hoth", the second verb is the step's.
    const to = keys.indexOf("to");
    const purpose = to > start + 1 && verbAt(start)?.subject !== undefined && verbAt(to + 1)?.subject !== undefined;
    if (purpose) start++;
    if (
      start === 0 &&
      this.knows(first) &&
      !isFact(facts, first) &&
      (TEXTUAL.includes(first) || firstWordOf(words.join(" "))[0] === first)
    )
      return step(first, TEXTUAL.includes(first) ? asTyped.words : wordsIn(firstWordOf(words.join(" "))[1]), false);
    const lead = isFact(facts, keys[start] ?? "") ? undefined : this.stemOf(keys[start] ?? "");
    // "Neutrals won" is no form of the verb "neutral".
    if (lead !== undefined && (lead === keys[start] || this.verbFor(lead) || gatherer === undefined))
      return step(lead, words.slice(start + 1));
    // "We will win" is no report, but "we will attack" is an order.
    if (gatherer !== undefined) return step(gatherer, words.slice(gatherer === "order" ? start : opened));
    const setting = listHas("set change make", keys[start] ?? "");
    for (let at = start + 1; at < keys.length; at++) {
      const behindAll = skipped(keys, at, `${AUXILIARIES} | going to | ${DOING}${purpose ? " | to" : ""}`);
      // "Is going to Hoth" has no other verb.
      const place = this.stemOf(keys[behindAll] ?? "") === undefined ? skipped(keys, at, AUXILIARIES) : behindAll;
      const said = this.stemOf(keys[place] ?? "");
      // After "on" or "the", it is part of a name.
      if (said !== undefined && (setting || (this.verbFor(said) && ![...LITTLE, "a"].includes(keys[at - 1])))) {
        const [subject, mark] = [words.slice(setting ? start + 1 : start, at), this.verbFor(said)?.subject];
        const after = words.slice(place + 1);
        return step(said, mark === undefined ? [...subject, ...after] : [...after, mark, ...subject]);
      }
    }
    const tokens = tokensOf(words.slice(start).join(" "), folded, []);
    const terse =
      first !== "" &&
      tokens.length > 2 &&
      wholeNumber(tokens[1]) !== undefined &&
      tokens[0] !== "battle" &&
      !LITTLE.includes(tokens[2]);
    const marks = [...keys.filter((key, at) => at > start || !LITTLE.includes(key)), terse ? "#" : ""];
    const implied = this.verbs.find((verb) => marks.some((key) => listHas(verb.implied, key)));
    return { ...step("", words.slice(start)), verb: implied?.words.split(" ")[0] ?? "" };
  }
}
