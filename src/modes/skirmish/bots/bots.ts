// Plays by chance, for `simulate` and the fuzzer. It moves no models, so it invents what happens. It never concedes.
import { fatesOf } from "../../../battles/missions/score";
import type { Bot, BotAnswer } from "../../../engine/bot";
import { type Dice, drawn, roll } from "../../../engine/dice";
import { openPicks } from "../../../engine/prompt";
import { randomAnswer } from "../../../engine/random-answer";
import { picking } from "../../../shell/bots/answers";
import { isOnMat } from "../rules/flying";
import type { Skirmish } from "../view";
import type { Sortie } from "../world";

const UNUSED = ["change", "dispute"];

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
    if (verb === "confirm") return picking(owed.id, whim === 9 ? "reject" : "confirm");
    if (verb === "round") return picking(owed.id, "end");
    if (verb === "fight")
      return picking(owed.id, openPicks(owed.question).includes("roll") && roll(dice, 10) > 0 ? "roll" : "report");
    if (verb === "squad") return picking(owed.id, drawn(dice, ["fill", "fill", "ready", "ready", "ready", "reset"]));
  }
  const answer = randomAnswer(dice, prompt.question);
  return answer && { prompt: prompt.id, answer };
};
