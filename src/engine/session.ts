// A game being played: the one door through which it changes.
import { distinctBy } from "../lib/collections";
import { lastOf } from "../lib/memo";
import { spend } from "../lib/native";
import { patchBetween, patched } from "../lib/patch";
import { accept, type Refusal, refuse, type Result } from "../lib/result";
import { faultOf, warningsOf } from "./answer-check";
import { askedOf, type Commander, isOwn, NO_COMMANDERS, sideOfParty } from "./commanders";
import { drawnId, seeded } from "./dice";
import {
  checkpoint,
  type Decision,
  decision,
  type Entry,
  type GameKinds,
  type Kinds,
  type Procedure,
  type State,
  stay,
  type Step,
} from "./game";
import { botOfSide, guestParty, isGuest, type Notice, type Proposal } from "./gm-records";
import { latest, mayKnow, record } from "./log";
import { type Answer, GM, type Party, type Prompt, PUBLIC, type Question } from "./prompt";
import type { RoleHolder } from "./role-holders";
import type { Rules } from "./rules";
import { entriesIn, hasPageToClose, LOG_IN_VIEW, PAGE, pageLine, withPage } from "./save/log-pages";
import { Packer } from "./save/packer";
import { type Snapshot, snapshotOf } from "./save/snapshots";
import { extended, type Journal, undoable, type UndoStep } from "./undo-journal";
import type { View } from "./view";

/** Far more steps than lie between two prompts of any mode. */
const STEP_LIMIT = 10000;

/** An accepted answer gives what it logged. With `confirm`, the reason is a warning and the answer may be repeated. */
export type Verdict<K extends Kinds> =
  { readonly ok: true; readonly news: readonly Entry<K["event"]>[] } | (Refusal & { readonly confirm?: boolean });

const awaitedIn = lastOf((decisions: readonly Decision<unknown>[]): View<Kinds>["awaited"] => {
  const awaited = decisions
    .filter(({ prompt }) => prompt.awaited !== undefined)
    .map(({ prompt }) => ({ side: prompt.side, commander: prompt.commander, text: prompt.awaited ?? "" }));
  return distinctBy(awaited, (own) => askedOf(own) + own.text);
});

const oldEntries = lastOf(entriesIn);

function ownFirst(prompts: readonly Prompt[], commander: Party): Prompt[] {
  const view = { commander };
  return [...prompts.filter((prompt) => isOwn(view, prompt)), ...prompts.filter((prompt) => !isOwn(view, prompt))];
}

export class Session<K extends Kinds> {
  /** Rises with every change. */
  revision = 0;
  snapshots: readonly Snapshot<K>[] = [];
  journal: Journal = [];
  /** The old pages of the log. */
  archive = "";
  /** Those who have taken a seat at the table. The table keeps them, beside the game. */
  seated: (this: void) => readonly RoleHolder[] = () => [];
  /** By which a reply that comes twice is known, and with `seen` the place in the log up to which its receipt told. */
  lastReplies: readonly { readonly party: Party; readonly fingerprint: number; readonly seen?: number }[] = [];
  /** In days since 1970. Without it, as when bots play alone, no due date is set or missed. */
  today: number | undefined;
  private open: readonly Decision<K["frame"]>[] | undefined;

  constructor(
    readonly rules: Rules<K>,
    public state: State<K>,
    readonly packer = new Packer(rules.recurring),
  ) {}

  /** Until the campaign begins, and once after a save of format 1. */
  wantsSeeds(): boolean {
    return this.state.guessable === true || !this.rules.begun(this.state.world);
  }

  /** Stirs these into the dice, and draws the id of a campaign that has not begun. At any other time it does nothing. */
  seed(seeds: readonly number[]): void {
    if (!this.wantsSeeds()) return;
    const { state } = this;
    const stirred = seeded([...state.dice, ...seeds]);
    if (!this.rules.begun(state.world)) state.id = drawnId(stirred);
    // Everyone sees the id, so the campaign does not go on with the dice that rolled it.
    state.dice = seeded(stirred.dice).dice;
    state.guessable = undefined;
  }

  commanders(): readonly Commander[] {
    return this.rules.commanders?.(this.state.world) ?? NO_COMMANDERS;
  }

  /** Of a commander, a side or the game master. */
  nameOf(party: Party): string {
    return this.commanders().find(({ id }) => id === party)?.name ?? this.rules.gameMaster.nameOf(sideOfParty(party));
  }

  private procedure(frame: K["frame"]): Procedure<K, K["frame"]> {
    return (this.rules.procedures as unknown as Record<string, Procedure<K, K["frame"]>>)[frame.kind];
  }

  private top(): K["frame"] | undefined {
    const { stack, world } = this.state;
    return stack.length === 0 || this.rules.ending(world) ? undefined : stack[stack.length - 1];
  }

  private decisions(): readonly Decision<K["frame"]>[] {
    if (this.open) return this.open;
    const frame = this.top();
    const asked = frame && this.procedure(frame).ask?.(this.state, frame);
    this.open = frame ? [...(asked ?? []), ...this.rules.anytime(this.state)] : [];
    return this.open;
  }

  awaitedDecisions(): Decision<K["frame"]>[] {
    return this.decisions().filter(({ prompt }) => prompt.awaited !== undefined);
  }

  private mayAnswer(party: Party, prompt: Prompt): boolean {
    if (party === prompt.side || party === GM) return true;
    if (sideOfParty(party) === prompt.side) return this.commanders().some(({ id }) => id === party);
    const { state, rules } = this;
    const guest = state.office.guests.find(({ steam, side }) => guestParty(steam) === party && side === prompt.side);
    return (
      guest !== undefined &&
      rules.gameMaster.delegable(prompt) &&
      rules.gameMaster.obligation(state, prompt).id === guest.matter
    );
  }

  /** An ally has no say in a proposal, and nor has a side that is not playing. */
  mayDecide(party: Party, { by }: Proposal): boolean {
    const { state, rules } = this;
    const side = sideOfParty(party);
    return rules.sides.includes(side) && side !== by && (rules.gameMaster.opposes?.(state, side, by) ?? true);
  }

  isOpen(id: string): boolean {
    return this.decisions().some(({ prompt }) => prompt.id === id);
  }

  private follow({ done, frames }: Step<K["frame"]>): void {
    const { stack } = this.state;
    this.state.stack = [...(done ? stack.slice(0, -1) : stack), ...frames.slice().reverse()];
  }

  private calendar(): ((this: void) => Step<K["frame"]>) | undefined {
    const { today, rules, state } = this;
    return today === undefined || !this.top() ? undefined : rules.gameMaster.calendar?.(state, today);
  }

  /** Lets the date have its effect, for a game that nobody has answered since it changed. */
  catchUp(today: number): Verdict<K> | undefined {
    this.today = today;
    if (!this.calendar()) return undefined;
    const question: Question = { kind: "form", fields: [] };
    return this.apply(
      GM,
      decision({ verb: "calendar", side: GM, title: "Time passes" }, question, () => stay()),
      {},
    );
  }

  /** The step that the date brings about, or that a standing order takes if one answers what is awaited. */
  private standingStep(): Step<K["frame"]> | undefined {
    const due = this.calendar();
    if (due) return due();
    for (const { prompt, take } of this.awaitedDecisions()) {
      const answer = this.rules.gameMaster.standing(this.state, prompt);
      const outcome = answer && faultOf(prompt.question, answer) === undefined ? take(answer) : undefined;
      if (outcome?.ok) return outcome;
    }
    return undefined;
  }

  /** Takes a step, and plays on until a person is needed. Only for use while an answer is being taken. */
  proceed(first: Step<K["frame"]>): void {
    this.follow(first);
    for (let steps = 0; steps < STEP_LIMIT; steps++) {
      const frame = this.top();
      const run = frame && this.procedure(frame).run?.(this.state, frame);
      this.open = run?.asked && [...run.asked, ...this.rules.anytime(this.state)];
      // This also works out the next prompts, so that a fault in them is not saved either.
      const step = run && (run.done || run.frames.length > 0) ? run : this.standingStep();
      if (!step) return;
      this.follow(step);
    }
    throw "the rules ran on without asking anything";
  }

  private attempt(decision: Decision<K["frame"]>, answer: Answer): Refusal | undefined {
    try {
      const outcome = decision.take(answer);
      if (!outcome.ok) return outcome;
      this.proceed(outcome);
      return undefined;
    } catch (fault) {
      return refuse(`The mod hit a fault, so nothing was changed. Please report it: ${fault as string}`, "fault");
    }
  }

  /** Gives a way to put the whole session back as it is now. */
  hold(): () => void {
    const { journal, archive, revision, snapshots } = this;
    const state = checkpoint(this.state);
    return () => {
      [this.state, this.journal, this.archive, this.revision, this.snapshots] = [
        state,
        journal,
        archive,
        revision,
        snapshots,
      ];
      this.open = undefined;
    };
  }

  decisionFor(actor: Party, id: string): Decision<K["frame"]> | undefined {
    return this.decisions().find(({ prompt }) => prompt.id === id && this.mayAnswer(actor, prompt));
  }

  answer(actor: Party, id: string, answer: Answer): Verdict<K> {
    const decision = this.decisionFor(actor, id);
    if (decision) return this.apply(actor, decision, answer);
    const another = this.decisions().find(({ prompt }) => prompt.id === id && prompt.known);
    if (another)
      return refuse(
        `That is for ${this.nameOf(askedOf(another.prompt))} to answer, and not for your side.`,
        "not-asked",
      );
    return this.top()
      ? refuse("That is not being asked of you now.", "not-asked")
      : refuse("The campaign is over.", "over");
  }

  /** Logs who answers in a commander's place. What the game does not wait for is told to that side alone. */
  private noteProxy(actor: Party, { commander, side, awaited, part }: Prompt): void {
    if (commander === undefined || commander === actor || part !== undefined || isGuest(actor)) return;
    // A bot that plays the whole side moves every force of it.
    if (
      botOfSide({ bots: this.state.office.bots, commanders: this.commanders() }, actor) !== undefined &&
      actor === side
    )
      return;
    const event: Notice = { kind: "notice", text: `${this.nameOf(actor)} acts for ${this.nameOf(commander)}.` };
    record<GameKinds>(this.state, event, awaited === undefined ? side : PUBLIC);
  }

  /** Answers a decision that was made from the present state, and that `actor` is known to be entitled to. */
  apply(actor: Party, decision: Decision<K["frame"]>, answer: Answer): Verdict<K> {
    const { question, side, closed } = decision.prompt;
    const fault = closed ?? faultOf(question, answer);
    if (fault !== undefined) return refuse(fault, closed === undefined ? "unfit" : "closed");
    const warnings = answer.confirmed ? [] : warningsOf(question, answer);
    if (warnings.length > 0) return { ok: false, reason: warnings.join(" "), confirm: true };

    const before = checkpoint(this.state);
    const awaited = this.awaited();
    this.open = undefined;
    this.noteProxy(actor, decision.prompt);
    const refusal = this.attempt(decision, answer);
    if (refusal) {
      this.state = before;
      this.open = undefined;
      return refusal;
    }
    const news = this.state.recent.slice(before.recent.length);
    const secret = this.rules.sides.includes(side) && news.every(({ audience }) => audience === side);
    const unseen = secret && this.looksAsBefore(before, awaited) ? { prompt: decision.prompt.id, answer } : undefined;
    this.remember(before, { actor, side, unseen });
    this.revision++;
    return { ok: true, news };
  }

  /** Whether a spectator sees what they saw before an answer. Then it gave nothing away that it was made. */
  private looksAsBefore(before: State<K>, awaited: View<K>["awaited"]): boolean {
    const { state, rules } = this;
    if (patchBetween(awaited, this.awaited())) return false;
    return patchBetween(rules.view(before, PUBLIC), rules.view(state, PUBLIC)) === undefined;
  }

  private awaited(): View<K>["awaited"] {
    return awaitedIn(this.decisions());
  }

  private remember(before: State<K>, who: Omit<UndoStep, "patch">): void {
    const { state } = this;
    const final = state.dice !== before.dice || state.reveals !== before.reveals;
    const kept = final ? [] : extended(this.journal, { ...who, patch: {} }).slice(0, -1);
    // Steps point into the recent log, so a page is closed only while there are none.
    while (kept.length === 0 && hasPageToClose(before.recent)) {
      this.archive = withPage(this.archive, pageLine(this.packer, before.recent.slice(0, PAGE)));
      before.recent = before.recent.slice(PAGE);
      state.recent = state.recent.slice(PAGE);
    }
    // Undo may bring back any mark of the states that the journal reaches.
    const wanted = ({ id }: Snapshot<K>): boolean =>
      id <= before.office.markCount && (kept.length > 0 || before.office.marks.some((mark) => mark.id === id));
    const fresh = state.office.marks.filter(({ id }) => id > before.office.markCount);
    const staying = this.snapshots.filter((snapshot) => wanted(snapshot));
    if (fresh.length > 0 || staying.length < this.snapshots.length)
      this.snapshots = [...staying, ...fresh.map(({ id }) => snapshotOf(id, state))];
    const patch = final ? undefined : patchBetween(state, before);
    this.journal = patch ? [...kept, { ...who, patch }] : kept;
  }

  private undoClosed(actor: Party): string | undefined {
    if (undoable(this.journal, actor) >= 0) return undefined;
    return "There is nothing of yours to undo. Undo ends at dice, reveals and the other side's answers.";
  }

  /** Takes the last step of the journal back, and gives the entries that leave the log with it. */
  private retreat(): readonly Entry<K["event"]>[] {
    const { state, journal } = this;
    this.state = checkpoint(patched(state, journal[journal.length - 1].patch) as State<K>);
    this.journal = journal.slice(0, -1);
    this.open = undefined;
    return state.recent.slice(this.state.recent.length);
  }

  /** Takes back the actor's last answer, and gives the entries that leave the log. */
  undo(actor: Party): Verdict<K> {
    const closed = this.undoClosed(actor);
    if (closed !== undefined) return refuse(closed, "nothing-to-undo");
    const steps = this.journal.slice(undoable(this.journal, actor));
    const logged = steps.map(() => this.retreat()).reverse();
    // What others did in secret meanwhile stands, unless it was only asked of them because of this answer.
    const news = steps.flatMap(({ actor: other, unseen }, at) =>
      at > 0 && unseen && this.answer(other, unseen.prompt, { ...unseen.answer, confirmed: true }).ok ? [] : logged[at],
    );
    this.revision++;
    return { ok: true, news };
  }

  view(party: Party): View<K> {
    const viewer = sideOfParty(party);
    if (viewer !== party) return this.viewWithin(this.view(viewer), party);
    const commanders = this.commanders();
    const guests = this.state.office.guests.length > 0;
    const prompts: Prompt[] = [];
    let count = 0;
    for (const { prompt } of this.decisions()) {
      if (viewer === prompt.side || viewer === GM || (guests && this.mayAnswer(viewer, prompt)))
        prompts[count++] = prompt;
    }
    return {
      viewer,
      commanders: commanders.length > 0 ? commanders : undefined,
      campaign: this.state.id,
      game: this.rules.view(this.state, viewer),
      prompts,
      awaited: this.awaited(),
      ending: this.rules.ending(this.state.world),
      bots: this.state.office.bots,
      undoClosed: this.undoClosed(party),
      log: latest(this.state.recent, viewer, LOG_IN_VIEW),
    };
  }

  /** A commander's view, from that of the side. */
  viewWithin(side: View<K>, commander: Party): View<K> {
    return { ...side, commander, prompts: ownFirst(side.prompts, commander), undoClosed: this.undoClosed(commander) };
  }

  /** The whole log as `viewer` may know it, oldest first. It opens every old page. */
  history(viewer: Party): Result<Entry<K["event"]>[]> {
    const old = oldEntries<K["event"]>(this.packer, this.archive);
    if (!old.ok) return old;
    const known: Entry<K["event"]>[] = [];
    let count = 0;
    for (const page of [old.value, this.state.recent]) {
      spend(page.length / 50);
      for (const entry of page) {
        if (entry.audience === PUBLIC || mayKnow(viewer, entry.audience)) known[count++] = entry;
      }
    }
    spend(count / 50);
    return accept(known);
  }
}
