// The bots of `simulate`. Neither concedes, and both auto-resolve every battle.
import type { Bot, BotAnswer } from "../../../engine/bot";
import { drawn } from "../../../engine/dice";
import { firstAnswer } from "../../../engine/forms";
import type { Prompt } from "../../../engine/prompt";
import { randomAnswer } from "../../../engine/random-answer";
import { sideOf } from "../setup/units";
import type { Candor } from "../view";

const ACTIONS = ["move", "reinforce", "consolidate"];

function isAwaited({ awaited }: Prompt): boolean {
  return awaited !== undefined;
}

function replyTo(prompt: Prompt, answer: BotAnswer["answer"] | undefined): BotAnswer | undefined {
  return answer && { prompt: prompt.id, answer: { ...answer, confirmed: true } };
}

/** Spends each action on one of the three by chance, with a player's REP. */
export const randomBot: Bot<Candor> = ({ prompts }, dice) => {
  const actions = prompts.filter(({ verb, closed }) => closed === undefined && ACTIONS.includes(verb));
  const open = actions.length > 0 ? actions : prompts.filter((prompt) => isAwaited(prompt));
  if (open.length === 0) return undefined;
  const prompt = drawn(dice, open);
  return replyTo(prompt, randomAnswer(dice, prompt.question));
};

/** The admiral's tables are rules, rolled with the campaign's dice. So this bot hands him its side, and starts his turns. */
export const admiralBot: Bot<Candor> = ({ prompts, viewer, game }) => {
  const side = sideOf(viewer);
  const prompt = prompts.find((own) =>
    side === undefined || game[side].admiral ? isAwaited(own) : own.id === `command:${side}`,
  );
  return prompt && replyTo(prompt, firstAnswer(prompt.question));
};
