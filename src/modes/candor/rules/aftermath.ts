// C7 and C8.3: what a report does to the score and the map.
import { record } from "../../../engine/log";
import { censusText, enemyOf, type AreaId, type Side } from "../setup/units";
import type { Game } from "../world";
import { cornersOf, groupName, isNamed, type Briefing } from "./battle-orders";
import { award, changeCamp, deed, hold, removeUnits, setContainers, unitsAt } from "./forces";
import { reportSummary, winnerOf, type Report } from "./report";
import { deedsOf } from "./score";

function giveWay(game: Game, area: AreaId, side: Side): void {
  const { world } = game;
  const stations = unitsAt(world, side, area).filter(({ type }) => type === "station");
  removeUnits(
    world,
    stations.map(({ id }) => id),
  );
  if (stations.length > 0) deed(game, side, "scuttles its station");
  if (world[side].fleet === area) {
    changeCamp(world, side, { fleet: "deep" });
    if (unitsAt(world, side, "fleet").length > 0) deed(game, side, "takes its fleet into deep space");
  }
  const garrison = unitsAt(world, side, area);
  if (garrison.length === 0) return;
  world.units = world.units.map((unit) => (unit.side === side && unit.at === area ? { ...unit, at: "fleet" } : unit));
  deed(game, side, `takes its garrison into the fleet: ${censusText(garrison)}`);
}

export function settle(game: Game, briefing: Briefing, report: Report): void {
  const { world } = game;
  const { number, theatre, groups, containers } = briefing;
  world.battle = undefined;
  const fallen = groups.flatMap((group, at) => {
    const { destroyed, boarded } = report.tallies[at];
    return isNamed(group) && destroyed + boarded > 0 ? [{ side: group.side, name: groupName(group) }] : [];
  });
  record(game, { kind: "result", number, summary: reportSummary(briefing, report), fallen });
  for (const side of cornersOf(briefing)) award(game, side, deedsOf(briefing, report, side));
  // C7.2: boarded ships and saved transports leave the campaign too.
  const gone = groups.flatMap(({ ids }, at) =>
    ids.slice(0, ids.length - report.tallies[at].stayed - report.tallies[at].withdrew),
  );
  removeUnits(world, gone);
  if (theatre === "convoy") return;
  const winner = winnerOf(briefing, report);
  const loser = enemyOf(winner);
  setContainers(world, theatre, winner, containers[winner] - report.retrieved[loser]);
  setContainers(world, theatre, loser, 0);
  hold(game, theatre, winner);
  giveWay(game, theatre, loser);
}
