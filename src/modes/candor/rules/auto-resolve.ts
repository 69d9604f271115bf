// C8.7 to C8.9: a battle settled by dice, and the odds of one.
import { roll, seeded, type Dice } from "../../../engine/dice";
import { sortedBy, sumOf } from "../../../lib/collections";
import { eachOf } from "../../../lib/memo";
import { spend } from "../../../lib/native";
import { counted } from "../../../lib/text";
import { isArmed, some, type Side } from "../setup/units";
import { cornersOf, isRaid, strengthOf, type Briefing } from "./battle-orders";
import { shifted, untouched, winnerOf, type Fate, type Report } from "./report";

interface Combatant {
  readonly group: number;
  readonly strength: number;
  readonly dice: number;
  /** The round in which it joins. */
  readonly from: number;
}

function lineOf({ groups, options }: Briefing, side: Side): Combatant[] {
  const units = groups.flatMap(({ side: own, type, cards, ids, origin }, group) => {
    if (own !== side || !isArmed(type)) return [];
    const strength = strengthOf(options, type);
    const unit = { group, strength, dice: strength + cards.length, from: origin === "relief" ? 2 : 1 };
    return ids.map((id) => ({ unit, rank: (strength * 10 + cards.length) * 100000 + id }));
  });
  return sortedBy(units, ({ rank }) => rank).map(({ unit }) => unit);
}

interface Might {
  readonly dice: number;
  readonly strength: number;
}

/** A side's armed units, in the order in which they are lost, and what joins in rounds 1 and 2. */
interface Force {
  readonly units: readonly Combatant[];
  readonly waves: readonly Might[];
}

function forceOf(briefing: Briefing, side: Side): Force {
  const units = lineOf(briefing, side);
  const waves = [1, 2].map((round) => {
    const wave = units.filter(({ from }) => from === round);
    return { dice: sumOf(wave, ({ dice }) => dice), strength: sumOf(wave, ({ strength }) => strength) };
  });
  return { units, waves };
}

/** One side's part in a fight. The odds run hundreds of these, so it keeps its totals as it goes. */
class Line {
  readonly lost: (boolean | undefined)[] = [];
  dice = 0;
  strength = 0;
  /** Hits that have not yet destroyed anything. */
  private hits = 0;
  private next = 0;

  constructor(readonly force: Force) {}

  join({ dice, strength }: Might): void {
    this.dice += dice;
    this.strength += strength;
    if (dice > 0) this.next = 0;
  }

  suffer(dealt: number, round: number): void {
    const { lost, force } = this;
    let { dice, strength, hits, next } = this;
    hits += dealt;
    for (const count = force.units.length; next < count; next++) {
      const unit = force.units[next];
      if (!lost[next] && unit.from <= round) {
        if (hits < unit.strength) break;
        hits -= unit.strength;
        strength -= unit.strength;
        dice -= unit.dice;
        lost[next] = true;
      }
    }
    [this.dice, this.strength, this.hits, this.next] = [dice, strength, hits, next];
  }
}

/** `hitsOf` rolls a side's dice: 0 is the attacker. */
function fight(
  forces: readonly Force[],
  rounds: number,
  hitsOf: (corner: number, dice: number, round: number) => number,
): Line[] {
  const [attacker, defender] = [new Line(forces[0]), new Line(forces[1])];
  for (let round = 1; round <= rounds; round++) {
    if (round <= 2) {
      attacker.join(forces[0].waves[round - 1]);
      defender.join(forces[1].waves[round - 1]);
    }
    if (attacker.dice > 0 && defender.dice > 0) {
      const dealt = hitsOf(0, attacker.dice, round);
      attacker.suffer(hitsOf(1, defender.dice, round), round);
      defender.suffer(dealt, round);
    }
  }
  return [attacker, defender];
}

/** C8.9: the highest face that destroys a transport. */
function transportRisk(attack: number, defence: number): number {
  return attack === 0 ? 0 : 1 + Math.floor((4 * attack) / (attack + defence));
}

export interface Roll {
  readonly side: Side;
  readonly dice: string;
  readonly purpose: string;
  readonly effect: string;
}

/** `d6` gives the next die. The attacker's are rolled first. */
export function autoResolve(briefing: Briefing, d6: () => number): { report: Report; rolls: Roll[] } {
  const { groups, options } = briefing;
  const sides = cornersOf(briefing);
  const rolls: Roll[] = [];
  const test = (
    side: Side,
    count: number,
    most: number,
    purpose: string,
    effect: (passed: number) => string,
  ): number => {
    let [dice, passed] = ["", 0];
    for (let i = 0; i < count; i++) {
      const face = d6();
      dice += `${face}`;
      if (face <= most) passed++;
    }
    rolls.push({ side, dice, purpose, effect: effect(passed) });
    return passed;
  };
  const tallies = groups.map((group) => untouched(group));
  const shift = (at: number, from: Fate, to: Fate, count: number): void => {
    tallies[at] = shifted(tallies[at], from, to, count);
  };

  const forces = sides.map((side) => forceOf(briefing, side));
  const lines = fight(forces, options.autoRounds, (corner, dice, round) =>
    test(sides[corner], dice, options.hitOn, `In round ${round}`, (hits) => counted(hits, "hit")),
  );
  for (const { force, lost } of lines)
    force.units.forEach(({ group }, at) => shift(group, "stayed", "destroyed", lost[at] ? 1 : 0));

  const report = { tallies, retrieved: { rebels: 0, empire: 0 } };
  const winner = winnerOf(briefing, report);
  const risk = transportRisk(lines[0].strength, lines[1].strength);
  groups.forEach(({ side, type, ids }, at) => {
    const [count, { destroyed }] = [ids.length, tallies[at]];
    if (isRaid(briefing)) {
      if (type !== "transport" || risk === 0) return;
      const purpose = `For its transports, each lost on ${risk} or less`;
      shift(
        at,
        "saved",
        "destroyed",
        test(side, count, risk, purpose, (lost) => `${lost} destroyed`),
      );
    } else if (type === "transport" && side !== winner) {
      const saved = test(side, count, 3, `For ${some(count, type)}, saved on 3 or less`, (own) => `${own} saved`);
      shift(at, "saved", "destroyed", count - saved);
    } else if ((type === "corvette" || type === "nebulon") && destroyed > 0) {
      const purpose = `For ${some(destroyed, type)} lost, boarded on a 1`;
      shift(
        at,
        "destroyed",
        "boarded",
        test(side, destroyed, 1, purpose, (own) => `${own} boarded`),
      );
    }
  });
  return { report, rolls };
}

const TRIALS = 200;
/** The chance of no hit on this many dice is still a sound number. */
const HANDFUL = 60;

const QUANTILES = 32;

/** Equally likely results for the hits of so many dice, by the binomial distribution. */
const likelyHits = eachOf((count: number, hitOn: number): number[] => {
  const hits: number[] = [];
  let share = (1 - hitOn / 6) ** count;
  let [sum, most] = [share, 0];
  for (let at = 0; at < QUANTILES; at++) {
    for (; most < count && sum < (at + 0.5) / QUANTILES; most++) {
      share *= ((count - most) * hitOn) / ((most + 1) * (6 - hitOn));
      sum += share;
    }
    hits[at] = most;
  }
  return hits;
});

/** One roll stands for a handful of dice. */
function drawnHits(dice: Dice, count: number, hitOn: number): number {
  let hits = 0;
  for (let left = count; left > 0; left -= HANDFUL)
    hits += likelyHits(Math.min(left, HANDFUL), hitOn)[roll(dice, QUANTILES)];
  return hits;
}

/**
 * In per cent, to the nearest 5: the attacker's chance to win an engagement, or each transport's to be lost in a raid.
 * It is estimated with dice of its own, so it tells nothing of the campaign's.
 */
export function oddsOf(briefing: Briefing): number {
  const { autoRounds, hitOn } = briefing.options;
  const forces = cornersOf(briefing).map((side) => forceOf(briefing, side));
  const dice = seeded([briefing.number]);
  const hitsOf = (_corner: number, count: number): number => drawnHits(dice, count, hitOn);
  let sum = 0;
  for (let trial = 0; trial < TRIALS; trial++) {
    spend(1.5);
    const [{ strength: attack }, { strength: defence }] = fight(forces, autoRounds, hitsOf);
    sum += isRaid(briefing) ? transportRisk(attack, defence) / 6 : attack > defence ? 1 : 0;
  }
  return Math.floor((sum * 20) / TRIALS + 0.5) * 5;
}
