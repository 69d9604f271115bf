// The strategist's reading of the map: who stands where, how strong each force is thought to be, and what a fight risks.
import { winChance } from "../../../battles/auto-resolve";
import { type Arena, DEATH_MATCH } from "../../../battles/briefing";
import { castIn } from "../../../battles/fielded-list";
import { emptyRecord } from "../../../lib/native";
import { percentOf } from "../league/edge";
import { ownMission } from "../setup/missions";
import type { Side } from "../setup/settings";
import { effectOf } from "../setup/traits";
import type { ForceView } from "../view";
import type { Chart } from "./chart";
import { type Staff, strengthOf, unitsOf } from "./own-forces";
import { WORTH } from "./worth";

export interface Unit {
  readonly id: string;
  readonly at: number;
  readonly points: number;
  readonly neutral: boolean;
  /** It may move in this turn, or if it is the enemy's, in its next. */
  readonly mobile: boolean;
  /** L7.2: the jump that a hub adds to his own. */
  readonly extra?: number;
  /** L8: it is whole again after a defeat, so beating it costs the enemy nothing. */
  readonly militia?: boolean;
  /** Named pilots in a squadron of his own, or heroes in an army. */
  readonly names: number;
}

export interface System {
  readonly owner?: Side;
  readonly squadrons: Unit[];
  readonly armies: Unit[];
  /** The enemy's and neutral squadrons. */
  readonly foes: Unit[];
  /** The armies that would meet an invasion. */
  readonly garrison: Unit[];
  /** The enemy's armies that wait in orbit. */
  readonly exposed: Unit[];
}

/** What the log and the dossier tell of the points of forces that are not his. */
function hearsay({ war, view, options }: Staff): Record<string, number | undefined> {
  const known = emptyRecord<number>();
  const refilled = emptyRecord<boolean>();
  for (const { id, kind, side } of war.forces) refilled[id] = kind === "squadron" && side !== "neutral";
  for (const { force, how, points, round } of war.sightings) {
    // A squadron is refilled every round. Any other list stays as it was seen, but a briefing includes its bonus.
    if (!refilled[force]) known[force] = how === "intelligence" ? points : known[force];
    else if (round === war.round) known[force] = how === "battle" ? options.squadronPoints * WORTH.mauled : points;
  }
  const counted = emptyRecord<boolean>();
  for (const entry of view.log) {
    if (entry.kind === "round") break;
    if (entry.kind === "spied") counted[entry.force] = true;
    for (const { force, points } of entry.kind === "rolled" ? entry.left : []) {
      if (!counted[force]) known[force] = points;
      counted[force] = true;
    }
  }
  return known;
}

export class Situation {
  readonly chart: Chart;
  readonly systems: System[];
  readonly hostile: boolean[];
  readonly squadrons: Unit[] = [];
  readonly armies: Unit[] = [];
  readonly enemySquadrons: Unit[] = [];
  readonly enemyArmies: Unit[] = [];
  readonly home: number;
  readonly enemyHome: number;
  /** The jumps that his squadrons and his armies have yet to spend in this turn. */
  readonly flights: number;
  readonly marches: number;
  /** What it would cost him to lose a force. Credits that he cannot spend are worth little. */
  readonly stake: number;
  /** What it would cost the enemy. The poorer side takes longer to make a loss good. */
  readonly kill: number;
  private readonly ways = emptyRecord<number[]>();

  constructor(readonly staff: Staff) {
    const { war, chart, side, options } = staff;
    this.chart = chart;
    this.hostile = staff.hostile();
    this.home = chart.placeOf(staff.home);
    this.enemyHome = chart.placeOf(staff.enemyHome);
    this.systems = war.planets.map(({ owner }) => ({
      owner,
      squadrons: [],
      armies: [],
      foes: [],
      garrison: [],
      exposed: [],
    }));
    const known = hearsay(staff);
    for (const force of war.forces)
      if (force.kind === "squadron" || force.kind === "army") this.file(force, known[force.id]);
    for (let at = 0; options.planetGarrisons && at < this.systems.length; at++) {
      const { owner, garrison } = this.systems[at];
      const militia = {
        id: "",
        at,
        points: options.garrisonPoints,
        neutral: false,
        mobile: false,
        names: 0,
        militia: true,
      };
      if (owner === staff.enemy && garrison.length === 0) garrison.push(militia);
    }
    const jumps = this.jumpsOf(side);
    this.flights = war.phase === "transactions" ? jumps : war.phase === "squadrons" ? war.jumps : 0;
    this.marches = war.phase === "armies" ? war.jumps : jumps;
    this.stake = WORTH.force / (1 + war[side].credits / (WORTH.wealth * options.logisticsPrice));
    const lead = war[side].income / Math.max(1, war[staff.enemy].income, options.homeIncome);
    this.kill = WORTH.kill * Math.max(1, Math.min(WORTH.lead, lead));
  }

  private file(force: ForceView, known: number | undefined): void {
    const { staff } = this;
    const { options, war } = staff;
    const { id, side, kind, sabotaged } = force;
    const [own, neutral, space] = [side === staff.side, side === "neutral", kind === "squadron"];
    const standard = space
      ? neutral
        ? options.neutralPoints
        : options.squadronPoints
      : neutral
        ? options.garrisonPoints
        : options.armyPoints;
    const names = castIn(unitsOf(force)).filter(({ name, leads }) =>
      space ? leads : war.settings.heroes.includes(name),
    );
    const unit: Unit = {
      id,
      at: this.chart.placeOf(force.at),
      points: own ? Math.min(standard, strengthOf(force)) : (known ?? standard),
      neutral,
      mobile: !sabotaged && (!own || staff.prompt(`move:${id}`)?.closed === undefined),
      names: names.length,
      militia: force.garrison,
      extra: own && war.boosted?.includes(id) ? 1 : 0,
    };
    const system = this.systems[unit.at];
    if (own) (space ? system.squadrons : system.armies).push(unit);
    else (space ? system.foes : side === (system.owner ?? "neutral") ? system.garrison : system.exposed).push(unit);
    if (unit.militia) return;
    if (own) (space ? this.squadrons : this.armies).push(unit);
    else if (!neutral) (space ? this.enemySquadrons : this.enemyArmies).push(unit);
  }

  /** G2.4. */
  jumpsOf(side: Side): number {
    const { war, options } = this.staff;
    const first = (war.turns % 2 === 1) === (side === war.active);
    return options.turnRules === "short-jump" || (options.turnRules === "as-written" && first) ? 1 : options.jumps;
  }

  isMine(place: number): boolean {
    return this.systems[place].owner === this.staff.side;
  }

  /** Whether the system is a home that its side still holds. */
  isCapital(place: number): boolean {
    return this.staff.war.planets[place].home !== undefined;
  }

  /** Whether a battle in its orbit is a death-match. */
  isDeadly(place: number): boolean {
    const { planets, settings } = this.staff.war;
    return planets[place].space === DEATH_MATCH || ownMission(settings, planets[place].space)?.deathMatch === true;
  }

  hasBonus(side: Side, arena: Arena): boolean {
    return this.staff.war[side].bonuses.includes(arena);
  }

  /** The jumps to each system by ways that pass no hostile squadron. */
  clearFrom(place: number): readonly number[] {
    const jumps = this.ways[this.chart.names[place]] ?? this.chart.spread([place], this.hostile);
    this.ways[this.chart.names[place]] = jumps;
    return jumps;
  }

  /** What taking the planet is worth. */
  prize(place: number): number {
    if (this.isMine(place)) return 0;
    if (place === this.home || this.isCapital(place)) return WORTH.victory;
    const { war, options } = this.staff;
    const { income = options.planetIncome, traits = [] } = war.planets[place];
    const plain = this.systems[place].owner === undefined ? WORTH.freePlanet : WORTH.enemyPlanet;
    return plain + WORTH.trait * traits.length + WORTH.richer * (income - options.planetIncome);
  }

  /** His chance to win each of the fights at a system, in turn, with a force that the fights before have worn down. */
  chances(points: number, place: number, arena: Arena, bonus: boolean): number[] {
    const { options, enemy } = this.staff;
    const space = arena === "space";
    const { foes, garrison } = this.systems[place];
    const bought = space ? options.spaceBonus : options.groundBonus;
    const atHome = this.isCapital(place) ? (space ? options.homeSpaceBonus : options.homeGroundBonus) : 0;
    const extra = (bonus ? bought : 0) + (place === this.home ? atHome : 0);
    const { planets, fortified } = this.staff.war;
    const { name, traits } = planets[place];
    const walls =
      !space && fortified?.includes(name) ? percentOf(options.armyPoints, effectOf(traits, "groundEdge")) : 0;
    let left = points;
    return (space ? foes : garrison).map((foe, at) => {
      const helped = at === 0 && !foe.neutral && this.hasBonus(enemy, arena) ? bought : 0;
      const against = foe.points + helped + walls + (place === this.home ? 0 : atHome);
      const chance = winChance(left + extra, against) / 100;
      if (space) left *= 1 - (this.isDeadly(place) ? 0.6 : 0.3) * Math.min(1, against / (left + extra));
      return chance;
    });
  }

  /** What he expects of an invasion that goes on for as long as it wins. */
  invasion(army: Unit, place: number, bonus: boolean): number {
    const { owner, garrison } = this.systems[place];
    let [worth, alive] = [0, 1];
    const stake = this.stake + army.names * WORTH.hero;
    for (const chance of this.chances(army.points, place, "ground", bonus)) {
      worth += alive * (chance * (owner === undefined || garrison[0].militia ? 0 : this.kill) - (1 - chance) * stake);
      alive *= chance;
    }
    return worth + alive * this.prize(place);
  }
}
