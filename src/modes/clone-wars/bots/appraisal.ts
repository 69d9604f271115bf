// How the strategist, and the table's suggestions, weigh planets and attacks.
import { eachOne } from "../../../lib/memo";
import { holds, sizeOf, taken, valueOf, type Stack } from "../rules/battle/troops";
import { spareCounts } from "../rules/forces";
import { planetsOf } from "../rules/galaxy";
import { bookOf, IN_REGION } from "../setup/book";
import { ALLY, FACTION, type Army } from "../setup/colours";
import { SIDIOUS } from "../setup/figures";
import { PLANETS, REGIONS } from "../setup/map";
import type { WarView } from "../view";

/** The usual tokens' mean cost. */
const TOKEN_GUESS = 30;
/** What one ship is worth, as a share of its stack. */
const SHIP_SHARE = 0.15;
const REGION_OF = PLANETS.map(({ region }) => REGIONS.findIndex((name) => name === region));

const spareValue = eachOne((troops: Stack) => valueOf(taken(troops, spareCounts(troops))));

/** One colour's reading of the map. It works each thing out once. */
export class Appraisal {
  readonly own: readonly number[];
  readonly near: readonly (readonly number[])[];
  private readonly defences: Record<number, number | undefined> = {};
  private readonly shares: Record<number, number | undefined> = {};

  constructor(
    readonly game: WarView,
    readonly army: Army,
  ) {
    this.own = planetsOf(game, army);
    this.near = bookOf(game.settings).near;
  }

  isFoe(planet: number): boolean {
    const faction = FACTION[this.game.holdings[planet].owner ?? ""];
    return faction !== undefined && faction !== FACTION[this.army];
  }

  foesOf(planet: number): number[] {
    return this.near[planet].filter((other) => this.isFoe(other));
  }

  isFront(planet: number): boolean {
    for (const other of this.near[planet]) if (this.isFoe(other)) return true;
    return false;
  }

  defence(planet: number): number {
    const { troops, ships, token } = this.game.holdings[planet];
    const defence =
      this.defences[planet] ?? (valueOf(troops) + (token ? TOKEN_GUESS : 0)) * (1 + SHIP_SHARE * sizeOf(ships));
    this.defences[planet] = defence;
    return defence;
  }

  /** The value of all but one. */
  spare(from: number): number {
    return spareValue(this.game.holdings[from].troops);
  }

  attack(from: number): number {
    return this.spare(from) * (1 + SHIP_SHARE * sizeOf(this.game.holdings[from].ships));
  }

  /** What the enemy beside it could bring, beyond what defends it. */
  danger(planet: number): number {
    let most = 0;
    for (const foe of this.foesOf(planet)) most = Math.max(most, this.defence(foe));
    return most - this.defence(planet);
  }

  /** How much more a planet of this region is worth for the bonus that it brings nearer, or breaks. */
  private share(region: number): number {
    const planets = IN_REGION[region];
    let [own, allied, foreign] = [0, 0, 0];
    for (const planet of planets) {
      const { owner } = this.game.holdings[planet];
      if (owner === this.army) own++;
      else if (owner === ALLY[this.army]) allied++;
      else if (owner !== undefined && owner === this.game.holdings[planets[0]].owner) foreign++;
    }
    const bonus = this.game.settings.bonuses[region];
    if (foreign === planets.length) return 6 * bonus;
    return allied > 0 ? 0 : (8 * bonus) / (planets.length - own + 1);
  }

  prize(planet: number): number {
    const region = REGION_OF[planet];
    const share = this.shares[region] ?? this.share(region);
    this.shares[region] = share;
    const { troops, token } = this.game.holdings[planet];
    return 15 + share + (token ? 10 : 0) + (this.game.ordered && holds(troops, SIDIOUS) ? 200 : 0);
  }

  /** How good a base the planet is for a stack of this value. One with no enemy beside it scores least. */
  promise(planet: number, value: number): number {
    let best = -1000;
    let fronts = 0;
    for (const foe of this.foesOf(planet)) {
      const defence = this.defence(foe);
      best = Math.max(
        best,
        this.prize(foe) * Math.min(1, value / (defence * 1.3 + 5)) - Math.max(0, defence - value) / 2 - defence / 10,
      );
      fronts++;
    }
    return best + 2 * fronts + value / 8;
  }
}
