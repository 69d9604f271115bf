// L2.2, L2.4 and L5.4: each commander's forces, which are placed once and never destroyed.
import type { Arena } from "../../../battles/briefing";
import { isAmong } from "../../../battles/unit-ids";
import { askedOf } from "../../../engine/commanders";
import { decision } from "../../../engine/game";
import { present, sortedBy } from "../../../lib/collections";
import { refuse } from "../../../lib/result";
import type { Faction } from "../../../lists/list";
import { PASTE_LIMIT } from "../../../lists/read/paste";
import { enter, setUnits } from "../rules/forces";
import { arenaOf, forceOf } from "../rules/map";
import { barFor, entryFault } from "../rules/names";
import { withStandIns } from "../rules/neutrals";
import { afterBattle, readOwnList, relist } from "../rules/relisting";
import { arenaOfList, stage, stagedBy, STAGING_LIMIT } from "../rules/staging";
import { startersOf } from "../rules/starters";
import { factionsFor } from "../setup/factions";
import { jumpsBetween } from "../setup/lanes";
import { type Commander, enemyOf, type Settings, type Side } from "../setup/settings";
import type { Decision, Game, Staged, World } from "../world";
import { ARENAS, playsGame } from "./fixtures";
import { heldBy } from "./front";
import { playsIn } from "./season";
import { forceFor, frontOf, KINDS, seasonOf } from "./state";

/** A stand-in takes the place of each card that is dead or serves elsewhere, and the list is filled up again. */
export function replaceTheBarred(world: World, id: string): void {
  const force = present(forceOf(world, id), "the force");
  const bar = barFor(
    { ...world, forces: world.forces.filter((other) => other !== force) },
    askedOf(force),
    arenaOf(force.kind),
  );
  if (entryFault(force.roster.units, bar) === undefined) return;
  const units = withStandIns(world, force, bar).map((unit) =>
    isAmong(unit, force.roster.units) ? unit : { ...unit, filler: true },
  );
  setUnits(world, force, units);
  afterBattle(world, id);
}

/** Where a force may start, the front first. Team-mates get different planets first, so that they spread out. */
export function startsFor(world: World, { side, seat = 0 }: Commander, arena: Arena): string[] {
  const front = frontOf(world);
  const held = heldBy(front, arena, side);
  const own = held.length > 0 ? held : [world.settings.homes[side]];
  const enemy = heldBy(front, arena, enemyOf(side));
  const depth = (planet: string): number =>
    Math.min(99, ...enemy.map((other) => jumpsBetween(world.settings.lanes, planet, other)));
  const sorted = sortedBy(side === "light" ? own : own.slice().reverse(), (planet) => depth(planet));
  const line = sorted.filter((planet) => depth(planet) === depth(sorted[0]));
  const first = line[(Math.floor(line.length / 2) + seat) % line.length];
  return [first, ...sorted.filter((planet) => planet !== first)];
}

export function deploy(game: Game, { id, side }: Commander, list: Staged, at: string): void {
  const force = enter(game, {
    side,
    commander: id,
    kind: KINDS[arenaOfList(list.roster)],
    at,
    roster: list.roster,
    list: list.id,
  });
  replaceTheBarred(game.world, force);
}

export function gamesOf(commander: Commander): Arena[] {
  return ARENAS.filter((arena) => playsGame(commander, arena));
}

/** Stages the faction's starter lists for one game, and gives the commander's lists for it. */
export function stageFaction(game: Game, commander: Commander, arena: Arena, faction: Faction): void {
  const { world } = game;
  const fielded = factionsFor(
    { ...world.settings, factions: { light: [faction], dark: [faction] } },
    commander.side,
    arena,
  );
  for (const roster of startersOf(world, arena, fielded)) {
    const staged = stagedBy(world, commander.id);
    if (staged.length < STAGING_LIMIT && !staged.some((list) => list.roster.title === roster.title))
      stage(game, commander.id, KINDS[arena], roster);
  }
}

/** Team-mates get different lists, of the side's first two factions. */
export function quickFactions(settings: Settings, side: Side, arena: Arena): Faction[] {
  return factionsFor(settings, side, arena).slice(0, 2);
}

/** For a quick start, a bot, or someone who joins late: starter lists, for each game in which they have no force. */
export function deployStarters(game: Game, commander: Commander): void {
  const { world } = game;
  for (const arena of gamesOf(commander).filter((own) => !forceFor(world, commander.id, own))) {
    const factions = quickFactions(world.settings, commander.side, arena);
    const [{ seat = 0 }, kinds] = [commander, factions.length];
    stageFaction(game, commander, arena, factions[seat % kinds]);
    const lists = stagedBy(world, commander.id).filter(({ role }) => role === KINDS[arena]);
    const list = lists[Math.floor(seat / kinds) % Math.max(1, lists.length)] as Staged | undefined;
    deploy(
      game,
      commander,
      list ?? spareStarter(world, commander, arena, factions),
      startsFor(world, commander, arena)[0],
    );
  }
}

/** With staging full of lists for the other game, the force is raised from none. */
function spareStarter(world: World, { side }: Commander, arena: Arena, factions: readonly Faction[]): Staged {
  return { id: "", side, role: KINDS[arena], roster: startersOf(world, arena, factions)[0] };
}

/** L6.5. Before its first game, a force may be changed for any list. */
export function relistDecision(game: Game, commander: Commander): Decision {
  const { world } = game;
  const { id, side } = commander;
  const heading = {
    verb: "relist",
    subject: id,
    side,
    commander: id,
    title: "Paste your list again, with your changes",
  };
  return decision(heading, { kind: "text", limit: PASTE_LIMIT }, ({ text = "" }) => {
    const read = readOwnList(world, id, text, gamesOf(commander));
    if (!read.ok) return read;
    const arena = arenaOfList(read.value.roster);
    const force = present(forceFor(world, id, arena), "the force");
    const own = seasonOf(world).fixtures.filter(
      (fixture) => fixture.arena === arena && fixture.stage !== "orders" && playsIn(fixture, id),
    );
    const open = own.find(({ week }) => week === world.round);
    if (open)
      return refuse(`${force.id} is committed to battle ${open.number}. Change its list once this week is over.`);
    const untried =
      own.length === 0 && !(world.results ?? []).some((result) => result.arena === arena && playsIn(result, id));
    return relist(game, force, read.value, untried);
  });
}
