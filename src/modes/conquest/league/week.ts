// L2.1: a week is Income, Orders, Games and Aftermath. Each game starts as soon as its own two orders are in.
import { done, forCommander, stay } from "../../../engine/game";
import { bookmark } from "../../../engine/gm-records";
import { notice, record } from "../../../engine/log";
import { omitted } from "../../../lib/collections";
import { eachOf } from "../../../lib/memo";
import { reporting } from "../rules/battles";
import { briefingOf } from "../rules/briefing";
import { ownerName, teamOf } from "../rules/commanders";
import { isAgreed, rollBattle } from "../rules/rolls";
import { collectIncome } from "../rules/round";
import { isFiller } from "../setup/commanders";
import { type Commander, type Settings, SIDES } from "../setup/settings";
import type { Battle, Decision, Game, Procedure, World } from "../world";
import { endSeason, settleGames } from "./aftermath";
import { relistDecision } from "./forces";
import { listDecision, openGame, revealOrders } from "./games";
import { startersDecision, volunteerDecision } from "./muster";
import { orderDecisions } from "./orders";
import { closeStalePicks, picksDecisions } from "./picks";
import { fillPurses, giftDecision, shareIntelligence } from "./purses";
import { absenceDecisions, billingOf, newFixture, planNextWeek } from "./schedule";
import type { Fixture, Season } from "./season";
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
      lead: light.points - dark.points,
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

function battleDecisions(game: Game, battle: Battle): Decision[] {
  const picks = battle.stage === "fighting" ? [0, 1].flatMap((at) => picksDecisions(game, battle, at)) : [];
  return [...reporting(game, battle), ...picks].flatMap((own) =>
    forCommander(battle.corners.find(({ player }) => player === own.prompt.side)?.playedBy?.id, [own]),
  );
}

/** Unless its picks are being changed, no answer in another game changes what is asked about this one. */
const undisturbed = eachOf((battle: Battle, game: Game, _world: World, _settings: Settings) =>
  battleDecisions(game, battle),
);

function gameDecisions(game: Game, fixture: Fixture): Decision[] {
  const { world } = game;
  const battle = world.battles.find(({ number }) => number === fixture.number);
  const editing = world.refits.some(({ purpose }) => purpose === "edge");
  return [
    ...(!battle ? [] : editing ? battleDecisions(game, battle) : undisturbed(battle, game, world, world.settings)),
    ...fixture.picking.map((side) => listDecision(game, fixture, side)),
    ...(fixture.week === world.round ? orderDecisions(game, fixture) : []),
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

const lastingOffers = eachOf((commander: Commander, game: Game, world: World, _settings: Settings) => ({
  always: [startersDecision(game, commander), volunteerDecision(game, commander)],
  relist: relistDecision(game, commander),
  hasMates: teamOf(world, commander.side).length > 1,
}));

const weeklyOffers = eachOf(
  (commander: Commander, game: Game, lasting: ReturnType<typeof lastingOffers>, _season: Season) => [
    ...lasting.always,
    lasting.relist,
    ...(lasting.hasMates ? [giftDecision(game, commander)] : []),
    ...absenceDecisions(game, commander),
  ],
);

/** What a commander may do at any time of a season. */
export function commanderOffers(game: Game, commander: Commander): readonly Decision[] {
  const { world } = game;
  if (isFiller(commander)) return [];
  const lasting = lastingOffers(commander, game, world, world.settings);
  return world.phase === "week" ? weeklyOffers(commander, game, lasting, seasonOf(world)) : lasting.always;
}
