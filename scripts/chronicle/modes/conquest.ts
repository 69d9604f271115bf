// Galactic Conquest's story, replayed from its log.
import { battleTitle } from "../../../src/battles/briefing";
import { musterLines, pointsOf } from "../../../src/battles/fielded-list";
import { describe, type Event } from "../../../src/modes/conquest/events";
import { guardName } from "../../../src/modes/conquest/rules/opening";
import { SIDE_NAMES, SIDES, type Side } from "../../../src/modes/conquest/setup/settings";
import type { Conquest, WarView } from "../../../src/modes/conquest/view";
import type { Sighting } from "../../../src/modes/conquest/world";
import { planetLookOf } from "../../../src/shell/board/planet-looks";
import type { Chronicler, Clash, Position, Story, Token } from "../story";
import { Chapters, standingLog, twoCamps } from "../telling";

/** A turn's mark lies after the heroes who return with it, and a report's after its filing. */
function cut(log: Event[], key: string): number {
  const [what, number] = key.split(" ");
  if (what === "report") {
    return (
      log.findLastIndex(
        (event) => event.kind === "reported" && `${event.number}` === number && event.verdict === "filed",
      ) + 1
    );
  }
  let end = log.flatMap(({ kind }, at) => (kind === "turn" ? [at] : []))[Number(number) - 1] + 1;
  while (log[end]?.kind === "recovered") end += log[end + 1]?.kind === "entered" ? 2 : 1;
  return end;
}

function sideOf(force: string): Side | undefined {
  return SIDES.find((side) => force.startsWith(`${SIDE_NAMES[side]} `));
}

type Look = Pick<Token, "icon" | "kind">;

/** By the word in a force's id, such as "Light Squadron #1". */
const LOOKS: Record<string, Look> = {
  Squadron: { icon: "fighter", kind: "Squadron" },
  Army: { icon: "walker", kind: "Army" },
  Pilot: { icon: "star", kind: "Lone pilot" },
  Hero: { icon: "person", kind: "Lone hero" },
};
const NEUTRALS: Look = { icon: "interceptor", kind: "Neutral squadron" };
const GARRISON: Look = { icon: "trooper", kind: "Garrison" };

function tokenOf(force: string, place: string, name: string): Token {
  const camp = sideOf(force);
  if (!camp) return { place, name, mark: "", ...(force === guardName(place, "squadron") ? NEUTRALS : GARRISON) };
  const [, kind, number] = force.split(" ");
  return { place, camp, name, mark: kind.charAt(0) + number.slice(1), ...LOOKS[kind] };
}

/** G3.3: a hostile squadron blockades a planet. */
function ownersOf(held: [planet: string, owner: Side][], tokens: Token[]): Position["owners"] {
  const squadrons = tokens.filter(({ kind }) => kind === LOOKS.Squadron.kind || kind === NEUTRALS.kind);
  return held.map(([place, camp]) => {
    const hostile = squadrons.find((token) => token.place === place && token.camp !== camp);
    return { place, camp, ...(hostile && { blockader: hostile.camp ?? "neutral" }) };
  });
}

/** The log does not tell of the dealing of neutrals. They are those that leave without having come, or are still there. */
function dealtNeutrals({ forces }: WarView, log: Event[]): [force: string, at: string][] {
  const firsts = new Map<string, string | undefined>();
  for (const event of log) {
    if (event.kind !== "entered" && event.kind !== "left") continue;
    if (!firsts.has(event.force)) firsts.set(event.force, event.kind === "left" ? event.at : undefined);
  }
  for (const { id, at } of forces) if (!firsts.has(id)) firsts.set(id, at);
  return [...firsts].flatMap(([force, at]) => (at === undefined || sideOf(force) ? [] : [[force, at]]));
}

class Replay {
  readonly chapters = new Chapters();
  /** Where each of the dead last died, if that was in battle. */
  readonly graves = new Map<string, string | undefined>();
  private readonly owners = new Map<string, Side>();
  private readonly names = new Map<string, string>();
  private readonly battles = new Map<number, Clash>();
  private settling: Clash | undefined;
  private round = 0;
  private income = [0, 0];

  /** `tokens` says where each force is. `shown` are the lists that briefings showed to all, oldest first. */
  constructor(
    { settings }: WarView,
    private readonly tokens: Map<string, string>,
    private readonly shown: Sighting[],
  ) {
    for (const side of SIDES) this.owners.set(settings.homes[side], side);
  }

  position(): Position {
    const tokens = [...this.tokens].map(([force, place]) => tokenOf(force, place, this.nameOf(force)));
    const owners = ownersOf([...this.owners], tokens);
    const planets = SIDES.map((side) => owners.filter(({ camp }) => camp === side).length);
    return { owners, tokens, figures: [planets, this.income] };
  }

  private nameOf(force: string): string {
    return [force, this.names.get(force)].filter(Boolean).join(", ");
  }

  private corner(force: string): Clash["forces"][number] {
    const camp = sideOf(force);
    const at = this.shown.findIndex((seen) => seen.force === force && seen.round === this.round);
    // Both sides keep a copy of a neutral force's list.
    const [seen] = at < 0 ? [] : this.shown.splice(at, camp ? 1 : 2);
    return {
      camp,
      name: this.nameOf(force) + (seen ? ` (${seen.points} points)` : ""),
      units: [...(seen?.lines ?? [])],
    };
  }

  follow(event: Event): void {
    if (event.kind === "round") {
      this.chapters.begin(`Round ${event.round}`, this.position());
      [this.round, this.income] = [event.round, [event.light, event.dark]];
    }
    const chapter = this.chapters.open;
    chapter.events.push(describe(event));
    if (event.kind === "entered") this.tokens.set(event.force, event.at);
    if (event.kind === "moved") this.tokens.set(event.force, event.path[event.path.length - 1]);
    if (event.kind === "left") this.tokens.delete(event.force);
    if (event.kind === "renamed") this.names.set(event.force, event.name);
    if (event.kind === "captured") this.owners.set(event.planet, event.side);
    if (event.kind === "released") this.owners.delete(event.planet);
    if (event.kind === "battle") {
      const forces = [event.attacker, event.defender].map((force) => this.corner(force));
      const clash = { title: battleTitle(event), number: event.number, place: event.planet, forces, outcome: [] };
      this.battles.set(event.number, clash);
      chapter.battles.push(clash);
    }
    if (event.kind === "rolled") Object.assign(this.battles.get(event.number) ?? {}, { rolled: true });
    this.countLosses(event);
  }

  /**
   * A battle's own losses come straight after its result: its forces leave the map, their heroes are wounded and their
   * pilots die. Anything else ends them, such as the planet's capture or an army that is caught in orbit.
   */
  private countLosses(event: Event): void {
    if (event.kind === "result") {
      this.settling = this.battles.get(event.number);
      if (this.settling) this.settling.outcome = [event.summary];
    } else if (event.kind === "died" || event.kind === "wounded") {
      this.settling?.outcome.push(describe(event));
      if (event.kind === "died") this.graves.set(event.name, this.settling?.place);
    } else if (event.kind !== "left" || event.fate === "caught") this.settling = undefined;
  }
}

function secretsIn({ forces, staged, sightings }: WarView): Story["secrets"] {
  return [
    ...forces.flatMap(({ id, at, secrets }) =>
      secrets ? [{ title: `${id} at ${at}`, lines: musterLines(secrets.roster.units) }] : [],
    ),
    ...staged
      .filter(({ id }) => !forces.some(({ secrets }) => secrets?.list === id))
      .map(({ side, roster }) => ({
        title: `Staged by ${SIDE_NAMES[side]}: ${roster.title}`,
        lines: musterLines(roster.units),
      })),
    ...sightings
      .filter(({ how }) => how === "intelligence")
      .map(({ force, round, lines }) => ({ title: `${force}, by Intelligence in round ${round}`, lines: [...lines] })),
  ];
}

/** A force's points are known to its side alone. */
function presentOf({ forces, planets }: WarView): Partial<Position> {
  const tokens = forces.map(({ id, at, name, secrets }) => {
    const token = tokenOf(id, at, [id, name].filter(Boolean).join(", "));
    if (!secrets) return token;
    return { ...token, mark: [token.mark, pointsOf(secrets.roster.units)].filter(Boolean).join(": "), secret: true };
  });
  const held = planets.flatMap(({ name, owner }): [string, Side][] => (owner ? [[name, owner]] : []));
  return { tokens, owners: ownersOf(held, tokens) };
}

export const CHRONICLER: Chronicler<Conquest> = ({ view: { game }, log, state }) => {
  const standing = standingLog<Event>(log, cut);
  const briefed = state.world.sightings.filter(({ how }) => how === "battle");
  const replay = new Replay(game, new Map(dealtNeutrals(game, standing)), briefed);
  for (const event of standing) replay.follow(event);
  const homes = SIDES.map((side) => game.settings.homes[side]);
  return {
    title: game.settings.name,
    camps: twoCamps(SIDES, SIDE_NAMES),
    places: game.planets.map(({ name, x, z }, at) => ({
      name,
      x,
      z,
      look: planetLookOf(name, at),
      features: homes.includes(name) ? [{ icon: "home", name: "Home" }] : [],
    })),
    links: [...game.settings.lanes],
    measures: ["Planets", "Income"],
    chapters: replay.chapters.all(replay.position()),
    now: presentOf(game),
    fallen: game.dead.map(({ name, side, round }) => ({
      name,
      camp: side,
      when: `Round ${round}`,
      where: replay.graves.get(name) ?? "Not in battle",
    })),
    secrets: secretsIn(game),
  };
};
