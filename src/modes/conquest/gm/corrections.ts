// What a game master can put right outside the map: money, bonuses, reports, house rules and the end.
import { oddsText } from "../../../battles/auto-resolve";
import { disputeCorrection } from "../../../battles/dispute-ruling";
import { amountField, amountIn, formOf, pickField, pickIn, plainOptions } from "../../../engine/forms";
import { correction, stay } from "../../../engine/game";
import { notice } from "../../../engine/log";
import { refuse } from "../../../lib/result";
import { endCorrection, ruleCorrection } from "../../../shell/gm/common-corrections";
import { endSeason, settleGames } from "../league/aftermath";
import { reshare } from "../league/purses";
import { reportFlow } from "../rules/battles";
import { briefingOf } from "../rules/briefing";
import { changeCamp } from "../rules/forces";
import { changeBattle } from "../rules/preparation";
import { score } from "../rules/victory";
import { OPTIONS, type Options } from "../setup/options";
import { isLeague, type Side, SIDE_NAMES, SIDES } from "../setup/settings";
import type { Correction, Frame, Game, World } from "../world";

export const SIDE_FIELD = pickField(
  "side",
  "Side",
  SIDES.map((id) => ({ id, label: SIDE_NAMES[id] })),
);

/** They have had their effect, or every list would have to change with them. */
function credits(game: Game): Correction {
  return correction(
    "ledger",
    "credits",
    "Set a treasury",
    formOf([SIDE_FIELD, amountField("credits", "Credits", 0, 1000000)]),
    (answer) => {
      const [side, amount] = [pickIn(answer, "side") as Side, amountIn(answer, "credits")];
      notice(game, `${SIDE_NAMES[side]}'s treasury is corrected from ${game.world[side].credits} to ${amount}.`);
      changeCamp(game.world, side, { credits: amount });
      if (game.world.season) reshare(game.world, side);
      return stay();
    },
  );
}

function bonus(game: Game): Correction {
  const fields = [
    SIDE_FIELD,
    pickField("arena", "Battle", plainOptions(["space", "ground"])),
    pickField("has", "Waiting", plainOptions(["yes", "no"])),
  ];
  return correction("ledger", "bonus", "Give or take Reinforcements", formOf(fields), (answer) => {
    const [side, has] = [pickIn(answer, "side") as Side, pickIn(answer, "has") === "yes"];
    const arena = pickIn(answer, "arena") === "space" ? "space" : "ground";
    const others = game.world[side].bonuses.filter((other) => other !== arena);
    notice(game, `${SIDE_NAMES[side]} now has ${has ? "a" : "no"} Reinforcements bonus for a ${arena} battle.`);
    changeCamp(game.world, side, { bonuses: has ? [...others, arena] : others });
    return stay();
  });
}

/** G13.1. It ends any wait: for secret picks, for a report or for its confirmation. */
function roll(game: Game): Correction {
  const { world } = game;
  const open = world.battles.filter(({ stage }) => stage !== "confirmed");
  const battles = open.map((battle) => {
    const odds = battle.stage === "preparing" ? "" : `: ${oddsText(briefingOf(world, battle))}`;
    return { id: `${battle.number}`, label: `Battle ${battle.number}${odds}` };
  });
  return correction(
    "battles",
    "roll",
    "Roll a battle, overdue or not",
    formOf([pickField("battle", "Battle", battles)]),
    (answer) => {
      const { number, stage } = open.filter((battle) => `${battle.number}` === pickIn(answer, "battle"))[0];
      notice(game, `Battle ${number} is to be rolled.`);
      changeBattle(world, number, { rolling: SIDES, stage: stage === "preparing" ? stage : "fighting" });
      return stay();
    },
  );
}

function ruleFault({ settings, round }: World, options: Options, id: string): string | undefined {
  const { roundLimit, weeks } = options;
  if (id === "roundLimit" && roundLimit !== 0 && roundLimit <= round)
    return `This is round ${round}, so the limit must be higher. Or end the campaign now.`;
  if (isLeague({ options }) !== isLeague(settings))
    return "A campaign cannot become a league, or stop being one, once it has begun.";
  if (id !== "weeks" || !isLeague(settings)) return undefined;
  if (round === settings.options.weeks) return "This is the last week, so the season's length can no longer change.";
  return weeks <= round ? `This is week ${round}, so the season must be longer. Or end it now.` : undefined;
}

function houseRule(game: Game): Correction {
  const { world } = game;
  return ruleCorrection(game, {
    rules: OPTIONS.rules,
    options: world.nextOptions ?? world.settings.options,
    fields: ["option", "value"],
    when: "from the next round",
    fault: (options, { id }) => ruleFault(world, options, id),
    adopt: (options) => (world.nextOptions = options),
  });
}

function pointsUpdate(game: Game): Correction {
  const question = formOf([
    pickField("when", "Points update", [
      { id: "declare", label: "Declare it" },
      { id: "cancel", label: "Call it off" },
    ]),
  ]);
  return correction("rules", "points", "Points update, at the end of the round", question, (answer) => {
    const declared = pickIn(answer, "when") === "declare";
    if (declared === (game.world.updateDue ?? false))
      return refuse(declared ? "One is already declared." : "None is declared.");
    notice(
      game,
      declared
        ? "A points update is declared. Both sides paste their lists again when this round ends."
        : "The points update is called off.",
    );
    game.world.updateDue = declared;
    return stay();
  });
}

export function ledgerCorrections(game: Game): Correction[] {
  const decide = disputeCorrection(game.world.battles.map((battle) => reportFlow(game, battle)));
  const { season } = game.world;
  const ending = season
    ? endCorrection<Frame>(game, "by the totals", () => {
        settleGames(game);
        endSeason(game);
      })
    : endCorrection<Frame>(game, "by planets, then income, then credits", () => score(game, "it was ended early"));
  return [
    decide,
    roll(game),
    credits(game),
    ...(season ? [] : [bonus(game)]),
    houseRule(game),
    pointsUpdate(game),
    ending,
  ];
}
