// Reads one step against the prompts that are open.
import { FIX, type Kinds } from "../../engine/game";
import { optionsOf, type Prompt } from "../../engine/prompt";
import { distinctBy } from "../../lib/collections";
import { accept, refuse, type Result } from "../../lib/result";
import { clipped, listed, lowered, wholeNumber, wordsIn } from "../../lib/text";
import { HEDGES, WEAK_HEDGES } from "./english";
import { leftOver, listHas, LITTLE, meant, numberIn, tokensOf, withoutIdle, wordKey } from "./phrases";
import { answerFrom, itemsIn, splitAt } from "./slots";
import { type Phrase, type Read, replying, type StepToRead, type Understood, type Verb } from "./verbs";

export type PlaceOf = (this: void, battle: number) => string | undefined;

/** The word that starts a step: "credits" for that correction, and "add" for that part of a refill. */
export function stepWordOf({ verb, subject = verb, part = verb }: Prompt): string {
  return verb === FIX ? subject : part;
}

function battlesOf(prompts: readonly Prompt[]): number[] {
  return distinctBy(
    prompts.flatMap(({ battle }) => (battle === undefined ? [] : [battle])),
    (battle) => `${battle}`,
  );
}

export function whichBattle(prompts: readonly Prompt[]): Result<never> {
  const numbers = battlesOf(prompts).map((battle) => `${battle}`);
  const titles = prompts.map(({ title }) => `"${title}"`);
  return refuse(
    numbers.length > 1
      ? `Say which battle: ${listed(numbers, "or")}.`
      : `It could answer ${listed(titles, "or")}. Say more of which.`,
  );
}

/** The battles that the words name, by "battle 3", "at Hoth", "all", or with `bare` by "3 and 4" at their start. */
function battlesIn(
  words: readonly string[],
  open: readonly number[],
  placeOf: PlaceOf,
  bare: boolean,
): { named: number[]; rest: readonly string[] } {
  const keys = splitAt(words, "note")[0].map((word) => wordKey(word));
  const numberAt = (at: number): number => numberIn(keys[at] ?? "") ?? -1;
  if (
    keys.some((key) => listHas("all both", key)) &&
    !leftOver(words, wordsIn("all both them those these battles reports"))
  )
    return { named: open.slice(), rest: [] };
  const [named, rest] = [[] as number[], [] as string[]];
  for (let at = 0; at < keys.length; at++) {
    const [here, from, count] = [at, listHas("battle battles", keys[at]) ? at + 1 : at, named.length];
    const start = listHas("at on over in for of", keys[at]) ? at + 1 : at;
    const placed = open.find((battle) => {
      const place = wordsIn(placeOf(battle) ?? "");
      const next = keys[here + place.length] ?? "";
      // Elsewhere the planet may stand for its neutrals, as in "Hoth won".
      const heads =
        here === 0 && (next === "" || listHas("i we", next) || (words[place.length - 1] ?? "").endsWith(":"));
      const object = listHas("won lost the", keys[here - 1] ?? "");
      const marked = start > here || heads || object;
      return marked && place.length > 0 && place.every((word, n) => wordKey(word) === keys[start + n]);
    });
    if (from > at ? numberAt(from) >= 0 : bare && at === 0 && open.includes(numberAt(0))) {
      // Only a step of nothing else names several, or "battle 1, 2 rookies died" would.
      const several = keys
        .slice(from)
        .every((key, n) => listHas("and battle", key) || key === "" || numberAt(from + n) >= 0);
      at = several ? keys.length - 1 : from;
      for (let place = from; place <= at; place++) if (numberAt(place) >= 0) named.push(numberAt(place));
    } else if (placed !== undefined) {
      named.push(placed);
      at = start + wordsIn(placeOf(placed) ?? "").length - 1;
    }
    // "The battle at Hoth" is no "battle droid".
    const idle = from > here && (keys[here] !== lowered(words[here]) || tokensOf(words[from] ?? "").length === 0);
    if (named.length === count && !idle) rest.push(words[at]);
    else if (words[at].endsWith(",")) rest.push(",");
  }
  return { named: distinctBy(named, (battle) => `${battle}`), rest: [...rest, ...words.slice(keys.length)] };
}

/** The prompts that offer the first of these options that any does. */
function offering(prompts: readonly Prompt[], picks: string): { pick: string; offers: Prompt[] } | undefined {
  for (const pick of picks.split(" ")) {
    const offers = prompts.filter(
      ({ verb, question }) => verb !== FIX && question.kind === "one" && question.options.some(({ id }) => id === pick),
    );
    if (offers.length > 0) return { pick, offers };
  }
  return undefined;
}

/** By what the mode has declared of the verb. */
export function declaredReading<K extends Kinds>(
  verb: Verb<K>,
  step: StepToRead<K>,
  placeOf: PlaceOf,
  bare: boolean,
): Read {
  const offered = verb.picks === undefined ? undefined : offering(step.prompts, verb.picks);
  const open = verb.battle
    ? battlesOf(offered?.offers ?? step.prompts.filter((prompt) => prompt.verb === step.verb))
    : [];
  const { named, rest } =
    open.length > 0 ? battlesIn(step.words, open, placeOf, bare) : { named: [], rest: step.words };
  if (named.length > 1 && verb.facts !== undefined) {
    // In "won at Hoth, lost Wedge, lost at Endor", each item that names a battle starts that battle's step.
    const means: Phrase[] = [];
    for (const item of itemsIn(step.words)) {
      const count = battlesIn(item, open, placeOf, false).named.length;
      if (count > 1 || (count === 0 && means.length === 0) || splitAt(item, "note")[1])
        return refuse(`That names two battles. Start each with "${step.verb} battle" and its number.`);
      means.push({ verb: step.verb, words: count === 0 ? [...(means.pop()?.words ?? []), ",", ...item] : item });
    }
    return accept({ means });
  }
  if (named.length > 1)
    return accept({ means: named.map((battle) => ({ verb: step.verb, words: ["battle", `${battle}`, ...rest] })) });
  if (named.length === 1 && !open.includes(named[0]))
    return refuse(`That is not being asked of battle ${named[0]}, but of battle ${open.join(" or ")}.`);
  const isNamed = ({ battle }: Prompt): boolean => named.length === 0 || battle === named[0];
  const read = verb.read?.({ ...step, words: rest, prompts: step.prompts.filter((prompt) => isNamed(prompt)) });
  if (read || !offered) return read;
  const offers = offered.offers.filter((prompt) => isNamed(prompt));
  // "Yes" is no answer to two questions, whatever their kinds.
  const rivals =
    step.verb === "assent"
      ? (verb.picks ?? "").split(" ").flatMap((pick) => offering(step.prompts, pick)?.offers ?? [])
      : offers;
  if (step.verb === "reject" && leftOver(rest))
    return refuse('To reject it with a reason, write "dispute", your own report, "note" and the reason.');
  return leftOver(rest) ?? (rivals.length > 1 ? whichBattle(rivals) : replying(offers[0].id, { pick: offered.pick }));
}

/** A prompt's own words, other than names and numbers, add nothing to an answer to it. */
export function idleIn({ title, subject = "", question }: Prompt): string {
  const labels = question.kind === "one" && question.options.length === 1 ? question.options[0].label : "";
  const plain = wordsIn(`${title} ${labels}`).filter((word, at) => at === 0 || lowered(word) === word);
  const idle = tokensOf(plain.join(" ")).filter(
    (word) => numberIn(word) === undefined && ![...HEDGES, ...WEAK_HEDGES].includes(word),
  );
  return [...idle, lowered(subject)].join(" ");
}

/** A result code is found in any text, so a remark beside it, such as a correction, would be lost. */
function besideCode(words: readonly string[]): Result<never> | undefined {
  const at = words.findIndex((word) => tokensOf(word)[0] === "gc");
  const others = words.filter((_word, place) => place !== at);
  return at < 0 ? undefined : leftOver(others, ["result", "code", "is", "battle", ...tokensOf(words[at])]);
}

function byVerb(prompt: Prompt, words: readonly string[]): Result<Understood> {
  const fault =
    prompt.closed === undefined ? (prompt.verb === "code" ? besideCode(words) : undefined) : refuse(prompt.closed);
  const exact = fault ?? answerFrom(words, prompt.question);
  const answer = exact.ok || fault ? exact : answerFrom(withoutIdle(words, idleIn(prompt)), prompt.question);
  return answer.ok ? replying(prompt.id, answer.value) : exact.ok ? answer : exact;
}

/** Any prompt by its verb, or an awaited one by an option's label. Where several fit, a number or a side tells them apart. */
export function usualReading({ verb, words }: Phrase, prompts: readonly Prompt[]): Read {
  const labelled = lowered(words[0] ?? "") === "battle" ? 1 : 0;
  const number = clipped(words[labelled] ?? "", 40);
  const numbered = prompts.filter((prompt) =>
    wholeNumber(wordKey(number)) === undefined
      ? prompt.verb === FIX && prompt.subject === verb && prompt.part === wordKey(number)
      : prompt.battle === wholeNumber(wordKey(number)),
  );
  const [pool, rest] = numbered.length > 0 ? [numbered, words.slice(labelled + 1)] : [prompts, words];
  const picks = pool
    .filter(
      ({ id, awaited, question }) =>
        question.kind === "one" && (awaited !== undefined || id === "motion" || question.options.length <= 2),
    )
    .flatMap((prompt) => optionsOf(prompt.question).map(({ id, label }) => ({ id, label, prompt })));
  const first = verb === "" ? wordKey(rest[0] ?? "") : verb;
  const whole = meant([verb, ...rest].join(" "), picks).filter(
    ({ label, prompt }) =>
      (first.length >= 3 || tokensOf(label)[0] === first || LITTLE.includes(first)) &&
      (verb !== "" || prompt.awaited !== undefined) &&
      (![first, wordKey(rest[0] ?? "")].includes("from") || label.includes(" from ")),
  );
  const readings = pool
    .filter((prompt) => stepWordOf(prompt) === verb || (prompt.verb === "design" && prompt.subject === verb))
    .map((prompt) => ({ prompt, read: byVerb(prompt, rest) }));
  const good = readings.filter(({ read }) => read.ok);
  const preferred =
    whole.length === 0 || (rest.length > 0 && good.some(({ prompt }) => prompt.question.kind !== "text"));
  const replies = preferred
    ? good
    : whole.map(({ id, prompt }) => ({ prompt, read: replying(prompt.id, { pick: id }) }));
  if (replies.length < 2) return (replies[0] ?? readings[0])?.read;
  const asked = distinctBy(
    replies.map(({ prompt }) => prompt),
    ({ id }) => id,
  );
  return asked.length > 1 ? whichBattle(asked) : refuse("It could mean several choices. Say more of the name.");
}
