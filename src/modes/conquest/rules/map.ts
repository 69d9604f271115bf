// What the rulebook's words mean: hostile, friendly, blockaded, room.
import type { Arena } from "../../../battles/briefing";
import type { Party } from "../../../engine/prompt";
import { sumOf } from "../../../lib/collections";
import { eachOf, lastOf } from "../../../lib/memo";
import { emptyRecord } from "../../../lib/native";
import { counted } from "../../../lib/text";
import { holderIn } from "../league/front";
import { planetIncome, type Settings, type Side, SIDE_NAMES } from "../setup/settings";
import type { Force, World } from "../world";

export function forceOf(world: World, id: string | undefined): Force | undefined {
  return world.forces.find((force) => force.id === id);
}

const byKind = lastOf((forces: readonly Force[]): Record<Force["kind"], readonly Force[]> => {
  const index: Record<Force["kind"], Force[]> = { squadron: [], army: [], pilot: [], hero: [] };
  for (const force of forces) index[force.kind].push(force);
  return index;
});

export function forcesOf(world: Pick<World, "forces">, owner: Party, kind: Force["kind"]): Force[] {
  return byKind(world.forces)[kind].filter((force) => force.side === owner || force.commander === owner);
}

const NOBODY: readonly Force[] = [];

const byPlanet = lastOf((forces: readonly Force[]) => {
  const index = emptyRecord<Force[]>();
  for (const force of forces) {
    const there = index[force.at];
    if (there) there[there.length] = force;
    else index[force.at] = [force];
  }
  return index;
});

export function forcesAt({ forces }: Pick<World, "forces">, planet: string): readonly Force[] {
  return byPlanet(forces)[planet] ?? NOBODY;
}

export function arenaOf(kind: Force["kind"]): Arena {
  return kind === "squadron" || kind === "pilot" ? "space" : "ground";
}

export function ownerOf(world: Pick<World, "holdings">, planet: string): Side | undefined {
  return holderIn(world.holdings, planet);
}

export function planetsOf(world: Pick<World, "holdings">, side: Side): string[] {
  return world.holdings.filter(({ owner }) => owner === side).map(({ planet }) => planet);
}

export function holdsHome(world: World, side: Side): boolean {
  return ownerOf(world, world.settings.homes[side]) === side;
}

const hostility = eachOf((side: Side, forces: readonly Force[]) => {
  const held = emptyRecord<boolean>();
  for (const force of byKind(forces).squadron) if (force.side !== side) held[force.at] = true;
  return (planet: string): boolean => held[planet] === true;
});

/** Tells whether a system holds a squadron that is hostile to `side`. A lone pilot is no squadron. */
export function hostileTo({ forces }: Pick<World, "forces">, side: Side): (planet: string) => boolean {
  return hostility(side, forces);
}

export function hasSquadronAt(world: World, side: Side, planet: string): boolean {
  return forcesAt(world, planet).some((force) => force.side === side && force.kind === "squadron");
}

/** G1.10: why one more force of this kind cannot stop here. Lone pilots and heroes take no room. */
export function roomFault(world: World, side: Side, kind: Force["kind"], planet: string): string | undefined {
  if (kind === "pilot" || kind === "hero") return undefined;
  const { room } = world.settings.options;
  let there = 0;
  for (const force of forcesAt(world, planet)) if (force.side === side && force.kind === kind) there++;
  if (there < room) return undefined;
  const full = counted(room, kind, kind === "army" ? "armies" : "squadrons");
  return `There is no room at ${planet}: ${SIDE_NAMES[side]} already has ${full} there.`;
}

const orbitsLost = eachOf(
  (side: Side, orbits: World["holdings"]) =>
    (planet: string): boolean =>
      holderIn(orbits, planet) !== side,
);

/** Few moves change which they are, and what follows from them is then not worked out again. */
const among = eachOf((_side: Side, names: string) => {
  const planets = names.split("\n");
  return (planet: string): boolean => planets.includes(planet);
});

const besieged = eachOf((side: Side, forces: readonly Force[], holdings: World["holdings"]) => {
  const blockaders = byKind(forces).squadron.filter(
    (force) => force.side !== side && holderIn(holdings, force.at) === side,
  );
  return among(side, blockaders.map(({ at }) => at).join("\n"));
});

/** G3.3: tells whether a planet of this side's is blockaded. In a league that goes by who holds its orbit (L2.3). */
export function blockadeOf(
  world: Pick<World, "forces" | "holdings" | "season">,
  side: Side,
): (planet: string) => boolean {
  const orbits = world.season?.orbits;
  return orbits ? orbitsLost(side, orbits) : besieged(side, world.forces, world.holdings);
}

const income = eachOf(
  (side: Side, settings: Settings, holdings: World["holdings"], blockaded: (planet: string) => boolean) =>
    sumOf(holdings, ({ planet, owner }) =>
      owner === side && !blockaded(planet) ? planetIncome(settings, planet, side) : 0,
    ),
);

/** G3.1 to G3.3, and L7.1. */
export function incomeOf(world: Pick<World, "settings" | "holdings" | "forces" | "season">, side: Side): number {
  return income(side, world.settings, world.holdings, blockadeOf(world, side));
}

/** Who stands in the way of `side` here, in the order of fighting: lone pilots come last. */
export function defendersAt(world: World, side: Side, planet: string, arena: Arena): Force[] {
  const others = forcesAt(world, planet).filter((force) => force.side !== side);
  if (others.length === 0) return others;
  if (arena === "space") {
    return [...others.filter(({ kind }) => kind === "squadron"), ...others.filter(({ kind }) => kind === "pilot")];
  }
  // G6.3: any other army here is only waiting in orbit.
  const holder = ownerOf(world, planet) ?? "neutral";
  return others.filter((force) => force.kind === "army" && force.side === holder);
}
