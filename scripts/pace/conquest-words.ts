// What an organiser wants to know of a Galactic Conquest before committing a club to it.
import { counted, listed } from "../../src/lib/text";
import { jumpsFrom, neighboursOf } from "../../src/modes/conquest/setup/lanes";
import { enemyOf, planetIncome, type Side, SIDE_NAMES, SIDES } from "../../src/modes/conquest/setup/settings";
import type { WarView } from "../../src/modes/conquest/view";
import type { Pace } from "../build/buildable";

export type Bonus = "reinforcements" | "intelligence" | "sabotage" | "logistics";

/** One campaign. */
export interface Measured {
  /** The last view of it. */
  war: WarView;
  /** The first, for what each side started with. */
  start: WarView;
  winner?: Side;
  battles: number;
  ground: number;
  neutral: number;
  lopsided: number;
  /** Of the weeks of each seated commander, how many held exactly one game. */
  weeks: number;
  singles: number;
  midLeader?: Side;
  /** In a league that reached its last week. */
  open?: boolean;
  bought: Record<Bonus, number>;
}

const percent = (share = 0): string => `${Math.round(100 * share)}%`;

function mean(all: readonly Measured[], amount: (own: Measured) => number): number {
  return all.reduce((total, own) => total + amount(own), 0) / all.length;
}

function lengthLine(all: readonly Measured[], pace: Pace): string {
  const { season, settings, results } = all[0].war;
  const games = Math.round(pace.battles ?? 0);
  if (!season) {
    const rounds = counted(Math.round(mean(all, ({ war }) => war.round)), "round");
    if (settings.options.autoResolve === "all")
      return `A campaign takes about ${rounds} and ${counted(games, "battle")}, all rolled.`;
    const between = Math.round(games * (1 - (pace.neutralShare ?? 0)));
    const rolled = between < games ? `, or ${between} if those against neutrals are rolled` : "";
    return `A campaign takes about ${rounds} and ${counted(games, "battle")}. At one game a week that is ${counted(games, "week")}${rolled}.`;
  }
  const fillers = (settings.commanders ?? []).filter(({ seat }) => seat === undefined).map(({ id }) => id);
  const rolled = results.filter(({ attacker }) => fillers.includes(attacker)).length;
  const bots = rolled > 0 ? `, of which ${rolled} are rolled between bots` : "";
  const each =
    pace.weeksWithGame === 1
      ? "Every commander has one game every week."
      : `Commanders have exactly one game in ${percent(pace.weeksWithGame)} of their weeks. The rest are byes or double weeks.`;
  return `A season takes ${counted(season.weeks, "week")} and ${counted(games, "game")}${bots}. ${each}`;
}

/** What one side has more of than the other, from the start. */
function advantages(all: readonly Measured[], side: Side, players: readonly string[]): string[] {
  const { settings } = all[0].start;
  const enemy = enemyOf(side);
  const distances = {
    light: jumpsFrom(settings.lanes, settings.homes.light),
    dark: jumpsFrom(settings.lanes, settings.homes.dark),
  };
  const nearer = (own: Side): typeof settings.planets =>
    settings.planets.filter(({ name }) => (distances[own][name] ?? 0) < (distances[enemyOf(own)][name] ?? 0));
  const league = all[0].start.season !== undefined;
  const half = (own: Side): typeof settings.planets =>
    league ? all[0].start.planets.filter(({ owner, orbit }) => owner === own && orbit === own) : nearer(own);
  const more = (amount: (own: Side) => number, text: (own: number, other: number) => string): string[] =>
    amount(side) > amount(enemy) ? [text(amount(side), amount(enemy))] : [];
  const total = (own: Side, amount: (planet: (typeof settings.planets)[number]) => number): number =>
    half(own).reduce((sum, planet) => sum + amount(planet), 0);
  const points = (own: Side): number => Math.round(mean(all, ({ start }) => start.season?.totals[own].points ?? 0));
  const [mine, theirs] = side === "light" ? players : players.toReversed();
  const exits = (own: Side): number => neighboursOf(settings.lanes, settings.homes[own]).length;
  return [
    ...(mine === theirs ? [] : [`it is played by another bot (${mine} against ${theirs})`]),
    ...more(points, (own, other) => `it starts with ${own} points against ${other}`),
    ...more(
      (own) => half(own).length,
      (own, other) => `${own} planets lie nearer to its home, and ${other} to the enemy's`,
    ),
    ...more(
      (own) => total(own, ({ name }) => planetIncome(settings, name, own)),
      (own, other) => `its half pays ${own} credits against ${other}`,
    ),
    ...more(
      (own) => total(own, ({ traits = [] }) => traits.length),
      (own, other) => `its half has ${counted(own, "trait")} against ${other}`,
    ),
    ...(exits(side) === exits(enemy)
      ? []
      : [`its home has ${counted(exits(side), "lane")} and the enemy's ${exits(enemy)}`]),
    ...(settings.options.first === side
      ? [league ? "it wins the ties of the set-up" : "it takes the first turn of every round"]
      : []),
    ...(!league && settings.options.first === enemy ? ["it takes the last turn of every round"] : []),
  ];
}

/** A side is called favoured only when chance would seldom give it so many wins: two standard deviations. */
function favourLine(all: readonly Measured[], players: readonly string[]): string {
  const decided = all.filter(({ winner }) => winner !== undefined).length;
  const wins = (side: Side): number => all.filter(({ winner }) => winner === side).length;
  const side = SIDES.find((own) => wins(own) - decided / 2 > Math.sqrt(decided));
  if (!side)
    return decided < 30
      ? "These are too few games to tell whether a side is favoured."
      : "Neither side is clearly favoured.";
  const causes = advantages(all, side, players);
  const cause =
    causes.length > 0
      ? `The likely cause: ${listed(causes)}.`
      : "The two halves look alike, so the likely cause is the sides' starter lists, or chance.";
  return `${SIDE_NAMES[side]} is favoured. ${cause}`;
}

export function paceLines(all: readonly Measured[], pace: Pace, players: readonly string[]): string[] {
  const suspense = [
    ...(pace.midLeaderWins === undefined
      ? []
      : [`The leader at half-time wins ${percent(pace.midLeaderWins)} of the time.`]),
    ...(pace.openAtFinale === undefined
      ? []
      : [`In ${percent(pace.openAtFinale)} of seasons both sides can still win when the last week begins.`]),
  ];
  return [
    lengthLine(all, pace),
    `Of the battles, ${percent(pace.groundShare)} are Legion between the sides and ${percent(pace.neutralShare)} are against neutrals. ${percent(pace.lopsidedShare)} have odds of 3 to 1 or steeper.`,
    ...(suspense.length > 0 ? [suspense.join(" ")] : []),
    favourLine(all, players),
  ];
}
