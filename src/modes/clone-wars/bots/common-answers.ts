// What both bots answer alike.
import type { BotAnswer } from "../../../engine/bot";
import { type Dice, drawn, roll } from "../../../engine/dice";
import type { Answer, Prompt } from "../../../engine/prompt";
import { besides } from "../../../shell/bots/answers";
import { completed } from "../rules/battle/briefing";
import { answerWith } from "../rules/battle/report";
import { briefingOf } from "../rules/battle/terms";
import type { WarView } from "../view";
import type { Battle } from "../world";

/** The answer to a form of picks, and of a `count` if it has one. */
export function filling(
  prompt: string,
  picks: readonly [field: string, pick: string][],
  count?: number,
  why?: string,
): BotAnswer {
  const fields: Record<string, Answer | undefined> = { count: count === undefined ? undefined : { amounts: [count] } };
  for (const [field, pick] of picks) fields[field] = { pick };
  return { prompt, answer: { fields }, why };
}

export function battleFor({ battles }: WarView, { battle }: Prompt): Battle {
  return battles.filter(({ number }) => number === battle)[0];
}

/** A report that could have happened, for a battle that no dice can settle and no person fights. */
export function inventedReport(game: WarView, prompt: Prompt, dice: Dice): BotAnswer {
  const briefing = briefingOf(game.settings, battleFor(game, prompt));
  // The dearest figure lives, so that whoever must stand does.
  const lost = briefing.corners.map(({ troops }) =>
    troops.map(({ count, after }, at) =>
      after !== undefined ? 0 : roll(dice, at === troops.length - 1 ? count : count + 1),
    ),
  );
  return {
    prompt: prompt.id,
    answer: answerWith(completed(briefing, { verdict: drawn(dice, briefing.verdicts).id, lost })),
  };
}

/** Bots settle their battles by dice wherever they can. */
export function settling(game: WarView, prompt: Prompt, dice: Dice): BotAnswer {
  if (battleFor(game, prompt).corners.length > 2) return inventedReport(game, prompt, dice);
  return {
    prompt: besides(prompt, "dice"),
    answer: { pick: "dice" },
    why: "Dice are quick, and favour nobody.",
  };
}
