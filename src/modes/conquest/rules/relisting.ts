// L6.5: between battles a commander changes a list by pasting it again.
import { type FieldedUnit, type Muster, pilotOf, pointsOf } from "../../../battles/fielded-list";
import type { Arena } from "../../../battles/briefing";
import { namesFault, NO_BAR } from "../../../battles/refit/refit";
import { isAmong, withIdsOf } from "../../../battles/unit-ids";
import { askedOf } from "../../../engine/commanders";
import { decision, stay } from "../../../engine/game";
import { record } from "../../../engine/log";
import type { Party } from "../../../engine/prompt";
import { omitted } from "../../../lib/collections";
import { refuse, type Result } from "../../../lib/result";
import { listed, tallied } from "../../../lib/text";
import { difference } from "../../../lists/change";
import { PASTE_LIMIT } from "../../../lists/read/paste";
import { readFor } from "../../../lists/read/read";
import { sideOf } from "../league/season";
import { editionFor, limitFor, type Side } from "../setup/settings";
import type { Decision, Force, Game, Outcome, World } from "../world";
import { changeForce, recordRefit, setRoster } from "./forces";
import { heroesIn } from "./heroes";
import { arenaOf, forcesOf } from "./map";
import { barFor, entryFault } from "./names";
import { reservedFor } from "./pilots";
import { factionsOf, newRefit } from "./refits";
import { arenaOfList, expectedOf, factionFault } from "./staging";
import { decorated } from "./veterans";

/** The share of a list's points that may be swapped between two battles. */
const SWAP_SHARE = 1 / 3;

/** Reads a paste that is to be a list of this owner's, for one game. */
export function readOwnList(
  world: World,
  owner: Party,
  text: string,
  games: readonly Arena[],
): Result<{ roster: Muster; warnings: readonly string[] }> {
  const { settings } = world;
  const side = sideOf(owner);
  const read = readFor(
    text,
    games.map((arena) => editionFor(settings, arena)),
    expectedOf(settings, side),
  );
  if (!read.ok) return read;
  const { roster } = read.value;
  const fault = factionFault(settings, side, arenaOfList(roster) === "space" ? "squadron" : "army", roster);
  return fault === undefined ? read : refuse(fault);
}

/** Those who are wounded, or only fill a gap, leave for nothing. */
function swapFault(
  world: World,
  force: Force,
  before: readonly FieldedUnit[],
  units: readonly FieldedUnit[],
): string | undefined {
  const leaving = decorated(world, force, before).filter(
    (unit) => !isAmong(unit, units) && !unit.filler && !unit.veteran?.wounded,
  );
  const most = Math.floor(limitFor(world.settings, arenaOf(force.kind)) * SWAP_SHARE);
  // One unit may always go, or a dear one never could.
  if (leaving.length <= 1 || pointsOf(leaving) <= most) return undefined;
  const names = listed(tallied(leaving.map(({ name }) => name)));
  return `That swaps out ${names}, worth ${pointsOf(leaving)} points. Between two battles, one unit or a third of the list may change: ${most} points.`;
}

function namesIn(world: World, force: Force, units: readonly FieldedUnit[]): string | undefined {
  const arena = arenaOf(force.kind);
  const others = { ...world, forces: world.forces.filter((other) => other !== force) };
  const bar = barFor(others, askedOf(force), arena);
  const twice = namesFault(
    newRefit(world, askedOf(force), arena, {
      id: "",
      purpose: "stage",
      subject: "",
      title: "",
      base: [],
      plan: { ...force.roster, units },
      limit: 0,
    }),
    NO_BAR,
  );
  const fault = twice ?? entryFault(units, bar);
  if (fault !== undefined || world.season) return fault;
  // G9.2 and G10.3: in the classic turn order, heroes and named pilots have to travel.
  const travellers = (some: readonly FieldedUnit[]): readonly string[] =>
    arena === "ground"
      ? heroesIn(world, some)
      : some.flatMap((unit) => (pilotOf(unit) === undefined ? [] : [pilotOf(unit) ?? ""]));
  const [had, has] = [travellers(force.roster.units), travellers(units)];
  const atHome = force.at === world.settings.homes[force.side as Side];
  const [come, gone] = [has.filter((name) => !had.includes(name)), had.filter((name) => !has.includes(name))];
  if (come.length > 0 && !atHome) return `${listed(come)} can join a force only at its home.`;
  return arena === "ground" && gone.length > 0 ? `${listed(gone)} cannot be dropped. Detach him instead.` : undefined;
}

/** With `free`, nothing of the old list has to stay. */
export function relist(
  game: Game,
  force: Force,
  read: { roster: Muster; warnings: readonly string[] },
  free = false,
): Outcome {
  const { world } = game;
  const { roster, warnings } = read;
  const before = force.lastFielded?.units ?? force.roster.units;
  const away = pointsOf(force.losses ?? []) + pointsOf(reservedFor(world, force));
  const [points, limit] = [pointsOf(roster.units), limitFor(world.settings, arenaOf(force.kind)) - away];
  if (points > limit)
    return refuse(`That list has ${points} points, ${points - limit} over the ${limit} that ${force.id} may have now.`);
  const factions = [
    ...force.roster.factions,
    ...factionsOf(world, force.side as Side, arenaOf(force.kind), force.roster),
  ];
  if (!free && roster.factions.some((faction) => !factions.includes(faction)))
    return refuse(`That list is of another faction than ${force.id}.`);
  const units = withIdsOf(before, roster.units);
  const fault = namesIn(world, force, units) ?? (free ? undefined : swapFault(world, force, before, units));
  if (fault !== undefined) return refuse(fault);
  const { added, removed } = difference(force.roster.units, units);
  changeForce(world, force.id, { lastFielded: { units: before } });
  setRoster(world, force.id, { ...roster, title: force.roster.title, units });
  const text = [`${force.id} has a new list, of ${points} points.`, ...warnings].join(" ");
  record(game, { kind: "notice", text }, force.side);
  recordRefit(
    game,
    force,
    added.map((at) => units[at]),
    removed.map((at) => force.roster.units[at]),
  );
  return stay();
}

/** Its list is the one from which the next swaps count. */
export function afterBattle(world: World, id: string): void {
  world.forces = world.forces.map((force) =>
    force.id === id && force.lastFielded ? omitted(force, "lastFielded") : force,
  );
}

/** In the classic turn order, a side does it in its Transactions. */
export function relistDecisions(game: Game): Decision[] {
  const { world } = game;
  if (!world.settings.options.veterans) return [];
  const own = [...forcesOf(world, world.active, "squadron"), ...forcesOf(world, world.active, "army")];
  return own.map((force) =>
    decision(
      {
        verb: "relist",
        subject: force.id,
        side: force.side,
        title: `Paste the list of ${force.id} again, with your changes`,
      },
      { kind: "text", limit: PASTE_LIMIT },
      ({ text = "" }) => {
        const read = readOwnList(world, askedOf(force), text, [arenaOf(force.kind)]);
        return read.ok ? relist(game, force, read.value) : read;
      },
    ),
  );
}
