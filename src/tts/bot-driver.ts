// Bots at the table. A bot thinks, and answers in the next frame. While none is awaited, nothing is scheduled.
import type { BotAnswer } from "../engine/bot";
import type { Dice } from "../engine/dice";
import type { Kinds } from "../engine/game";
import { PUBLIC } from "../engine/prompt";
import { harmless } from "../lib/text";
import { awaitedBot, giveBotAnswer, memoryOf, PATIENCE, type Turn } from "../shell/bots/turns";
import type { Campaign } from "./campaign";
import { announce } from "./chat";
import { beforeChange, publish } from "./publish";
import { think } from "./thinking";

/** How long a move that everyone can see stands before the bot's next. */
const PACE_SECONDS = 0.8;
/** Far more answers than any bot gives in a row without anyone seeing a change. */
const SILENCE_LIMIT = 300;

class Driver<K extends Kinds> {
  private scheduled = false;
  private pause = true;
  private silent = 0;
  /** The tries at the present answer. They share one run of dice, or each would repeat the first. */
  private attempt?: { revision: number; dice: Dice; tries: number };

  constructor(private readonly campaign: Campaign<K>) {}

  wake(): void {
    const { pause } = this;
    this.pause = true;
    this.silent = pause ? 0 : this.silent + 1;
    if (this.silent > SILENCE_LIMIT) return this.giveUp("It is going round in circles.");
    if (this.scheduled || !awaitedBot(this.campaign.session)) return;
    if (pause) this.later(PACE_SECONDS, () => this.think());
    else this.think();
  }

  private later(seconds: number, step: () => void): void {
    const run = (): void => {
      this.scheduled = false;
      // After a fault the bot rests until the game next changes.
      this.campaign.guarded(step);
    };
    this.scheduled = true;
    if (seconds > 0) Wait.time(run, seconds);
    else Wait.frames(run, 1);
  }

  /** It tries again after the next change to the game. */
  private giveUp(reason: string): void {
    announce(`A bot cannot go on: ${harmless(reason)} Take its side back, or have the game master answer for it.`);
  }

  private think(): void {
    const { session } = this.campaign;
    const turn = awaitedBot(session);
    if (!turn) return;
    const { revision } = session;
    const { dice, memory } = memoryOf(session, turn.side);
    const attempt = this.attempt?.revision === revision ? this.attempt : { revision, dice: { dice }, tries: 0 };
    this.attempt = attempt;
    const view = this.campaign.view(turn.side);
    think(
      this.campaign,
      () => turn.bot.play(view, attempt.dice, memory),
      (thought) => {
        // A change to the game has woken the bots anew.
        if (!thought) return;
        this.later(0, () => {
          if (session.revision !== revision) return this.wake();
          const refusal = thought.result ? this.answer(turn, thought.result, attempt.dice) : "It has found no answer.";
          if (refusal === undefined) return;
          if (++attempt.tries < PATIENCE) this.think();
          else this.giveUp(refusal);
        });
      },
    );
  }

  private answer({ side }: Turn<K>, reply: BotAnswer, dice: Dice): string | undefined {
    const { campaign } = this;
    const was = beforeChange(campaign);
    const verdict = giveBotAnswer(campaign.session, side, reply, dice);
    if (!verdict.ok) return verdict.reason;
    this.pause = verdict.news.some(({ audience }) => audience === PUBLIC);
    campaign.drafts.prune((prompt) => prompt !== reply.prompt);
    publish(campaign, undefined, verdict.news, was);
    return undefined;
  }
}

/** Call once the panels have loaded. A bot that was in the middle of its turn goes on. */
export function runBots<K extends Kinds>(campaign: Campaign<K>): void {
  const driver = new Driver(campaign);
  campaign.onPublished = () => driver.wake();
  driver.wake();
}
