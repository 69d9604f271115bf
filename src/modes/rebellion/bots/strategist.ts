// A bot that plays to win. It rates each choice from its side's view, and looks no further ahead than one round.
import type { Bot, BotAnswer } from "../../../engine/bot";
import { type Dice, roll } from "../../../engine/dice";
import { fieldOf, openPicks, optionsOf, type Prompt } from "../../../engine/prompt";
import { sortedBy } from "../../../lib/collections";
import { wholeNumber } from "../../../lib/text";
import { picking } from "../../../shell/bots/answers";
import { promptOf } from "../../../shell/ui/widgets";
import { MISSION } from "../data/cards";
import { BASE, stepsFrom } from "../data/map";
import { distinct, pairIn, type Side } from "../data/terms";
import { UNIT, worthOf } from "../data/units";
import type { Move } from "../rules/frames";
import { hasTactics, holds, idsOf, poolOf, profileOf } from "../rules/galaxy";
import { fitted, lanesOf } from "../rules/transport";
import type { Rebellion, WarView } from "../view";
import type { Leader } from "../world";
import { marchesOf, marchTo } from "./activations";
import { bestWorth } from "./mission-values";
import { TASTES } from "./option-values";
import { best, dangerSteps, goalsOf, powerOf } from "./survey";

function openIn(prompt: Prompt | undefined): string[] {
  return openPicks(prompt?.question);
}

/** The leaders who can best reveal a card, and their chance against some opposition. */
function crewFor(card: string, pool: readonly Leader[]): { leaders: string[]; chance: number } | undefined {
  const { skill, need, attempt, portrait } = MISSION[card];
  const icons = (leader: Leader): number => profileOf(leader)[skill];
  const able = sortedBy(pool, (leader) => {
    const { diplomacy, intel, specOps, logistics, space, ground } = profileOf(leader);
    const otherUses = (diplomacy + intel + specOps + logistics - icons(leader) + space + ground) / 8;
    return otherUses - Math.min(icons(leader), attempt ? 3 : need) - (leader.id === portrait ? 2 : 0);
  });
  const crew = able.slice(0, icons(able[0]) >= need ? 1 : 2);
  const total = icons(crew[0]) + (crew.length > 1 ? icons(crew[1]) : 0);
  if (total < need) return undefined;
  const leaders = idsOf(crew);
  return { leaders, chance: attempt && !leaders.includes(portrait ?? "") ? Math.min(0.95, 0.6 + total / 10) : 1 };
}

function assign(war: WarView, side: Side, prompts: readonly Prompt[]): BotAnswer {
  const pool = poolOf(war, side);
  if (pool.length === 0) return picking("finish", "finish");
  const marches = marchesOf(war, side, pool.length);
  const commanders = idsOf(pool.filter((leader) => hasTactics(leader)));
  // A commander on a mission costs the last march that there would have been a leader for.
  const costOf = (leaders: readonly string[]): number => {
    let [left, cost] = [commanders.length, 0];
    for (const id of leaders) cost += commanders.includes(id) ? Math.max(1, marches[--left]?.value ?? 0) : 0.5;
    return cost;
  };
  const card = best(
    openIn(promptOf(prompts, "play")),
    (id) => bestWorth(war, pairIn(id)[0]) - costOf([pairIn(id)[1] ?? ""]),
    0.5,
  );
  if (card) return picking("play", card.item);
  const errands = distinct(war.hands[side]?.missions ?? []).flatMap((mission) => {
    const crew = crewFor(mission, pool);
    if (!crew) return [];
    const value = (bestWorth(war, mission) * crew.chance - costOf(crew.leaders)) / crew.leaders.length;
    return [{ mission, leaders: crew.leaders, value }];
  });
  const errand = best(errands, ({ value }) => value, 0)?.item;
  if (!errand) return picking("finish", "finish");
  return {
    prompt: "assign",
    answer: { fields: { mission: { pick: errand.mission }, leaders: { picks: errand.leaders } } },
  };
}

function takeTurn(war: WarView, side: Side, prompts: readonly Prompt[]): BotAnswer {
  const errand = best(openIn(promptOf(prompts, "reveal")), (id) => bestWorth(war, pairIn(id)[0]), 0);
  const march = promptOf(prompts, "activate") ? marchesOf(war, side, 1) : [];
  // Fleets go first, since a leader on a mission would lock them.
  if (march.length > 0 && (!errand || errand.value < 15)) {
    const { to } = march[0];
    const fight = war.sites[to][side === "empire" ? "rebels" : "empire"].length > 0 || march[0].value > 10;
    const commanders = poolOf(war, side).filter((leader) => hasTactics(leader));
    const leader = best(commanders, (own) => (profileOf(own).space + profileOf(own).ground) * (fight ? 1 : -1));
    return { prompt: "activate", answer: { fields: { place: { pick: to }, leader: { pick: leader?.item.id } } } };
  }
  return errand ? picking("reveal", errand.item) : picking("pass", "pass");
}

function bring(war: WarView, side: Side, move: Move): BotAnswer {
  const lanes = lanesOf(war, move);
  const { to, purpose, terms } = move;
  let origins = move.from;
  if (purpose === "activation") origins = to === BASE ? [] : marchTo(war, side, to).origins;
  else if (terms.single) origins = [best(lanes, ({ from }) => powerOf(war.sites[from][side]).ground)?.item.from ?? ""];
  const storming = goalsOf(war, side).length === 1;
  const wanted = lanes.map(({ from, unit, most, captive }) => {
    if (!origins.includes(from)) return 0;
    const { subjugated, empire } = war.sites[from];
    // One trooper stays to hold a subjugated system, or a captive.
    const guard = subjugated && !storming && purpose === "activation" && !captive && unit === "stormtrooper";
    return guard && empire.filter((own) => UNIT[own].theater === "ground").length > 2 ? most - 1 : most;
  });
  return { prompt: "bring", answer: { amounts: fitted(move, lanes, wanted) } };
}

function postingWorth(war: WarView, side: Side, unit: string, place: string): number {
  const force = war.sites[place][side];
  const { theater, movement, role } = UNIT[unit];
  if (side === "empire") {
    const steps = stepsFrom(place);
    const goals = goalsOf(war, side);
    let near = 0;
    for (const goal of goals) near += 4 / (1 + steps[goal]) / goals.length;
    const pairs = movement === "carried" ? holds(force, "space") : holds(force, "ground");
    return worthOf(unit) / 10 + near * 2 + (pairs ? 1.5 : 0);
  }
  if (place === BASE || place === war.exposed)
    return 10 + (role === "structure" ? 6 : theater === "ground" ? 3 : 0) + worthOf(unit) / 10;
  return role === "structure"
    ? -5
    : (force.length === 0 ? 3 : 0) + dangerSteps(war, place) / 2 + (holds(force, "space") ? 1 : 0);
}

function deploy(war: WarView, side: Side, prompts: readonly Prompt[]): BotAnswer {
  const question = promptOf(prompts, "send")?.question;
  if (!question || war.phase === "set-up") return picking("deploy", "accept");
  const units = idsOf(optionsOf(fieldOf(question, "unit")));
  const unit = best(units, (id) => (side === "rebels" ? postingWorth(war, side, id, BASE) : worthOf(id)))?.item ?? "";
  const place = best(idsOf(optionsOf(fieldOf(question, "place"))), (id) => postingWorth(war, side, unit, id))?.item;
  return { prompt: "send", answer: { fields: { unit: { pick: unit }, place: { pick: place } } } };
}

function byTaste(war: WarView, side: Side, prompt: Prompt, dice: Dice): BotAnswer {
  const open = openIn(prompt);
  const taste = TASTES[prompt.verb];
  // Where to hide must not be guessable, so there a whim counts for much.
  const whim = (): number => (prompt.id === "hide" ? roll(dice, 100) / 18 : 0);
  const top = taste && best(open, (id) => taste(war, side, pairIn(id)[0], pairIn(id)[1] ?? "") + whim());
  return picking(prompt.id, top?.item ?? open[0]);
}

export const strategist: Bot<Rebellion> = ({ prompts, game: war }, dice) => {
  const prompt = prompts.find(({ awaited }) => awaited !== undefined);
  if (!prompt) return undefined;
  const side = prompt.side as Side;
  if (prompt.id === "finish") return assign(war, side, prompts);
  if (prompt.id === "pass") return takeTurn(war, side, prompts);
  if (prompt.id === "deploy") return deploy(war, side, prompts);
  if (war.task?.move) return bring(war, side, war.task.move);
  if (prompt.id !== "reroll") return byTaste(war, side, prompt, dice);
  const options = optionsOf(prompt.question);
  const blanks = options.filter(({ id }) => war.rolls[side][(wholeNumber(id) ?? 0) - 1].face === "blank");
  return { prompt: "reroll", answer: { picks: idsOf(blanks.length > 0 ? blanks.slice(-2) : options.slice(0, 1)) } };
};
