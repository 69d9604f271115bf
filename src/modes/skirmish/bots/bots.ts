// Plays by chance, for `simulate` and the fuzzer. It moves no models, so it invents what happens. It never concedes.
import { fatesOf } from "../../../battles/missions/score";
import type { Bot, BotAnswer } from "../../../engine/bot";
import { drawn, roll, type Dice } from "../../../engine/dice";
import { optionsOf, type Prompt } from "../../../engine/prompt";
import { randomAnswer } from "../../../engine/random-answer";
import { isOnMat } from "../rules/flying";
import type { Skirmish } from "../view";
import type { Sortie } from "../world";

const UNUSED = ["change", "dispute"];

function picking({ id }: Prompt, pick: string): BotAnswer {
  return { prompt: id, answer: { pick, confirmed: true } };
}

function isOpen({ question }: Prompt, pick: string): boolean {
  return optionsOf(question).some(({ id, closed }) => id === pick && closed === undefined);
}

function loss(sortie: Sortie, side: string, dice: Dice): BotAnswer | undefined {
  const { operation } = sortie;
  const at = roll(dice, operation.ships.length);
  if (!isOnMat(sortie, at)) return undefined;
  const fields = { ship: { pick: `${at}` }, fate: { pick: drawn(dice, fatesOf(operation, operation.ships[at])) } };
  return { prompt: `mark:${side}`, answer: { fields } };
}

export const randomBot: Bot<Skirmish> = ({ prompts, game, viewer }, dice) => {
  const owed = prompts.find(({ awaited }) => awaited !== undefined);
  if (!owed) return undefined;
  const { verb } = owed;
  const offers = prompts.filter((prompt) => prompt.awaited === undefined && !UNUSED.includes(prompt.verb));
  const whim = roll(dice, 10);
  if (verb === "round" && game.sortie && whim < 3) return loss(game.sortie, viewer, dice);
  const prompt = offers.length > 0 && whim < (verb === "squad" ? 2 : 6) ? drawn(dice, offers) : owed;
  if (prompt === owed) {
    if (verb === "confirm") return picking(owed, whim === 9 ? "reject" : "confirm");
    if (verb === "round") return picking(owed, "end");
    if (verb === "fight") return picking(owed, isOpen(owed, "roll") && roll(dice, 10) > 0 ? "roll" : "report");
    if (verb === "squad") return picking(owed, drawn(dice, ["fill", "fill", "ready", "ready", "ready", "reset"]));
  }
  const answer = randomAnswer(dice, prompt.question);
  return answer && { prompt: prompt.id, answer };
};
