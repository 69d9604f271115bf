// What may move, and whether a chosen move is legal (section 6, R8.4, R11.10, R16.4). The table counts with these too.
import { sortedBy } from "../../../lib/collections";
import { nameOf } from "../data/cards";
import { stacksOf, UNIT, worthOf } from "../data/units";
import type { Galaxy } from "../world";
import type { Move } from "./frames";
import { captivesAt, isLocked } from "./galaxy";

/** The units of one kind in one place, or a captive. */
export interface Lane {
  readonly from: string;
  readonly unit: string;
  readonly least: number;
  readonly most: number;
  readonly captive?: boolean;
}

export function lanesOf(galaxy: Galaxy, { side, to, from: origins, terms, purpose, leaders }: Move): Lane[] {
  const lanes: Lane[] = [];
  for (const from of origins) {
    const force = galaxy.sites[from][side];
    if (force.length > 0 && from !== to && (terms.unlocked || !isLocked(galaxy, side, from, leaders))) {
      for (const { unit, count } of stacksOf(force)) {
        const { movement, theater } = UNIT[unit];
        const most = terms.only ? Math.min(count, terms.only[unit] ?? 0) : count;
        const least = purpose === "retreat" && movement === "free" ? most : 0;
        if (movement !== "immobile" && most > 0 && (terms.theater ?? theater) === theater)
          lanes.push({ from, unit, least, most });
      }
      if (side === "empire" && purpose === "activation")
        for (const { id } of captivesAt(galaxy, from)) lanes.push({ from, unit: id, least: 0, most: 1, captive: true });
    }
  }
  return lanes;
}

/** R6.3, R6.4: the places that the ships leaving one system have, and how many are taken. */
export function loadOf(
  lanes: readonly Lane[],
  amounts: readonly number[],
  from: string,
): { used: number; room: number } {
  let [used, room] = [0, 0];
  lanes.forEach((lane, at) => {
    if (lane.from !== from || lane.captive) return;
    const { movement, capacity } = UNIT[lane.unit];
    if (movement === "carried") used += amounts[at];
    room += capacity * amounts[at];
  });
  return { used, room };
}

export function moveFault(
  { terms, purpose }: Move,
  lanes: readonly Lane[],
  amounts: readonly number[],
): string | undefined {
  const origins: string[] = [];
  let total = 0;
  for (let at = 0; at < lanes.length; at++) {
    const { from, unit, captive } = lanes[at];
    if (amounts[at] > 0 && !origins.includes(from)) origins.push(from);
    if (!captive) total += amounts[at];
    else if (amounts[at] > 0 && loadOf(lanes, amounts, from).room === 0)
      return `${nameOf(unit)} can leave only with a ship that has transport capacity.`;
  }
  if (terms.single && origins.length > 1) return "All of these units must come from one system.";
  if (terms.most !== undefined && total > terms.most) return `At most ${terms.most} units may move, not ${total}.`;
  if (purpose === "retreat" && total === 0) return "A leader cannot retreat without units.";
  for (const from of terms.airlift ? [] : origins) {
    const { used, room } = loadOf(lanes, amounts, from);
    if (used > room) return `The ships leaving ${nameOf(from)} have room for ${room}, and ${used} need it.`;
  }
  return undefined;
}

/** As much of what is wanted as is legal: ships first, then ground units and fighters by their worth. */
export function fitted({ terms }: Move, lanes: readonly Lane[], wanted: readonly number[]): number[] {
  const amounts = lanes.map(() => 0);
  const rank = ({ unit, captive }: Lane): number => {
    if (captive) return 100;
    const { movement, theater } = UNIT[unit];
    return (movement === "free" ? 0 : theater === "ground" ? 40 : 80) - worthOf(unit);
  };
  const rooms: Record<string, number | undefined> = {};
  const carriers: Record<string, boolean | undefined> = {};
  let left = terms.most ?? 1000;
  let origin: string | undefined;
  const order = lanes.map((_lane, at) => at);
  for (const at of sortedBy(order, (own) => rank(lanes[own]))) {
    const { from, unit, least, most, captive } = lanes[at];
    const room = rooms[from] ?? 0;
    let count = terms.single && (origin ?? from) !== from ? 0 : Math.max(least, Math.min(most, wanted[at], left));
    if (captive) count = carriers[from] ? count : 0;
    else {
      const { movement, capacity } = UNIT[unit];
      const carried = movement === "carried" && !terms.airlift;
      if (carried) count = Math.min(count, room);
      rooms[from] = room + (carried ? -count : capacity * count);
      if (capacity * count > 0) carriers[from] = true;
      left -= count;
    }
    if (count > 0) origin = from;
    amounts[at] = count;
  }
  return amounts;
}

export function fullest(move: Move, lanes: readonly Lane[]): number[] {
  const all = lanes.map(({ most }) => most);
  return fitted(move, lanes, all);
}
