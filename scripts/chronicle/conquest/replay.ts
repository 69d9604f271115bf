// Follows Galactic Conquest's log, and keeps the map, the battles and the units' deeds as it goes.
import { battleTitle } from "../../../src/battles/briefing";
import { RANK_NAMES } from "../../../src/battles/fielded-list";
import { describe, type Event } from "../../../src/modes/conquest/events";
import { sharedOut } from "../../../src/modes/conquest/league/front";
import { guardName } from "../../../src/modes/conquest/rules/opening";
import { isLeague, SIDES, type Side } from "../../../src/modes/conquest/setup/settings";
import type { WarView } from "../../../src/modes/conquest/view";
import type { Sighting } from "../../../src/modes/conquest/world";
import type { Clash, Position } from "../story";
import { Chapters } from "../telling";
import { ownersOf, sideOf, titleOf, tokenOf, type Stationed } from "./forces";

/** The log does not tell of the dealing of neutrals. They are those that leave without having come, or are still there. */
function dealtNeutrals({ forces, settings }: WarView, log: Event[]): [force: string, Stationed][] {
  const dealt = new Map<string, string | undefined>();
  // The garrison of an owned planet is its owner's (L8.1).
  const owned = (planet: string): void => {
    const garrison = guardName(planet, "army");
    if (settings.options.planetGarrisons && !dealt.has(garrison)) dealt.set(garrison, undefined);
  };
  for (const side of SIDES) owned(settings.homes[side]);
  for (const event of log) {
    if (event.kind === "captured") owned(event.planet);
    if ((event.kind === "entered" || event.kind === "left") && !dealt.has(event.force))
      dealt.set(event.force, event.kind === "left" ? event.at : undefined);
  }
  for (const { id, at, side } of forces) if (side === "neutral" && !dealt.has(id)) dealt.set(id, at);
  return [...dealt].flatMap(([force, at]) => (at === undefined || sideOf(force) ? [] : [[force, { at }]]));
}

const SURVIVALS = { dead: "killed", wounded: "wounded", returns: "knocked out, but got away" };

export class Replay {
  readonly chapters = new Chapters();
  /** Where each of the dead last died, if that was in battle. */
  readonly graves = new Map<string, string | undefined>();
  /** What befell each unit, by the id of its service record. */
  readonly deeds = new Map<number, { text: string; place?: string }[]>();
  private readonly owners = new Map<string, Side>();
  private readonly orbits = new Map<string, Side>();
  private readonly forces: Map<string, Stationed>;
  private readonly battles = new Map<number, Clash>();
  private settling: Clash | undefined;
  private round = 0;
  private income = [0, 0];

  /** `shown` are the lists that briefings showed to all, oldest first. */
  constructor(
    private readonly war: WarView,
    private readonly log: Event[],
    private readonly shown: Sighting[],
  ) {
    const { settings } = war;
    this.forces = new Map(dealtNeutrals(war, log));
    for (const side of SIDES) this.owners.set(settings.homes[side], side);
    if (isLeague(settings)) {
      const { holdings, orbits } = sharedOut(settings, log.find((event) => event.kind === "began")?.first ?? "light");
      for (const { planet, owner } of holdings) this.owners.set(planet, owner);
      for (const { planet, owner } of orbits) this.orbits.set(planet, owner);
    }
    for (const event of log) this.follow(event);
  }

  position(): Position {
    const league = isLeague(this.war.settings);
    const tokens = [...this.forces].map(([force, stationed]) => tokenOf(force, stationed));
    const [planets, orbits] = [this.owners, this.orbits].map((held) =>
      SIDES.map((side) => [...held.values()].filter((holder) => holder === side).length),
    );
    return {
      owners: ownersOf(this.owners, tokens, league ? this.orbits : undefined),
      tokens,
      figures: league ? [this.points(), planets, orbits] : [planets, this.income],
    };
  }

  /** A week's closing score is logged as the next one begins. */
  private points(): number[] {
    const next = this.log.filter((event) => event.kind === "week").find(({ week }) => week === this.round + 1);
    return SIDES.map((side) => next?.[side] ?? this.war.season?.totals[side].points ?? 0);
  }

  private follow(event: Event): void {
    if (event.kind === "round") {
      this.chapters.begin(`${event.week ? "Week" : "Round"} ${event.round}`, this.position());
      [this.round, this.income] = [event.round, [event.light, event.dark]];
    }
    this.chapters.open.events.push(describe(event));
    this.changeMap(event);
    if (event.kind === "battle") this.openBattle(event);
    if (event.kind === "rolled") Object.assign(this.battles.get(event.number) ?? {}, { rolled: true });
    this.countLosses(event);
    this.noteDeeds(event);
  }

  private changeMap(event: Event): void {
    const change = (force: string, changed: Partial<Stationed>): unknown =>
      Object.assign(this.forces.get(force) ?? {}, changed);
    if (event.kind === "entered") this.forces.set(event.force, { at: event.at, commander: event.commander });
    if (event.kind === "moved") change(event.force, { at: event.path[event.path.length - 1] });
    if (event.kind === "renamed") change(event.force, { name: event.name });
    if (event.kind === "left") this.forces.delete(event.force);
    if (event.kind === "captured") this.owners.set(event.planet, event.side);
    if (event.kind === "released") this.owners.delete(event.planet);
    if (event.kind === "orbit") this.orbits.set(event.planet, event.side);
  }

  private openBattle(event: Event & { kind: "battle" }): void {
    const forces = [event.attacker, event.defender].map((force, corner) => {
      const stationed = this.forces.get(force);
      // A planet's own garrison is on no map.
      const camp = sideOf(force) ?? (stationed ? undefined : this.owners.get(event.planet));
      const at = this.shown.findIndex((seen) => seen.force === force && seen.round === this.round);
      // Both sides keep a copy of a neutral force's list.
      const [seen] = at < 0 ? [] : this.shown.splice(at, camp ? 1 : 2);
      const title = titleOf(force, { name: stationed?.name, commander: event.by?.[corner] });
      return { camp, name: title + (seen ? ` (${seen.points} points)` : ""), units: [...(seen?.lines ?? [])] };
    });
    const clash = { title: battleTitle(event), number: event.number, place: event.planet, forces, outcome: [] };
    this.battles.set(event.number, clash);
    this.chapters.open.battles.push(clash);
  }

  /**
   * A battle's own losses come straight after its result: its forces leave the map, their heroes are wounded, their
   * pilots die and their veterans rise. Anything else ends them, such as the planet's capture or an army that is caught
   * in orbit.
   */
  private countLosses(event: Event): void {
    if (event.kind === "result") {
      this.settling = this.battles.get(event.number);
      if (this.settling) this.settling.outcome = [event.summary];
    } else if (["died", "wounded", "casualty", "honoured", "promoted"].includes(event.kind)) {
      this.settling?.outcome.push(describe(event));
      if (event.kind === "died") this.graves.set(`${event.name} ${this.round}`, this.settling?.place);
    } else if (event.kind !== "left" || event.fate === "caught") this.settling = undefined;
  }

  private noteDeeds(event: Event): void {
    const place = this.settling?.place;
    const note = (record: number, deed: string): void => {
      const text = `${this.chapters.open.label}${place === undefined ? "" : `, at ${place}`}: ${deed}.`;
      this.deeds.set(record, [...(this.deeds.get(record) ?? []), { text, place }]);
    };
    if (event.kind === "honoured") note(event.record, "honoured");
    if (event.kind === "casualty") note(event.record, SURVIVALS[event.fate]);
    if (event.kind === "promoted")
      for (const { record, rank } of event.units) note(record, `became ${RANK_NAMES[rank]}`);
  }
}
