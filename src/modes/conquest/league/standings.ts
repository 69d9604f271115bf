// L1.7: how each commander has done.
import type { Party } from "../../../engine/prompt";
import { sortedBy, sumOf } from "../../../lib/collections";
import { lastOf } from "../../../lib/memo";
import type { Commander, Side } from "../setup/settings";
import { type GameResult, playsIn, victorOf } from "./season";

export interface Standing {
  readonly commander: Party;
  readonly name: string;
  readonly side: Side;
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** The sum of the scores that reports carried. */
  readonly scored: number;
  readonly conceded: number;
}

function standingOf({ id, name, side }: Commander, results: readonly GameResult[]): Standing {
  const own = results.filter((result) => playsIn(result, id));
  const wins = own.filter((result) => victorOf(result) === id).length;
  const draws = own.filter(({ winner }) => winner === "draw").length;
  return {
    commander: id,
    name,
    side,
    games: own.length,
    wins,
    draws,
    losses: own.length - wins - draws,
    scored: sumOf(own, ({ attacker, score }) => score?.[attacker === id ? 0 : 1] ?? 0),
    conceded: sumOf(own, ({ attacker, score }) => score?.[attacker === id ? 1 : 0] ?? 0),
  };
}

/** Best first: by wins, then draws, then the score. Those who have left keep their line. */
export const standingsOf = lastOf(
  (
    commanders: readonly Commander[],
    departed: readonly Commander[],
    results: readonly GameResult[],
  ): readonly Standing[] => {
    const lines = [...commanders, ...departed].map((commander) => standingOf(commander, results));
    const byScore = sortedBy(lines, ({ scored, conceded }) => conceded - scored);
    return sortedBy(byScore, ({ wins, draws }) => -(1000 * wins + draws));
  },
);
