// L2.3 and L4: who holds what, and where a force may attack or stand. It is all public, so the bots use it too.
import type { Arena } from "../../../battles/briefing";
import { sortedBy } from "../../../lib/collections";
import { eachOf, eachOne } from "../../../lib/memo";
import { emptyRecord } from "../../../lib/native";
import { homeToHome } from "../setup/halves";
import { jumpsBetween, neighboursOf } from "../setup/lanes";
import { enemyOf, PLANET_LIMIT, planetNamed, type Settings, type Side, SIDES } from "../setup/settings";
import { type Effect, effectOf } from "../setup/traits";
import type { Holding } from "./season";

export interface Front {
  readonly settings: Settings;
  readonly holdings: readonly Holding[];
  readonly orbits: readonly Holding[];
}

/** What a force's reach depends on. */
export interface Mover {
  readonly side: Side;
  readonly arena: Arena;
  readonly at: string;
  readonly pinned: boolean;
}

const indexOf = eachOne((holdings: readonly Holding[]) => {
  const owners = emptyRecord<Side>();
  for (const { planet, owner } of holdings) owners[planet] = owner;
  return owners;
});

export function holderIn(holdings: readonly Holding[], planet: string): Side | undefined {
  return indexOf(holdings)[planet];
}

/** The planet's owner on the ground, and its orbit's holder in space. */
export function holderOf({ holdings, orbits }: Front, arena: Arena, planet: string): Side | undefined {
  return holderIn(arena === "space" ? orbits : holdings, planet);
}

const halves = eachOf((holdings: readonly Holding[], { planets }: Settings) => {
  const half = (side: Side): readonly string[] =>
    planets.map(({ name }) => name).filter((name) => holderIn(holdings, name) === side);
  return { light: half("light"), dark: half("dark") };
});

export function heldBy({ settings, holdings, orbits }: Front, arena: Arena, side: Side): readonly string[] {
  return halves(arena === "space" ? orbits : holdings, settings)[side];
}

/** L2.3. Of a planet in the very middle, `first` owns the ground and the other side holds the orbit. */
export function sharedOut(settings: Settings, first: Side): Pick<Front, "holdings" | "orbits"> {
  const order = homeToHome(settings);
  const middle = (order.length - 1) / 2;
  const shares = (tied: Side): Holding[] =>
    order.map((planet, at) => ({ planet, owner: at === middle ? tied : at < middle ? "light" : "dark" }));
  return { holdings: shares(first), orbits: shares(enemyOf(first)) };
}

/** L7.1: what a planet's traits give to `side`, which must own it and hold its orbit. */
export function effectAt(front: Front, side: Side, planet: string, effect: Effect): number {
  const serves = holderOf(front, "ground", planet) === side && holderOf(front, "space", planet) === side;
  return serves ? effectOf(planetNamed(front.settings, planet).traits, effect) : 0;
}

/** L4.2, L4.4, L4.5 and L7.2. */
export function reachOf(front: Front, { side, at, pinned }: Mover, attacking: boolean): number {
  if (pinned) return attacking ? 1 : 0;
  return front.settings.options.jumps + effectAt(front, side, at, "jumps");
}

/** "Hoth", or "the orbit of Hoth". */
export function placeName(arena: Arena, planet: string): string {
  return arena === "space" ? `the orbit of ${planet}` : planet;
}

/** L4.2 and L4.3: why none of the side's forces could attack this enemy planet or orbit. */
export function targetFault(front: Front, side: Side, arena: Arena, planet: string): string | undefined {
  const { lanes, homes } = front.settings;
  const neighbours = neighboursOf(lanes, planet);
  const other = arena === "space" ? "ground" : "space";
  if (holderOf(front, other, planet) !== side && !neighbours.some((next) => holderOf(front, arena, next) === side)) {
    return arena === "space"
      ? `${planet} is behind the front: you hold no orbit next to it, and do not own the planet.`
      : `${planet} is behind the front: you own no planet next to it, and do not hold its orbit.`;
  }
  const isHome = planet === homes[enemyOf(side)] && holderOf(front, "ground", planet) !== side;
  const footholds = neighbours.filter((next) => holderOf(front, "ground", next) === side).length;
  if (!isHome || footholds >= Math.min(2, neighbours.length)) return undefined;
  return `${planet} is a home. To attack it, your side must own ${neighbours.length < 2 ? "the planet" : "two planets"} next to it.`;
}

/** Those within `reach`, or if none is, the nearest. */
function inReach({ settings }: Front, from: string, planets: readonly string[], reach: number): string[] {
  const jumps = planets.map((planet) => jumpsBetween(settings.lanes, from, planet));
  const limit = Math.max(reach, Math.min(PLANET_LIMIT, ...jumps));
  return planets.filter((_planet, at) => jumps[at] <= limit);
}

const attackable = eachOne((front: Front) => {
  const [light, dark] = SIDES.map((side) => {
    const open = (arena: Arena): readonly string[] =>
      heldBy(front, arena, enemyOf(side)).filter((planet) => targetFault(front, side, arena, planet) === undefined);
    return { space: open("space"), ground: open("ground") };
  });
  return { light, dark };
});

/** `taken` are the targets of team-mates in the same game. With none left, the game is a raid. */
export function targetsFor(front: Front, mover: Mover, taken: readonly string[] = []): string[] {
  const { side, arena, at } = mover;
  const open = attackable(front)[side][arena].filter((planet) => !taken.includes(planet));
  return inReach(front, at, open, reachOf(front, mover, true));
}

/** L4.4. A force may always stay where it is. */
export function stationsFor(front: Front, mover: Mover): string[] {
  const { side, arena, at } = mover;
  const reach = reachOf(front, mover, false);
  const near = (planet: string): boolean => planet !== at && jumpsBetween(front.settings.lanes, at, planet) <= reach;
  return [at, ...heldBy(front, arena, side).filter((planet) => near(planet))];
}

/** L5.4: the side's system that is nearest to `from`, and of equals to `toward`. A side with none keeps to its home. */
export function refuge(front: Front, side: Side, arena: Arena, from: string, toward: string): string {
  const { lanes, homes } = front.settings;
  const own = heldBy(front, arena, side);
  const havens = own.length > 0 ? own : heldBy(front, arena === "space" ? "ground" : "space", side);
  const distance = (planet: string): number =>
    100 * jumpsBetween(lanes, from, planet) + jumpsBetween(lanes, toward, planet);
  return havens.length > 0 ? sortedBy(havens, (planet) => distance(planet))[0] : homes[side];
}
