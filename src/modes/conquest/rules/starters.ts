// The starter lists, made to fit this campaign's factions and limits.
import type { Arena } from "../../../battles/briefing";
import { pointsOf, type Muster } from "../../../battles/muster";
import { filledTo } from "../../../battles/refit-proposal";
import { recruits } from "../../../lists/recruits";
import { starters } from "../../../lists/starters";
import { editionFor, factionsFor, SIDES, type Side } from "../setup/settings";
import type { Game, Role, World } from "../world";
import { arenaOfList, limitOfRole, stage, stagedBy, STAGING_LIMIT } from "./staging";

/** Within the limit, and near it. A limit below the cheapest unit still leaves one, at that cost. */
function fitted(world: World, role: Role, roster: Muster): Muster {
  const limit = limitOfRole(world.settings, role);
  const pool = { edition: editionFor(world.settings, arenaOfList(roster)), factions: roster.factions };
  const units = roster.units.slice();
  while (pointsOf(units) > limit) units.pop();
  const list = filledTo(limit, { ...roster, units }, pool);
  if (list.units.length > 0) return list;
  const [cheapest] = recruits(pool.edition, pool.factions).filter(({ named }) => named === undefined);
  return { ...roster, units: [{ ...cheapest, points: limit }] };
}

function ownStarters(world: World, side: Side, arena: Arena): Muster[] {
  const factions = factionsFor(world.settings, side, arena);
  return starters(editionFor(world.settings, arena), side).map((roster, at) => {
    const allowed = roster.factions.every((faction) => factions.includes(faction));
    const list = allowed ? roster : { ...roster, title: `Levy ${at + 1}`, factions, units: [] };
    return fitted(world, arena === "space" ? "squadron" : "army", list);
  });
}

/** The neutral list that a side brings when it stages none. */
export function neutralStarter(world: World, side: Side, arena: Arena): Muster {
  const lists = starters(editionFor(world.settings, arena), "neutral");
  return fitted(world, arena === "space" ? "neutral" : "garrison", lists[SIDES.indexOf(side) % lists.length]);
}

/** Those that are not staged already. */
export function stageStarters(game: Game, side: Side): void {
  const { world } = game;
  const offer = (role: Role, roster: Muster): void => {
    const staged = stagedBy(world, side);
    const known = staged.some((list) => list.roster.title === roster.title);
    if (!known && staged.length < STAGING_LIMIT) stage(game, side, role, roster);
  };
  for (const roster of ownStarters(world, side, "space")) offer("squadron", roster);
  for (const roster of ownStarters(world, side, "ground")) offer("army", roster);
}
