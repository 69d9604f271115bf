// What the strategist makes of the map, from its side's view alone.
import { eachOne } from "../../../lib/memo";
import { BASE, PLACE, stepsFrom, SYSTEM_IDS } from "../data/map";
import type { Side } from "../data/terms";
import { UNIT, UNITS, worthOf } from "../data/units";
import { basePlace, holds } from "../rules/galaxy";
import { candidatesOf, type WarView } from "../view";

export interface Power {
  space: number;
  ground: number;
}

const WORTH: Record<string, number> = {};
for (const { id } of UNITS) WORTH[id] = worthOf(id);

export const powerOf = eachOne((force: readonly string[]): Readonly<Power> => {
  const power = { space: 0, ground: 0 };
  for (const unit of force) power[UNIT[unit].theater] += WORTH[unit];
  return power;
});

/** The part of a force that can leave together. */
export const mobilePowerOf = eachOne((force: readonly string[]): Readonly<Power> => {
  const power = { space: 0, ground: 0 };
  let room = 0;
  for (const unit of force) if (UNIT[unit].movement === "free") room += UNIT[unit].capacity;
  for (let at = force.length - 1; at >= 0; at--) {
    const { id, movement, theater } = UNIT[force[at]];
    if (movement === "free" || (movement === "carried" && room-- > 0)) power[theater] += WORTH[id];
  }
  return power;
});

/** The item with the highest value above `floor`. */
export function best<T>(
  items: readonly T[],
  value: (item: T) => number,
  floor = -1000,
): { item: T; value: number } | undefined {
  let top: { item: T; value: number } | undefined;
  for (const item of items) {
    const own = value(item);
    if (own > (top ? top.value : floor)) top = { item, value: own };
  }
  return top;
}

const ICON_WORTH: Record<string, number> = {
  "space-triangle": 1,
  "space-circle": 1.8,
  "space-square": 2.6,
  "ground-triangle": 0.9,
  "ground-circle": 1.5,
  "ground-square": 2,
};

export const yieldOf = eachOne((id: string): number => {
  let sum = 0;
  for (const icon of PLACE[id].icons) sum += ICON_WORTH[icon];
  return sum;
});

/** The steps to the nearest Imperial force that can land troops. */
export function dangerSteps(war: WarView, id: string): number {
  const steps = stepsFrom(id);
  let least = 6;
  for (const other of SYSTEM_IDS) {
    const { empire } = war.sites[other];
    if (steps[other] < least && holds(empire, "space") && holds(empire, "ground")) least = steps[other];
  }
  return least;
}

/** The Imperial power that could reach a system in so many steps. */
export function threatTo(war: WarView, id: string, reach: number): Power {
  const steps = stepsFrom(id);
  const threat = { space: 0, ground: 0 };
  for (const other of SYSTEM_IDS) {
    if (steps[other] <= reach && war.sites[other].empire.length > 0) {
      const { space, ground } = mobilePowerOf(war.sites[other].empire);
      threat.space += space;
      threat.ground += ground;
    }
  }
  return threat;
}

/** Whether the Rebels should look for another base. */
export function isBaseInPeril(war: WarView): boolean {
  const base = war.base ?? BASE;
  if (base === BASE || war.reputation - war.time <= 1) return false;
  const known = war.suspects.length <= 2;
  return (
    threatTo(war, base, known ? 2 : 1).ground > powerOf(war.sites[basePlace(war)].rebels).ground * (known ? 0.7 : 0.9)
  );
}

/** The systems that the side's forces are drawn to. */
export function goalsOf(war: WarView, side: Side): readonly string[] {
  if (side === "empire") return candidatesOf(war);
  return war.exposed === undefined ? [] : [war.exposed];
}
