// What must hold after every answer of a campaign.
import { charactersIn, pilotOf, pointsOf } from "../../src/battles/fielded-list";
import { askedOf, sideOfParty } from "../../src/engine/commanders";
import type { State } from "../../src/engine/game";
import type { Party } from "../../src/engine/prompt";
import { distinctBy } from "../../src/lib/collections";
import { emptyRecord } from "../../src/lib/native";
import { sourceOf, unitEntry } from "../../src/lists/catalogue/catalogue";
import { parentOf } from "../../src/lists/factions";
import type { Event } from "../../src/modes/conquest/events";
import { allOwners, belongsTo, nameScope, soleOwner } from "../../src/modes/conquest/rules/commanders";
import { arenaOf } from "../../src/modes/conquest/rules/map";
import { deadFor } from "../../src/modes/conquest/rules/names";
import { type Side, SIDES } from "../../src/modes/conquest/setup/settings";
import type { Conquest } from "../../src/modes/conquest/view";
import type { Force, World, Wounded } from "../../src/modes/conquest/world";
import { difference } from "../fuzz/compare";
import { insist } from "../fuzz/probe";

export function insistSingle(names: string[], what: string): void {
  insist(distinctBy(names, (name) => name).length === names.length, `${what}: ${names.join(", ")}`);
}

/** `scope` is a side, or a commander whose names are unique apart from the team-mates' (L1.5). */
function checkSide(world: World, scope: Party): void {
  const side = sideOfParty(scope) as Side;
  const { options, heroes } = world.settings;
  const own = world.forces.filter((force) => belongsTo(force, scope));
  const cast = (kinds: string[]): ReturnType<typeof charactersIn> =>
    own.filter(({ kind }) => kinds.includes(kind)).flatMap(({ roster }) => charactersIn(roster.units));
  insistSingle([...world[side].bonuses], "bonuses");
  insistSingle(
    cast(["squadron", "pilot"]).flatMap(({ name, leads }) => (leads ? [name] : [])),
    "pilots",
  );
  insistSingle(
    [...cast(["army", "hero"]), ...world.wounded.filter((hero) => belongsTo(hero, scope))].map(({ name }) => name),
    "characters",
  );
  const engaged = world.battles.flatMap(({ corners }) => corners.map(({ force }) => force));
  const free = own.filter(({ id, kind }) => (kind === "squadron" || kind === "pilot") && !engaged.includes(id));
  for (const { name } of charactersIn(free.flatMap(({ roster }) => roster.units))) {
    insist(!deadFor(world, scope, "space").some((dead) => dead.name === name), `${name} is dead`);
  }
  for (const { id, kind, roster, garrison } of own) {
    const { units } = roster;
    if (kind === "squadron") {
      const reserved = own.filter(({ boundFor }) => boundFor === id).flatMap((pilot) => pilot.roster.units);
      // A bonus ship that is kept may be of any size (G3.6).
      const unnamed = units.filter((unit) => pilotOf(unit) === undefined);
      const fits = pointsOf([...units, ...reserved]) <= options.squadronPoints;
      insist(fits || unnamed.length === 1, `${id} is over its limit`);
    }
    if (kind === "army" && !garrison && !charactersIn(units).some(({ name }) => heroes.includes(name))) {
      insist(pointsOf(units) <= options.armyPoints, `${id} is over its limit`);
    }
    const edition = roster.game === "legion" ? options.groundEdition : options.spaceEdition;
    const families = roster.factions.map((faction) => parentOf(faction));
    for (const unit of units) {
      const card = unitEntry(sourceOf(edition), unit, roster.factions)?.factions ?? [];
      const serves = card.length === 0 || card.some((faction) => families.includes(parentOf(faction)));
      insist(serves, `${unit.name} is of another faction than ${id}`);
    }
    insist(!units.some(({ bonus }) => bonus), `${id} kept a bonus`);
  }
}

/** What holds whenever no battle is being fought or settled. */
function checkPeace(world: World): void {
  for (const force of world.forces) {
    insist(force.roster.units.length > 0, `${force.id} is empty`);
    const here = world.forces.filter(({ at }) => at === force.at);
    const hostile = here.some(({ kind, side }) => kind === "squadron" && side !== force.side && side !== "neutral");
    const landed = world.holdings.some(({ planet, owner }) => planet === force.at && owner === force.side);
    if (force.kind === "squadron") insist(!hostile, `${force.id} shares an orbit`);
    if (force.kind === "pilot") insist(!here.some(({ id }) => id === force.boundFor), `${force.id} has not joined`);
    if ((force.kind === "army" || force.kind === "hero") && force.side !== "neutral") {
      insist(landed || !hostile, `${force.id} is in a hostile orbit`);
    }
  }
}

/** G1.10. Only a retreat overfills a system (G7.3). */
function checkRoom(before: World, world: World, recent: readonly Event[]): void {
  for (const { side, kind, at } of world.forces.filter((own) => own.kind === "squadron" || own.kind === "army")) {
    const count = ({ forces }: World): number =>
      forces.filter((other) => other.side === side && other.kind === kind && other.at === at).length;
    const fled = (event: Event): boolean =>
      event.kind === "moved" && event.retreat === true && event.path[event.path.length - 1] === at;
    const fits = count(world) <= Math.max(world.settings.options.room, count(before));
    insist(fits || (kind === "squadron" && recent.some((event) => fled(event))), `room at ${at}`);
  }
}

export function check(before: World, { world, stack, recent }: State<Conquest>, corrected: boolean): void {
  const top = stack[stack.length - 1].kind;
  insistSingle(
    world.forces.map(({ id }) => id),
    "labels",
  );
  insistSingle(
    world.holdings.map(({ planet }) => planet),
    "owners",
  );
  const uids = world.forces.flatMap(({ roster }) => roster.units.map(({ uid }) => uid ?? ""));
  insist(!uids.includes(""), "a unit has no id");
  insistSingle(uids, "units");
  insist(
    world.staged.every(({ roster }) => roster.units.every(({ uid }) => uid === undefined)),
    "a staged unit has an id",
  );
  insist(world.jumps >= 0, "jumps");
  for (const side of SIDES) insist(world[side].credits >= 0, "credits");
  // A game master may raise the dead, and change the limits under forces that are on the map.
  if (corrected) return;
  insist(
    before.dead.every((dead, at) => world.dead[at].name === dead.name),
    "the dead stay dead",
  );
  for (const owner of allOwners(world)) checkSide(world, nameScope(world, owner));
  const shared = (own: Force | Wounded): boolean => soleOwner(world, askedOf(own)) === undefined;
  const ground = world.forces.filter((force) => arenaOf(force.kind) === "ground" && shared(force));
  const cast = [
    ...charactersIn(ground.flatMap(({ roster }) => roster.units)),
    ...world.wounded.filter((hero) => shared(hero)),
  ].map(({ name }) => name);
  insistSingle(
    cast.filter((name) => world.settings.heroes.includes(name)),
    "heroes",
  );
  checkRoom(before, world, recent);
  const calm = ["transactions", "squadrons", "armies", "refill"].includes(top) && world.assaults.length === 0;
  if (calm && !world.ending) checkPeace(world);
  for (const { corners } of world.battles.filter(({ stage }) => stage === "fighting")) {
    for (const { force, roster, limit, neutral } of corners) {
      const names = charactersIn(roster.units).map(({ name }) => name);
      const risen = roster.game !== "legion" && before.dead.some(({ name, ground }) => !ground && names.includes(name));
      insist(!(neutral === true && risen), `${force} fly a dead pilot`);
      const exempt = force.includes("Squadron") || names.some((name) => world.settings.heroes.includes(name));
      insist(roster.units.length > 0 && (exempt || pointsOf(roster.units) <= limit), `${force} fights over its limit`);
    }
  }
}

/** The public log alone must be enough to redraw the sides' tokens and planets. */
export function checkLog(history: readonly Event[], { settings, forces, holdings }: World): void {
  const map = emptyRecord<string>();
  for (const side of SIDES) map[settings.homes[side]] = side;
  for (const event of history) {
    if (event.kind === "entered") map[event.force] = event.at;
    if (event.kind === "moved") map[event.force] = event.path[event.path.length - 1];
    if (event.kind === "left") map[event.force] = undefined;
    if (event.kind === "captured") map[event.planet] = event.side;
  }
  const real = emptyRecord<string>();
  for (const { id, at, side, garrison } of forces) if (side !== "neutral" && !garrison) real[id] = at;
  for (const { planet, owner } of holdings) real[planet] = owner;
  insist(difference(map, real) === undefined, `the log and the map differ at ${difference(map, real) ?? ""}`);
}
