// Plays legal moves by chance, settles its battles by dice, and never concedes.
import type { Bot, BotAnswer } from "../../../engine/bot";
import { type Dice, drawn, roll } from "../../../engine/dice";
import { fieldOf, openPicks, type Prompt } from "../../../engine/prompt";
import { randomAnswer } from "../../../engine/random-answer";
import { picking } from "../../../shell/bots/answers";
import { promptOf } from "../../../shell/ui/widgets";
import { allButOne, canSpare, forceFault, supplyLine } from "../rules/forces";
import { planetsOf, troopOf } from "../rules/galaxy";
import { comesSingly, crowdingFault } from "../rules/jedi";
import { homeOf } from "../rules/purchases";
import { figureNamed } from "../setup/book";
import type { Army } from "../setup/colours";
import { NAMES } from "../setup/map";
import type { CloneWars, WarView } from "../view";
import { filling, settling } from "./common-answers";

function purchase(game: WarView, name: string, dice: Dice): BotAnswer | undefined {
  const figure = figureNamed(game.settings, name);
  const planet = homeOf(figure) ?? drawn(dice, planetsOf(game, game.active));
  if (crowdingFault(game.holdings[planet].troops, [troopOf(game.settings, name)], "") !== undefined) return undefined;
  const count = comesSingly(game.settings, figure)
    ? 1
    : 1 + roll(dice, Math.min(999, Math.floor(game.camps[game.active as Army].points / figure.cost)));
  return filling(
    "buy",
    [
      ["figure", name],
      ["planet", NAMES[planet]],
    ],
    count,
  );
}

function march(game: WarView, dice: Dice): BotAnswer | undefined {
  const from = drawn(dice, planetsOf(game, game.active));
  const line = canSpare(game, from) ? supplyLine(game, from) : [];
  if (line.length === 0) return undefined;
  const detail = { purpose: "fortify" as const, from, to: drawn(dice, line) };
  if (forceFault(game, detail, allButOne(game, detail)) !== undefined) return undefined;
  return filling("fortify", [
    ["from", NAMES[from]],
    ["to", NAMES[detail.to]],
    ["plan", drawn(dice, ["all", "choose"])],
  ]);
}

/** It goes through the turn's steps in order, and leaves each by chance. */
function turnReply(game: WarView, prompts: readonly Prompt[], end: Prompt, dice: Dice): BotAnswer | undefined {
  const cards = prompts.filter(({ id, closed }) => (id === "trade" || id === "launch") && closed === undefined);
  const card = cards.length > 0 && roll(dice, 2) === 0 ? drawn(dice, cards) : undefined;
  const played = card && randomAnswer(dice, card.question);
  if (card && played) return { prompt: card.id, answer: played };
  const figures = openPicks(fieldOf(promptOf(prompts, "buy")?.question, "figure"));
  if (figures.length > 0 && roll(dice, 8) > 0) return purchase(game, drawn(dice, figures), dice);
  const routes = openPicks(fieldOf(promptOf(prompts, "invade")?.question, "route"));
  if (routes.length > 0 && roll(dice, 4) > 0)
    return filling("invade", [
      ["route", drawn(dice, routes)],
      ["plan", drawn(dice, ["decided", "stronger", "once", "choose"])],
    ]);
  const moved = promptOf(prompts, "fortify") && roll(dice, 2) === 0 ? march(game, dice) : undefined;
  const ways = openPicks(end.question);
  return moved ?? picking(end.id, roll(dice, 12) === 0 ? ways[ways.length - 1] : ways[0]);
}

export const randomBot: Bot<CloneWars> = ({ prompts, game }, dice) => {
  const awaited = prompts.filter((prompt) => prompt.awaited !== undefined);
  if (awaited.length === 0) return undefined;
  const prompt = drawn(dice, awaited);
  const { verb } = prompt;
  if (verb === "end") return turnReply(game, prompts, prompt, dice);
  if (verb === "report") return settling(game, prompt, dice);
  if (verb === "consent") return picking(prompt.id, "dice");
  if (verb === "confirm" || verb === "yield") return picking(prompt.id, verb);
  if (verb === "send" && roll(dice, 10) === 0) return { prompt: "cancel", answer: { pick: "cancel" } };
  const answer = randomAnswer(dice, prompt.question);
  const fields = answer?.fields;
  if (fields?.plan?.pick === "miniatures")
    return { prompt: prompt.id, answer: { fields: { ...fields, plan: { pick: "decided" } } } };
  if (fields && verb === "place")
    return { prompt: prompt.id, answer: { fields: { ...fields, count: { amounts: [1] } } } };
  return answer && { prompt: prompt.id, answer };
};
