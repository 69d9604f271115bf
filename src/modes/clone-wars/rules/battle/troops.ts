// Stacks of figures, and the ships that go with them.
import { counted, listed } from "../../../../lib/text";

/** Like figures. A stack keeps them in the order in which dice take them (W7.8): cheapest, and non-unique, first. */
export interface Troop {
  readonly name: string;
  readonly cost: number;
  readonly count: number;
  readonly unique?: boolean;
  /** One of those whom W4 keeps apart. */
  readonly jedi?: boolean;
  /** In a battle: it appears only when this figure falls (W9.7). */
  readonly after?: string;
}

export type Stack = readonly Troop[];

/** A number for each class of ship or card, in the order of `CLASSES`. */
export type Fleet = readonly number[];
export const CLASSES = ["fighter", "corvette", "capital ship"] as const;
export const [FIGHTER, CORVETTE, CAPITAL] = [0, 1, 2];
export const NO_SHIPS: Fleet = [0, 0, 0];

export function sizeOf(fleet: Fleet): number {
  return fleet[FIGHTER] + fleet[CORVETTE] + fleet[CAPITAL];
}

export function plus(fleet: Fleet, more: Fleet, times = 1): Fleet {
  return fleet.map((count, at) => count + times * more[at]);
}

export function single(kind: number): Fleet {
  return CLASSES.map((_name, at) => (at === kind ? 1 : 0));
}

export function fleetText(fleet: Fleet): string {
  return listed(CLASSES.flatMap((name, at) => (fleet[at] > 0 ? [counted(fleet[at], name)] : [])));
}

export function countOf(stack: Stack): number {
  let sum = 0;
  for (const { count } of stack) sum += count;
  return sum;
}

export function valueOf(stack: Stack): number {
  let sum = 0;
  for (const { count, cost } of stack) sum += count * cost;
  return sum;
}

export function holds(stack: Stack, name: string): boolean {
  for (const troop of stack) if (troop.name === name) return true;
  return false;
}

function rank({ cost, unique }: Troop): number {
  return cost * 2 + (unique ? 1 : 0);
}

export function joinedBy(stack: Stack, more: Stack): Stack {
  const result = stack.slice();
  for (const troop of more) {
    const same = result.findIndex(({ name, cost }) => name === troop.name && cost === troop.cost);
    if (same >= 0) result[same] = { ...troop, count: troop.count + result[same].count };
    else {
      let at = result.length;
      for (; at > 0 && rank(result[at - 1]) > rank(troop); at--) result[at] = result[at - 1];
      result[at] = troop;
    }
  }
  return result;
}

/** So many of each of the stack's troops. */
export function taken(stack: Stack, counts: readonly number[]): Stack {
  const part: Troop[] = [];
  stack.forEach((troop, at) => {
    if (counts[at] > 0) part.push(counts[at] === troop.count ? troop : { ...troop, count: counts[at] });
  });
  return part;
}

/** What is left when so many of each are taken. */
export function left(stack: Stack, counts: readonly number[]): Stack {
  return taken(
    stack,
    stack.map(({ count }, at) => count - counts[at]),
  );
}

export function less(stack: Stack, gone: string, count = 1): Stack {
  return left(
    stack,
    stack.map(({ name }) => (name === gone ? count : 0)),
  );
}

export function troopText({ name, count }: Pick<Troop, "name" | "count">): string {
  return count === 1 ? name : `${count}x ${name}`;
}

/** Dearest first. */
export function stackText(stack: Stack): string {
  const texts = stack.map((troop) => troopText(troop)).reverse();
  // "Luke Skywalker, Rebel" is one figure.
  return texts.length === 0 ? "nothing" : texts.some((text) => text.includes(",")) ? texts.join("; ") : listed(texts);
}
