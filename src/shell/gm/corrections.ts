// The game master's corrections. A side can ask for any of them, and it is made once the other side agrees.
import { faultOf } from "../../engine/answer-check";
import { sideOfParty } from "../../engine/commanders";
import { formOf } from "../../engine/forms";
import {
  choice,
  type Choice,
  type Correction,
  decision,
  type Decision,
  FIX,
  type Kinds,
  type Outcome,
  stay,
} from "../../engine/game";
import { facesOnlyBots, type Notice, type Proposal } from "../../engine/gm-records";
import { notice } from "../../engine/log";
import { type Answer, GM, hasVerb, type Party, type Prompt } from "../../engine/prompt";
import type { Session, Verdict } from "../../engine/session";
import { omitted } from "../../lib/collections";
import { refuse } from "../../lib/result";
import { botCorrections, isOwnSeat } from "./bot-seats";
import { dueCorrection, lapseCorrection, lateFault } from "./deadlines";
import { backCorrection, remembered } from "./going-back";
import { guestCorrection, seatCorrection } from "./seat-corrections";

type Fix<K extends Kinds> = Correction<K["frame"]>;

function allCorrections<K extends Kinds>(session: Session<K>, party: Party, now: number): Fix<K>[] {
  const { state, rules } = session;
  if (!rules.begun(state.world)) return [];
  // A war that ended on a wrong report can still be taken back.
  if (rules.ending(state.world)) return [backCorrection(session), seatCorrection(session)];
  const calendar = [dueCorrection(session, now), lapseCorrection(session, now), guestCorrection(session)];
  return [
    ...calendar,
    backCorrection(session),
    seatCorrection(session),
    ...botCorrections(session),
    ...rules.gameMaster.corrections(state, party).map((fix) => remembered(state, fix)),
  ];
}

function correctionsFor<K extends Kinds>(session: Session<K>, party: Party, now: number): Fix<K>[] {
  if (party !== GM && !session.rules.sides.includes(party)) return [];
  return allCorrections(session, party, now).filter(
    ({ secretOf }) => party === GM || secretOf === undefined || secretOf === party,
  );
}

function carry<K extends Kinds>(session: Session<K>, motion: Proposal, now: number): Outcome<K["frame"]> {
  const fix = allCorrections(session, GM, now).find(({ prompt }) => prompt.id === motion.prompt);
  const sound = fix && (fix.prompt.closed ?? faultOf(fix.prompt.question, motion.answer)) === undefined;
  const outcome = fix && sound ? fix.take(motion.answer) : undefined;
  // The cause could be a secret of the side that proposed it.
  return outcome?.ok ? outcome : refuse("The game has moved on, and that proposal no longer fits it. Decline it.");
}

/** The proposer may withdraw, and the other side or the game master decides. */
function proposalDecision<K extends Kinds>(session: Session<K>, party: Party, now: number): Decision<K["frame"]>[] {
  const { state, rules } = session;
  const { motion } = state.office;
  if (!motion || (party !== GM && party !== motion.by && !session.mayDecide(party, motion))) return [];
  const close = (id: string, label: string, verb: string): Choice<K["frame"]> => ({
    id,
    label,
    take: () => {
      state.office = omitted(state.office, "motion");
      notice(state, `${rules.gameMaster.nameOf(party)} ${verb} the proposal.`);
      return id === "agree" ? carry(session, motion, now) : stay();
    },
  });
  const choices =
    party === motion.by
      ? [close("withdraw", "Withdraw the proposal", "withdraws")]
      : [close("agree", "Agree", "agrees to"), close("decline", "Decline", "declines")];
  return [
    choice(
      { verb: "motion", side: party, title: `${rules.gameMaster.nameOf(motion.by)} proposes: ${motion.text}` },
      choices,
    ),
  ];
}

/** Kept apart from a view's prompts, since they are wanted seldom and are dear to build. */
export function correctionPrompts<K extends Kinds>(session: Session<K>, party: Party, now: number): Prompt[] {
  const side = sideOfParty(party);
  return [...proposalDecision(session, side, now), ...correctionsFor(session, side, now)].map(({ prompt }) => prompt);
}

export function proposalPrompt<K extends Kinds>(session: Session<K>, party: Party, now: number): Prompt | undefined {
  return proposalDecision(session, sideOfParty(party), now).find(() => true)?.prompt;
}

/** A program names a prompt by its id alone, and corrections are too dear to build for every answer. */
export function isCorrectionId(id: string): boolean {
  return id === "motion" || hasVerb(id, FIX);
}

/** The correction is tried and put back. That checks it, and its first notice says what it would do. */
function propose<K extends Kinds>(session: Session<K>, by: Party, fix: Fix<K>, answer: Answer): Verdict<K> {
  if (session.state.office.motion) return refuse("Another proposal is open. It must be answered or withdrawn first.");
  const putBack = session.hold();
  const trial = session.apply(GM, fix, { ...answer, confirmed: true });
  putBack();
  if (!trial.ok) return trial;
  const { text } = trial.news[0] as unknown as Notice;
  const { state, rules } = session;
  const motion = decision<K["frame"]>({ verb: "motion", side: by, title: text }, formOf([]), () => {
    state.office = { ...state.office, motion: { by, prompt: fix.prompt.id, answer, text } };
    notice(state, `${rules.gameMaster.nameOf(by)} proposes: ${text}`);
    return stay();
  });
  return session.apply(by, motion, {});
}

/** Takes any answer: to the game's own prompts, to a correction or to a proposal. `now` is today's day. */
export function submit<K extends Kinds>(
  session: Session<K>,
  actor: Party,
  id: string,
  answer: Answer,
  now: number,
): Verdict<K> {
  session.today = now;
  if (!isCorrectionId(id)) {
    const asked = actor === GM ? undefined : session.decisionFor(actor, id);
    const late = asked && lateFault(session, asked.prompt, now);
    return late === undefined ? session.answer(actor, id, answer) : refuse(late, "late");
  }
  // A commander proposes and agrees in the side's name.
  const side = sideOfParty(actor);
  if (id === "motion") {
    const open = proposalDecision(session, side, now);
    return open.length > 0 ? session.apply(actor, open[0], answer) : refuse("No proposal is open.", "not-asked");
  }
  const fix = correctionsFor(session, side, now).find(({ prompt }) => prompt.id === id);
  if (!fix) return refuse("That correction is not open to you now.", "not-asked");
  const { state, rules } = session;
  const opponents = rules.sides.filter((other) => rules.gameMaster.opposes?.(state, other, side) ?? true);
  const alone =
    facesOnlyBots({ ...state.office, commanders: session.commanders() }, opponents, side) ||
    isOwnSeat(actor, id, answer);
  return actor === GM || alone ? session.apply(actor, fix, answer) : propose(session, side, fix, answer);
}
