// Forces coming, changing and going.
import { type FieldedUnit, type Muster, musterLines, pointsOf } from "../../../battles/fielded-list";
import { enlisted } from "../../../battles/unit-ids";
import { askedOf } from "../../../engine/commanders";
import { record } from "../../../engine/log";
import type { Fate } from "../events";
import type { Side } from "../setup/settings";
import type { Camp, Force, Game, Sighting, World } from "../world";
import { commanderOf } from "./commanders";
import { forceId } from "./force-ids";

export function changeCamp(world: World, side: Side, change: Partial<Camp>): void {
  world[side] = { ...world[side], ...change };
}

export function nextNumber(world: World, side: Side, kind: keyof Camp["numbers"]): number {
  const { numbers } = world[side];
  changeCamp(world, side, { numbers: { ...numbers, [kind]: numbers[kind] + 1 } });
  return numbers[kind] + 1;
}

export function changeForce(world: World, id: string, change: Partial<Force>): void {
  world.forces = world.forces.map((force) => (force.id === id ? { ...force, ...change } : force));
}

/** The force with these units, each of which has an id. A named unit's is its side and name, so that it can return. */
export function withRoster(world: Pick<World, "forces">, force: Force, roster: Muster): Force {
  const idByName = (name: string): string | undefined => {
    // G7.6: the pilot and the Legion character of one name are two units.
    const uid = `${askedOf(force)}/${roster.game === "legion" ? "Legion/" : ""}${name}`;
    const isTaken = world.forces.some(
      (other) => other.id !== force.id && other.roster.units.some((unit) => unit.uid === uid),
    );
    return isTaken || force.side === "neutral" ? undefined : uid;
  };
  const { units, serial } = enlisted(force.id, { units: roster.units, serial: force.serial }, idByName);
  return { ...force, roster: { ...roster, units }, serial };
}

/** The only way in which units join a force that is on the map. */
export function setRoster(world: World, id: string, roster: Muster): void {
  world.forces = world.forces.map((force) => (force.id === id ? withRoster(world, force, roster) : force));
}

export function setUnits(world: World, force: Force, units: readonly FieldedUnit[]): void {
  setRoster(world, force.id, { ...force.roster, units });
}

/** Puts a force on the map, without a word in the log. */
export function addForce(world: World, force: Omit<Force, "serial">): void {
  world.forces = [...world.forces, withRoster(world, { ...force, serial: 0 }, force.roster)];
}

/** A list of one, for a pilot or hero who travels alone. */
export function alone(roster: Muster, unit: FieldedUnit): Muster {
  return { game: roster.game, edition: roster.edition, title: unit.name, factions: roster.factions, units: [unit] };
}

/** G1.8. `from` is the army that a hero leaves. */
export function enter(
  game: Game,
  force: Omit<Force, "id" | "number" | "serial"> & { side: Side },
  from?: string,
): string {
  const number = nextNumber(game.world, force.side, force.kind);
  const id = forceId(force.side, force.kind, number);
  addForce(game.world, { ...force, id, number });
  record(game, {
    kind: "entered",
    force: id,
    at: force.at,
    from,
    commander: commanderOf(game.world, force.commander)?.name,
  });
  return id;
}

/** Its list is thereby back in staging. */
export function remove(game: Game, id: string, fate: Fate, into?: string): void {
  const { world } = game;
  for (const { at, kind } of world.forces.filter((force) => force.id === id)) {
    const garrison = fate === "beaten" && kind === "army" ? true : undefined;
    record(game, { kind: "left", force: id, at, fate, into, garrison });
  }
  world.forces = world.forces.filter((force) => force.id !== id);
}

export function travel(game: Game, id: string, path: readonly string[], retreat = false): void {
  changeForce(game.world, id, { at: path[path.length - 1] });
  record(game, retreat ? { kind: "moved", force: id, path, retreat } : { kind: "moved", force: id, path });
}

export function recordRefit(
  game: Game,
  force: Force,
  gained: readonly FieldedUnit[],
  lost: readonly FieldedUnit[],
): void {
  if (gained.length + lost.length === 0 || force.side === "neutral") return;
  const names = (units: readonly FieldedUnit[]): string[] => units.map(({ name }) => name);
  record(game, { kind: "refitted", force: force.id, gained: names(gained), lost: names(lost) }, force.side);
}

/** G12.3: what a side has seen stays in its dossier as it was then. */
export function sight(
  world: World,
  by: Side,
  force: string,
  units: readonly FieldedUnit[],
  how: Sighting["how"],
): void {
  const sighting = { by, force, round: world.round, how, points: pointsOf(units), lines: musterLines(units) };
  world.sightings = [...world.sightings, sighting];
}
