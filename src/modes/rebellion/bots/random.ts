// Plays legal moves by chance. It never concedes, gives its base away, or asks not to be asked.
import type { Bot } from "../../../engine/bot";
import { drawn } from "../../../engine/dice";
import { randomAnswer } from "../../../engine/random-answer";
import { fitted, lanesOf } from "../rules/transport";
import type { Rebellion } from "../view";

const NEVER = ["concede", "mute", "unmask"];

export const randomBot: Bot<Rebellion> = ({ prompts, game }, dice) => {
  const open = prompts.filter(({ verb }) => !NEVER.includes(verb));
  const { id, question } = drawn(dice, open);
  const answer = randomAnswer(dice, question);
  const move = game.task?.move;
  if (move && answer?.amounts)
    return { prompt: id, answer: { amounts: fitted(move, lanesOf(game, move), answer.amounts) } };
  return answer && answer.pick !== "quiet" ? { prompt: id, answer } : undefined;
};
