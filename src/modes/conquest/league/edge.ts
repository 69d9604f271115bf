// L5.1: the edge. Each side adds up its lines, and the better one gets the difference as bonus points.
import type { Arena } from "../../../battles/briefing";
import { sumOf } from "../../../lib/collections";
import { counted } from "../../../lib/text";
import { jumpsBetween } from "../setup/lanes";
import { enemyOf, type Settings, type Side } from "../setup/settings";
import { effectAt, type Front, holderOf } from "./front";
import { teamSize } from "./score";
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
  ahead: 15,
  most: 20,
};

/** By how many points a side is behind, and far behind. */
export const BEHIND = { some: 5, far: 10 };

/** What the score gives to one side in all of a week's games. */
export interface ScoreEdge {
  readonly side: Side;
  readonly reason: string;
  readonly percent: number;
}

/** `lead` is Light's, when the week began. */
export function scoreEdgeOf(settings: Settings, week: number, lead: number): ScoreEdge | undefined {
  const [leader, gap] = [lead > 0 ? "light" : "dark", Math.abs(lead)] as const;
  // A finale of one game decides most seasons, so the weeks before it must count for something there.
  if (week === settings.options.weeks)
    return gap > 0 && teamSize(settings) === 1
      ? { side: leader, reason: "ahead at the finale", percent: EDGE.ahead }
      : undefined;
  const percent = gap >= BEHIND.far ? EDGE.farBehind : EDGE.behind;
  return gap >= BEHIND.some ? { side: enemyOf(leader), reason: "behind in the score", percent } : undefined;
}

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
  readonly score?: ScoreEdge;
  readonly attacker: Effort;
  readonly defender: Effort;
}

export interface EdgeLine {
  readonly for: "attacker" | "defender";
  readonly reason: string;
  readonly percent: number;
}

function lineOf(who: EdgeLine["for"], reason: string, percent: number): EdgeLine[] {
  return percent > 0 ? [{ for: who, reason, percent }] : [];
}

/** How many jumps further from the target the station counts: Intelligence wins its buyer one. */
export function shiftOf({ attacker, defender }: Pick<Clash, "attacker" | "defender">): number {
  return (attacker.buys.includes("intelligence") ? 1 : 0) - (defender.buys.includes("intelligence") ? 1 : 0);
}

/** For a station that counts as `gap` jumps from the target. */
export function stationLines(gap: number): EdgeLine[] {
  if (gap <= 0) return lineOf("defender", "stationed at the target", EDGE.stationed);
  return gap >= 2 ? lineOf("attacker", "the defender is out of position", EDGE.outOfPosition) : [];
}

/** What the target itself adds, when `side` attacks it. */
export function targetLines(front: Front, arena: Arena, side: Side, target: string): EdgeLine[] {
  const enemy = enemyOf(side);
  const isCovered = arena === "ground" && holderOf(front, "space", target) === side;
  const isHome = target === front.settings.homes[enemy] && holderOf(front, "ground", target) === enemy;
  return [
    ...lineOf("attacker", "invading under its own orbit", isCovered ? EDGE.underOrbit : 0),
    ...lineOf("defender", "a fortress", arena === "ground" ? effectAt(front, enemy, target, "groundEdge") : 0),
    ...lineOf("defender", "defending the home", isHome ? EDGE.home : 0),
  ];
}

/** What the two bring, wherever they meet. */
export function effortLines(clash: Omit<Clash, "arena" | "target" | "station">): EdgeLine[] {
  const { side, score } = clash;
  return (["attacker", "defender"] as const).flatMap((who) => [
    ...lineOf(who, "Reinforcements", clash[who].buys.includes("reinforcements") ? EDGE.reinforcements : 0),
    ...lineOf(who, "veterans", clash[who].veterans),
    ...(score && (score.side === side) === (who === "attacker") ? lineOf(who, score.reason, score.percent) : []),
  ]);
}

export function edgeLines(front: Front, clash: Clash): EdgeLine[] {
  const { arena, side, target, station } = clash;
  if (target === undefined) return effortLines(clash);
  const gap = jumpsBetween(front.settings.lanes, station, target) + shiftOf(clash);
  return [...stationLines(gap), ...targetLines(front, arena, side, target), ...effortLines(clash)];
}

/** The attacker's lines less the defender's. */
export function differenceOf(lines: readonly EdgeLine[]): number {
  return sumOf(lines, (line) => (line.for === "attacker" ? line.percent : -line.percent));
}

export function capped(difference: number): number {
  return Math.max(-EDGE.most, Math.min(EDGE.most, difference));
}

/** The attacker's edge in percent, below 0 where the defender has it. */
export function edgeOf(lines: readonly EdgeLine[]): number {
  return capped(differenceOf(lines));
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
