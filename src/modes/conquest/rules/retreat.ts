// G7.3 and G5.4: leaving an orbit, and holding one.
import { choice, done, stay } from "../../../engine/game";
import { present } from "../../../lib/collections";
import { eachOf } from "../../../lib/memo";
import { type Route, routesFrom } from "../setup/lanes";
import { type Side, SIDES } from "../setup/settings";
import type { Choice, Force, Game, Procedure, Step, World } from "../world";
import { remove, travel } from "./forces";
import { destroyArmy } from "./heroes";
import { routeLabel } from "./jumps";
import { arenaOf, forceOf, forcesAt, forcesOf, hasSquadronAt, hostileTo, ownerOf, planetsOf, roomFault } from "./map";
import { joinPilots } from "./pilots";
import { judgeSurvival } from "./victory";

export const NO_RETREAT = "It would have nowhere to retreat to, so any defeat or draw would be its end.";

const safeSystems = eachOf(
  (side: Side, forces: World["forces"], holdings: World["holdings"], leaving: string | undefined) => {
    const hostile = hostileTo({ forces }, side);
    const held = forcesOf({ forces }, side, "squadron").filter(({ id }) => id !== leaving);
    return [...planetsOf({ holdings }, side), ...held.map(({ at }) => at)].filter((at) => !hostile(at));
  },
);

/** The friendly systems other than `from`, some twice. The squadron that is `leaving` holds none. */
function friendlySystems({ forces, holdings }: World, side: Side, from: string, leaving?: string): string[] {
  return safeSystems(side, forces, holdings, leaving).filter((at) => at !== from);
}

/** The ways to them, nearest first. Like a move, a retreat may pass hostile squadrons unless there is interdiction. */
function waysBack(world: World, side: Side, from: string, leaving?: string): Route[] {
  const { lanes, planets, options } = world.settings;
  const friendly = friendlySystems(world, side, from, leaving);
  const blocked = options.interdiction ? hostileTo(world, side) : undefined;
  return routesFrom(lanes, from, planets.length, blocked).filter(({ to }) => friendly.includes(to));
}

/** Whether a squadron that is beaten at `from` has anywhere to go. Without interdiction every system can be reached. */
export function hasRetreat(world: World, side: Side, from: string, leaving?: string): boolean {
  const refuges = world.settings.options.interdiction ? waysBack : friendlySystems;
  return refuges(world, side, from, leaving).length > 0;
}

/** The nearest friendly systems with room, or without room if none has any. */
function retreatsFor(world: World, force: Force): Route[] {
  const side = force.side as Side;
  const ways = waysBack(world, side, force.at);
  const roomy = ways.filter(({ to }) => roomFault(world, side, force.kind, to) === undefined);
  const open = roomy.length > 0 ? roomy : ways;
  return open.filter(({ jumps }) => jumps === open[0].jumps);
}

function fallBack(game: Game, id: string, { to, path }: Route): Step {
  travel(game, id, path, true);
  joinPilots(game);
  return done([{ kind: "secure", planet: to }]);
}

export const retreat: Procedure<"retreat"> = {
  run: (game, frame) => {
    const force = forceOf(game.world, frame.force);
    if (!force) return done();
    const routes = retreatsFor(game.world, force);
    if (routes.length > 0) return routes.length > 1 ? stay() : fallBack(game, force.id, routes[0]);
    remove(game, force.id, "stranded");
    return done();
  },
  ask: (game, frame) => {
    const force = present(forceOf(game.world, frame.force), "the loser");
    const choices = retreatsFor(game.world, force).map((route): Choice => ({
      id: route.to,
      label: routeLabel(route),
      take: () => fallBack(game, force.id, route),
    }));
    const heading = {
      verb: "move",
      subject: force.id,
      side: force.side,
      title: `${force.id} must retreat from ${force.at}`,
      awaited: "choosing a retreat",
    };
    return [
      choice(
        heading,
        choices,
        "A retreat must go to the nearest friendly system, and to one with room if there is any.",
      ),
    ];
  },
};

/** A squadron that holds an orbit destroys the enemy's armies in it. Those on the ground are safe. */
export const secure: Procedure<"secure"> = {
  run: (game, { planet }) => {
    const { world } = game;
    const contested = world.assaults.some((assault) => assault.planet === planet && assault.arena === "space");
    const holder = SIDES.find((side) => hasSquadronAt(world, side, planet) && !hostileTo(world, side)(planet));
    if (contested || holder === undefined) return done();
    for (const force of forcesAt(world, planet)) {
      const inOrbit = force.side !== "neutral" && force.side !== ownerOf(world, planet);
      if (arenaOf(force.kind) === "ground" && force.side !== holder && inOrbit) destroyArmy(game, force, "caught");
    }
    judgeSurvival(game);
    return done();
  },
};
