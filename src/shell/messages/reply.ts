// Applies a reply in plain words: all of it, or as far as a battle or another player allows, or nothing.
import { warningsOf } from "../../engine/answer-check";
import type { Entry, Kinds } from "../../engine/game";
import { mayKnow } from "../../engine/log";
import { GM, type Answer, type Party, type Prompt } from "../../engine/prompt";
import type { Session } from "../../engine/session";
import { accept, refuse, type Refusal, type Result } from "../../lib/result";
import { editsBetween, nearest } from "../../lib/spelling";
import { clipped, harmless, lowered } from "../../lib/text";
import { inWords } from "../bots/advice";
import { correctionPrompts, submit } from "../gm/corrections";
import { debtsOf } from "../gm/deadlines";
import { ordersFor, referenceOf, type Messages, type StepToRead, type Understood } from "./orders";
import { leftOver } from "./phrases";
import type { Receipt, Remark, Stop } from "./receipt";
import { ANYWAY, insists, rememberReply, repeatFault } from "./reply-repeats";
import { COMMON_VERBS, isPaste, STEP_LIMIT, stepsIn, type ReplyStep } from "./reply-steps";
import { usualReading } from "./reply-usual";

export { receiptText } from "./receipt";
export { REPLY_LIMIT } from "./reply-steps";

/** In every mode, the pick that takes what the mod proposes. */
const ACCEPT = "accept";

/** Whether a text that is stored as typed, such as a name or a note, holds the question mark. */
function keepsQuestion({ text, fields }: Answer): boolean {
  return (
    (text ?? "").includes("?") || Object.values(fields ?? {}).some((part) => part !== undefined && keepsQuestion(part))
  );
}

class Correspondence<K extends Kinds> {
  readonly news: Entry<K["event"]>[] = [];
  readonly undone: Entry<K["event"]>[] = [];
  readonly remarks: Remark[] = [];
  /** The questions that the writer has had to read. A proposal that has been accepted is no longer one. */
  private shown: readonly Prompt[];
  /** A step may accept what the step before it led to, but a second "accept" or "choose 1" cannot know what it takes. */
  private accepted = false;
  /** An answer that only cleared the way. The receipt names it if nothing came of the step after all. */
  private unsaid: string | undefined;

  constructor(
    private readonly session: Session<K>,
    private readonly messages: Messages<K>,
    private readonly party: Party,
    private readonly now: number,
  ) {
    this.shown = session.view(party).prompts;
  }

  private wasShown({ id, title, awaited }: Prompt): boolean {
    return awaited === undefined || this.shown.some((own) => own.id === id && own.title === title);
  }

  private read(step: StepToRead<K>): Result<Understood> {
    const { session, messages, party } = this;
    const { sides } = session.rules;
    const own = step.view.prompts.filter(({ side }) => party !== GM || !sides.includes(side));
    const reading = messages.read(step) ?? usualReading(step, [...own, ...correctionPrompts(session, party, this.now)]);
    return reading ?? this.strange(step.verb) ?? accept("wait");
  }

  strange(verb: string): Refusal | undefined {
    const known = [...this.messages.grammar.verbs, ...COMMON_VERBS];
    if (known.includes(verb)) return undefined;
    if (verb === "") return refuse("A step starts with one of the English words that the orders list.");
    const guess = nearest(verb, known);
    const advice = editsBetween(verb, guess) <= 2 ? `Did you mean "${guess}"?` : "The orders list those that do.";
    return refuse(`"${clipped(verb, 30)}" starts no step that fits. ${advice}`);
  }

  private undo(): Result<"done"> {
    const verdict = this.session.undo(this.party);
    if (!verdict.ok) return verdict;
    this.undone.push(...verdict.news);
    for (const entry of verdict.news)
      if (mayKnow(this.party, entry.audience)) this.remark(`Undone: ${this.session.rules.describe(entry)}`);
    if (verdict.news.length === 0) this.remark("Your last answer is undone.");
    // What comes back is a question that the writer has answered before.
    this.shown = this.session.view(this.party).prompts;
    return accept("done");
  }

  private checkReference(words: readonly string[]): Result<"done"> {
    const current = lowered(referenceOf(this.session, this.session.view(this.party)));
    // Not by its tokens, since "AS39" would lose its "as".
    const [code, ...around] = lowered(words.join("")).split(current);
    return around.length === 1 && !leftOver([code, ...around])
      ? accept("done")
      : refuse("Those orders are stale: the game has moved on. Ask for new ones.");
  }

  private remark(text: string): void {
    this.remarks.push({ before: this.news.length, text });
  }

  /** Gives one answer, and notes what the log will not say of it. */
  private give(id: string, answer: Answer, prompt: Prompt | undefined, passing: boolean): Refusal | undefined {
    const { session, party } = this;
    const warnings = prompt ? warningsOf(prompt.question, answer) : [];
    const words = prompt ? clipped(harmless(clipped(inWords(prompt.question, answer), 200)), 80) : "";
    const verdict = submit(session, party, id, answer, this.now);
    if (!verdict.ok)
      return verdict.confirm ? refuse(`${verdict.reason} End the step with "${ANYWAY}" if you mean it.`) : verdict;
    const logged = verdict.news.some(({ audience }) => mayKnow(party, audience));
    const said = prompt && !logged ? `${prompt.title}: ${words}.` : undefined;
    this.unsaid = passing ? said : undefined;
    if (said !== undefined && !passing) this.remark(said);
    for (const warning of warnings) this.remark(`Note: ${warning}`);
    this.news.push(...verdict.news);
    return undefined;
  }

  apply(step: ReplyStep, later: readonly ReplyStep[]): Result<"done" | Stop> {
    const went = this.take(step, later);
    if (this.unsaid !== undefined) this.remark(this.unsaid);
    this.unsaid = undefined;
    return went;
  }

  private take(step: ReplyStep, later: readonly ReplyStep[]): Result<"done" | Stop> {
    const { session, party } = this;
    const { verb, words } = step;
    if (verb === "") return this.strange(verb) ?? accept("wait");
    const asks = !isPaste(step) && step.text.includes("?");
    const question = refuse("That is a question. Send it without its question mark if it is an order.");
    if (asks && (verb === "ref" || verb === "undo")) return question;
    if (verb === "ref") return this.checkReference(words);
    if (verb === "undo") return leftOver(words) ?? this.undo();
    const toRead = {
      before: session.view(party),
      verb,
      words: insists(step) ? words.slice(0, -1) : words,
      later: later.map((own) => own.verb),
      wasShown: (prompt: Prompt): boolean => this.wasShown(prompt),
    };
    for (let tries = 0; tries < STEP_LIMIT; tries++) {
      const view = tries === 0 ? toRead.before : session.view(party);
      const reading = this.read({ ...toRead, view });
      if (!reading.ok) return reading;
      if (typeof reading.value === "string") return asks ? question : accept(reading.value);
      const { reply, again = false, blind = false, byNumber = false } = reading.value;
      if (asks && !keepsQuestion(reply.answer)) return question;
      const prompt = view.prompts.find(({ id }) => id === reply.prompt);
      const unnamed = reply.answer.pick === ACCEPT || byNumber;
      const guessed = unnamed && this.accepted && !blind;
      if (prompt && guessed && !this.wasShown(prompt)) return accept("unseen");
      const answer = insists(step) ? { ...reply.answer, confirmed: true } : reply.answer;
      const refusal = this.give(reply.prompt, answer, prompt, again && !blind);
      if (refusal) return refusal;
      if (unnamed && prompt?.awaited !== undefined)
        [this.shown, this.accepted] = [this.shown.filter(({ id }) => id !== prompt.id), true];
      if (!again) break;
    }
    return accept("done");
  }
}

function obligationsOf<K extends Kinds>(session: Session<K>): string {
  return debtsOf(session)
    .map(({ matter }) => matter.id)
    .join(",");
}

/** Why a reply of which nothing could be applied is refused. */
function idleCause<K extends Kinds>(session: Session<K>, party: Party): string {
  const { awaited, ending, prompts } = session.view(party);
  const owed = prompts.filter((prompt) => prompt.awaited !== undefined && prompt.side === party);
  const others = awaited.map(({ side, text }) => `${session.rules.gameMaster.nameOf(side)} is ${text}.`).join(" ");
  return owed.length > 0
    ? `That is no answer to "${owed[0].title}". The orders list the words for it.`
    : `That is not being asked of you now. ${ending?.reason ?? others}`;
}

export function applyReply<K extends Kinds>(
  session: Session<K>,
  messages: Messages<K>,
  party: Party,
  reply: string,
  now: number,
): Result<Receipt<K>> {
  let orders: string | undefined;
  const read = stepsIn(reply, messages.grammar, () => (orders ??= ordersFor(session, messages, party, now).text));
  if (!read.ok) return read;
  const { steps, passedOver } = read.value;
  const repeated = repeatFault(session, party, steps, messages.grammar);
  if (repeated !== undefined) return refuse(repeated);

  const [putBack, { revision }] = [session.hold(), session];
  const correspondence = new Correspondence(session, messages, party, now);
  const refuseAt = (at: number, reason: string): Refusal => {
    putBack();
    return refuse(`Step ${at + 1}, "${clipped(steps[at].text, 60)}": ${reason} Nothing was changed.`);
  };
  let count = 0;
  let stop: Stop = "wait";
  for (let open = true; open && count < steps.length; count++) {
    const [{ dice, reveals }, matters] = [session.state, obligationsOf(session)];
    const went = correspondence.apply(steps[count], steps.slice(count + 1));
    if (!went.ok) return refuseAt(count, went.reason);
    if (went.value !== "done") {
      stop = went.value;
      break;
    }
    // A later step's refusal would show the roll or the briefing, and then take it back.
    open = session.state.dice === dice && (session.state.reveals === reveals || obligationsOf(session) === matters);
    if (session.state.dice !== dice && obligationsOf(session) === matters) stop = "dice";
  }
  if (session.revision === revision) return refuseAt(Math.min(count, steps.length - 1), idleCause(session, party));
  for (let at = count; at < steps.length; at++) {
    const strange = correspondence.strange(steps[at].verb);
    if (strange) return refuseAt(at, strange.reason);
  }
  rememberReply(session, party, steps, messages.grammar);
  const texts = steps.map(({ text }) => text);
  const { news, undone, remarks } = correspondence;
  const proposed =
    count > 0 &&
    ["stage", "spares", "neutral", "paste"].includes(steps[count - 1].verb) &&
    !texts[count - 1].includes("starter");
  return accept({
    applied: texts.slice(0, count),
    unapplied: texts.slice(count),
    stop,
    news,
    remarks,
    undone,
    passedOver,
    proposed,
  });
}
