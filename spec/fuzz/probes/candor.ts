import type { Bot } from "../../../src/engine/bot";
import { type Dice, drawn, roll, seeded } from "../../../src/engine/dice";
import type { State } from "../../../src/engine/game";
import { HOST } from "../../../src/engine/prompt";
import { randomAnswer } from "../../../src/engine/random-answer";
import { randomBot } from "../../../src/modes/candor/bots/bots";
import { newCandor } from "../../../src/modes/candor/candor";
import type { Event } from "../../../src/modes/candor/events";
import { CANDOR_MODE } from "../../../src/modes/candor/mode";
import type { Briefing } from "../../../src/modes/candor/rules/battle-orders";
import { anyArmed, unitsAt } from "../../../src/modes/candor/rules/forces";
import { answerWith, fatesOf, type Report, shifted, untouched } from "../../../src/modes/candor/rules/report";
import { resultCode } from "../../../src/modes/candor/rules/result-code";
import { OPTIONS } from "../../../src/modes/candor/setup/options";
import { DEFAULT_SETTINGS, GAMES, PLAYERS, type Settings } from "../../../src/modes/candor/setup/settings";
import { AREAS, enemyOf, SIDES } from "../../../src/modes/candor/setup/units";
import type { Candor } from "../../../src/modes/candor/view";
import type { World } from "../../../src/modes/candor/world";
import { withOption } from "../../../src/shell/setup/option-table";
import { insist, type Probe } from "../probe";

const TURNS = 10;

function randomSettings(dice: Dice): Settings {
  let { options } = DEFAULT_SETTINGS;
  for (const rule of OPTIONS.rules) {
    const { id, range } = rule;
    if (roll(dice, id === "autoResolve" ? 8 : 4) === 0)
      options = withOption(options, rule, range ? range[0] + roll(dice, range[1] - range[0] + 1) : true);
  }
  return {
    ...DEFAULT_SETTINGS,
    players: drawn(dice, [...PLAYERS, "both", "rebels", "empire"] as const),
    game: drawn(dice, GAMES),
    options: { ...options, turns: Math.min(options.turns, TURNS) },
  };
}

/** Any report that the rules allow. */
export function inventedReport(briefing: Briefing, dice: Dice): Report {
  const tallies = briefing.groups.map((group) => {
    const fates = fatesOf(briefing, group);
    let tally = untouched(group);
    for (let i = 0; i < group.ids.length; i++)
      if (roll(dice, 2) === 0) tally = shifted(tally, fates[0], drawn(dice, fates), 1);
    return tally;
  });
  const [rebels, empire] = SIDES.map((side) => roll(dice, briefing.containers[enemyOf(side)] + 1));
  return { tallies, retrieved: { rebels, empire } };
}

/** The random bot, but it also fights battles, and now and then takes up an offer. */
const fightingBot: Bot<Candor> = (view, dice) => {
  const { prompts, game, campaign } = view;
  const report = prompts.find(({ id }) => id.startsWith("report:"));
  const chance = roll(dice, 20);
  if (chance === 0) {
    const offer = drawn(dice, prompts);
    const answer = offer.id.startsWith("concede") ? undefined : randomAnswer(dice, offer.question);
    return answer && { prompt: offer.id, answer };
  }
  if (!report || !game.briefing || chance > 12) return randomBot(view, dice);
  const invented = inventedReport(game.briefing, dice);
  if (chance > 3) return { prompt: report.id, answer: answerWith(invented) };
  return { prompt: `code:${report.side}`, answer: { text: resultCode(campaign, game.briefing, invented) } };
};

function check(before: World, { world, stack }: State<Candor>, corrected: boolean): void {
  const { units, settings, areas, battle, ending } = world;
  units.forEach(({ id, type, at, cards }, index) => {
    insist(id <= world.unitCount && (index === 0 || units[index - 1].id < id), "units are out of order");
    insist(cards.length <= settings.options.cardLimit, `unit ${id} has too many cards`);
    insist(cards.length === 0 || (type !== "fighter" && type !== "transport"), `a ${type} has a card`);
    insist(
      (type !== "station" && type !== "transport") || (at !== "fleet" && at !== "convoy"),
      `a ${type} is in the ${at}`,
    );
    insist(type !== "flagship" || at === "fleet", "a flagship has left its fleet");
  });
  insist(world.turn <= settings.options.turns, "the campaign runs past its last turn");
  insist(
    ending !== undefined || (battle !== undefined) === (stack[stack.length - 1].kind === "battle"),
    "a battle is astray",
  );
  for (const side of SIDES) {
    insist(world.activity[side].actions >= 0, "a side has overspent its actions");
    for (const area of AREAS)
      insist(unitsAt(world, side, area).filter(({ type }) => type === "station").length <= 1, "two stations");
    for (const { containers } of areas) insist(containers[side] >= 0, "an area owes containers");
  }
  if (corrected) return;
  for (const side of SIDES) insist(world[side].score >= before[side].score, "a score has fallen");
  for (const { id, type, at, cards } of units.filter((unit) => unit.id <= before.unitCount)) {
    const was = before.units.find((unit) => unit.id === id);
    insist(was?.type === type && was.cards.length <= cards.length, `unit ${id} came back, or lost a card`);
    insist(type !== "station" || was?.at === at, "a station has moved");
  }
  const dawn = world.turn > before.turn && SIDES.every((side) => !world.activity[side].acted);
  if (!dawn || SIDES.some((side) => !world[side].admiral && world.activity[side].rep !== undefined)) return;
  for (const area of AREAS)
    insist(!SIDES.every((side) => anyArmed(unitsAt(world, side, area))), `both garrisons outlasted a turn in ${area}`);
}

/** Unless the game master stepped in, the log accounts for every point and every battle. */
function checkLog(log: readonly Event[], world: World): void {
  insist(
    log.some(({ kind }) => kind === "ended"),
    "the end is not in the log",
  );
  if (log.some((event) => event.kind === "notice" && !event.text.startsWith("The space effect"))) return;
  for (const side of SIDES) {
    let points = 0;
    for (const event of log) if (event.kind === "score" && event.side === side) points += event.points;
    insist(points === world[side].score, `the log gives ${side} ${points} VP`);
  }
  insist(log.filter(({ kind }) => kind === "battle").length === world.battleCount, "a battle is not in the log");
}

export const PROBE: Probe<Candor> = {
  mode: CANDOR_MODE,
  start: (dice) => {
    const session = newCandor(randomSettings(dice));
    session.seed(dice.dice);
    insist(session.answer(HOST, "design", { pick: "start" }).ok, "the campaign does not start");
    return session;
  },
  bot: fightingBot,
  answerLimit: 5000,
  check,
  checkLog,
  // Nothing is secret (C1.2) but the dice to come, and no odds or prompt may depend on those.
  disguise: (state, _side, dice) => ({ ...state, dice: seeded([roll(dice, 2000000000)]).dice }),
};
