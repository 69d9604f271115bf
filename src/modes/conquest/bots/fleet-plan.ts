// What each move of a squadron is worth to the strategist.
import { spend } from "../../../lib/native";
import { FAR } from "./chart";
import type { Danger } from "./danger";
import type { Situation, Unit } from "./situation";
import { WORTH } from "./worth";

export interface Move {
  readonly unit: Unit;
  readonly to: number;
  readonly jumps: number;
  readonly worth: number;
}

export class FleetPlan {
  /** The jumps from each system to the nearest that wants a squadron. */
  private readonly work: readonly number[];
  /** For each system, what an army could make of a squadron there. */
  private readonly landings: number[] = [];

  constructor(
    private readonly situation: Situation,
    private readonly danger: Danger,
    /** Whether he counts on a bonus in space, and on the ground. */
    private readonly spaceBonus: boolean,
    private readonly groundBonus: boolean,
  ) {
    const { systems, chart, hostile } = situation;
    const wanting = systems.flatMap(({ squadrons }, at) => {
      const unserved = !situation.isMine(at) && (squadrons.length === 0 || at === situation.enemyHome);
      return hostile[at] || unserved ? [at] : [];
    });
    this.work = chart.spread(wanting);
    for (let at = 0; at < systems.length; at++) this.landings[at] = -1;
  }

  private landing(place: number): number {
    if (this.landings[place] >= 0) return this.landings[place];
    const { situation } = this;
    let best = 0;
    for (const army of situation.isMine(place) ? [] : situation.armies) {
      const pinned = situation.hostile[army.at] && army.at !== place;
      const jumps = pinned ? FAR : situation.clearFrom(army.at)[place];
      const late = jumps - (army.mobile ? situation.marches : 0);
      const turns = late <= 0 ? 0 : Math.ceil(late / situation.marches);
      if (turns < 4) {
        spend(0.5);
        const exposure = turns === 0 && place !== situation.enemyHome ? this.danger.reliefOfMove(army.id, "army") : 0;
        const worth = situation.invasion(army, place, this.groundBonus || turns > 0) + exposure;
        best = Math.max(best, worth * WORTH.delay ** turns);
      }
    }
    this.landings[place] = best;
    return best;
  }

  /** What it is worth that this squadron stands in a system, with the others where they are. */
  private post(unit: Unit, place: number): number {
    const { situation } = this;
    const { squadrons, armies, owner, exposed } = situation.systems[place];
    const front = situation.isMine(situation.enemyHome) ? 0 : situation.chart.from(situation.enemyHome)[place];
    const worth = -WORTH.stride * Math.min(this.work[place], 20) - WORTH.advance * front;
    if (squadrons.some((other) => other !== unit)) return worth;
    const blockade = owner === situation.staff.enemy ? WORTH.blockade * (situation.isCapital(place) ? 2 : 1) : 0;
    const escort = armies.length > 0 && !situation.isMine(place) ? situation.stake / 2 : 0;
    return worth + this.landing(place) + blockade + escort + exposed.length * situation.kill;
  }

  /** G7.3: whether a beaten squadron would find somewhere to go. */
  private mayRetreat(unit: Unit, place: number): boolean {
    const { situation } = this;
    const ways = situation.staff.options.interdiction ? situation.clearFrom(place) : undefined;
    return situation.systems.some(({ squadrons }, at) => {
      const others = squadrons.length - (unit.at === at ? 1 : 0);
      const reached = at !== place && (ways === undefined || ways[at] < FAR);
      return reached && !situation.hostile[at] && (others > 0 || situation.isMine(at));
    });
  }

  /** What an attack should bring, against staying put. */
  private attack(unit: Unit, place: number): number {
    const { situation, danger } = this;
    const { foes, exposed, armies } = situation.systems[place];
    const toTheDeath = situation.isDeadly(place);
    const fatal = toTheDeath || !this.mayRetreat(unit, place);
    const defeat = (fatal ? situation.stake : WORTH.setback) + unit.names * WORTH.pilot * (fatal ? 1 : 0.5);
    const chances = situation.chances(unit.points, place, "space", this.spaceBonus);
    const gone = [unit, ...exposed, ...(toTheDeath ? foes : [])].map(({ id }) => id);
    const freed = situation.isMine(place) ? WORTH.blockade * ((place === situation.home ? 2 : 1) + armies.length) : 0;
    const behind = this.post(unit, unit.at);
    const repulse = behind - this.held(unit) + danger.reliefOfMove(unit.id, "squadron");
    // From the last fight back to the first, since he may withdraw between them.
    const relief =
      gone.length > 1 ? danger.relief({ gone, squadronAt: place }) : danger.reliefOfMove(unit.id, "squadron", place);
    let worth = this.post(unit, place) + freed + relief;
    for (let at = foes.length - 1; at >= 0; at--) {
      const spoils = foes[at].neutral ? WORTH.neutralsBeaten : toTheDeath ? situation.kill : WORTH.setback;
      worth = chances[at] * (worth + spoils) + (1 - chances[at]) * (repulse - defeat);
      if (at > 0) worth = Math.max(worth, repulse);
    }
    // G4.3: win or lose, the enemy's bonus is spent.
    const drains = !foes[0].neutral && situation.hasBonus(situation.staff.enemy, "space");
    return worth - behind + (drains ? situation.kill * WORTH.drain : 0);
  }

  /** Whether to fight the next defender, against withdrawing. */
  pressing(unit: Unit): number {
    const { situation } = this;
    const toTheDeath = situation.isDeadly(unit.at);
    const chance = situation.chances(unit.points, unit.at, "space", false)[0] ?? 1;
    const spoils = this.landing(unit.at) + WORTH.blockade + (toTheDeath ? situation.kill : WORTH.setback);
    return chance * spoils - (1 - chance) * ((toTheDeath ? situation.stake : 0) + unit.names * WORTH.pilot);
  }

  /** The part of a post that is lost by leaving it, even if the squadron is soon back. */
  private held(unit: Unit): number {
    const { situation } = this;
    const alone = situation.systems[unit.at].squadrons.length === 1;
    return alone && !situation.isMine(unit.at) ? this.landing(unit.at) : 0;
  }

  best(): Move | undefined {
    const { situation, danger } = this;
    const { systems, chart, flights, staff } = situation;
    let best: Move | undefined;
    for (const unit of situation.squadrons.filter(({ mobile }) => mobile)) {
      const ways = staff.options.interdiction ? situation.clearFrom(unit.at) : chart.from(unit.at);
      const behind = this.post(unit, unit.at);
      for (let to = 0; to < systems.length; to++) {
        const jumps = ways[to];
        if (jumps > 0 && jumps <= flights + (unit.extra ?? 0) && systems[to].squadrons.length < staff.options.room) {
          spend(situation.hostile[to] ? 3 : 0.5);
          const worth = situation.hostile[to]
            ? this.attack(unit, to)
            : this.post(unit, to) - behind + danger.reliefOfMove(unit.id, "squadron", to);
          if (worth > 1 && (!best || rate(worth, jumps) > rate(best.worth, best.jumps)))
            best = { unit, to, jumps, worth };
        }
      }
    }
    return best;
  }
}

/** A long move takes a jump from another force. */
export function rate(worth: number, jumps: number): number {
  return worth / (1 + WORTH.haste * (jumps - 1));
}
