// G5: squadron movement.
import { choice, done, stay } from "../../../engine/game";
import type { Answer } from "../../../engine/prompt";
import { listed } from "../../../lib/text";
import { type Route, routesFrom } from "../setup/lanes";
import { enemyOf } from "../setup/settings";
import type { Choice, Decision, Force, Game, Procedure, Step, World } from "../world";
import { declare } from "./assaults";
import { changeForce, travel } from "./forces";
import {
  cutShort,
  directWays,
  fightOrWait,
  jumpsFor,
  moveDecision,
  MOVING,
  routeLabel,
  spendJumps,
  unusedWarning,
  waysFor,
} from "./jumps";
import { defendersAt, forcesOf, hasSquadronAt, holdsHome, hostileTo, roomFault } from "./map";
import { joinPilots, orphanDecision, orphansOf } from "./pilots";
import { hasRetreat, NO_RETREAT } from "./retreat";

function fly(game: Game, force: Force, { to, path, jumps }: Route, raid?: true): Step {
  const { world } = game;
  const side = world.active;
  spendJumps(world, force, jumps);
  travel(game, force.id, path);
  joinPilots(game);
  if (force.kind === "pilot") return stay();
  if (defendersAt(world, side, to, "space").length === 0) return stay([{ kind: "secure", planet: to }]);
  changeForce(world, force.id, { halted: true });
  declare(world, { attacker: force.id, side, planet: to, arena: "space", mayWithdraw: true, raid });
  return fightOrWait(world);
}

/** Help: the last squadron leaves a home that an enemy squadron can reach next turn. */
function unguardedWarning(world: World, force: Force): string | undefined {
  const side = world.active;
  const { homes, lanes, options } = world.settings;
  if (force.kind !== "squadron" || force.at !== homes[side] || !holdsHome(world, side)) return undefined;
  if (forcesOf(world, side, "squadron").some(({ id, at }) => id !== force.id && at === force.at)) return undefined;
  const threat = routesFrom(lanes, force.at, options.jumps).find(({ to }) => hasSquadronAt(world, enemyOf(side), to));
  return threat && `This leaves ${force.at} without a squadron, in reach of the enemy at ${threat.to}.`;
}

function destinations(game: Game, world: World, force: Force, raid?: true): Choice[] {
  const hostile = hostileTo(world, world.active);
  const { interdiction } = world.settings.options;
  const unguarded = unguardedWarning(world, force);
  const ways = interdiction ? waysFor(world, force, hostile) : directWays(world, force);
  return ways.map((way) => {
    const route = interdiction ? cutShort(way, hostile) : way;
    const take = (): Step => fly(game, force, route, raid);
    const option = { id: way.to, label: routeLabel(way), take };
    if (force.kind === "pilot") {
      // G10.3.
      return hostile(route.to)
        ? { ...option, closed: `A lone pilot may not stop at the hostile squadron at ${route.to}.` }
        : option;
    }
    const defenders = defendersAt(world, world.active, route.to, "space").map(({ id }) => id);
    const warnings = route.to === way.to ? [] : [`Interdiction stops ${force.id} at ${route.to}.`];
    if (defenders.length > 0) warnings.push(`${force.id} attacks ${listed(defenders)}. A briefing cannot be undone.`);
    if (defenders.length > 0 && !hasRetreat(world, world.active, route.to, force.id)) warnings.push(NO_RETREAT);
    if (unguarded !== undefined) warnings.push(unguarded);
    return {
      id: option.id,
      label: option.label,
      take,
      group: defenders.length > 0 ? "battle" : undefined,
      closed: roomFault(world, world.active, "squadron", route.to),
      warning: warnings.length > 0 ? warnings.join(" ") : undefined,
    };
  });
}

/** C10.7: the admiral's answer to a move that ends a raid. Neither the table nor a reply offers it to a player. */
export function raiding(planet: string): Answer {
  return { pick: planet, confirmed: true, fields: { raid: { pick: "raid" } } };
}

function flight(game: Game, world: World, force: Force): Decision {
  const move = (raid?: true): Decision => moveDecision(world, force, () => destinations(game, world, force, raid));
  const plain = move();
  return { prompt: plain.prompt, take: (answer) => (answer.fields?.raid ? move(true) : plain).take(answer) };
}

function flyers(world: World): Force[] {
  return [...forcesOf(world, world.active, "squadron"), ...forcesOf(world, world.active, "pilot")];
}

export const squadrons: Procedure<"squadrons"> = {
  run: ({ world }) =>
    flyers(world).some((force) => force.halted === undefined && jumpsFor(world, force) > 0) ? stay() : done(),
  ask: (game) => {
    const world = { ...game.world };
    const side = world.active;
    const movers = flyers(world);
    const moves = movers.map((force) => flight(game, world, force));
    const pass: Decision = choice({ verb: "pass", side, title: "Squadron movement", awaited: MOVING.squadrons }, [
      { id: "squadrons", label: "Done with squadrons", warning: unusedWarning(world, movers), take: () => done() },
    ]);
    return [pass, ...moves, ...orphansOf(world, side).map((pilot) => orphanDecision(game, pilot))];
  },
};
