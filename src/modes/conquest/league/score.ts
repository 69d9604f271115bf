// L9: the totals, who wins by them, and what each side still needs.
import type { Arena } from "../../../battles/briefing";
import { sideOfParty } from "../../../engine/commanders";
import { sortedBy, sumOf } from "../../../lib/collections";
import { lastOf } from "../../../lib/memo";
import { counted } from "../../../lib/text";
import { enemyOf, homeSideOf, type Settings, type Side, SIDE_NAMES, SIDES } from "../setup/settings";
import { type Front, heldBy } from "./front";
import { type GameResult, type Season, sideOf, victorOf } from "./season";

export const POINTS = { game: 1, ground: 2, space: 1, homeTimes: 3 };

export interface Total {
  readonly wins: number;
  /** The points from each of the three, and from the game master. */
  readonly games: number;
  readonly planets: number;
  readonly orbits: number;
  readonly adjusted: number;
  readonly points: number;
  /** The sum of the scores that reports carried. */
  readonly scored: number;
}

export type Totals = Readonly<Record<Side, Total>>;

export function worthOf(settings: Settings, arena: Arena, planet: string): number {
  return POINTS[arena] * (homeSideOf(settings, planet) === undefined ? 1 : POINTS.homeTimes);
}

/** L9.2, for one, two, and three or more a side. Fewer games must each count for more to keep a season open. */
const FINALE_POINTS = [10, 7, 4];

/** Of the smaller team. */
export function teamSize({ commanders = [] }: Settings): number {
  const [light, dark] = SIDES.map((side) => commanders.filter((own) => own.side === side).length);
  return Math.max(1, Math.min(light, dark));
}

export function finaleWorth(settings: Settings): number {
  return FINALE_POINTS[Math.min(teamSize(settings), FINALE_POINTS.length) - 1];
}

export function gameWorth(settings: Settings, week: number): number {
  return week === settings.options.weeks ? finaleWorth(settings) : POINTS.game;
}

function totalOf(front: Front, results: readonly GameResult[], side: Side, adjusted: number): Total {
  const { settings } = front;
  const won = results.filter((result) => sideOfParty(victorOf(result) ?? "") === side);
  const held = (arena: Arena): number =>
    sumOf(heldBy(front, arena, side), (planet) => worthOf(settings, arena, planet));
  const [games, planets, orbits] = [sumOf(won, ({ week }) => gameWorth(settings, week)), held("ground"), held("space")];
  const scored = sumOf(results, ({ attacker, score }) => score?.[sideOf(attacker) === side ? 0 : 1] ?? 0);
  return { wins: won.length, games, planets, orbits, adjusted, points: games + planets + orbits + adjusted, scored };
}

export const totalsOf = lastOf(
  (front: Front, results: readonly GameResult[], adjusted: Season["adjusted"]): Totals => ({
    light: totalOf(front, results, "light", adjusted.light),
    dark: totalOf(front, results, "dark", adjusted.dark),
  }),
);

/** L9.2. `why` ends a sentence that names the winner. */
export function verdictOf({ light, dark }: Totals): { winner?: Side; why: string } {
  const by = (key: keyof Total): string => `${Math.max(light[key], dark[key])} to ${Math.min(light[key], dark[key])}`;
  const ahead = (key: keyof Total): Side => (light[key] > dark[key] ? "light" : "dark");
  const level = `level on ${light.points} points`;
  if (light.points !== dark.points) return { winner: ahead("points"), why: `the season ends ${by("points")}` };
  if (light.wins !== dark.wins) return { winner: ahead("wins"), why: `${level}, it won more games, ${by("wins")}` };
  if (light.scored !== dark.scored)
    return { winner: ahead("scored"), why: `${level} and on games, it scored more in them, ${by("scored")}` };
  return { why: `the sides are ${level}, on games and on their scores` };
}

/** A game of the last week. `prize` is what its best target is worth, and `winner` is set once it is over. */
export interface LastGame {
  readonly attacker: Side;
  readonly points: number;
  readonly prize: number;
  readonly winner?: Side | "draw";
}

/** What the game adds to the lead of `side`, if `winner` wins it. What one side takes, the other loses. */
function swing({ attacker, points, prize }: LastGame, winner: Side | "draw", side: Side): number {
  if (winner === "draw") return 0;
  return (winner === side ? 1 : -1) * (points + (winner === attacker ? 2 * prize : 0));
}

/** The fewest of the open games that could put `side` ahead if it lost the rest. There is none if all are too few. */
export function winsNeeded(totals: Totals, games: readonly LastGame[], side: Side): number | undefined {
  const enemy = enemyOf(side);
  let lead =
    totals[side].points - totals[enemy].points + sumOf(games, (game) => swing(game, game.winner ?? enemy, side));
  const gains = games
    .filter(({ winner }) => winner === undefined)
    .map((game) => swing(game, side, side) - swing(game, enemy, side));
  const best = sortedBy(gains, (gain) => -gain);
  for (let wins = 0; wins <= best.length; wins++) {
    if (lead > 0) return wins;
    lead += best[wins] ?? 0;
  }
  return undefined;
}

/** L9.3, in the last week. */
export function finaleNeeds(totals: Totals, games: readonly LastGame[], side: Side): string {
  const [name, wins] = [SIDE_NAMES[side], winsNeeded(totals, games, side)];
  const open = games.filter(({ winner }) => winner === undefined).length;
  if (wins === undefined) return `${name} can no longer finish ahead on points.`;
  if (wins === 0) return `${name} finishes ahead even if it loses every game that is left.`;
  if (open === 1) return `${name} needs to win the last game.`;
  return `${name} needs to win ${wins === open ? "all" : `at least ${wins} of`} the last ${open} games.`;
}

/** L9.3, before the last week. */
export function seasonNeeds(totals: Totals, side: Side): string {
  const [name, lead] = [SIDE_NAMES[side], totals[side].points - totals[enemyOf(side)].points];
  if (lead > 0) return `${name} leads by ${lead}.`;
  const invasions = Math.floor(-lead / (POINTS.game + 2 * POINTS.ground)) + 1;
  return `${name} needs ${counted(1 - lead, "point")} to lead: ${counted(invasions, "conquered planet")} would do.`;
}
