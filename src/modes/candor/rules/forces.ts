// Looking at the map, and the few ways in which it changes.
import { roll } from "../../../engine/dice";
import { record } from "../../../engine/log";
import { sortedBy } from "../../../lib/collections";
import { lastOf } from "../../../lib/memo";
import { isArmed, ORDER, type AreaId, type Posting, type Side, type Unit, type UnitType } from "../setup/units";
import type { Activity, Area, Camp, Game, World } from "../world";
import { strengthOf } from "./battle-orders";
import { deedsText, pointsOf, type Deed } from "./score";

/** The dice to come are this campaign's one secret, so each roll is a reveal. */
export function d6(game: Game): number {
  game.reveals++;
  return roll(game, 6) + 1;
}

export function playersOf(world: Pick<World, Side>): Side[] {
  return ORDER.filter((side) => !world[side].admiral);
}

export function areaOf({ areas }: Readonly<World>, id: AreaId): Area {
  return areas.filter((area) => area.id === id)[0];
}

type Postings = Record<Posting, Unit[]>;

/** The board and every panel ask for each posting at each click, so the units are sorted once. */
const postingsOf = lastOf((units: readonly Unit[]): Record<Side, Postings> => {
  const none = (): Postings => ({ fleet: [], convoy: [], "1": [], "2": [], "3": [], "4": [], "5": [] });
  const sorted = { rebels: none(), empire: none() };
  for (const unit of units) sorted[unit.side][unit.at].push(unit);
  return sorted;
});

export function unitsAt({ units }: Readonly<World>, side: Side, at: Posting): readonly Unit[] {
  return postingsOf(units)[side][at];
}

/** An area's garrison, and the fleet if it is there. */
export function unitsIn(world: Readonly<World>, side: Side, area: AreaId): readonly Unit[] {
  const garrison = unitsAt(world, side, area);
  return world[side].fleet === area ? [...unitsAt(world, side, "fleet"), ...garrison] : garrison;
}

export function anyArmed(units: readonly Unit[]): boolean {
  return units.some(({ type }) => isArmed(type));
}

export function strengthIn({ settings }: Readonly<World>, units: readonly Unit[]): number {
  let sum = 0;
  for (const { type } of units) sum += strengthOf(settings.options, type);
  return sum;
}

/** The unit of the lowest rank. Between equals it is the oldest. */
export function least(units: readonly Unit[], rank: (unit: Unit) => number): Unit {
  return sortedBy(units, rank)[0];
}

export function changeCamp(world: World, side: Side, change: Partial<Camp>): void {
  world[side] = { ...world[side], ...change };
}

export function changeActivity(world: World, side: Side, change: Partial<Activity>): void {
  world.activity = { ...world.activity, [side]: { ...world.activity[side], ...change } };
}

export function changeArea(world: World, area: Area): void {
  world.areas = world.areas.map((old) => (old.id === area.id ? area : old));
}

export function setContainers(world: World, id: AreaId, side: Side, count: number): void {
  const area = areaOf(world, id);
  changeArea(world, { ...area, containers: { ...area.containers, [side]: count } });
}

export function changeUnit(world: World, unit: Unit): void {
  world.units = world.units.map((old) => (old.id === unit.id ? unit : old));
}

export function addUnits(world: World, side: Side, at: Posting, type: UnitType, count: number): Unit[] {
  const fresh: Unit[] = [];
  for (let i = 0; i < count; i++) fresh[i] = { id: ++world.unitCount, side, type, at, cards: [] };
  world.units = [...world.units, ...fresh];
  return fresh;
}

export function removeUnits(world: World, ids: readonly number[]): void {
  if (ids.length > 0) world.units = world.units.filter(({ id }) => !ids.includes(id));
}

export function deed(game: Game, side: Side, text: string): void {
  record(game, { kind: "deed", side, text });
}

export function award(game: Game, side: Side, deeds: readonly Deed[]): void {
  const points = pointsOf(deeds);
  if (points === 0) return;
  const total = game.world[side].score + points;
  changeCamp(game.world, side, { score: total });
  record(game, { kind: "score", side, points, total, why: deedsText(deeds) });
}

export function hold(game: Game, id: AreaId, side: Side): void {
  const area = areaOf(game.world, id);
  if (area.holder === side) return;
  changeArea(game.world, { ...area, holder: side });
  record(game, { kind: "hold", side, area: id });
}
