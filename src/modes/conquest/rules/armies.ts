// G6: army movement and invasion.
import { choice, done, stay } from "../../../engine/game";
import { listed } from "../../../lib/text";
import type { Route } from "../setup/lanes";
import { enemyOf } from "../setup/settings";
import type { Choice, Decision, Force, Game, Procedure, Step, World } from "../world";
import { declare } from "./assaults";
import { changeForce, travel } from "./forces";
import { callOutGarrison, isGarrisoned } from "./garrisons";
import { destroyArmy, heroDecisions } from "./heroes";
import {
  cutShort,
  fightOrWait,
  moveDecision,
  MOVING,
  regrouping,
  routeLabel,
  spendJumps,
  unusedWarning,
  waysFor,
} from "./jumps";
import { defendersAt, forcesOf, hasSquadronAt, hostileTo, ownerOf, roomFault } from "./map";
import { guardName } from "./opening";
import { capture, judgeSurvival } from "./victory";

type Hostile = (planet: string) => boolean;

function march(game: Game, force: Force, { path, jumps }: Route, fatal: boolean): Step {
  spendJumps(game.world, force, Math.max(1, jumps));
  if (jumps > 0) travel(game, force.id, path);
  if (fatal) destroyArmy(game, force, "caught");
  judgeSurvival(game);
  return stay();
}

/** G6.1. Leaving a blockaded planet is fatal too. */
function destinations(game: Game, world: World, force: Force): Choice[] {
  const hostile = hostileTo(world, world.active);
  return waysFor(world, force, hostile).map((way) => {
    const route = hostile(force.at) ? { to: force.at, path: [force.at], jumps: 0 } : cutShort(way, hostile);
    const fatal = hostile(route.to);
    const option = { id: way.to, label: routeLabel(way), take: () => march(game, force, route, fatal) };
    if (!fatal) return { ...option, closed: roomFault(world, world.active, force.kind, way.to) };
    const fate = force.kind === "hero" ? "wounded" : "destroyed";
    return {
      ...option,
      group: "fatal",
      warning: `${force.id} will be ${fate} by the hostile squadron at ${route.to}.`,
    };
  });
}

/** G6.2. */
function invasionFault(world: World, { id, at, halted }: Force, hostile: Hostile): string | undefined {
  if (halted === "regrouping") return regrouping(id);
  if (halted) return `${id} has already invaded this turn.`;
  if (hostile(at)) return `A hostile squadron holds the orbit of ${at}.`;
  const escorted = !world.settings.options.escortRequired || hasSquadronAt(world, world.active, at);
  return escorted ? undefined : `${id} needs a squadron of its side in orbit of ${at} to invade.`;
}

function invasion(game: Game, army: Force, hostile: Hostile): Decision {
  const { world } = game;
  const { id, at } = army;
  const side = world.active;
  const garrisoned = isGarrisoned(world, side, at);
  const defenders = garrisoned
    ? [guardName(at, "army")]
    : defendersAt(world, side, at, "ground").map((force) => force.id);
  const take = (): Step => {
    changeForce(world, id, { halted: true });
    // G6.4.
    if (defenders.length === 0) {
      capture(game, side, at);
      return stay();
    }
    if (garrisoned) callOutGarrison(world, enemyOf(side), at);
    declare(world, { attacker: id, side, planet: at, arena: "ground", mayWithdraw: true });
    return fightOrWait(world);
  };
  const warning = defenders.length > 0 ? `${id} attacks ${listed(defenders)}. The loser is destroyed.` : undefined;
  const heading = {
    verb: "invade",
    subject: id,
    side,
    title: `Invade with ${id}`,
    closed: invasionFault(world, army, hostile),
  };
  return choice(heading, [{ id: at, label: `Invade ${at}`, warning, take }]);
}

function marchers(world: World): Force[] {
  return [...forcesOf(world, world.active, "army"), ...forcesOf(world, world.active, "hero")];
}

export const armies: Procedure<"armies"> = {
  // Even with no jump left the side is asked, since invading is free and ending a turn should be its own act.
  run: ({ world }) => (marchers(world).length > 0 ? stay() : done()),
  ask: (game) => {
    const world = { ...game.world };
    const side = world.active;
    const hostile = hostileTo(world, side);
    const movers = marchers(world);
    const moves = movers.map((force) => moveDecision(world, force, () => destinations(game, world, force)));
    const inOrbit = forcesOf(world, side, "army").filter(({ at }) => ownerOf(world, at) !== side);
    const ready = inOrbit.filter((army) => invasionFault(world, army, hostile) === undefined);
    const chances = ready.map(({ id, at }) => `${id} could still invade ${at}.`);
    const warning = ready.length > 0 ? chances.join(" ") : unusedWarning(world, movers);
    const label = world.assaults.length > 0 ? "Fight, and end the turn" : "End the turn";
    const pass: Decision = choice({ verb: "pass", side, title: "Army movement", awaited: MOVING.armies }, [
      { id: "armies", label, warning, take: () => done() },
    ]);
    return [pass, ...moves, ...inOrbit.map((army) => invasion(game, army, hostile)), ...heroDecisions(game)];
  },
};
