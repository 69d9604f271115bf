// Plays a game by chance: legal and illegal answers, corrections, undo, saves and reloads.
import { askedOf, sideOfParty } from "../../src/engine/commanders";
import { type Dice, drawn, roll, seeded } from "../../src/engine/dice";
import type { Kinds } from "../../src/engine/game";
import { GM, type Party, PUBLIC } from "../../src/engine/prompt";
import { Session } from "../../src/engine/session";
import { correctionPrompts } from "../../src/shell/gm/corrections";
import { digestOf } from "./compare";
import { insist } from "./probe";
import type { Referee } from "./referee";
import { illegalAnswer, looseAnswer } from "./wild";

/** A bot may try what only a rule can refuse, but not for ever. */
const PATIENCE = 300;
/** One game in so many has a game master who meddles. He can prolong it for ever, so it is cut short. */
const MEDDLED = 4;
const MEDDLED_ANSWERS = 400;

/** One accepted answer by a side that is awaited. */
export function playOn<K extends Kinds>(referee: Referee<K>, dice: Dice): void {
  const awaited = referee.session.awaitedDecisions();
  insist(awaited.length > 0, "the game has not ended, yet waits for nobody");
  const { prompt } = drawn(dice, awaited);
  const [side, id] = [askedOf(prompt), prompt.id];
  const view = referee.session.view(side);
  for (let tries = 0; tries < PATIENCE; tries++) {
    const reply = referee.probe.bot(view, dice);
    if (reply && referee.make({ kind: "answer", actor: side, prompt: reply.prompt, answer: reply.answer })) return;
  }
  throw `${side} finds no way on from ${id}. The last refusal: ${referee.reason}`;
}

function actorsOf<K extends Kinds>(session: Session<K>): Party[] {
  return [...session.rules.sides, ...session.commanders().map(({ id }) => id)];
}

function misbehave<K extends Kinds>(referee: Referee<K>, dice: Dice): void {
  const { session } = referee;
  const { id: prompt, side, question, closed } = drawn(dice, session.view(GM).prompts);
  const way = roll(dice, 4);
  const wrong = way === 0 ? undefined : illegalAnswer(dice, question);
  const answer = looseAnswer(dice, question);
  if (way === 0) {
    const actor = drawn(dice, [PUBLIC, ...actorsOf(session).filter((other) => sideOfParty(other) !== side)]);
    const own = session.view(actor).prompts.some(({ id }) => id === prompt);
    if (!own) referee.make({ kind: "answer", actor, prompt, answer, illegal: true });
  } else if (way === 1 && (closed !== undefined || question.kind === "text")) {
    referee.make({ kind: "answer", actor: side, prompt, answer, illegal: closed !== undefined });
  } else if (wrong) referee.make({ kind: "answer", actor: side, prompt, answer: wrong, illegal: true });
}

function correct<K extends Kinds>(referee: Referee<K>, dice: Dice): void {
  const { session } = referee;
  const actor = roll(dice, 3) === 0 ? drawn(dice, session.rules.sides) : GM;
  const prompts = correctionPrompts(session, actor, referee.today);
  if (prompts.length === 0) return;
  const { id, question } = prompts.find((prompt) => prompt.id === "motion") ?? drawn(dice, prompts);
  referee.make({ kind: "answer", actor, prompt: id, answer: looseAnswer(dice, question) });
}

export interface Played {
  readonly answers: number;
  readonly ended: boolean;
  /** Sums up the last state and the whole log. */
  readonly digest: number;
}

/** Plays to the end, or for `most` answers. `each` runs before every one. */
export function fuzz<K extends Kinds>(referee: Referee<K>, most = 1e9, each?: (this: void) => void): Played {
  const { probe, seed } = referee;
  const dice = seeded([seed, 1]);
  const meddled = seed % MEDDLED === 0;
  const last = meddled ? Math.min(most, MEDDLED_ANSWERS) : most;
  const ended = (): boolean => probe.mode.rules.ending(referee.session.state.world) !== undefined;
  let answers = 0;
  for (; answers < last && !ended(); answers++) {
    insist(answers < probe.answerLimit, `the game has not ended after ${answers} answers`);
    each?.();
    playOn(referee, dice);
    const whim = ended() ? -1 : roll(dice, 60);
    if (whim === 0) referee.make({ kind: "reload" });
    else if (whim === 1 || whim === 2) referee.make({ kind: "save" });
    else if (whim >= 3 && whim < 8)
      referee.make({ kind: "undo", actor: drawn(dice, [GM, ...actorsOf(referee.session)]) });
    else if (whim >= 8 && whim < 16) misbehave(referee, dice);
    else if (whim >= 16 && whim < 22 && meddled) correct(referee, dice);
    else if (whim >= 22 && whim < 25 && probe.dated) referee.make({ kind: "day" });
  }
  const { session } = referee;
  const [log, told] = [session.history(GM), session.history(PUBLIC)];
  if (!log.ok || !told.ok) throw "the log cannot be read";
  if (!referee.corrected && ended()) probe.checkLog?.(told.value, session.state.world);
  return { answers, ended: ended(), digest: digestOf([session.state, log.value]) };
}
