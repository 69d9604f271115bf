// L7: what planets' traits do for their owners, in either turn order.
import { eachOf } from "../../../lib/memo";
import { holderIn } from "../league/front";
import { type Planet, planetNamed, type Side } from "../setup/settings";
import { type Effect, effectOf } from "../setup/traits";
import type { World } from "../world";
import { blockadeOf, ownerOf } from "./map";

type Realm = Pick<World, "settings" | "holdings" | "forces" | "season">;

/** L7.1: a trait serves the planet's owner while the planet is not blockaded. */
export function localEffect(world: Realm, side: Side, planet: string, effect: Effect): number {
  const amount = effectOf(planetNamed(world.settings, planet).traits, effect);
  return amount > 0 && ownerOf(world, planet) === side && !blockadeOf(world, side)(planet) ? amount : 0;
}

const servingTraits = eachOf(
  (side: Side, planets: readonly Planet[], holdings: World["holdings"], blockaded: (planet: string) => boolean) =>
    planets.flatMap(({ name, traits }) =>
      traits && holderIn(holdings, name) === side && !blockaded(name) ? traits : [],
    ),
);

/** For the effects that serve a whole side. */
export function sideEffect(world: Realm, side: Side, effect: Effect): number {
  return effectOf(servingTraits(side, world.settings.planets, world.holdings, blockadeOf(world, side)), effect);
}

export function logisticsPrice(world: Realm, side: Side): number {
  return Math.round(world.settings.options.logisticsPrice * (1 - sideEffect(world, side, "logisticsOff")));
}

/** Whether this round brings the side a free Intelligence. */
export function isListening(world: Realm & Pick<World, "round">, side: Side): boolean {
  const every = sideEffect(world, side, "listensEvery");
  return every > 0 && world.round % every === 0;
}
