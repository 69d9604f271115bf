// Bots get a side's view and answer its prompts, like anyone else.
import type { Dice } from "./dice";
import type { Kinds } from "./game";
import type { Answer } from "./prompt";
import type { Session, View } from "./session";

export interface Reply {
  readonly prompt: string;
  readonly answer: Answer;
}

/** `dice` are the bot's own, so its whims never touch the campaign's. */
export type Bot<K extends Kinds> = (view: View<K>, dice: Dice) => Reply | undefined;

/** A bot may try what only a rule can refuse, but not for ever. */
const PATIENCE = 200;

/** Has the first side that is awaited give one answer. `bots` are in the order of the sides. False at the end. */
export function playOnce<K extends Kinds>(session: Session<K>, bots: readonly Bot<K>[], dice: Dice): boolean {
  const { sides } = session.rules;
  const first = session.view(sides[0]);
  if (first.ending) return false;
  if (first.awaited.length === 0) throw "the game has not ended, yet waits for nobody";
  const { side } = first.awaited[0];
  let reason = "it found no answer";
  for (let tries = 0; tries < PATIENCE; tries++) {
    const reply = bots[sides.indexOf(side)](side === sides[0] ? first : session.view(side), dice);
    const verdict = reply && session.answer(side, reply.prompt, reply.answer);
    if (verdict?.ok) return true;
    if (verdict) reason = verdict.reason;
    if (reason.startsWith("The mod hit a fault")) throw `${reason}`;
  }
  throw `the ${side} bot is stuck at "${first.awaited[0].text}": ${reason}`;
}
