// Bots get a side's view and answer its prompts, like anyone else.
import type { Bot, BotAnswer, ListedBot } from "../../engine/bot";
import { askedOf } from "../../engine/commanders";
import { type Dice, seeded } from "../../engine/dice";
import type { Entry, Kinds, Outcome } from "../../engine/game";
import { type BotMemory, botOf, botOfSide } from "../../engine/gm-records";
import { notice } from "../../engine/log";
import type { Answer, Party } from "../../engine/prompt";
import type { Session, Verdict } from "../../engine/session";
import { refuse } from "../../lib/result";

/** A bot may try what only a rule can refuse, but not for ever. */
export const PATIENCE = 200;

/** For `simulate`. */
export function botsById<K extends Kinds>(listed: readonly ListedBot<K>[]): Record<string, Bot<K>> {
  const bots: Record<string, Bot<K>> = {};
  for (const { id, play } of listed) bots[id] = play;
  return bots;
}

export function memoryOf<K extends Kinds>(session: Session<K>, side: Party): BotMemory & Dice {
  const { state, rules } = session;
  const mind = state.office.minds?.find((own) => own.side === side);
  const place = [...rules.sides, ...session.commanders().map(({ id }) => id)].indexOf(side);
  return { side, memory: mind?.memory, dice: mind?.dice ?? seeded([...state.dice, place]).dice };
}

/** Gives a bot's answer. Its words, memory and dice are kept or refused along with it. */
export function giveBotAnswer<K extends Kinds>(
  session: Session<K>,
  side: Party,
  reply: BotAnswer,
  dice: Dice,
): Verdict<K> {
  const decision = session.decisionFor(side, reply.prompt);
  if (!decision) return refuse(`Nothing called ${reply.prompt} is being asked of it.`);
  const mind = { side, dice: dice.dice, memory: reply.memory ?? memoryOf(session, side).memory };
  const take = (answer: Answer): Outcome<K["frame"]> => {
    const { state } = session;
    const others = (state.office.minds ?? []).filter((own) => own.side !== side);
    state.office = { ...state.office, minds: [...others, mind] };
    for (const line of reply.says ?? []) notice(state, line);
    return decision.take(answer);
  };
  return session.apply(side, { prompt: decision.prompt, take }, reply.answer);
}

export interface Turn<K extends Kinds> {
  /** A side, or one of its commanders. */
  readonly side: Party;
  readonly bot: ListedBot<K>;
}

/** The first seated bot that the game waits for. */
export function awaitedBot<K extends Kinds>(session: Session<K>): Turn<K> | undefined {
  const { state, rules } = session;
  if ((state.office.bots ?? []).length === 0) return undefined;
  const players = { bots: state.office.bots, commanders: session.commanders() };
  for (const { prompt } of session.awaitedDecisions()) {
    const seated = prompt.commander === undefined ? botOfSide(players, prompt.side) : botOf(players, prompt.commander);
    const bot = rules.bots?.find(({ id }) => id === seated);
    if (bot && bot.leaves?.(prompt) !== true) return { side: askedOf(prompt), bot };
  }
  return undefined;
}

/** Has a side's bot give one answer, and gives what that logged. A bot that is stuck throws. */
function playFor<K extends Kinds>(
  session: Session<K>,
  side: Party,
  bot: Bot<K>,
  dice: Dice,
): readonly Entry<K["event"]>[] {
  const view = session.view(side);
  let reason = "it found no answer";
  for (let tries = 0; tries < PATIENCE; tries++) {
    const reply = bot(view, dice, memoryOf(session, side).memory);
    const verdict = reply && giveBotAnswer(session, side, reply, dice);
    if (verdict?.ok) return verdict.news;
    if (verdict) reason = verdict.reason;
    if (verdict?.code === "fault") throw `${reason}`;
  }
  throw `the ${side} bot is stuck at "${view.awaited.find((own) => askedOf(own) === side)?.text ?? ""}": ${reason}`;
}

/** Has the first side that is awaited give one answer. `bots` are in the order of the sides. False at the end. */
export function playOnce<K extends Kinds>(session: Session<K>, bots: readonly Bot<K>[], dice: Dice): boolean {
  const { state, rules } = session;
  if (rules.ending(state.world)) return false;
  const awaited = session.awaitedDecisions();
  if (awaited.length === 0) throw "the game has not ended, yet waits for nobody";
  const { prompt } = awaited[0];
  playFor(session, askedOf(prompt), bots[rules.sides.indexOf(prompt.side)], dice);
  return true;
}

/** Has the first seated bot that is awaited give one answer, as at the table, and adds to `news`. False when none is. */
export function playSeated<K extends Kinds>(session: Session<K>, news: Entry<K["event"]>[] = []): boolean {
  const turn = awaitedBot(session);
  if (!turn) return false;
  const logged = playFor(session, turn.side, turn.bot.play, { dice: memoryOf(session, turn.side).dice });
  for (const entry of logged) news.push(entry);
  return true;
}
