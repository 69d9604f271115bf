// Reading plain words as picks. Case, spacing, little words and an unambiguous short name are no fault.
import type { Option } from "../../engine/prompt";
import { distinctBy } from "../../lib/collections";
import { folded, SPELLINGS } from "../../lib/letter-case";
import { eachOne } from "../../lib/memo";
import { charAt, cut, emptyRecord, isAscii } from "../../lib/native";
import { accept, refuse, type Refusal, type Result } from "../../lib/result";
import { clipped, digitOf, isLetterOrDigit, listed, lowered, replaced, wholeNumber } from "../../lib/text";
import { HEDGES, NUMBERS, WEAK_HEDGES } from "./english";

const BREAKS = " \t\r\n!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
/** What phones and word processors make of plain signs. */
const MARKS = ["“", "”", "‘", "„", "–", "—", "→", "•", "…", "\u200b", "\ufeff"];
const POLITE = ["please", "thanks", "now", "it", "this", "that"];
export const LITTLE = "to at the on of by for from with my our in into as".split(" ");
const SHORT_FORMS = ["sqn", "sqd", "sqdn", "sqdrn"];

/** A little word that a hyphen joins to another is part of a name, as in "AT-AT". */
function isHyphenated(text: string, from: number, to: number): boolean {
  const before = from > 1 && charAt(text, from - 1) === "-" && isLetterOrDigit(charAt(text, from - 2));
  return before || (charAt(text, to) === "-" && isLetterOrDigit(charAt(text, to + 1)));
}

/** Words and numbers without case or accents: "Light's Squadron#12" gives light, squadron, 12. */
export function tokensOf(words: string, respell = folded, little = LITTLE): string[] {
  let plain = replaced(words, "’", "'");
  for (const mark of isAscii(plain) ? [] : MARKS) plain = replaced(plain, mark, " ");
  const text = `${replaced(respell(plain), "'s ", " ")} `;
  const tokens: string[] = [];
  let [from, count] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const char = charAt(text, at);
    const broken = BREAKS.includes(char);
    if (at > from && (broken || (digitOf(char) === undefined) !== (digitOf(charAt(text, from)) === undefined))) {
      const token = cut(text, from, at);
      if (!little.includes(token) || isHyphenated(text, from, at)) tokens[count++] = token;
      from = at;
    }
    if (broken) from = at + 1;
  }
  return tokens;
}

/** One word without its case and punctuation: "We'll," gives well. */
export function wordKey(word: string): string {
  return tokensOf(word, folded, []).join("");
}

/** Whether a list with spaces between its words holds this one. */
export function listHas(list: string | undefined, word: string): boolean {
  return word !== "" && ` ${list ?? ""} `.includes(` ${word} `);
}

/** The word, and what it may be a form of: "moves", "flies", "moving", "skipping". */
export function stemsOf(key: string): string[] {
  const bare = key.slice(0, -3);
  const ofNoun = key.endsWith("s") ? [key.slice(0, -1), key.slice(0, -2), key.endsWith("ies") ? `${bare}y` : ""] : [];
  const stems = key.endsWith("ing") ? [bare, `${bare}e`, bare.slice(0, -1)] : ofNoun;
  return [key, ...stems.filter((stem) => stem.length > 1)];
}

/** A note keeps all its words. */
export function withoutIdle(words: readonly string[], idle: string): string[] {
  const noted = words.findIndex((word) => wordKey(word) === "note");
  return words.filter((word, at) => (noted >= 0 && at >= noted) || !listHas(idle, wordKey(word)));
}

/** "3" and "three". */
export function numberIn(token: string): number | undefined {
  return NUMBERS.includes(token) ? NUMBERS.indexOf(token) + 1 : wholeNumber(token);
}

/** 1 for the word itself, less for its plural, 0 for its start, and otherwise -1. */
function likeness(word: string, run: string): number {
  if (run === word || run === `${numberIn(word) ?? word}` || (run === "squadron" && SHORT_FORMS.includes(word)))
    return 1;
  if (word === `${run}s`) return 0.9;
  const whole = wholeNumber(word) !== undefined || HEDGES.includes(word) || WEAK_HEDGES.includes(word);
  return !whole && run.startsWith(word) ? 0 : -1;
}

/** How many of the typed words are whole, if they all appear in the label in order. Otherwise -1. */
function fit(typed: readonly string[], label: readonly string[]): number {
  if (typed.length > label.length) return -1;
  // Without this, a label of many like words would be tried in every combination.
  const known = emptyRecord<number>();
  const fitFrom = (at: number, from: number): number => {
    if (at === typed.length) return 0;
    const word = typed[at];
    // A number belongs to the word before it, or "squadron 4" would fit "Squadron #1 at Yavin 4".
    const numeric = wholeNumber(word) !== undefined;
    let best = -1;
    for (let start = from; start < (numeric && at > 0 ? Math.min(from + 1, label.length) : label.length); start++) {
      let [run, end] = [label[start], start + 1];
      const single = run === `${numberIn(word) ?? ""}` || word === `${run}s`;
      while (!numeric && !single && end < label.length && run.length < word.length) run += label[end++];
      const like = likeness(word, run);
      const rest = like >= 0 ? (known[`${at} ${end}`] ??= fitFrom(at + 1, end)) : -1;
      if (rest >= 0) best = Math.max(best, rest + like);
    }
    return best;
  };
  return fitFrom(0, 0);
}

/** Anything longer is a paste, and is not worth trying against every option. */
const LONGEST_NAME = 1000;

type Named = Pick<Option, "id" | "label">;

/** One step tries many runs of words against the same labels. */
export const tokensOfLabel = eachOne((label: string): string[] => tokensOf(label));

function bestFits<T extends Named>(words: string, options: readonly T[], respell: typeof folded): T[] {
  const typed = tokensOf(words, respell);
  if (typed.length === 0) return [];
  const whole = typed.join("");
  const fits = options.map(({ id, label }) => {
    const tokens = respell === folded ? tokensOfLabel(label) : tokensOf(label, respell);
    // An id that is a word, such as a house rule's, is a name too.
    if (tokens.join("") === whole || (lowered(id) === whole && wholeNumber(id) === undefined)) return 1000;
    return `${tokens.join("")}s` === whole ? 999 : fit(typed, tokens);
  });
  const best = Math.max(0, ...fits);
  return options.filter((_option, at) => fits[at] === best);
}

/** The options that these words mean best. Case and accents count only between options that are otherwise alike. */
export function meant<T extends Named>(words: string, options: readonly T[]): T[] {
  if (words.length > LONGEST_NAME) return [];
  let found = bestFits(words, options, folded);
  if (found.length < 2 || found.some(({ label }) => wordKey(label) !== wordKey(found[0].label))) return found;
  for (const respell of SPELLINGS.slice(1)) {
    const stricter = bestFits(words, found, respell);
    if (stricter.length > 0) found = stricter;
  }
  return found;
}

export function quoted(words: string): string {
  const all = clipped(words, 200).split(" ");
  const from = all.findIndex((word) => tokensOf(word).length > 0);
  return `"${clipped(all.slice(Math.max(0, from)).join(" "), 40)}"`;
}

function some(options: readonly Named[]): string {
  const labels = distinctBy(options, ({ id }) => id).map(({ label }) => label);
  return listed(labels.length > 6 ? [...labels.slice(0, 5), `${labels.length - 5} more`] : labels, "or");
}

/** The one option that all of these words mean. `what` names the kind of thing, as in "a planet". */
export function oneMeant<T extends Named>(words: string, options: readonly T[], what: string): Result<T> {
  const found = meant(words, options);
  // Copies of one ship are as good as each other, and one thing may go by several names.
  if (found.length > 0 && found.every(({ id, label }) => label === found[0].label || id === found[0].id))
    return accept(found[0]);
  if (found.length > 1) return refuse(`${quoted(words)} could mean ${some(found)}.`);
  if (options.length === 0) return refuse(`There is nothing to choose as ${what} now.`);
  return refuse(
    tokensOf(words).length === 0
      ? `Name ${what}: ${some(options)}.`
      : `${quoted(words)} is not ${what}. Choose ${some(options)}.`,
  );
}

/** The option that the longest run of first words means, and the words after it. */
export function firstMeant<T extends Named>(
  words: readonly string[],
  options: readonly T[],
  what: string,
): Result<{ option: T; rest: string[] }> {
  let count = Math.min(words.length, 8);
  while (count > 1 && meant(words.slice(0, count).join(" "), options).length === 0) count--;
  // A little word or a bracket after the name belongs to what follows.
  while (count > 1 && tokensOf(words[count - 1]).length === 0) count--;
  const found = meant(words.slice(0, count).join(" "), options);
  // In "squadron 7", "squadron" must not be taken for the only one.
  const numbered = found.length > 0 && found[0].label.endsWith(`#${tokensOf(found[0].label).pop() ?? ""}`);
  if (numbered && count === 1 && tokensOf(words[0]).length === 1 && wholeNumber(wordKey(words[1] ?? "")) !== undefined)
    count++;
  const option = oneMeant(words.slice(0, found.length > 0 ? count : 3).join(" "), options, what);
  return option.ok ? accept({ option: option.value, rest: words.slice(count) }) : option;
}

/** Refuses words that a step has no use for, since passing over them might lose what the writer meant. */
export function leftOver(words: readonly string[], known: readonly string[] = []): Refusal | undefined {
  const extra = words.join(" ");
  const idle = tokensOf(extra).every((word) => known.includes(word) || POLITE.includes(word));
  return idle
    ? undefined
    : refuse(`${quoted(extra)} is left over. Give each step by itself, with a semicolon after it.`);
}
