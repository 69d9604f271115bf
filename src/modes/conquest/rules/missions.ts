// G1.6, S2.22, S3.7 and S4.9: a planet's mission, with the campaign's own lists.
import type { Briefing } from "../../../battles/briefing";
import { isBomber, shipOf, supplied } from "../../../battles/missions/forces";
import { ATTACKER } from "../../../battles/missions/layout";
import type { Operation, Ship } from "../../../battles/missions/mission";
import { isMortal } from "../../../battles/report";
import { sortedBy } from "../../../lib/collections";
import { EDITIONS } from "../../../lists/editions";
import { ownMission, spaceMission } from "../setup/missions";
import type { Settings } from "../setup/settings";

/** Until the attacker says otherwise: its TIE Bombers, made up to two from the top of its list. */
function proposedBombers({ corners }: Briefing): number[] {
  const { units } = corners[ATTACKER].roster;
  const places = sortedBy(
    units.map((_unit, at) => at),
    (at) => (isBomber(units[at]) ? 0 : 1),
  );
  return places.filter((at, rank) => rank < 2 || isBomber(units[at]));
}

/** The three missions are X-Wing's, so with Armada they are only names. */
function operationOf(settings: Settings, briefing: Briefing): Operation | undefined {
  const { arena, edition, corners } = briefing;
  const xwing = EDITIONS[edition].game === "xwing";
  const own = ownMission(settings, briefing.mission);
  const mission = own ? "own" : xwing ? spaceMission(briefing.mission) : undefined;
  if (mission === undefined) return undefined;
  const bombers = mission === "mkbuto" ? proposedBombers(briefing) : [];
  const ships = (arena === "ground" ? [] : corners).flatMap(({ roster }, corner) =>
    roster.units.map((unit, at): Ship => ({
      ...(own ? { name: unit.name, corner, kind: "fighter" } : shipOf(unit, edition, corner)),
      mortal: isMortal(briefing, unit),
      bomber: corner === ATTACKER && bombers.includes(at),
    })),
  );
  return {
    mission,
    own,
    names: corners.map(({ force }) => force),
    imperial: corners.map(({ player }) => player === "dark"),
    improvised: mission === "mkbuto",
    ...supplied(mission, ships),
  };
}

export function withMission(settings: Settings, briefing: Briefing): Briefing {
  const operation = operationOf(settings, briefing);
  return operation ? { ...briefing, operation } : briefing;
}
