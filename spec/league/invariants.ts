// What must hold after every answer of a season.
import { DEATH_MATCH } from "../../src/battles/briefing";
import { charactersIn, pointsOf } from "../../src/battles/fielded-list";
import { askedOf } from "../../src/engine/commanders";
import type { State } from "../../src/engine/game";
import { sumOf } from "../../src/lib/collections";
import { emptyRecord } from "../../src/lib/native";
import type { Event } from "../../src/modes/conquest/events";
import { EDGE, percentOf } from "../../src/modes/conquest/league/edge";
import { type Front, heldBy, holderOf, sharedOut } from "../../src/modes/conquest/league/front";
import { playsIn, sideOf } from "../../src/modes/conquest/league/season";
import { forceFor, frontOf, moverOf, seasonOf, targetOf } from "../../src/modes/conquest/league/state";
import { commandersOf } from "../../src/modes/conquest/rules/commanders";
import { forceOf } from "../../src/modes/conquest/rules/map";
import { deadFor } from "../../src/modes/conquest/rules/names";
import { limitFor, SIDES } from "../../src/modes/conquest/setup/settings";
import type { Conquest } from "../../src/modes/conquest/view";
import type { World } from "../../src/modes/conquest/world";
import { insistSingle } from "../conquest/invariants";
import { difference } from "../fuzz/compare";
import { insist } from "../fuzz/probe";

function checkFixtures(world: World): void {
  const { fixtures, next } = seasonOf(world);
  const now = fixtures.filter(({ week }) => week === world.round);
  for (const week of [now, next]) {
    for (const { attacker, defender, arena } of week) {
      insist(sideOf(attacker) !== sideOf(defender), "team-mates meet");
      for (const id of [attacker, defender])
        insist(forceFor(world, id, arena) !== undefined, `${id} has no force for that game`);
    }
    for (const { id } of commandersOf(world))
      insist(week.filter((own) => playsIn(own, id)).length <= 2, `${id} plays three times`);
  }
  insist(
    fixtures.every(({ week, carried }) => week === world.round || (carried === true && week === world.round - 1)),
    "a game is left over",
  );
  insistSingle(
    fixtures.flatMap((own) => (targetOf(own) === undefined ? [] : [`${own.arena} ${targetOf(own) ?? ""}`])),
    "targets",
  );
  for (const { corners, arena, mission } of world.battles) {
    const standard = limitFor(world.settings, arena);
    insist(mission !== DEATH_MATCH, "a league game is a death-match");
    insist(Math.min(corners[0].bonus, corners[1].bonus) === 0, "both sides have the edge");
    for (const { bonus, roster } of corners)
      insist(roster.units.length > 0 && bonus <= percentOf(standard, EDGE.most), "a list or its edge");
  }
}

function checkForces(world: World): void {
  const front = frontOf(world);
  for (const force of world.forces) {
    const { side, arena, at } = moverOf(force);
    const { units } = force.roster;
    insist(
      holderOf(front, arena, at) === side || heldBy(front, arena, side).length === 0,
      `${force.id} stands in enemy space`,
    );
    insist(
      units.length > 0 && pointsOf(units) <= limitFor(world.settings, arena),
      `${force.id} is empty or over its limit`,
    );
    insist(
      !units.some(({ bonus, veteran }) => bonus === true || veteran !== undefined),
      `${force.id} kept what was for one game`,
    );
    insistSingle(
      units.map(({ uid }) => uid ?? ""),
      "ids",
    );
    for (const { name } of charactersIn(units))
      insist(!deadFor(world, askedOf(force), arena).some((dead) => dead.name === name), `${name} is dead`);
  }
  for (const side of SIDES) {
    const purses = seasonOf(world).purses.filter(({ commander }) => sideOf(commander) === side);
    insist(sumOf(purses, ({ credits }) => credits) <= world[side].credits, `${side}'s shares exceed its treasury`);
  }
}

export function checkSeason(before: World, { world }: State<Conquest>, corrected: boolean): void {
  const { orbits, purses } = seasonOf(world);
  for (const held of [world.holdings, orbits]) {
    insist(held.length === world.settings.planets.length, "a planet or an orbit is nobody's");
    insistSingle(
      held.map(({ planet }) => planet),
      "holders",
    );
  }
  insist(
    [world.light, world.dark, ...purses].every(({ credits }) => credits >= 0),
    "credits",
  );
  insistSingle(
    (world.records ?? []).map(({ id }) => `${id}`),
    "records",
  );
  insistSingle(
    commandersOf(world).map(({ name }) => name),
    "commanders",
  );
  if (world.phase === "week" && !world.ending) checkFixtures(world);
  if (corrected) return;
  insist(
    before.forces.every(({ id }) => forceOf(world, id) !== undefined),
    "a force was destroyed",
  );
  checkForces(world);
}

/** The public log and the halves that the sides began with must be enough to redraw the map. */
export function checkSeasonLog(history: readonly Event[], world: World): void {
  const drawnBy = ({ holdings, orbits }: Pick<Front, "holdings" | "orbits">): Record<string, string | undefined> => {
    const owners = emptyRecord<string>();
    for (const { planet, owner } of holdings) owners[planet] = owner;
    for (const { planet, owner } of orbits) owners[`orbit ${planet}`] = owner;
    return owners;
  };
  const [map, real] = [drawnBy(sharedOut(world.settings, world.first)), drawnBy(frontOf(world))];
  for (const event of history) {
    if (event.kind === "entered") map[event.force] = event.at;
    if (event.kind === "moved") map[event.force] = event.path[event.path.length - 1];
    if (event.kind === "captured") map[event.planet] = event.side;
    if (event.kind === "orbit") map[`orbit ${event.planet}`] = event.side;
  }
  for (const { id, at } of world.forces) real[id] = at;
  insist(difference(map, real) === undefined, `the log and the map differ at ${difference(map, real) ?? ""}`);
}
