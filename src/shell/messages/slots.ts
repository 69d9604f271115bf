// Fills a question from the words of a step. Every word must find its place.
import { type Answer, type Field, type Option, type Prompt, type Question, requiredIn } from "../../engine/prompt";
import { distinctBy } from "../../lib/collections";
import { writeAsciiJson } from "../../lib/json-write";
import { accept, type Refusal, refuse, type Result } from "../../lib/result";
import { lowered, wholeNumber, wordsIn } from "../../lib/text";
import { firstMeant, leftOver, listHas, LITTLE, meant, numberIn, oneMeant, quoted, tokensOf, wordKey } from "./phrases";
import { type Read, replying } from "./verbs";

/** With more fields than this, a form is read only in its own order. */
const SHUFFLED = 4;
const MARKS = ["from", "with", "by", "to", "into", "at", "on"];

/** A field whose `label` names its kind, as in "a planet". `marks` may stand before it, and "-" is none. */
export interface Slot extends Field {
  readonly marks?: string;
}

type Fields = Readonly<Record<string, Answer | undefined>>;
type Part = Result<{ answer: Answer; rest: readonly string[] }>;

export function slotOf(id: string, label: string, options: readonly Option[], marks?: string): Slot {
  // A "?" among the marks lets the slot stay empty.
  return { id, label, question: { kind: "one", options }, marks, optional: marks?.includes("?") };
}

/** "1,500" and "900." are numbers, and "1,5" is none. */
function amountIn(word: string): number | undefined {
  const groups = (word.endsWith(".") || word.endsWith(",") ? word.slice(0, -1) : word).split(",");
  return groups.slice(1).every((group) => group.length === 3) ? numberIn(lowered(groups.join(""))) : undefined;
}

function amountsFrom(words: readonly string[], count: number, what: string): Part {
  const relative = words.find((word) => ["by", "from"].includes(lowered(word)));
  if (relative !== undefined) return refuse(`Give the number as it is to be, without "${relative}".`);
  const amounts: number[] = [];
  let at = 0;
  for (; at < words.length && amounts.length < count; at++) {
    const amount = amountIn(words[at]);
    if (amount !== undefined) amounts.push(amount);
    else if (!LITTLE.includes(lowered(words[at]))) return refuse(`${quoted(words[at])} must be a whole number.`);
  }
  return amounts.length === count
    ? accept({ answer: { amounts }, rest: words.slice(at) })
    : refuse(`Give a number for ${what}.`);
}

/** Names with commas or "and" between them. */
function picksFrom(words: readonly string[], options: readonly Option[], what: string): Part {
  if (tokensOf(words.join(" ")).length === 0) return accept({ answer: { picks: [] }, rest: [] });
  const first = firstMeant(words, options, what);
  if (!first.ok) return first;
  const { option, rest } = first.value;
  const joined = wordKey(rest[0] ?? "") === "and" || rest[0] === "&" || rest[0] === ",";
  const more = joined || words[words.length - rest.length - 1].endsWith(",");
  const others = options.filter(({ id }) => id !== option.id);
  const next = more ? picksFrom(rest.slice(joined ? 1 : 0), others, what) : undefined;
  return next?.ok
    ? accept({ answer: { picks: [option.id, ...(next.value.answer.picks ?? [])] }, rest: next.value.rest })
    : accept({ answer: { picks: [option.id] }, rest });
}

function partFrom(
  words: readonly string[],
  { id, label, question, marks }: Slot,
  last: boolean,
  shuffled: boolean,
): Part {
  const mark = MARKS.includes(wordKey(words[0] ?? "")) ? wordKey(words[0]) : "-";
  // "Retreat from Hoth" does not go to Hoth.
  const misplaced =
    marks === undefined ? shuffled && (mark === "from") !== (id === "from") : !marks.split(" ").includes(mark);
  if (misplaced) return refuse(`${quoted(words.join(" "))} is not ${label}.`);
  if (question.kind === "text") {
    const lead = words.length > 1 && ["to", "as", ":"].includes(lowered(words[0]));
    return accept({ answer: { text: words.slice(lead ? 1 : 0).join(" ") }, rest: [] });
  }
  if (question.kind === "amounts") return amountsFrom(words, question.amounts.length, label);
  if (question.kind === "form") return refuse(`${label} cannot be given in words.`);
  if (question.kind === "several")
    return picksFrom(wordsIn(words.join(" ").replaceAll(",", ", ")), question.options, label);
  const whole = last ? oneMeant(words.join(" "), question.options, label) : undefined;
  if (whole?.ok) return accept({ answer: { pick: whole.value.id }, rest: [] });
  const first = firstMeant(words, question.options, label);
  return first.ok ? accept({ answer: { pick: first.value.option.id }, rest: first.value.rest }) : (whole ?? first);
}

/** Every way to read the words. Of the refusals, one that got further comes first. */
function fillings(words: readonly string[], slots: readonly Slot[], shuffled: boolean): Result<Fields>[] {
  const mayEnd = slots.every(({ optional }) => optional);
  const extra = mayEnd ? leftOver(words) : undefined;
  if (slots.length === 0 || (mayEnd && !extra)) return [extra ?? accept({})];
  const [further, stuck]: Result<Fields>[][] = [[], []];
  for (const slot of shuffled ? slots : [slots[0]]) {
    const others = slots.filter((other) => other !== slot);
    const part = partFrom(
      words,
      slot,
      others.every(({ optional }) => optional),
      shuffled,
    );
    if (!part.ok) stuck.push(part);
    else
      for (const rest of fillings(part.value.rest, others, shuffled))
        further.push(rest.ok ? accept({ ...rest.value, [slot.id]: part.value.answer }) : rest);
  }
  return [...further, ...(extra ? [extra] : []), ...stuck];
}

/** The slots in any order, if there is just one way to read them so. */
export function filled(words: readonly string[], slots: readonly Slot[]): Result<Answer> {
  const all = fillings(words, slots, true);
  const good = all.flatMap((fields) => (fields.ok ? [fields.value] : []));
  const ways = distinctBy(good, (fields) => writeAsciiJson(slots.map(({ id }) => fields[id] ?? {})));
  if (ways.length > 1) return refuse("It could be read in two ways. Keep to the order in which the orders give it.");
  return ways.length === 1 ? accept({ fields: ways[0] }) : (all[0] as Result<Answer>);
}

/** The answer that these words give to a prompt's question. A form's fields come in their order, or else in any. */
export function answerFrom(words: readonly string[], question: Question): Result<Answer> {
  if (question.kind === "one" && wordKey(words[0] ?? "") === "from")
    return refuse(`${quoted(words.join(" "))} is where from. Say only where to.`);
  const fields = question.kind === "form" ? requiredIn(question) : [{ id: "", label: "", question }];
  const slots = fields.map((field) => ({
    ...field,
    label: field.id === "" ? "a choice here" : `a choice for "${field.label}"`,
  }));
  const [ordered] = fillings(words, slots, false);
  if (ordered.ok) return accept(question.kind === "form" ? { fields: ordered.value } : (ordered.value[""] ?? {}));
  // Two fields with the same choices, such as a route's ends, are told apart by their order or by "from".
  const plain = slots.length > 1 && slots.length <= SHUFFLED && slots.every((slot) => slot.question.kind !== "text");
  const shuffled = plain ? filled(words, slots) : ordered;
  return shuffled.ok ? shuffled : ordered;
}

/** Answers the prompt, if there is one. `question` gives its choices other names. */
export function readAnswer(prompt: Prompt | undefined, words: readonly string[], question?: Question): Read {
  if (!prompt) return undefined;
  const answer = answerFrom(words, question ?? prompt.question);
  return answer.ok ? replying(prompt.id, answer.value) : answer;
}

/** The words before and after the first of these. */
export function splitAt(words: readonly string[], marks: string): [before: string[], after?: string[]] {
  const at = words.findIndex((word) => marks.split(" ").includes(wordKey(word)));
  return at < 0 ? [words.slice()] : [words.slice(0, at), words.slice(at + 1)];
}

/** What stands between commas, "and" and "but". */
export function itemsIn(words: readonly string[]): string[][] {
  const text = words.map((word) => (listHas("& + and but", lowered(word)) ? "," : word)).join(" ");
  return text
    .split(",")
    .map((item) => wordsIn(item))
    .filter((item) => item.length > 0);
}

/** "3", "3x", "three", "a", "both" or "all" before a name. Without one, `count` is absent. */
export function countedIn(words: readonly string[]): { count?: number; all?: boolean; rest: readonly string[] } {
  const first = lowered(words[0] ?? "");
  const rest = words.slice(lowered(words[1] ?? "") === "x" ? 2 : 1);
  // "All 3" is 3.
  if (listHas("all everything", wordKey(first)))
    return numberIn(lowered(rest[0] ?? "")) === undefined ? { all: true, rest } : countedIn(rest);
  const named = first === "a" || first === "an" ? 1 : first === "both" ? 2 : numberIn(first);
  const count = named ?? (first.endsWith("x") ? wholeNumber(first.slice(0, -1)) : undefined);
  return count === undefined || count < 0 ? { rest: words } : { count, rest };
}

/** So many alike. */
export interface Pile extends Option {
  readonly most: number;
}

/** Adds an item such as "3 clone troopers" to `taken`, which has a pile's id once for each that is taken from it. */
export function tally(
  item: readonly string[],
  piles: readonly Pile[],
  taken: string[],
  what: string,
): Refusal | undefined {
  const { count, all, rest } = countedIn(item);
  const left = ({ id, most }: Pile): number => most - taken.filter((own) => own === id).length;
  const [name, last] = [rest.join(" "), wordKey(rest[rest.length - 1] ?? "")];
  const free = meant(name, piles).filter((pile) => left(pile) > 0);
  const pile = oneMeant(name, free.length > 0 ? free : piles, what);
  if (!pile.ok) return pile;
  if (
    !all &&
    count === undefined &&
    free.length > 1 &&
    last.endsWith("s") &&
    !tokensOf(pile.value.label).includes(last)
  )
    return refuse(`Say how many of "${name}".`);
  const before = taken.length;
  for (const own of free) while (left(own) > 0 && (all || taken.length - before < (count ?? 1))) taken.push(own.id);
  const found = taken.length - before;
  return all || found === (count ?? 1)
    ? undefined
    : refuse(`That is too many, with only ${found} of ${pile.value.label} left.`);
}
