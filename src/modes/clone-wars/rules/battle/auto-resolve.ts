// W7.8 and W7.9: a battle by Risk dice.
import { roll, type Dice } from "../../../../engine/dice";
import { CAPITAL, CORVETTE, FIGHTER, type Fleet, type Stack } from "./troops";

/** The value that earns a die, and the damage of a lost comparison. */
const STEP = 10;
const MOST_DICE = [3, 2];

/** One side in the middle of such a battle. */
export interface Wounds {
  /** The defeated figures of each troop. */
  readonly lost: readonly number[];
  /** Not yet spent on a figure. */
  readonly damage: number;
}

function hasAppeared(troops: Stack, lost: readonly number[], at: number): boolean {
  const { after } = troops[at];
  return after === undefined || lost[troops.findIndex(({ name }) => name === after)] > 0;
}

export function valueLeft(troops: Stack, { lost, damage }: Wounds): number {
  let value = 0;
  for (let at = 0, size = troops.length; at < size; at++) {
    const { cost, count, after } = troops[at];
    if (after === undefined || hasAppeared(troops, lost, at)) value += cost * (count - lost[at]);
  }
  return Math.max(0, value - damage);
}

export function diceFor(value: number, corner: number): number {
  return Math.min(MOST_DICE[corner], Math.ceil(value / STEP));
}

/** Highest first. A fighter waits for a die that shows 1. */
export function rolled(dice: Dice, count: number, ships: Fleet): number[] {
  const faces: number[] = [];
  let fighters = ships[FIGHTER];
  for (let die = 0; die < count; die++) {
    const sides = die < ships[CAPITAL] ? 8 : 6;
    let face = 1 + roll(dice, sides);
    if (face === 1 && fighters > 0) {
      fighters--;
      face = 2 + roll(dice, sides - 1);
    }
    let at = die;
    for (; at > 0 && faces[at - 1] < face; at--) faces[at] = faces[at - 1];
    faces[at] = face;
  }
  for (let die = 0; die < Math.min(count, ships[CORVETTE]); die++) faces[die]++;
  return faces;
}

/** The damage to the attacker and to the defender, who wins ties. */
export function damageFrom(attack: readonly number[], defence: readonly number[]): [number, number] {
  let [toAttacker, toDefender] = [0, 0];
  for (let die = 0, size = Math.min(attack.length, defence.length); die < size; die++) {
    if (attack[die] > defence[die]) toDefender += STEP;
    else toAttacker += STEP;
  }
  return [toAttacker, toDefender];
}

/** W9.7: whoever appears does so after the damage is spent, and none carries over. */
export function wounded(troops: Stack, before: Wounds, more: number): Wounds {
  if (more === 0) return before;
  const lost = before.lost.slice();
  let damage = before.damage + more;
  for (let at = 0, size = troops.length; at < size; at++) {
    const { cost, count } = troops[at];
    if (lost[at] < count && hasAppeared(troops, before.lost, at)) {
      const fallen = Math.min(count - lost[at], Math.floor(damage / cost));
      lost[at] += fallen;
      damage -= fallen * cost;
      if (lost[at] < count) break;
    }
  }
  for (let at = 0, size = troops.length; at < size; at++) {
    if (troops[at].after !== undefined && hasAppeared(troops, lost, at) && !hasAppeared(troops, before.lost, at))
      damage = 0;
  }
  return { lost, damage };
}
