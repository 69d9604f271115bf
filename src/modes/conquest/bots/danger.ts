// How likely the strategist is to lose his home in the enemy's next turn.
import { winChance } from "../../../battles/auto-resolve";
import type { Arena } from "../../../battles/briefing";
import { emptyRecord, type Lookup, newLookup, spend } from "../../../lib/native";
import type { Situation, Unit } from "./situation";
import { WORTH } from "./worth";

/** How the map would differ after a move or a purchase. */
export interface Change {
  /** Forces of either side that are out of the way, by id. */
  readonly gone?: readonly string[];
  /** Where he would have one more squadron, or army. */
  readonly squadronAt?: number;
  readonly armyAt?: number;
  readonly bonus?: Arena;
}

/** The `passage` from each system that has been looked at. */
type Passages = Lookup<number, number>;

/** What an enemy army meets in a system, and where it goes on to. */
interface Step {
  readonly nearer: readonly number[];
  readonly guards: readonly string[];
  readonly hasNeutrals: boolean;
}

/** What it comes to that one force leaves its place. */
interface Absence {
  readonly relief: number;
  readonly ways: Passages;
  /** The relief if it arrives at each system. */
  readonly moves: Record<number, number | undefined>;
}

export class Danger {
  private readonly steps: Record<number, Step | undefined> = {};
  private readonly absences = emptyRecord<Absence>();
  /** The enemy's armies that are near enough to matter, and those that it could raise. */
  private readonly invaders: Unit[];
  private readonly escorts: Unit[];
  private readonly jumps: number;
  private readonly funds: number;
  private readonly away: readonly number[];
  readonly now: number;

  constructor(private readonly situation: Situation) {
    const { staff, home, enemyHome, chart } = situation;
    const { war, enemy, options } = staff;
    this.jumps = situation.jumpsOf(enemy);
    this.away = chart.from(home);
    // An enemy who goes first gains its income before its next turn.
    this.funds = war[enemy].credits + (war.turns % 2 === 0 ? war[enemy].income : 0);
    const raises = this.funds >= war.prices.logistics && situation.isCapital(enemyHome);
    const levy = (points: number): Unit[] =>
      raises ? [{ id: "", at: enemyHome, points, neutral: false, mobile: true, names: 0 }] : [];
    const near = (units: readonly Unit[]): Unit[] => units.filter(({ at }) => this.away[at] <= 2 * this.jumps);
    this.invaders = situation.isMine(home) ? near([...situation.enemyArmies, ...levy(options.armyPoints)]) : [];
    this.escorts = near([...situation.enemySquadrons, ...levy(options.squadronPoints)]);
    this.now = this.after({});
  }

  private stepFrom(place: number): Step {
    const { systems, chart } = this.situation;
    const { squadrons, foes } = systems[place];
    return {
      nearer: chart.neighbours[place].filter((next) => this.away[next] < this.away[place]),
      guards: squadrons.map(({ id }) => id),
      hasNeutrals: foes.some(({ neutral }) => neutral),
    };
  }

  /** 1 if nothing is in the way of an enemy army at `place`, and less if it needs a battle first. */
  private passage(place: number, change: Change, known: Passages): number {
    const old = known.get(place);
    if (old !== undefined) return old;
    spend(0.1);
    const { nearer, guards, hasNeutrals } = (this.steps[place] ??= this.stepFrom(place));
    let best = 0;
    for (const next of nearer) {
      const chance = known.get(next) ?? this.passage(next, change, known);
      if (chance > best) best = chance;
      if (best === 1) break;
    }
    const held = hasNeutrals || change.squadronAt === place || guards.some((id) => change.gone?.includes(id) !== true);
    const chance = held ? best * WORTH.hindered : best;
    known.set(place, chance);
    return chance;
  }

  private reach({ id, at, mobile }: Unit, change: Change): number {
    if (change.gone?.includes(id)) return 0;
    return this.away[at] <= (mobile ? this.jumps : 0) ? 1 : WORTH.distant;
  }

  /** The enemy's chance to beat all that he has at home in one arena. */
  private breach(arena: Arena, change: Change): number {
    const { situation } = this;
    const { options, war, side, enemy } = situation.staff;
    const space = arena === "space";
    const { squadrons, armies } = situation.systems[situation.home];
    const standard = space ? options.squadronPoints : options.armyPoints;
    const bought = space ? options.spaceBonus : options.groundBonus;
    const guards = (space ? squadrons : armies).filter(({ id }) => change.gone?.includes(id) !== true).length;
    const added = (space ? change.squadronAt : change.armyAt) === situation.home ? 1 : 0;
    const attack =
      standard + (situation.hasBonus(enemy, arena) ? bought : this.funds >= war.prices[arena] ? bought / 2 : 0);
    let extra = change.bonus === arena || situation.hasBonus(side, arena) ? bought : 0;
    const home = space ? options.homeSpaceBonus : options.homeGroundBonus;
    // L8.
    if (!space && guards + added === 0 && options.planetGarrisons)
      return winChance(attack, options.garrisonPoints + home + extra) / 100;
    let chance = 1;
    for (let i = 0; i < guards + added; i++) {
      chance *= winChance(attack, standard + home + extra) / 100;
      extra = 0;
    }
    return chance;
  }

  after(change: Change, known: Passages = newLookup()): number {
    spend(0.5);
    known.set(this.situation.home, 1);
    let [armies, squadrons] = [0, 0];
    for (const army of this.invaders) {
      const reach = this.reach(army, change);
      armies += reach < 1 ? reach : this.passage(army.at, change, known);
    }
    if (armies === 0) return 0;
    for (const squadron of this.escorts) squadrons += this.reach(squadron, change);
    const [orbit, ground] = [this.breach("space", change), this.breach("ground", change)];
    // A second attacker gets a second try, but has to share the jumps.
    const tries = (count: number, chance: number): number =>
      count <= 1 ? count * chance : chance + (1 - chance) * chance * Math.min(1, count - 1) * 0.5;
    const unescorted = !this.situation.staff.options.escortRequired && orbit === 1;
    return (unescorted ? 1 : tries(squadrons, orbit)) * tries(armies, ground);
  }

  /** What a change is worth for the safety that it brings. */
  relief(change: Change, known?: Passages): number {
    return this.invaders.length === 0 ? 0 : WORTH.defeat * (this.now - this.after(change, known));
  }

  /** The same for a force that leaves its place, and with `to` arrives at another. */
  reliefOfMove(id: string, arm: "squadron" | "army", to?: number): number {
    let absence = this.absences[id];
    if (!absence) {
      const ways: Passages = newLookup();
      absence = this.absences[id] = { relief: this.relief({ gone: [id] }, ways), ways, moves: {} };
    }
    // It makes no difference where it arrives, unless that is at home or, for a squadron, on an invader's way.
    if (to === undefined) return absence.relief;
    if (to !== this.situation.home && (arm === "army" || absence.ways.get(to) === undefined)) return absence.relief;
    absence.moves[to] ??= this.relief(arm === "army" ? { gone: [id], armyAt: to } : { gone: [id], squadronAt: to });
    return absence.moves[to];
  }
}
