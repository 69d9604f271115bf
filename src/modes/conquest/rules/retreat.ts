// G7.3 and G5.4: leaving an orbit, and holding one.
import { present } from "../../../engine/collections";
import { choice, done, stay } from "../../../engine/game";
import { routesFrom, type Route } from "../setup/lanes";
import { SIDES, type Side } from "../setup/settings";
import type { Choice, Force, Game, Procedure, Step, World } from "../world";
import { remove, travel } from "./forces";
import { destroyArmy } from "./heroes";
import { routeLabel } from "./jumps";
import { arenaOf, forceOf, forcesAt, hasSquadronAt, hostileTo, ownerOf, roomFault } from "./map";
import { joinPilots } from "./pilots";
import { judgeSurvival } from "./victory";

/** The nearest other friendly systems with room, by a path that passes no hostile squadron. */
export function retreatsFor(world: World, force: Force): Route[] {
  const side = force.side as Side;
  const { lanes, planets } = world.settings;
  const hostile = hostileTo(world, side);
  const friendly = routesFrom(lanes, force.at, planets.length, hostile)
    .filter(({ to }) => !hostile(to) && (ownerOf(world, to) === side || hasSquadronAt(world, side, to)))
    .filter(({ to }) => roomFault(world, side, force.kind, to) === undefined);
  return friendly.filter(({ jumps }) => jumps === friendly[0].jumps);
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
      id: `move:${force.id}`,
      side: force.side,
      title: `${force.id} must retreat from ${force.at}`,
      awaited: "choosing a retreat",
    };
    return [choice(heading, choices, "A retreat must go to the nearest friendly system with room.")];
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
