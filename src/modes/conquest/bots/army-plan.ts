// What each move of an army is worth to the strategist.
import { spend } from "../../../lib/native";
import type { Danger } from "./danger";
import { rate, type Move } from "./fleet-plan";
import type { Situation, Unit } from "./situation";
import { WORTH } from "./worth";

export class ArmyPlan {
  /** The jumps from each system to the nearest planet to take. */
  private readonly work: readonly number[];

  constructor(
    private readonly situation: Situation,
    private readonly danger: Danger,
  ) {
    const { systems, chart, hostile } = situation;
    const foreign = systems.flatMap((_system, at) => (situation.isMine(at) ? [] : [at]));
    const escorted = foreign.filter((at) => systems[at].squadrons.length > 0);
    this.work = chart.spread(escorted.length > 0 ? escorted : foreign, hostile);
  }

  /** What an invasion would bring at once, if the army may make one. */
  conquest(unit: Unit, place: number): number {
    const { situation } = this;
    const { options, side, war } = situation.staff;
    const escorted = !options.escortRequired || situation.systems[place].squadrons.length > 0;
    // With batched battles, another army may have declared its invasion already.
    if (situation.isMine(place) || !escorted || war.contested.includes(situation.chart.names[place])) return 0;
    return situation.invasion(unit, place, situation.hasBonus(side, "ground"));
  }

  private post(unit: Unit, place: number): number {
    const { situation } = this;
    const { chart, enemyHome, staff } = situation;
    const front = situation.isMine(enemyHome) ? 0 : chart.from(enemyHome)[place];
    const worth = -WORTH.stride * Math.min(this.work[place], 20) - WORTH.advance * front;
    if (situation.isMine(place)) return worth;
    const conquest = this.conquest(unit, place);
    if (conquest > 0) return worth + conquest;
    // G5.4: an army in orbit is lost with the orbit.
    const reach = situation.jumpsOf(staff.enemy);
    const hunted =
      chart.from(enemyHome)[place] <= reach ||
      situation.enemySquadrons.some(({ at }) => chart.from(place)[at] <= reach);
    return hunted ? worth - situation.stake / (1 + 2 * situation.systems[place].squadrons.length) : worth;
  }

  best(): Move | undefined {
    const { situation, danger } = this;
    const { systems, hostile, marches, staff } = situation;
    let best: Move | undefined;
    for (const unit of situation.armies.filter(({ mobile, at }) => mobile && !hostile[at])) {
      const [ways, behind] = [situation.clearFrom(unit.at), this.post(unit, unit.at)];
      for (let to = 0; to < systems.length; to++) {
        const jumps = ways[to];
        if (
          jumps > 0 &&
          jumps <= marches + (unit.extra ?? 0) &&
          !hostile[to] &&
          systems[to].armies.length < staff.options.room
        ) {
          spend(0.5);
          // Nothing is left to guard once the war is won.
          const ends =
            to === situation.enemyHome &&
            this.conquest(unit, to) >= WORTH.victory &&
            staff.options.victory !== "conquest";
          const worth = this.post(unit, to) - behind + (ends ? WORTH.defeat : danger.reliefOfMove(unit.id, "army", to));
          if (worth > 1 && (!best || rate(worth, jumps) > rate(best.worth, best.jumps)))
            best = { unit, to, jumps, worth };
        }
      }
    }
    return best;
  }
}
