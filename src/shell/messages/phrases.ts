// Reading plain words as picks. Case, spacing, little words and an unambiguous short name are no fault.
import { optionsOf, requiredIn, type Answer, type Option, type Question } from "../../engine/prompt";
import { folded, SPELLINGS } from "../../lib/letter-case";
import { charAt, cut, emptyRecord } from "../../lib/native";
import { accept, refuse, type Refusal, type Result } from "../../lib/result";
import { clipped, cutAt, digitOf, isLetterOrDigit, listed, lowered, replaced, wholeNumber } from "../../lib/text";

const BREAKS = " \t\r\n!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
/** What phones and word processors make of plain signs. */
const MARKS = ["“", "”", "‘", "„", "–", "—", "→", "•", "…", "\u200b", "\ufeff"];
const POLITE = ["please", "thanks", "now", "it", "this", "that"];
const LITTLE = ["to", "at", "the", "on", "of", "by", "for", "from", "with", "my", "in", "as"];

/** A little word that a hyphen joins to another is part of a name, as in "AT-AT". */
function isHyphenated(text: string, from: number, to: number): boolean {
  const before = from > 1 && charAt(text, from - 1) === "-" && isLetterOrDigit(charAt(text, from - 2));
  return before || (charAt(text, to) === "-" && isLetterOrDigit(charAt(text, to + 1)));
}

/** Words and numbers without case or accents: "Light's Squadron#12" gives light, squadron, 12. */
export function tokensOf(words: string, respell = folded): string[] {
  let plain = replaced(words, "’", "'");
  for (const mark of MARKS) plain = replaced(plain, mark, " ");
  const text = `${replaced(respell(plain), "'s ", " ")} `;
  const tokens: string[] = [];
  let [from, count] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const char = charAt(text, at);
    const broken = BREAKS.includes(char);
    if (at > from && (broken || (digitOf(char) === undefined) !== (digitOf(charAt(text, from)) === undefined))) {
      const token = cut(text, from, at);
      if (!LITTLE.includes(token) || isHyphenated(text, from, at)) tokens[count++] = token;
      from = at;
    }
    if (broken) from = at + 1;
  }
  return tokens;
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
      while (!numeric && end < label.length && run.length < word.length) run += label[end++];
      const fits = run === word || (!numeric && run.startsWith(word));
      const rest = fits ? (known[`${at} ${end}`] ??= fitFrom(at + 1, end)) : -1;
      if (rest >= 0) best = Math.max(best, rest + (run === word ? 1 : 0));
    }
    return best;
  };
  return fitFrom(0, 0);
}

/** Anything longer is a paste, and is not worth trying against every option. */
const LONGEST_NAME = 1000;

type Named = Pick<Option, "id" | "label">;

function bestFits<T extends Named>(words: string, options: readonly T[], respell: typeof folded): T[] {
  const typed = tokensOf(words, respell);
  if (typed.length === 0) return [];
  const whole = typed.join("");
  const fits = options.map(({ id, label }) => {
    const tokens = tokensOf(label, respell);
    // An id that is a word, such as a house rule's, is a name too.
    if (tokens.join("") === whole || (lowered(id) === whole && wholeNumber(id) === undefined)) return 1000;
    return fit(typed, tokens);
  });
  const best = Math.max(0, ...fits);
  return options.filter((_option, at) => fits[at] === best);
}

/** The options that these words mean best. Case and accents count only between options that are otherwise alike. */
export function meant<T extends Named>(words: string, options: readonly T[]): T[] {
  if (words.length > LONGEST_NAME) return [];
  let found = bestFits(words, options, folded);
  const keyOf = ({ label }: T): string => tokensOf(label).join(" ");
  if (found.length < 2 || found.some((option) => keyOf(option) !== keyOf(found[0]))) return found;
  for (const respell of SPELLINGS.slice(1)) {
    const stricter = bestFits(words, found, respell);
    if (stricter.length > 0) found = stricter;
  }
  return found;
}

function quoted(words: string): string {
  const all = clipped(words, 200).split(" ");
  const from = all.findIndex((word) => tokensOf(word).length > 0);
  return `"${clipped(all.slice(Math.max(0, from)).join(" "), 40)}"`;
}

function some(options: readonly Named[]): string {
  const labels = options.map(({ label }) => label);
  return listed(labels.length > 6 ? [...labels.slice(0, 5), `${labels.length - 5} more`] : labels, "or");
}

/** The one option that all of these words mean. `what` names the kind of thing, as in "a planet". */
export function oneMeant<T extends Named>(words: string, options: readonly T[], what: string): Result<T> {
  const found = meant(words, options);
  // Copies of one ship are as good as each other.
  if (found.length > 0 && found.every(({ label }) => label === found[0].label)) return accept(found[0]);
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
  const found = meant(words.slice(0, count).join(" "), options).length > 0;
  const option = oneMeant(words.slice(0, found ? count : 3).join(" "), options, what);
  return option.ok ? accept({ option: option.value, rest: words.slice(count) }) : option;
}

/** "1,500" and "900." are numbers, and "1,5" is none. */
function amountIn(word: string): number | undefined {
  const groups = (word.endsWith(".") || word.endsWith(",") ? word.slice(0, -1) : word).split(",");
  return groups.slice(1).every((group) => group.length === 3) ? wholeNumber(groups.join("")) : undefined;
}

function partFrom(
  words: readonly string[],
  question: Question,
  what: string,
  last: boolean,
): Result<{ answer: Answer; rest: readonly string[] }> {
  const all = words.join(" ");
  if (question.kind === "text") {
    const lead = words.length > 1 && ["to", "as", ":"].includes(lowered(words[0]));
    return accept({ answer: { text: lead ? words.slice(1).join(" ") : all }, rest: [] });
  }
  if (question.kind === "amounts") {
    const count = question.amounts.length;
    const relative = words.find((word) => ["by", "from"].includes(lowered(word)));
    if (relative !== undefined) return refuse(`Give the number as it is to be, without "${relative}".`);
    const given = words.filter((word) => !LITTLE.includes(lowered(word)));
    const amounts = given.slice(0, count).map((word) => amountIn(word) ?? 0.5);
    return amounts.length === count
      ? accept({ answer: { amounts }, rest: given.slice(count) })
      : refuse(`Give a number for ${what}.`);
  }
  if (question.kind === "form") {
    const fields: Record<string, Answer> = {};
    let rest = words;
    const asked = requiredIn(question);
    for (const field of asked) {
      const part = partFrom(rest, field.question, `a choice for "${field.label}"`, field === asked[asked.length - 1]);
      if (!part.ok) return part;
      fields[field.id] = part.value.answer;
      rest = part.value.rest;
    }
    return accept({ answer: { fields }, rest });
  }
  if (question.kind === "one" && !last) {
    const first = firstMeant(words, question.options, what);
    return first.ok ? accept({ answer: { pick: first.value.option.id }, rest: first.value.rest }) : first;
  }
  const picks: string[] = [];
  for (const item of question.kind === "one" ? [all] : cutAt(all, ",").filter((own) => tokensOf(own).length > 0)) {
    const option = oneMeant(
      item,
      optionsOf(question).filter(({ id }) => !picks.includes(id)),
      what,
    );
    if (!option.ok) return option;
    picks.push(option.value.id);
  }
  return accept({ answer: question.kind === "one" ? { pick: picks[0] } : { picks }, rest: [] });
}

/** The answer that these words give to a question: a form's fields in order, and several picks with commas. */
export function answerFrom(words: readonly string[], question: Question): Result<Answer> {
  const read = partFrom(words, question, "a choice here", true);
  if (!read.ok) return read;
  return leftOver(read.value.rest) ?? accept(read.value.answer);
}

/** "From" is a little word, so "retreat from Hoth" would otherwise go to Hoth. */
export function originFault(words: readonly string[]): string | undefined {
  return lowered(words[0] ?? "") === "from"
    ? `${quoted(words.slice(1).join(" "))} is where from. Say only where to.`
    : undefined;
}

/** Refuses words that a step has no use for, since passing over them might lose what the writer meant. */
export function leftOver(words: readonly string[], known: readonly string[] = []): Refusal | undefined {
  const extra = words.join(" ");
  const idle = tokensOf(extra).every((word) => known.includes(word) || POLITE.includes(word));
  return idle
    ? undefined
    : refuse(`${quoted(extra)} is left over. Give each step by itself, with a semicolon after it.`);
}
