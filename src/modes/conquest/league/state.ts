// Looking things up in a season, and changing them.
import type { Arena } from "../../../battles/briefing";
import type { Report } from "../../../battles/report";
import type { Party } from "../../../engine/prompt";
import { present } from "../../../lib/collections";
import { lastOf } from "../../../lib/memo";
import { arenaOf } from "../rules/map";
import type { Settings, Side } from "../setup/settings";
import type { Force, World } from "../world";
import type { Front, Mover } from "./front";
import { type Totals, totalsOf } from "./score";
import { commanderIn, type Fixture, type GameResult, type Pairing, type Season, sideOf } from "./season";

export function seasonOf({ season }: Pick<World, "season">): Season {
  return present(season, "the season");
}

export function changeSeason(world: World, change: Partial<Season>): void {
  world.season = { ...seasonOf(world), ...change };
}

export function fixtureOf(world: World, number: number | undefined): Fixture | undefined {
  return world.season?.fixtures.find((fixture) => fixture.number === number);
}

export function changeFixture(world: World, number: number, change: Partial<Fixture>): void {
  const { fixtures } = seasonOf(world);
  changeSeason(world, { fixtures: fixtures.map((own) => (own.number === number ? { ...own, ...change } : own)) });
}

const fronts = lastOf((settings: Settings, holdings: Front["holdings"], orbits: Front["orbits"]): Front => ({
  settings,
  holdings,
  orbits,
}));

export function frontOf(world: World): Front {
  return fronts(world.settings, world.holdings, seasonOf(world).orbits);
}

export const KINDS = { space: "squadron", ground: "army" } as const;

/** A commander has one force for each game that they play, and never loses it (L2.2, L5.4). */
export function forceFor({ forces }: Pick<World, "forces">, commander: Party, arena: Arena): Force | undefined {
  return forces.find((force) => force.commander === commander && force.kind === KINDS[arena]);
}

export function fighterIn(world: World, fixture: Pairing, side: Side): Force {
  return present(forceFor(world, commanderIn(fixture, side), fixture.arena), "the commander's force");
}

export function moverOf({ side, kind, at, sabotaged }: Pick<Force, "side" | "kind" | "at" | "sabotaged">): Mover {
  return { side: side as Side, arena: arenaOf(kind), at, pinned: sabotaged === true };
}

export function attacks({ attacker }: Pairing, side: Side): boolean {
  return sideOf(attacker) === side;
}

export function targetOf(fixture: Fixture): string | undefined {
  return fixture.orders[sideOf(fixture.attacker)]?.planet;
}

/** L4.3: the other fixtures of this game in which the side has named a target. */
export function otherAttacks(fixtures: readonly Fixture[], fixture: Fixture): Fixture[] {
  const side = sideOf(fixture.attacker);
  return fixtures.filter(
    (other) =>
      other.number !== fixture.number &&
      other.arena === fixture.arena &&
      attacks(other, side) &&
      targetOf(other) !== undefined,
  );
}

export function totalsIn(world: World): Totals {
  return totalsOf(frontOf(world), world.results ?? NO_RESULTS, seasonOf(world).adjusted);
}

export const NO_RESULTS: readonly GameResult[] = [];

/** The report that stands, once there is one. */
export function confirmedReport({ battles }: Pick<World, "battles">, number: number): Report | undefined {
  return battles.find((battle) => battle.number === number && battle.stage === "confirmed")?.report;
}
