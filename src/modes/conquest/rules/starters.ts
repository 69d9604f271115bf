// The starter lists, made to fit this campaign's factions and limits.
import type { Arena } from "../../../battles/briefing";
import { pointsOf, type Muster } from "../../../battles/muster";
import { toppedUp } from "../../../battles/refit";
import { sortedBy } from "../../../engine/collections";
import { recruits } from "../../../lists/recruits";
import { starters } from "../../../lists/starters";
import { editionFor, factionsFor, SIDES, type Side } from "../setup/settings";
import type { Game, Role, World } from "../world";
import { newRefit } from "./refits";
import { arenaOfList, limitOfRole, stage, stagedBy, STAGING_LIMIT } from "./staging";

/** Within the limit, and near it. A limit below the cheapest unit still leaves one, at that cost. */
function fitted(world: World, side: Side, role: Role, roster: Muster): Muster {
  const limit = limitOfRole(world.settings, role);
  const units = roster.units.slice();
  while (pointsOf(units) > limit) units.pop();
  const plan = { ...roster, units };
  const particulars = { id: "", purpose: "stage", subject: role, title: "", base: [], plan, limit } as const;
  const refit = toppedUp(newRefit(world, side, arenaOfList(roster), particulars));
  if (refit.plan.units.length > 0) return refit.plan;
  const unnamed = recruits(refit.edition, roster.factions).filter(({ named }) => named === undefined);
  return { ...plan, units: [{ ...sortedBy(unnamed, ({ points }) => points)[0], points: limit }] };
}

function ownStarters(world: World, side: Side, arena: Arena): Muster[] {
  const factions = factionsFor(world.settings, side, arena);
  return starters(editionFor(world.settings, arena), side).map((roster, at) => {
    const allowed = roster.factions.every((faction) => factions.includes(faction));
    const list = allowed ? roster : { ...roster, title: `Levy ${at + 1}`, factions, units: [] };
    return fitted(world, side, arena === "space" ? "squadron" : "army", list);
  });
}

/** The neutral list that a side brings when it stages none. */
export function neutralStarter(world: World, side: Side, arena: Arena): Muster {
  const lists = starters(editionFor(world.settings, arena), "neutral");
  return fitted(world, side, arena === "space" ? "neutral" : "garrison", lists[SIDES.indexOf(side) % lists.length]);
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
