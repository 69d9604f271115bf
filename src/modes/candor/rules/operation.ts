// A battle as its X-Wing mission: the engagement (S3) or the convoy (S4).
import { timetable } from "../../../battles/missions/arrivals";
import type { Fate, Operation, Ship } from "../../../battles/missions/mission";
import { missionOf } from "../../../battles/missions/score";
import { sortedBy } from "../../../lib/collections";
import { lastOf } from "../../../lib/memo";
import { nounOf, SIDE_NAMES, unitName } from "../setup/units";
import { cornersOf, isRaid, strengthOf, type Briefing, type Group } from "./battle-orders";
import type { Report } from "./report";

/** The strongest come onto the mat first. */
function inOrder({ groups, options }: Briefing): Group[] {
  return sortedBy(groups, ({ type, cards }) => -(strengthOf(options, type) * 10 + cards.length));
}

export const operationOf = lastOf((briefing: Briefing): Operation => {
  const sides = cornersOf(briefing);
  const ships = inOrder(briefing).flatMap(({ side, origin, type, cards, ids }) =>
    ids.map((id): Ship => ({
      name: cards.length > 0 || type === "flagship" ? unitName({ id, side, type }) : nounOf(type),
      corner: sides.indexOf(side),
      kind: type,
      reserve: origin === "relief",
    })),
  );
  return {
    mission: isRaid(briefing) ? "convoy" : "engagement",
    names: sides.map((side) => SIDE_NAMES[side]),
    imperial: sides.map((side) => side === "empire"),
    ships,
    containers: sides.map((side) => briefing.containers[side]),
    obstacles: briefing.space?.obstacles,
    nebula: briefing.space?.nebula,
  };
});

/** For each of the operation's ships, whether it still flies. Of ships alike, those that came on first are gone first. */
export function fatesIn(briefing: Briefing, { tallies }: Report): Fate[] {
  return inOrder(briefing).flatMap((group) => {
    const { stayed, saved } = tallies[briefing.groups.indexOf(group)];
    return group.ids.map((_id, at): Fate => (at < group.ids.length - stayed - saved ? "destroyed" : "stayed"));
  });
}

/** The mission's own last paragraph scores with the default numbers, so the campaign's takes its place. */
export const missionRules = lastOf((briefing: Briefing): string[] => {
  const operation = operationOf(briefing);
  const mission = missionOf(operation);
  const last = `The game ends after round ${mission.rounds ?? 0}`;
  return [
    ...mission.rules(operation).slice(0, -1),
    ...timetable(operation),
    isRaid(briefing)
      ? `${last}, when no transport is on the mat, or when the attacker has nothing left. A transport that leaves by the top edge or lasts the game is saved.`
      : `${last}, or when a side has no armed unit left. Units that still wait have stayed. The attacker takes the area only if its units that stayed are the stronger.`,
    "Stand-ins: a fighter is a small ship of up to 25 points, a corvette a large one of up to 60, a Nebulon-B one of up to 100, and a flagship one of up to 150 with hull and shields doubled. A card is a free upgrade of up to 10 points, whatever the ship's slots.",
    "Alone, you move the admiral's ships too. Each heads for and shoots at the nearest enemy transport, or else the nearest enemy. It boards or retrieves when it can, and otherwise focuses. His transports run for their exit.",
  ];
});
