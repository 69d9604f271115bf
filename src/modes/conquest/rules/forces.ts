// Forces coming, changing and going.
import { musterLines, pointsOf, type FieldedUnit, type Muster } from "../../../battles/fielded-list";
import { record } from "../../../engine/log";
import type { Fate } from "../events";
import { SIDE_NAMES, type Side } from "../setup/settings";
import type { Camp, Force, Game, Sighting, World } from "../world";

const KIND_NAMES = { squadron: "Squadron", army: "Army", pilot: "Pilot", hero: "Hero" };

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

export function setUnits(world: World, force: Force, units: readonly FieldedUnit[]): void {
  changeForce(world, force.id, { roster: { ...force.roster, units } });
}

/** A list of one, for a pilot or hero who travels alone. */
export function alone(roster: Muster, unit: FieldedUnit): Muster {
  return { game: roster.game, edition: roster.edition, title: unit.name, factions: roster.factions, units: [unit] };
}

/** G1.8. `from` is the army that a hero leaves. */
export function enter(game: Game, force: Omit<Force, "id" | "number"> & { side: Side }, from?: string): string {
  const number = nextNumber(game.world, force.side, force.kind);
  const id = `${SIDE_NAMES[force.side]} ${KIND_NAMES[force.kind]} #${number}`;
  game.world.forces = [...game.world.forces, { ...force, id, number }];
  record(game, { kind: "entered", force: id, at: force.at, from });
  return id;
}

/** Its list is thereby back in staging. */
export function remove(game: Game, id: string, fate: Fate, into?: string): void {
  const { world } = game;
  for (const { at } of world.forces.filter((force) => force.id === id)) {
    record(game, { kind: "left", force: id, at, fate, into });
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
