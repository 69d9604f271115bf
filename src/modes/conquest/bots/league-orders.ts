// The strategist's order in a league. He guesses what the opponent will do, and buys what raises his odds most.
import { winChance } from "../../../battles/auto-resolve";
import { type Dice, roll } from "../../../engine/dice";
import { leastBy, present, sumOf } from "../../../lib/collections";
import { eachOne } from "../../../lib/memo";
import { capped, differenceOf, type Effort, effortLines, shiftOf, stationLines, targetLines } from "../league/edge";
import { holderOf, stationsFor, targetsFor } from "../league/front";
import { costOf, type Prices } from "../league/purses";
import { gameWorth, worthOf } from "../league/score";
import { type GameBonus, type Order, playsIn } from "../league/season";
import { attacks, KINDS, moverOf, otherAttacks, targetOf } from "../league/state";
import type { FixtureView, SeasonView } from "../league/view";
import { jumpsBetween } from "../setup/lanes";
import { enemyOf, planetIncome, planetNamed, type Side } from "../setup/settings";
import type { ForceView, WarView } from "../view";

/** In points of the score. */
const LEAGUE_WORTH = {
  /** A credit a week for the rest of the season, and one in hand. */
  income: 0.0006,
  credit: 0.0008,
  /** Each trait, for each week that is left. */
  trait: 0.06,
  /** An orbit over an enemy planet prepares its invasion. */
  foothold: 0.6,
  /** What a pinned force's next game swings, and a second list for each week that is left. */
  pinnedDefender: 0.45,
  pinnedAttacker: 0.25,
  secondList: 0.08,
  /** With fewer planets than these, many games are for a home, and a pin swings that much more. */
  roomy: 12,
  /** How far below the best a choice may be and still be made now and then, so that he is hard to guess. */
  whim: 0.12,
};

const stationEdge = eachOne((gap: number) => differenceOf(stationLines(gap)));

const chanceWith = eachOne((difference: number) => {
  const edge = capped(difference);
  return winChance(100 + Math.max(0, edge), 100 + Math.max(0, -edge)) / 100;
});

/** One game, as either side reckons it. */
class Duel {
  readonly targets: readonly string[];
  readonly stations: readonly string[];
  private readonly side: Side;
  private readonly stakes: readonly number[];
  /** What each target adds to the attacker's edge, and how far it is from each station. */
  private readonly terrain: readonly { readonly edge: number; readonly jumps: readonly number[] }[];

  constructor(
    private readonly war: WarView,
    private readonly season: SeasonView,
    private readonly fixture: FixtureView,
  ) {
    const [attacker, defender] = [fixture.attacker, fixture.defender].map((commander) =>
      moverOf(
        present(
          war.forces.find((force) => force.commander === commander && force.kind === KINDS[fixture.arena]),
          "the force",
        ),
      ),
    );
    const taken = otherAttacks(season.fixtures, fixture).map((other) => targetOf(other) ?? "");
    this.side = attacker.side;
    this.targets = targetsFor(season.front, attacker, taken);
    this.stations = stationsFor(season.front, defender);
    this.stakes =
      this.targets.length === 0
        ? [2 * gameWorth(war.settings, season.week)]
        : this.targets.map((target) => this.stake(target));
    this.terrain = this.targets.map((target) => ({
      edge: differenceOf(targetLines(season.front, fixture.arena, this.side, target)),
      jumps: this.stations.map((station) => jumpsBetween(war.settings.lanes, station, target)),
    }));
  }

  /** What winning it is worth to the attacker over losing it, which is also what it would cost the defender. */
  private stake(target: string): number {
    const { settings } = this.war;
    const { front, week, weeks } = this.season;
    const { arena } = this.fixture;
    const { traits = [] } = planetNamed(settings, target);
    const yearly =
      (weeks - week) *
      (LEAGUE_WORTH.income * planetIncome(settings, target, holderOf(front, "ground", target)) +
        LEAGUE_WORTH.trait * traits.length);
    const foothold = arena === "space" && week < weeks ? LEAGUE_WORTH.foothold : 0;
    return 2 * (gameWorth(settings, week) + worthOf(settings, arena, target)) + yearly + foothold;
  }

  /** The attacker's chance at each target against each station. The veterans of both are taken to cancel out. */
  chances(attack: readonly GameBonus[], defence: readonly GameBonus[]): number[][] {
    const { side, fixture } = this;
    const effort = (own: Side, buys: readonly GameBonus[]): Effort => ({
      buys: fixture.spied.includes(own) ? [...buys, "intelligence"] : buys,
      veterans: 0,
    });
    const efforts = {
      side,
      score: this.season.scoreEdge,
      attacker: effort(side, attack),
      defender: effort(enemyOf(side), defence),
    };
    const [brought, shift] = [differenceOf(effortLines(efforts)), shiftOf(efforts)];
    if (this.targets.length === 0) return [this.stations.map(() => chanceWith(brought))];
    return this.terrain.map(({ edge, jumps }) =>
      jumps.map((own) => chanceWith(brought + edge + stationEdge(own + shift))),
    );
  }

  /** What the attacker expects of those chances. */
  table(chances: readonly (readonly number[])[]): number[][] {
    return chances.map((row, at) => row.map((chance) => this.stakes[at] * chance));
  }
}

/** Shares that favour the high values. Sums and products only, so that every runtime gets the same. */
function likelihoods(values: readonly number[]): number[] {
  const best = Math.max(values[0], ...values);
  const weights = values.map((value) => {
    const ratio = 1 / (1 + (best - value) / LEAGUE_WORTH.whim);
    return ratio * ratio;
  });
  const sum = sumOf(weights, (weight) => weight);
  return weights.map((weight) => weight / sum);
}

function weighted(values: readonly number[], shares: readonly number[]): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at] * shares[at];
  return sum;
}

/** The attacker's worth of each target, or the defender's of each station, against the other's likely choices. */
function worths(table: readonly (readonly number[])[], attacking: boolean, shares: readonly number[]): number[] {
  if (attacking) return table.map((row) => weighted(row, shares));
  return table[0].map(
    (_cell, at) =>
      -weighted(
        table.map((row) => row[at]),
        shares,
      ),
  );
}

/** Each side answers the other's habits a few times over, and he expects the average of those answers. */
function opponentsHabits(table: readonly (readonly number[])[], attacking: boolean): number[] {
  let targets = table.map(() => 1 / table.length);
  let stations = table[0].map(() => 1 / table[0].length);
  for (let step = 1; step <= 3; step++) {
    const share = 1 / (step + 0.5);
    const blend = (old: readonly number[], answer: readonly number[]): number[] =>
      old.map((own, at) => own * (1 - share) + answer[at] * share);
    targets = blend(targets, likelihoods(worths(table, true, stations)));
    stations = blend(stations, likelihoods(worths(table, false, targets)));
  }
  return attacking ? stations : targets;
}

export interface Plan {
  readonly order: Order;
  readonly why: string;
}

/** What the order's prompt leaves open to buy. */
export interface Shop {
  readonly credits: number;
  readonly prices: Prices;
  readonly bonuses: readonly GameBonus[];
  readonly victims: readonly string[];
}

function crampOf({ planets }: WarView): number {
  return Math.max(1, LEAGUE_WORTH.roomy / planets.length);
}

/** Of the enemy forces that play next week, a defender suffers most from being pinned. */
function bestVictim(
  war: WarView,
  { next }: SeasonView,
  victims: readonly string[],
): { id: string; worth: number } | undefined {
  const worth = ({ commander, kind }: ForceView): number => {
    const game = next.find((own) => playsIn(own, commander ?? "") && KINDS[own.arena] === kind);
    if (!game) return 0;
    return (
      (game.defender === commander ? LEAGUE_WORTH.pinnedDefender : LEAGUE_WORTH.pinnedAttacker) *
      (kind === "army" ? 1.3 : 1) *
      crampOf(war)
    );
  };
  const victim = leastBy(
    war.forces.filter(({ id }) => victims.includes(id)),
    (force) => -worth(force),
  );
  return victim && worth(victim) > 0 ? { id: victim.id, worth: worth(victim) } : undefined;
}

const BASKETS: readonly (readonly GameBonus[])[] = [
  [],
  ["reinforcements"],
  ["intelligence"],
  ["reinforcements", "intelligence"],
];

/** Without a `shop` he buys nothing. */
export function planOrder(war: WarView, fixture: FixtureView, side: Side, dice: Dice, shop?: Shop): Plan {
  const season = present(war.season, "the season");
  const duel = new Duel(war, season, fixture);
  const attacking = attacks(fixture, side);
  const plain = duel.chances([], []);
  const habits = opponentsHabits(duel.table(plain), attacking);
  const left = season.weeks - season.week;
  const victim = shop && bestVictim(war, season, shop.victims);
  const extras: { buys: GameBonus[]; sabotage?: string; worth: number }[] = [{ buys: [], worth: 0 }];
  if (victim) extras.push({ buys: [], sabotage: victim.id, worth: victim.worth });
  if (shop?.bonuses.includes("logistics")) extras.push({ buys: ["logistics"], worth: LEAGUE_WORTH.secondList * left });
  // Where Sabotage is worth more and his share falls short of it, he saves. After the season, credits are worth nothing.
  const saving = shop && shop.credits < shop.prices.sabotage ? crampOf(war) : 1;
  const creditWorth = left > 0 ? LEAGUE_WORTH.credit * saving * saving : 0;
  const plans = BASKETS.filter((basket) => basket.every((bonus) => shop?.bonuses.includes(bonus))).flatMap((basket) => {
    const chances = basket.length === 0 ? plain : attacking ? duel.chances(basket, []) : duel.chances([], basket);
    const values = worths(duel.table(chances), attacking, habits);
    return extras.flatMap(({ buys, sabotage, worth }) => {
      const order = { buys: [...basket, ...buys], sabotage };
      const cost = shop ? costOf(shop.prices, order) : 0;
      const total = Math.max(values[0], ...values) + worth - cost * creditWorth;
      return cost > (shop?.credits ?? 0) ? [] : [{ order, chances, values, total }];
    });
  });
  const { order, chances, values } = present(
    leastBy(plans, ({ total }) => -total),
    "a plan",
  );
  const shares = likelihoods(values);
  let [at, mark] = [0, roll(dice, 1000) / 1000];
  for (; at < shares.length - 1 && mark >= shares[at]; at++) mark -= shares[at];
  const planet = (attacking ? duel.targets : duel.stations)[at] as string | undefined;
  const odds = (attacking ? 0 : 1) + worths(chances, attacking, habits)[at];
  const reason = attacking ? "It is the best prize for its odds." : "It covers the likeliest targets.";
  return {
    order: { ...order, planet },
    why: `${reason} If rolled, you should win about ${Math.round(odds * 100)} times in 100.`,
  };
}
