// All that goes out to a battle's table.
import type { Operation } from "../../../battles/missions/mission";
import { sumOf } from "../../../lib/collections";
import { counted } from "../../../lib/text";
import type { Options } from "../setup/options";
import {
  ADJECTIVES,
  type Card,
  enemyOf,
  placeName,
  type Side,
  SIDE_NAMES,
  some,
  type Theatre,
  unitLabel,
  type UnitType,
} from "../setup/units";

export type Origin = "fleet" | "garrison" | "escort" | "relief" | "convoy";

/** Units that nothing tells apart. One that has cards is a group by itself. */
export interface Group {
  readonly side: Side;
  readonly origin: Origin;
  readonly type: UnitType;
  readonly cards: readonly Card[];
  /** Oldest first. A convoy's transports are not on the map, and have 0. */
  readonly ids: readonly number[];
}

/** S4.10. */
export type Space = Pick<Operation, "obstacles" | "nebula">;

export interface Briefing {
  readonly number: number;
  readonly turn: number;
  readonly theatre: Theatre;
  readonly attacker: Side;
  /** The attacker's, then the defender's. */
  readonly groups: readonly Group[];
  readonly containers: Readonly<Record<Side, number>>;
  readonly options: Options;
  readonly space?: Space;
}

const STRENGTHS = {
  fighter: "fighterStrength",
  corvette: "corvetteStrength",
  nebulon: "nebulonStrength",
  flagship: "flagshipStrength",
  station: "stationStrength",
} as const;

export function strengthOf(options: Options, type: UnitType): number {
  return type === "transport" ? 0 : options[STRENGTHS[type]];
}

export function isRaid({ theatre }: Pick<Briefing, "theatre">): boolean {
  return theatre === "convoy";
}

/** The attacker, then the defender. */
export function cornersOf({ attacker }: Pick<Briefing, "attacker">): Side[] {
  return [attacker, enemyOf(attacker)];
}

export function groupsOf({ groups }: Briefing, side: Side): Group[] {
  return groups.filter((group) => group.side === side);
}

export function battleTitle({ number, theatre, attacker }: Pick<Briefing, "number" | "theatre" | "attacker">): string {
  const deed =
    theatre === "convoy" ? `raids the ${ADJECTIVES[enemyOf(attacker)]} convoy` : `attacks in ${placeName(theatre)}`;
  return `Battle ${number}: the ${SIDE_NAMES[attacker]} ${deed}`;
}

/** It is one unit that goes by its number. */
export function isNamed({ type, cards, ids }: Group): boolean {
  return ids.length === 1 && (cards.length > 0 || type === "flagship");
}

/** "5 fighters", or "corvette #12 (weapon)". */
export function groupName(group: Group): string {
  const { side, type, cards, ids } = group;
  return isNamed(group) ? unitLabel({ id: ids[0], side, type, cards }) : some(ids.length, type);
}

export function groupLabel(group: Group): string {
  return `${group.origin}: ${groupName(group)}`;
}

/** "E2": how a written report names a group. */
export function groupCode(briefing: Briefing, group: Group): string {
  return `${group.side === "empire" ? "E" : "R"}${groupsOf(briefing, group.side).indexOf(group) + 1}`;
}

/** "Strength 31", "3 cards", "4 containers". */
export function forceParts(briefing: Briefing, side: Side): string[] {
  const groups = groupsOf(briefing, side);
  const strength = sumOf(groups, ({ type, ids }) => ids.length * strengthOf(briefing.options, type));
  const parts = [
    `Strength ${strength}`,
    counted(
      sumOf(groups, ({ cards }) => cards.length),
      "card",
    ),
  ];
  if (briefing.containers[side] > 0) parts.push(counted(briefing.containers[side], "container"));
  return parts;
}

export function roleLine(briefing: Briefing, side: Side): string {
  return `${side === briefing.attacker ? "Attacker" : "Defender"}: the ${SIDE_NAMES[side]}`;
}

export function forceLines(briefing: Briefing): string[] {
  return cornersOf(briefing).flatMap((side) => [
    `${roleLine(briefing, side)}. ${forceParts(briefing, side).join(", ")}.`,
    ...groupsOf(briefing, side).map((group) => `- ${groupCode(briefing, group)}, ${groupLabel(group)}`),
  ]);
}
