// The strategist: he prices every move and purchase that he could make now, and takes the best.
import { charactersIn, pointsOf } from "../../../battles/fielded-list";
import type { Bot, BotAnswer } from "../../../engine/bot";
import { fieldOf, optionsOf, type Prompt } from "../../../engine/prompt";
import { leastBy, present } from "../../../lib/collections";
import { picking } from "../../../shell/bots/answers";
import type { Conquest } from "../view";
import { ArmyPlan } from "./army-plan";
import { armiesFor, battleReply, joinReply, owedBy, pilotReply, routine, type Taste } from "./common-answers";
import { Danger } from "./danger";
import { FleetPlan, type Move } from "./fleet-plan";
import { Staff } from "./own-forces";
import { Shopping } from "./shopping";
import { Situation } from "./situation";

/** The strongest list, and of equals the one that risks the fewest names. */
function tasteOf({ war }: Staff): Taste {
  return (lists) =>
    present(
      leastBy(lists, ({ id }) => {
        const units = war.staged.find((list) => list.id === id)?.roster.units ?? [];
        return charactersIn(units).length / 100 - pointsOf(units);
      }),
      "a list",
    );
}

function fleetReason(situation: Situation, { unit, to }: Move): string {
  const { systems, hostile, staff } = situation;
  if (hostile[to]) {
    const odds = situation.chances(unit.points, to, "space", situation.hasBonus(staff.side, "space"))[0];
    return `It should win ${Math.round(odds * 100)} times in 100.`;
  }
  if (to === situation.home) return "Your home needs a guard.";
  if (situation.isMine(to)) return "It is needed nearer the front.";
  return systems[to].owner === undefined
    ? "An army can land under its escort."
    : "It blockades the planet, and escorts a landing.";
}

function squadronReply(situation: Situation, danger: Danger): BotAnswer {
  const { staff, chart } = situation;
  const [space, ground] = [situation.hasBonus(staff.side, "space"), situation.hasBonus(staff.side, "ground")];
  const move = new FleetPlan(situation, danger, space, ground).best();
  if (move) return picking(`move:${move.unit.id}`, chart.names[move.to], fleetReason(situation, move));
  return pilotReply(staff) ?? picking("pass", "squadrons", "No move is worth its risk.");
}

/** A hero travels only where no squadron can catch him: from one of the side's planets to another. */
function heroReply(situation: Situation): BotAnswer | undefined {
  const { staff, chart, hostile } = situation;
  for (const hero of staff.forces(staff.side, "hero")) {
    const ways = situation.clearFrom(chart.placeOf(hero.at));
    const army = leastBy(armiesFor(staff, hero), ({ at }) => ways[chart.placeOf(at)]);
    const path = army ? chart.path(hero.at, army.at, hostile) : [];
    const stops = path.slice(0, staff.war.jumps).filter((planet) => situation.isMine(chart.placeOf(planet)));
    const to = staff.furthest(hero, stops);
    if (to !== undefined) return picking(`move:${hero.id}`, to, "He is on his way to an army.");
  }
  return undefined;
}

function armyReply(situation: Situation, danger: Danger): BotAnswer {
  const { staff, chart } = situation;
  const plan = new ArmyPlan(situation, danger);
  const invader = situation.armies.find(
    (army) => staff.may(`invade:${army.id}`, chart.names[army.at]) && plan.conquest(army, army.at) > 0,
  );
  if (invader) return picking(`invade:${invader.id}`, chart.names[invader.at], "The planet is worth the risk.");
  const move = plan.best();
  if (!move)
    return (
      joinReply(staff) ??
      heroReply(situation) ??
      picking("pass", "armies", "No army has a safe way to anything better.")
    );
  const why =
    plan.conquest(move.unit, move.to) > 0
      ? "It can invade there."
      : move.to === situation.home
        ? "Your home needs a guard."
        : "It is needed nearer the front.";
  return picking(`move:${move.unit.id}`, chart.names[move.to], why);
}

function turnReply(staff: Staff): BotAnswer {
  const situation = new Situation(staff);
  const danger = new Danger(situation);
  if (staff.war.phase === "squadrons") return squadronReply(situation, danger);
  if (staff.war.phase === "armies") return armyReply(situation, danger);
  return (
    new Shopping(situation, danger, tasteOf(staff)).best() ??
    picking("pass", "transactions", "The credits are better saved.")
  );
}

/** G5.3 and G8.2. */
function pressReply(staff: Staff, owed: Prompt): BotAnswer | undefined {
  const situation = new Situation(staff);
  const [fight, stop] = optionsOf(owed.question);
  const unit = [...situation.squadrons, ...situation.armies].find(({ id }) => id === fight.group);
  if (!unit || stop.warning !== undefined) return undefined;
  const worth = situation.armies.includes(unit)
    ? situation.invasion(unit, unit.at, false)
    : new FleetPlan(situation, new Danger(situation), false, true).pressing(unit);
  return picking(owed.id, worth > 0 ? fight.id : stop.id);
}

function battleChoice(staff: Staff, owed: Prompt): BotAnswer | undefined {
  const { verb } = owed;
  if (verb === "press") return pressReply(staff, owed);
  if (verb !== "order" && verb !== "move") return undefined;
  const situation = new Situation(staff);
  if (verb === "move") {
    const { chart, home, enemyHome } = situation;
    const goal = new Danger(situation).now > 0.05 ? home : enemyHome;
    const haven = leastBy(staff.open(owed.id), ({ id }) => chart.from(goal)[chart.placeOf(id)]);
    return haven && picking(owed.id, haven.id);
  }
  // Whoever fights first may spare the other, so the strongest with the fewest names does, and has the bonus.
  const ids = optionsOf(fieldOf(owed.question, "next")).map(({ id }) => id);
  const defenders = [...situation.squadrons, ...situation.armies].filter(({ id }) => ids.includes(id));
  const first = { pick: leastBy(defenders, ({ points, names }) => -points * (1 - names / 30))?.id };
  return { prompt: owed.id, answer: { fields: { next: first, holder: first } } };
}

export const strategist: Bot<Conquest> = (view) => {
  const owed = owedBy(view);
  if (!owed) return undefined;
  const staff = new Staff(view);
  if (owed.id === "pass") return turnReply(staff);
  return battleReply(view) ?? battleChoice(staff, owed) ?? routine(staff, owed, tasteOf(staff));
};
