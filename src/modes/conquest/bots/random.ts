// Plays legal moves by chance, invents battle reports, and never concedes.
import { answerWith, inventedReport } from "../../../battles/report";
import type { Bot } from "../../../engine/bot";
import { isOwn } from "../../../engine/commanders";
import { drawn, roll } from "../../../engine/dice";
import { optionsOf, type Prompt } from "../../../engine/prompt";
import { randomAnswer } from "../../../engine/random-answer";
import type { Conquest } from "../view";
import { leagueReply } from "./league";

const NEVER = ["concede", "rename", "withdraw", "unstage", "standing", "dispute", "roll", "callsign", "discord"];

export const randomBot: Bot<Conquest> = (view, dice) => {
  const { game } = view;
  const order = leagueReply(view, dice, true);
  if (order) return order;
  // A league's offers are for people: chance would be away every other week.
  const prompts = view.prompts.filter((own) => isOwn(view, own) && (!game.season || own.awaited !== undefined));
  // Chance would take thousands of tries to find its way back to a legal trim.
  const trim = prompts.find((own) => own.verb === "trim" && own.awaited !== undefined);
  if (trim && optionsOf(trim.question)[0].closed === undefined) return { prompt: trim.id, answer: { pick: "accept" } };
  const stuck = prompts.some(
    (prompt) =>
      prompt.id === "buy:logistics" &&
      prompt.closed === undefined &&
      optionsOf(prompt.question).every(({ closed }) => closed !== undefined),
  );
  const wanted = (prompt: Prompt): boolean => {
    // Lists are staged as they are proposed, and copied only when none can be raised.
    if (prompt.verb === "review") return prompt.part === undefined;
    if (prompt.verb === "copy") return stuck && game.staged.length < 12;
    return !NEVER.includes(prompt.verb) && prompt.question.kind !== "text";
  };
  const prompt = drawn(
    dice,
    prompts.filter((own) => own.closed === undefined && wanted(own)),
  );
  const battle = game.battles.find(({ number }) => prompt.verb === "report" && prompt.battle === number);
  if (battle?.briefing) return { prompt: prompt.id, answer: answerWith(inventedReport(battle.briefing, dice)) };
  if (prompt.verb === "confirm")
    return { prompt: prompt.id, answer: { pick: roll(dice, 10) === 0 ? "reject" : "confirm" } };
  const answer = randomAnswer(dice, prompt.question);
  // An army sent to certain death is legal, but a bot that did it half the time would never finish a war.
  const fatal = optionsOf(prompt.question).some(({ id, group }) => id === answer?.pick && group === "fatal");
  return answer && (!fatal || roll(dice, 10) === 0) ? { prompt: prompt.id, answer } : undefined;
};
