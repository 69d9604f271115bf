// The starter lists, made to fit this campaign's factions and limits.
import type { Arena } from "../../../battles/briefing";
import type { Muster } from "../../../battles/fielded-list";
import { resized } from "../../../battles/refit/proposal";
import type { Party } from "../../../engine/prompt";
import { eachOf } from "../../../lib/memo";
import { recruits } from "../../../lists/catalogue/recruits";
import { starters } from "../../../lists/catalogue/starters";
import type { EditionId } from "../../../lists/editions";
import type { Faction } from "../../../lists/list";
import { playsGame } from "../league/fixtures";
import { factionsFor, starterFactions } from "../setup/factions";
import { editionFor, type Side, SIDES } from "../setup/settings";
import type { Game, Role, World } from "../world";
import { teamOf } from "./commanders";
import { arenaOfList, limitOfRole, stage, stagedBy, STAGING_LIMIT } from "./staging";

/** Within the limit, and near it. A limit below the cheapest unit still leaves one, at that cost. */
function fitted({ settings }: World, role: Role, roster: Muster): Muster {
  return fittedTo(roster, limitOfRole(settings, role), editionFor(settings, arenaOfList(roster)));
}

const fittedTo = eachOf((roster: Muster, limit: number, edition: EditionId): Muster => {
  const pool = { edition, factions: roster.factions };
  const list = resized(limit, roster, pool);
  if (list.units.length > 0) return list;
  const [cheapest] = recruits(pool.edition, pool.factions).filter(({ named }) => named === undefined);
  return { ...roster, units: [{ ...cheapest, points: limit }] };
});

/** A side gets at least this many of each kind, shared out among its factions. */
export const STARTER_COUNT = 3;

export function startersOf(world: World, arena: Arena, factions: readonly Faction[]): Muster[] {
  const each = Math.ceil(STARTER_COUNT / factions.length);
  return factions
    .flatMap((faction) => starters(editionFor(world.settings, arena), faction, each))
    .map((roster) => fitted(world, arena === "space" ? "squadron" : "army", roster));
}

/** The neutral list that a side brings when it stages none. Armada has no Scum, so there it is of the campaign's era. */
export function neutralStarter(world: World, side: Side, arena: Arena): Muster {
  const { settings } = world;
  const all = starters(editionFor(settings, arena), "neutral");
  const fielded = SIDES.flatMap((own) => factionsFor(settings, own, arena));
  const timely = all.filter(({ factions }) => factions[0] === "scum" || fielded.includes(factions[0]));
  return fitted(world, arena === "space" ? "neutral" : "garrison", timely[SIDES.indexOf(side) % timely.length]);
}

/** L8.1. */
export function garrisonStarter(world: World, side: Side): Muster {
  const { settings } = world;
  return fitted(
    world,
    "garrison",
    starters(editionFor(settings, "ground"), starterFactions(settings, side, "ground")[0], 1)[0],
  );
}

/** L1.2: the lists are dealt round those who play that game, armies from the other end than squadrons. */
function heirOf(world: World, side: Side, arena: Arena, at: number): Party {
  const team = teamOf(world, side);
  const players = team.some((own) => playsGame(own, arena)) ? team.filter((own) => playsGame(own, arena)) : team;
  const turn = at % Math.max(1, players.length);
  return players.length === 0 ? side : players[arena === "space" ? turn : players.length - 1 - turn].id;
}

/** Those that are not staged already: the side's usual ones, or all that one of its factions has. */
export function stageStarters(game: Game, side: Side, faction?: Faction): void {
  const { world } = game;
  const { settings } = world;
  for (const arena of ["space", "ground"] as const) {
    const factions =
      faction === undefined
        ? starterFactions(settings, side, arena)
        : factionsFor({ ...settings, factions: { light: [faction], dark: [faction] } }, side, arena);
    startersOf(world, arena, factions).forEach((roster, at) => {
      const owner = heirOf(world, side, arena, at);
      const known = stagedBy(world, side).some((list) => list.roster.title === roster.title);
      if (!known && stagedBy(world, owner).length < STAGING_LIMIT)
        stage(game, owner, arena === "space" ? "squadron" : "army", roster);
    });
  }
}
