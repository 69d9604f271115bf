// Applies a reply in plain words: all of it, or as far as a battle or another player allows, or nothing.
import type { Reply } from "./bots";
import { debtsOf } from "./calendar";
import type { Entry, Kinds } from "./game";
import { mayKnow } from "./log";
import { answerFrom, leftOver, meant, tokensOf } from "./phrases";
import { referenceOf, verbOf, type Letter, type Post, type Reading } from "./post";
import { GM, optionsOf, type Party, type Prompt } from "./prompt";
import { PASTING, STEP_LIMIT, stepsIn, type Step } from "./reply-steps";
import { accept, refuse, type Result } from "./result";
import type { Session } from "./session";
import { editsBetween, nearest } from "./spelling";
import { clipped, isLetterOrDigit, listed, lowered, wholeNumber } from "./text";
import { submit, umpirePrompts } from "./umpire";

export const REPLY_LIMIT = 60000;
const WORD_LIMIT = 80;
const ANYWAY = "anyway";

export interface Receipt<K extends Kinds> {
  readonly applied: readonly string[];
  /** The steps that must wait for a battle or another player, and be sent again. */
  readonly unapplied: readonly string[];
  readonly news: readonly Entry<K["event"]>[];
  /** What `undo` took out of the log. */
  readonly undone: readonly Entry<K["event"]>[];
  /** It ends with a list that has yet to be accepted. */
  readonly proposed: boolean;
}

/** Any prompt by its verb, or an awaited one by an option's label. Where several fit, a number or a side tells them apart. */
function usualReading<K extends Kinds>(
  { verb, words }: Letter<K>,
  prompts: readonly Prompt[],
  sides: readonly Party[],
): Result<Reading> | undefined {
  const labelled = lowered(words[0] ?? "") === "battle" ? 1 : 0;
  const number = words[labelled] ?? "";
  const numbered = prompts.filter(({ id }) =>
    wholeNumber(number) === undefined
      ? id === `fix:${verb}:${tokensOf(number).join("")}`
      : id.split(":").includes(number),
  );
  const [pool, rest] = numbered.length > 0 ? [numbered, words.slice(labelled + 1)] : [prompts, words];
  const direct = pool.filter(
    ({ id, awaited, question }) =>
      (awaited !== undefined || id === "motion" || optionsOf(question).length <= 2) && question.kind === "one",
  );
  const picks = direct.flatMap((prompt) =>
    optionsOf(prompt.question).map(({ id, label }) => ({ id, label, prompt: prompt.id })),
  );
  const whole = meant([verb, ...rest].join(" "), picks).filter(
    ({ label }) => verb.length >= 3 || tokensOf(label)[0] === verb,
  );
  const readings = pool
    .filter((prompt) => verbOf(prompt, sides) === verb)
    .map((prompt): Result<Reply> => {
      const answer = prompt.closed === undefined ? answerFrom(rest, prompt.question) : refuse(prompt.closed);
      return answer.ok ? accept({ prompt: prompt.id, answer: answer.value }) : answer;
    });
  const byVerb = readings.flatMap((reading) => (reading.ok ? [reading.value] : []));
  const replies =
    byVerb.some(({ answer }) => answer.text === undefined) && rest.length > 0
      ? byVerb
      : whole.length > 0
        ? whole.map(({ id, prompt }) => ({ prompt, answer: { pick: id } }))
        : byVerb;
  if (replies.length === 1) return accept({ reply: replies[0] });
  if (replies.length > 1) {
    const titles = prompts
      .filter(({ id }) => replies.some(({ prompt }) => prompt === id))
      .map(({ title }) => `"${title}"`);
    return refuse(
      titles.length > 1
        ? `It could answer ${listed(titles, "or")}. Add the battle's number or the side.`
        : "It could mean several choices. Say more of the name.",
    );
  }
  for (const reading of readings) if (!reading.ok) return reading;
  return undefined;
}

class Correspondence<K extends Kinds> {
  readonly news: Entry<K["event"]>[] = [];
  readonly undone: Entry<K["event"]>[] = [];

  constructor(
    private readonly session: Session<K>,
    private readonly post: Post<K>,
    private readonly party: Party,
    private readonly now: number,
  ) {}

  private read(letter: Letter<K>): Result<Reading> {
    const { session, post, party } = this;
    const { sides } = session.rules;
    const own = letter.view.prompts.filter(({ side }) => party !== GM || !sides.includes(side));
    const reading =
      post.read(letter) ?? usualReading(letter, [...own, ...umpirePrompts(session, party, this.now)], sides);
    return reading ?? this.strange(letter.verb) ?? accept("wait");
  }

  strange(verb: string): Result<never> | undefined {
    const known = [
      ...this.post.grammar.verbs,
      "undo",
      "agree",
      "decline",
      "withdraw",
      "due",
      "lapse",
      "guest",
      "back",
      "seat",
    ];
    if (known.includes(verb)) return undefined;
    const guess = nearest(verb, known);
    const advice = editsBetween(verb, guess) <= 2 ? `Did you mean "${guess}"?` : "The orders list those that do.";
    return refuse(`"${clipped(verb, 30)}" starts no step that fits. ${advice}`);
  }

  private undo(): Result<boolean> {
    const verdict = this.session.undo(this.party);
    if (verdict.ok) this.undone.push(...verdict.news);
    return verdict.ok ? accept(true) : verdict;
  }

  /** False when the step has to wait. */
  apply({ verb, words }: Step, later: readonly Step[]): Result<boolean> {
    const { session, party } = this;
    if (words.length > WORD_LIMIT && !PASTING.includes(verb)) return refuse(`A step has at most ${WORD_LIMIT} words.`);
    if (verb === "ref") {
      const current = lowered(referenceOf(session, session.view(party)));
      // Not by its words, since "AS39" would lose its "as".
      const signs = lowered(words.join("")).split("");
      return signs.filter((sign) => isLetterOrDigit(sign)).join("") === current
        ? accept(true)
        : refuse("Those orders are stale: the game has moved on. Ask for new ones.");
    }
    if (verb === "undo") return leftOver(words) ?? this.undo();
    const insists = tokensOf(words[words.length - 1] ?? "")[0] === ANYWAY;
    const letter = {
      before: session.view(party),
      verb,
      words: insists ? words.slice(0, -1) : words,
      later: later.map((step) => step.verb),
    };
    for (let tries = 0; tries < STEP_LIMIT; tries++) {
      const reading = this.read({ ...letter, view: tries === 0 ? letter.before : session.view(party) });
      if (!reading.ok) return reading;
      if (typeof reading.value === "string") return accept(reading.value === "done");
      const { reply, again } = reading.value;
      const verdict = submit(
        session,
        party,
        reply.prompt,
        insists ? { ...reply.answer, confirmed: true } : reply.answer,
        this.now,
      );
      if (!verdict.ok)
        return verdict.confirm ? refuse(`${verdict.reason} End the step with "${ANYWAY}" if you mean it.`) : verdict;
      this.news.push(...verdict.news);
      if (!again) break;
    }
    return accept(true);
  }
}

function mattersOf<K extends Kinds>(session: Session<K>): string {
  return debtsOf(session)
    .map(({ matter }) => matter.id)
    .join(",");
}

export function applyReply<K extends Kinds>(
  session: Session<K>,
  post: Post<K>,
  party: Party,
  reply: string,
  now: number,
): Result<Receipt<K>> {
  if (reply.length > REPLY_LIMIT) return refuse(`A reply may be at most ${REPLY_LIMIT} characters long.`);
  const steps = stepsIn(reply, post.grammar);
  if (steps.length > STEP_LIMIT) return refuse(`A reply may have at most ${STEP_LIMIT} steps.`);
  if (steps.every(({ verb }) => verb === "ref")) return refuse("The reply has no step in it.");

  const [putBack, { revision }] = [session.hold(), session];
  const correspondence = new Correspondence(session, post, party, now);
  const refuseAt = (at: number, reason: string): Result<never> => {
    putBack();
    return refuse(`Step ${at + 1}, "${clipped(steps[at].text, 60)}": ${reason} Nothing was changed.`);
  };
  let count = 0;
  for (let open = true; open && count < steps.length; count++) {
    const [{ dice, reveals }, matters] = [session.state, mattersOf(session)];
    const went = correspondence.apply(steps[count], steps.slice(count + 1));
    if (!went.ok) return refuseAt(count, went.reason);
    if (!went.value) break;
    // A later step's refusal would show the roll or the briefing, and then take it back.
    open = session.state.dice === dice && (session.state.reveals === reveals || mattersOf(session) === matters);
  }
  if (session.revision === revision) {
    const { awaited, ending, prompts } = session.view(party);
    const owed = prompts.filter((prompt) => prompt.awaited !== undefined && prompt.side === party);
    const others = awaited.map(({ side, text }) => `${session.rules.umpire.nameOf(side)} is ${text}.`).join(" ");
    const cause =
      owed.length > 0
        ? `That is no answer to "${owed[0].title}". The orders list the words for it.`
        : `That is not being asked of you now. ${ending?.reason ?? others}`;
    return refuseAt(Math.min(count, steps.length - 1), cause);
  }
  for (let at = count; at < steps.length; at++) {
    const strange = correspondence.strange(steps[at].verb);
    if (strange && !strange.ok) return refuseAt(at, strange.reason);
  }
  const texts = steps.map(({ text }) => text);
  const { news, undone } = correspondence;
  const proposed =
    count > 0 &&
    ["stage", "spares", "neutral", "paste"].includes(steps[count - 1].verb) &&
    !texts[count - 1].includes("starter");
  return accept({ applied: texts.slice(0, count), unapplied: texts.slice(count), news, undone, proposed });
}

/** What to send back to whoever wrote the reply. */
export function receiptText<K extends Kinds>(
  session: Session<K>,
  party: Party,
  { unapplied, news, undone, proposed }: Receipt<K>,
): string {
  const told = (entries: Receipt<K>["news"], lead: string): string[] =>
    entries.filter(({ audience }) => mayKnow(party, audience)).map((entry) => lead + session.rules.describe(entry));
  const lines = ["The reply is applied.", ...told(undone, "- Undone: "), ...told(news, "- ")];
  if (proposed) lines.push('The list is only proposed so far. Check it in the next orders, and reply "accept".');
  if (unapplied.length > 0)
    lines.push(`Stopped there, since a battle or another player is needed. Not applied: ${unapplied.join("; ")}`);
  return lines.join("\n");
}
