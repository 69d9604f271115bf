// L5.1: the edge. Each side adds up its lines, and the better one gets the difference as bonus points.
import type { Arena } from "../../../battles/briefing";
import { sumOf } from "../../../lib/collections";
import { counted } from "../../../lib/text";
import { jumpsBetween } from "../setup/lanes";
import { enemyOf, type Side } from "../setup/settings";
import { effectAt, type Front, holderOf } from "./front";
import type { GameBonus } from "./season";

/** In percent of the standard size. */
export const EDGE = {
  stationed: 10,
  outOfPosition: 10,
  underOrbit: 10,
  home: 10,
  reinforcements: 5,
  behind: 5,
  farBehind: 10,
  most: 20,
};

/** By how many points for each weekly fixture a side is behind, and far behind. */
export const BEHIND = { some: 3, far: 6 };

/** What one side brings to a game. */
export interface Effort {
  readonly buys: readonly GameBonus[];
  /** L6.4, in percent. */
  readonly veterans: number;
}

export interface Clash {
  readonly arena: Arena;
  /** The side that attacks. */
  readonly side: Side;
  /** A raid has none. */
  readonly target?: string;
  readonly station: string;
  /** As the season keeps it. */
  readonly lead: number;
  readonly attacker: Effort;
  readonly defender: Effort;
}

export interface EdgeLine {
  readonly for: "attacker" | "defender";
  readonly reason: string;
  readonly percent: number;
}

/** The jumps from the station to the target, of which Intelligence wins its buyer one. */
function gapOf({ settings }: Front, { station, attacker, defender }: Clash, target: string): number {
  const shift = (effort: Effort): number => (effort.buys.includes("intelligence") ? 1 : 0);
  return jumpsBetween(settings.lanes, station, target) + shift(attacker) - shift(defender);
}

export function edgeLines(front: Front, clash: Clash): EdgeLine[] {
  const { arena, side, target } = clash;
  const lines: EdgeLine[] = [];
  const add = (who: EdgeLine["for"], reason: string, percent: number): void => {
    if (percent > 0) lines.push({ for: who, reason, percent });
  };
  if (target !== undefined) {
    const [gap, enemy] = [gapOf(front, clash, target), enemyOf(side)];
    if (gap <= 0) add("defender", "stationed at the target", EDGE.stationed);
    if (gap >= 2) add("attacker", "the defender is out of position", EDGE.outOfPosition);
    if (arena === "ground" && holderOf(front, "space", target) === side)
      add("attacker", "invading under its own orbit", EDGE.underOrbit);
    if (arena === "ground") add("defender", "a fortress", effectAt(front, enemy, target, "groundEdge"));
    if (target === front.settings.homes[enemy] && holderOf(front, "ground", target) === enemy)
      add("defender", "defending the home", EDGE.home);
  }
  for (const who of ["attacker", "defender"] as const) {
    const behind = (side === "light") === (who === "attacker") ? -clash.lead : clash.lead;
    if (clash[who].buys.includes("reinforcements")) add(who, "Reinforcements", EDGE.reinforcements);
    add(who, "veterans", clash[who].veterans);
    if (behind >= BEHIND.some) add(who, "behind in the score", behind >= BEHIND.far ? EDGE.farBehind : EDGE.behind);
  }
  return lines;
}

/** The attacker's edge in percent, below 0 where the defender has it. */
export function edgeOf(lines: readonly EdgeLine[]): number {
  const difference = sumOf(lines, (line) => (line.for === "attacker" ? line.percent : -line.percent));
  return Math.max(-EDGE.most, Math.min(EDGE.most, difference));
}

export function percentOf(standard: number, percent: number): number {
  return Math.round((standard * Math.max(0, percent)) / 100);
}

/** The sum as a briefing shows it. `names` are the attacker's and the defender's. */
export function edgeText(lines: readonly EdgeLine[], names: readonly string[], standard: number): string[] {
  const sums = (["attacker", "defender"] as const).flatMap((who, at) => {
    const own = lines.filter((line) => line.for === who);
    const parts = own.map(({ reason, percent }) => `${reason} ${percent}%`).join(", ");
    return own.length === 0 ? [] : [`Edge of ${names[at]}: ${parts}.`];
  });
  const edge = edgeOf(lines);
  if (edge === 0) return [...sums, "Neither side has the edge."];
  const points = counted(percentOf(standard, Math.abs(edge)), "bonus point");
  return [...sums, `${names[edge > 0 ? 0 : 1]} has the edge by ${Math.abs(edge)}%: ${points}.`];
}
