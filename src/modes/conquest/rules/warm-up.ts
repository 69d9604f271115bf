// The cards and starter lists that a campaign will soon need, unpacked a little each frame.
import type { Arena } from "../../../battles/briefing";
import { distinctBy } from "../../../lib/collections";
import { recruitJobs } from "../../../lists/catalogue/recruits";
import { starterJobs } from "../../../lists/catalogue/starters";
import type { Faction } from "../../../lists/list";
import { quickFactions } from "../league/forces";
import { factionsFor, starterFactions } from "../setup/factions";
import { editionFor, isLeague, SIDES } from "../setup/settings";
import type { World } from "../world";
import { forcesOf } from "./map";
import { factionsOf } from "./refits";

type Job = () => void;

function jobsIn(world: World, arena: Arena): Job[] {
  const { settings, phase } = world;
  const edition = editionFor(settings, arena);
  const isEarly = phase === "design" || phase === "muster";
  const startersOf = isLeague(settings) ? quickFactions : starterFactions;
  const starting = isEarly ? SIDES.flatMap((side) => startersOf(settings, side, arena)) : [];
  const pools = SIDES.flatMap((side): (readonly Faction[])[] => [
    ...(isEarly ? factionsFor(settings, side, arena).map((faction) => [faction]) : []),
    ...forcesOf(world, side, arena === "space" ? "squadron" : "army").flatMap(({ roster }) => [
      roster.factions,
      factionsOf(world, side, arena, roster),
    ]),
  ]);
  return [
    ...distinctBy(pools, (factions) => factions.join(" ")).flatMap((factions) => recruitJobs(edition, factions)),
    ...starting.flatMap((faction) => starterJobs(edition, faction)),
    ...(isEarly ? [...starterJobs(edition, "neutral"), ...recruitJobs(edition, ["scum"])] : []),
  ];
}

export function unpackingJobs(world: World): Job[] {
  return [...jobsIn(world, "space"), ...jobsIn(world, "ground")];
}
