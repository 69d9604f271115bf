// L2.1: a week is Income, Orders, Games and Aftermath. Each game starts as soon as its own two orders are in.
import { done, stay } from "../../../engine/game";
import { bookmark } from "../../../engine/gm-records";
import { notice, record } from "../../../engine/log";
import { omitted } from "../../../lib/collections";
import { reporting } from "../rules/battles";
import { briefingOf } from "../rules/briefing";
import { ownerName, teamOf } from "../rules/commanders";
import { isAgreed, rollBattle } from "../rules/rolls";
import { collectIncome } from "../rules/round";
import { isFiller } from "../setup/commanders";
import { type Commander, SIDES } from "../setup/settings";
import type { Decision, Game, Procedure, World } from "../world";
import { endSeason, settleGames } from "./aftermath";
import { relistDecision } from "./forces";
import { listDecision, openGame, revealOrders } from "./games";
import { startersDecision, volunteerDecision } from "./muster";
import { orderDecisions } from "./orders";
import { closeStalePicks, picksDecisions } from "./picks";
import { fillPurses, giftDecision, shareIntelligence } from "./purses";
import { absenceDecisions, billingOf, newFixture, planNextWeek } from "./schedule";
import type { Fixture } from "./season";
import { changeFixture, changeSeason, confirmedReport, seasonOf, totalsIn } from "./state";

/** This week, and the one before it. */
const WEEKS_KEPT = 2;

/** L4.5: last week's Sabotage takes hold, and the one before wears off. */
function pin(world: World): void {
  const { pins } = seasonOf(world);
  world.forces = world.forces.map((force) => {
    if (pins.includes(force.id)) return { ...force, sabotaged: true };
    return force.sabotaged ? omitted(force, "sabotaged") : force;
  });
}

export const week: Procedure<"week"> = {
  run: (game) => {
    const { world } = game;
    const { fixtures: carried, next, absences } = seasonOf(world);
    world.phase = "week";
    collectIncome(game);
    pin(world);
    const fixtures = next.map((pairing) => newFixture(world, pairing));
    const { light, dark } = totalsIn(world);
    const finale = world.round === world.settings.options.weeks;
    changeSeason(world, {
      fixtures: [...carried, ...fixtures],
      next: [],
      purses: [],
      pins: [],
      absences: absences.filter((absence) => absence.week >= world.round),
      // L5.1: being behind is no help in the finale, or a small league would reward it.
      lead: finale ? 0 : Math.trunc((light.points - dark.points) / Math.max(1, fixtures.length)),
    });
    fillPurses(world);
    for (const side of SIDES) shareIntelligence(world, side);
    planNextWeek(world);
    const billed = fixtures.map((own) => billingOf(world, own));
    record(game, { kind: "week", week: world.round, finale, light: light.points, dark: dark.points, games: billed });
    bookmark(
      game,
      { group: "turn", key: `week ${world.round}`, label: `the start of week ${world.round}` },
      WEEKS_KEPT,
    );
    return done([{ kind: "games" }, { kind: "endWeek" }]);
  },
};

/** L5.5: a game that is carried over holds up the week after its own, and no other. */
function holdsUp(world: World, { number, carried, week: own }: Fixture): boolean {
  return !confirmedReport(world, number) && !(carried === true && own === world.round);
}

/** The Aftermath may be days away. */
function announceResult(game: Game, fixture: Fixture): void {
  const { world } = game;
  const winner = confirmedReport(world, fixture.number)?.winner;
  if (winner === undefined) return;
  const outcome = winner === "draw" ? "is a draw" : `goes to ${ownerName(world, fixture[winner])}`;
  notice(game, `Battle ${fixture.number} ${outcome}. The map changes when the week's games are all in.`);
  changeFixture(world, fixture.number, { announced: true });
}

function gameDecisions(game: Game, fixture: Fixture): Decision[] {
  const { world } = game;
  const battle = world.battles.find(({ number }) => number === fixture.number);
  const picks = battle?.stage === "fighting" ? [0, 1].flatMap((at) => picksDecisions(game, battle, at)) : [];
  return [
    ...(battle ? reporting(game, battle) : []),
    ...picks,
    ...fixture.picking.map((side) => listDecision(game, fixture, side)),
    ...(fixture.week === world.round ? SIDES.flatMap((side) => orderDecisions(game, fixture, side)) : []),
  ];
}

export const games: Procedure<"games"> = {
  run: (game) => {
    const { world } = game;
    for (const own of seasonOf(world).fixtures)
      if (own.stage === "orders" && own.orders.light && own.orders.dark) revealOrders(game, own);
    for (const own of seasonOf(world).fixtures)
      if (own.stage === "lists" && own.picking.length === 0) openGame(game, own);
    for (const battle of world.battles) {
      if (battle.stage === "fighting" && isAgreed(battle)) rollBattle(game, briefingOf(world, battle));
    }
    closeStalePicks(world);
    if (!seasonOf(world).fixtures.some((own) => holdsUp(world, own))) return done();
    for (const own of seasonOf(world).fixtures) if (!own.announced) announceResult(game, own);
    return stay();
  },
  ask: (game) => seasonOf(game.world).fixtures.flatMap((fixture) => gameDecisions(game, fixture)),
};

export const endWeek: Procedure<"endWeek"> = {
  run: (game) => {
    const { world } = game;
    settleGames(game);
    if (world.round < world.settings.options.weeks) return done([{ kind: "recess" }, { kind: "week" }]);
    endSeason(game);
    return stay();
  },
};

/** What a commander may do at any time of a season. */
export function commanderOffers(game: Game, commander: Commander): Decision[] {
  const { world } = game;
  if (isFiller(commander)) return [];
  const always = [startersDecision(game, commander), volunteerDecision(game, commander)];
  if (world.phase !== "week") return always;
  const gift = teamOf(world, commander.side).length > 1 ? [giftDecision(game, commander)] : [];
  return [...always, relistDecision(game, commander), ...gift, ...absenceDecisions(game, commander)];
}
