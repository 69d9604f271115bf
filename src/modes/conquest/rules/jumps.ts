// G2.3: what squadrons and armies share when they move.
import { lazyChoice, stay } from "../../../engine/game";
import { eachOf } from "../../../lib/memo";
import { emptyRecord } from "../../../lib/native";
import { counted } from "../../../lib/text";
import { type Route, routesFrom } from "../setup/lanes";
import type { Lane } from "../setup/settings";
import type { Choice, Decision, Force, Phase, Step, World } from "../world";
import { arenaOf, hostileTo, roomFault } from "./map";

/** What the others are told that a side is doing in a phase of movement. */
export const MOVING: Partial<Record<Phase, string>> = {
  squadrons: "moving its squadrons",
  armies: "moving its armies",
};

const allWays = eachOf((from: string, lanes: readonly Lane[], jumps: number) => routesFrom(lanes, from, jumps));

/** The side's jumps that are left, and a hub's for a force that has not moved from it (L7.2). */
export function jumpsFor({ jumps, boosted }: Pick<World, "jumps" | "boosted">, { id }: Pick<Force, "id">): number {
  return boosted?.includes(id) ? jumps + 1 : jumps;
}

/** The hub's jump is used first. */
export function spendJumps(world: World, force: Force, jumps: number): void {
  world.jumps = jumpsFor(world, force) - jumps;
  if (world.boosted) world.boosted = world.boosted.filter((id) => id !== force.id);
}

/** A shortest way to each system within the jumps that are left. */
export function directWays(world: World, force: Force): Route[] {
  const [{ settings }, jumps] = [world, jumpsFor(world, force)];
  const ways = allWays(force.at, settings.lanes, Math.max(jumps, settings.options.jumps));
  return ways.filter((way) => way.jumps <= jumps);
}

/** A way to each system in reach: one that passes no hostile squadron if there is one, else the shortest. */
export function waysFor(world: World, force: Force, hostile: (planet: string) => boolean): readonly Route[] {
  const { lanes } = world.settings;
  const direct = directWays(world, force);
  if (!direct.some(({ to, jumps }) => jumps < jumpsFor(world, force) && hostile(to))) return direct;
  const clear = emptyRecord<Route>();
  for (const route of routesFrom(lanes, force.at, jumpsFor(world, force), hostile)) clear[route.to] = route;
  return direct.map((route) => clear[route.to] ?? route);
}

/** The route as far as its first hostile squadron. */
export function cutShort(route: Route, hostile: (planet: string) => boolean): Route {
  const jumps = route.path.findIndex((planet, at) => at > 0 && hostile(planet));
  return jumps < 0 ? route : { to: route.path[jumps], path: route.path.slice(0, jumps + 1), jumps };
}

/** G9.2. */
export function regrouping(army: string): string {
  return `${army} has taken in another army's hero, and neither moves nor invades this turn.`;
}

function standstill(world: World, { id, sabotaged, halted, kind }: Force): string | undefined {
  if (sabotaged) return `${id} is sabotaged and cannot move this turn.`;
  if (halted === "regrouping") return regrouping(id);
  if (halted) return `${id} has ${kind === "squadron" ? "fought" : "invaded"} and moves no further this turn.`;
  return jumpsFor(world, { id }) === 0 ? "No jump is left in this phase." : undefined;
}

export function moveDecision(world: World, force: Force, destinations: () => Choice[]): Decision {
  const closed = standstill(world, force);
  const heading = { verb: "move", subject: force.id, side: world.active, title: `Move ${force.id}`, closed };
  const otherwise = `That is out of reach: ${force.id} is at ${force.at}, with ${counted(jumpsFor(world, force), "jump")} left.`;
  return lazyChoice(heading, closed === undefined ? destinations : () => [], otherwise);
}

export function routeLabel({ to, jumps }: Route): string {
  return `${to} (${counted(jumps, "jump")})`;
}

/** G2.5: a battle is fought as soon as it arises, unless the campaign batches them. */
export function fightOrWait({ settings }: World): Step {
  return stay(settings.options.batchBattles ? [] : [{ kind: "war" }]);
}

/** Whether the force has somewhere to go and live. It spares a click the wording of every force's destinations. */
function mayMove(world: World, force: Force): boolean {
  const hostile = hostileTo(world, world.active);
  const marches = arenaOf(force.kind) === "ground";
  if (standstill(world, force) !== undefined || (marches && hostile(force.at))) return false;
  const isStopped = marches || world.settings.options.interdiction;
  return (isStopped ? waysFor(world, force, hostile) : directWays(world, force)).some((way) => {
    const { to } = isStopped ? cutShort(way, hostile) : way;
    return (force.kind === "squadron" || !hostile(to)) && roomFault(world, world.active, force.kind, to) === undefined;
  });
}

/** Help against a move left unused by mistake. */
export function unusedWarning(world: World, movers: readonly Force[]): string | undefined {
  const unused = world.jumps > 0 && movers.some((force) => mayMove(world, force));
  return unused ? `You still have ${counted(world.jumps, "jump")}, which cannot be kept.` : undefined;
}
