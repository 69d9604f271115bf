// Galactic Conquest's story, replayed from its log.
import { battleTitle } from "../../../src/battles/briefing";
import { musterLines } from "../../../src/battles/fielded-list";
import { describe, type Event } from "../../../src/modes/conquest/events";
import { SIDE_NAMES, SIDES, type Side } from "../../../src/modes/conquest/setup/settings";
import type { Conquest, WarView } from "../../../src/modes/conquest/view";
import type { Sighting } from "../../../src/modes/conquest/world";
import { PALETTE } from "../../../src/shell/ui/palette";
import { standingLog, type Chapter, type Chronicler, type Clash, type Story } from "../story";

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

class Replay {
  readonly chapters: Chapter[] = [];
  /** Where each of the dead last died, if that was in battle. */
  readonly graves = new Map<string, string | undefined>();
  private readonly owners = new Map<string, Side>();
  private readonly tokens = new Map<string, string>();
  private readonly names = new Map<string, string>();
  private readonly battles = new Map<number, Clash>();
  private settling: Clash | undefined;
  private round = 0;

  /** `shown` are the lists that briefings showed to all, oldest first. */
  constructor(
    { settings }: WarView,
    private readonly shown: Sighting[],
  ) {
    for (const side of SIDES) this.owners.set(settings.homes[side], side);
    this.open("Set-up", [0, 0]);
  }

  private open(label: string, income: number[]): void {
    this.chapters.push({ label, owners: [], tokens: [], figures: [[], income], battles: [], events: [] });
  }

  close(): void {
    const chapter = this.chapters[this.chapters.length - 1];
    chapter.owners = [...this.owners].map(([place, camp]) => ({ place, camp }));
    chapter.tokens = [...this.tokens].flatMap(([force, place]) => {
      const [camp, [, kind = "", number = ""]] = [sideOf(force), force.split(" ")];
      return camp ? [{ place, camp, mark: kind.charAt(0) + number.slice(1), name: this.nameOf(force) }] : [];
    });
    chapter.figures[0] = SIDES.map((side) => chapter.owners.filter(({ camp }) => camp === side).length);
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
      this.close();
      this.round = event.round;
      this.open(`Round ${event.round}`, [event.light, event.dark]);
    }
    const chapter = this.chapters[this.chapters.length - 1];
    chapter.events.push(describe(event));
    if (event.kind === "entered") this.tokens.set(event.force, event.at);
    if (event.kind === "moved") this.tokens.set(event.force, event.path[event.path.length - 1]);
    if (event.kind === "left") this.tokens.delete(event.force);
    if (event.kind === "renamed") this.names.set(event.force, event.name);
    if (event.kind === "captured") this.owners.set(event.planet, event.side);
    if (event.kind === "released") this.owners.delete(event.planet);
    if (event.kind === "battle") {
      const forces = [event.attacker, event.defender].map((force) => this.corner(force));
      const clash = { title: battleTitle(event), place: event.planet, forces, outcome: ["No result is in yet."] };
      this.battles.set(event.number, clash);
      chapter.battles.push(clash);
    }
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

export const CHRONICLER: Chronicler<Conquest> = ({ view: { game }, log, state }) => {
  const replay = new Replay(
    game,
    state.world.sightings.filter(({ how }) => how === "battle"),
  );
  for (const event of standingLog<Event>(log, cut)) replay.follow(event);
  replay.close();
  return {
    title: game.settings.name,
    camps: SIDES.map((id) => ({ id, name: SIDE_NAMES[id], color: PALETTE[id] })),
    places: game.planets.map(({ name, x, z }) => ({ name, x, z })),
    links: [...game.settings.lanes],
    measures: ["Planets", "Income"],
    chapters: replay.chapters,
    fallen: game.dead.map(({ name, side, round }) => ({
      name,
      camp: side,
      when: `Round ${round}`,
      where: replay.graves.get(name) ?? "Not in battle",
    })),
    secrets: secretsIn(game),
  };
};
