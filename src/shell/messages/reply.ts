// Applies a reply in plain words: all of it, or as far as a battle or another player allows, or nothing.
import { warningsOf } from "../../engine/answer-check";
import { askedOf, isOwn } from "../../engine/commanders";
import type { Entry, Kinds } from "../../engine/game";
import { mayKnow } from "../../engine/log";
import type { Party, Prompt } from "../../engine/prompt";
import type { Session } from "../../engine/session";
import type { View } from "../../engine/view";
import { accept, type Refusal, refuse, type Result } from "../../lib/result";
import { clipped, lowered } from "../../lib/text";
import { correctionPrompts, isCorrectionId, submit } from "../gm/corrections";
import { debtsOf } from "../gm/deadlines";
import { type Messages, referenceOf } from "./orders";
import { leftOver, listHas } from "./phrases";
import { answerInWords, type Receipt, type Remark, type Stop } from "./receipt";
import { plainStep, type ReplyStep } from "./reply-clauses";
import { rememberReply, repeatFault } from "./reply-repeats";
import { STEP_LIMIT, stepsIn } from "./reply-steps";
import { Understanding } from "./reply-understanding";
import type { Answering } from "./verbs";

export { previewText, receiptText } from "./receipt";
export { REPLY_LIMIT } from "./reply-steps";

/** "dry" changes nothing. "wary" is the same for someone who must not learn what follows a reveal. */
export type Trial = "dry" | "wary";

class Correspondence<K extends Kinds> {
  readonly news: Entry<K["event"]>[] = [];
  readonly undone: Entry<K["event"]>[] = [];
  readonly remarks: Remark[] = [];
  readonly understood: { step: string; as: string }[] = [];
  /** Set once dice or a briefing have been shown. A later refusal must not take those back, or tell of them. */
  sealed: Stop | undefined;
  private readonly start: View<K>;
  /** The questions that the writer has had to read. A proposal that has been accepted is no longer one. */
  private shown: readonly Prompt[];
  /** A step may accept what the step before it led to, but a second "accept" or "choose 1" cannot know what it takes. */
  private accepted = false;

  constructor(
    private readonly session: Session<K>,
    private readonly understanding: Understanding<K>,
    private readonly party: Party,
    private readonly now: number,
    private readonly trial?: Trial,
  ) {
    this.start = session.view(party);
    this.shown = this.start.prompts;
  }

  private readonly wasShown: (this: void, prompt: Prompt) => boolean = ({ id, title, awaited }: Prompt): boolean =>
    awaited === undefined || this.shown.some((own) => own.id === id && own.title === title);

  private remark(text: string): void {
    this.remarks.push({ before: this.news.length, text });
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

  private checkReference([code]: readonly string[]): Result<"done"> {
    // Not by its tokens, since "AS39" would lose its "as".
    const [before, ...after] = lowered(code).split(lowered(referenceOf(this.session, this.session.view(this.party))));
    return after.length === 1 && !leftOver([before, ...after])
      ? accept("done")
      : refuse("Those orders are stale: the game has moved on. Ask for new ones.");
  }

  private obligations(): string {
    return debtsOf(this.session)
      .map(({ matter }) => matter.id)
      .join(",");
  }

  /** Gives one answer, and notes how it was understood. */
  private give(step: ReplyStep, { reply }: Answering, asked: Prompt | undefined): Refusal | undefined {
    const { session, party, understood } = this;
    const fixes = isCorrectionId(reply.prompt) ? correctionPrompts(session, party, this.now) : [];
    const prompt = asked ?? fixes.find(({ id }) => id === reply.prompt);
    const [{ dice, reveals }, matters] = [session.state, this.obligations()];
    const answer = step.insists ? { ...reply.answer, confirmed: true } : reply.answer;
    const verdict =
      this.sealed !== undefined && this.trial !== undefined
        ? undefined
        : submit(session, party, reply.prompt, answer, this.now);
    if (verdict?.ok === false)
      return verdict.confirm ? refuse(`${verdict.reason} End the step with "anyway" if you mean it.`) : verdict;
    const [last, as] = [understood[understood.length - 1], prompt ? answerInWords(prompt, answer) : step.text];
    if (understood.length > 0 && last.step === step.text) last.as += ` ${as}`;
    else understood.push({ step: step.text, as });
    for (const warning of prompt ? warningsOf(prompt.question, answer) : []) this.remark(`Note: ${warning}`);
    this.news.push(...(verdict?.news ?? []));
    const [rolled, revealed, moved] = [
      session.state.dice !== dice,
      session.state.reveals !== reveals,
      this.obligations() !== matters,
    ];
    if (rolled || (revealed && (moved || this.trial === "wary"))) this.sealed ??= moved ? "wait" : "dice";
    return undefined;
  }

  /** Takes the step at `at`, which may put simpler steps in its place. */
  take(steps: ReplyStep[], at: number): Result<"done" | Stop> {
    const [step, { session, party, sealed }] = [steps[at], this];
    if (sealed !== undefined && listHas("ref undo", step.verb)) return accept(sealed);
    if (step.verb === "ref") return this.checkReference(step.words);
    if (step.verb === "undo") return leftOver(step.words) ?? this.undo();
    // Behind the seal only the battles that the writer knew of are answered, as they stood then.
    const before =
      sealed === undefined
        ? session.view(party)
        : { ...this.start, prompts: this.start.prompts.filter(({ battle }) => battle !== undefined) };
    for (let tries = 0; tries < STEP_LIMIT; tries++) {
      const view = tries === 0 ? before : session.view(party);
      const context = { view, start: this.start, before, later: steps.slice(at + 1), wasShown: this.wasShown };
      const read = this.understanding.read(step, context);
      if (!read.ok) return sealed !== undefined && !this.understanding.isOfBattle(step) ? accept(sealed) : read;
      const { value } = read;
      if (typeof value === "string") return accept(sealed ?? value);
      if ("means" in value) {
        const simpler = value.means.map((own) => ({ ...plainStep(own), insists: step.insists }));
        this.understood.push({ step: step.text, as: `${simpler.map(({ text }) => text).join("; ")}.` });
        steps.splice(at, 1, ...simpler);
        return steps.length > STEP_LIMIT
          ? refuse(`A reply may have at most ${STEP_LIMIT} steps.`)
          : this.take(steps, at);
      }
      if ("notes" in value) {
        if (sealed === undefined) this.understood.push({ step: step.text, as: value.notes });
        return accept(sealed ?? "done");
      }
      const prompt = view.prompts.find(({ id }) => id === value.reply.prompt);
      if (sealed !== undefined && (!prompt || value.again === true)) return accept(sealed);
      const unnamed = value.reply.answer.pick === "accept" || value.byNumber === true;
      if (prompt && unnamed && this.accepted && !value.blind && !this.wasShown(prompt)) return accept("unseen");
      const refusal = this.give(step, value, prompt);
      if (refusal) return sealed === undefined ? refusal : accept(sealed);
      if (unnamed && prompt?.awaited !== undefined)
        [this.shown, this.accepted] = [this.shown.filter(({ id }) => id !== prompt.id), true];
      if (!value.again || (this.sealed !== undefined && this.trial === "wary")) break;
    }
    return accept("done");
  }
}

/** Why a reply of which nothing could be applied is refused. */
function idleCause<K extends Kinds>(session: Session<K>, party: Party): string {
  const view = session.view(party);
  const owed = view.prompts.filter(
    (prompt) => prompt.awaited !== undefined && prompt.side === view.viewer && isOwn(view, prompt),
  );
  const others = view.awaited.map((own) => `${session.nameOf(askedOf(own))} is ${own.text}.`).join(" ");
  return owed.length > 0
    ? `That is no answer to "${owed[0].title}". The orders list the words for it.`
    : `That is not being asked of you now. ${view.ending?.reason ?? others}`;
}

export function applyReply<K extends Kinds>(
  session: Session<K>,
  messages: Messages<K>,
  party: Party,
  reply: string,
  now: number,
  trial?: Trial,
): Result<Receipt<K>> {
  const understanding = new Understanding(session, messages, party, now);
  const read = stepsIn(reply, understanding);
  if (!read.ok) return read;
  const { steps: written, passedOver } = read.value;
  const spends = written.some(({ verb }) => understanding.lexicon.verbFor(verb)?.spends === true);
  const repeated = spends ? repeatFault(session, party, written) : undefined;
  if (repeated !== undefined) return refuse(repeated);

  const [putBack, { revision }, steps] = [session.hold(), session, written.slice()];
  const correspondence = new Correspondence(session, understanding, party, now, trial);
  const refuseAt = (at: number, reason: string): Refusal => {
    putBack();
    return refuse(`Step ${at + 1}, "${clipped(steps[at].text, 60)}": ${reason} Nothing was changed.`);
  };
  let count = 0;
  let went: Result<"done" | Stop> = accept("done");
  while (count < steps.length && went.ok && went.value === "done") {
    went = correspondence.take(steps, count);
    if (went.ok && went.value === "done") count++;
  }
  if (!went.ok) return refuseAt(count, went.reason);
  for (let at = count; at < steps.length; at++) {
    const strange = understanding.strange(steps[at]);
    if (strange) return refuseAt(at, strange.reason);
  }
  if (session.revision === revision) return refuseAt(Math.min(count, steps.length - 1), idleCause(session, party));
  if (trial !== undefined) putBack();
  else rememberReply(session, party, written);
  const texts = steps.map(({ text }) => text);
  const { news, undone, remarks, understood } = correspondence;
  const proposed =
    count > 0 && listHas("stage spares neutral paste", steps[count - 1].verb) && !texts[count - 1].includes("starter");
  const stop = went.value === "done" ? "wait" : went.value;
  return accept({
    applied: texts.slice(0, count),
    unapplied: texts.slice(count),
    stop,
    understood,
    news,
    remarks,
    undone,
    passedOver,
    proposed,
  });
}
