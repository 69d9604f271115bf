// What a battle's players are told of it.
import type { Briefing, Corner } from "../../../battles/briefing";
import { editionFor } from "../setup/settings";
import type { Battle, World } from "../world";
import { withMission } from "./missions";

export function briefingOf({ settings, round }: World, { number, planet, arena, mission, corners }: Battle): Briefing {
  return withMission(settings, {
    number,
    round,
    planet,
    arena,
    edition: editionFor(settings, arena),
    mission,
    conditions: settings.planets.filter(({ name }) => name === planet)[0].conditions,
    corners: corners.map(({ force, player, roster, limit, bonuses, commander, neutral }): Corner => {
      // The title that a list has in staging stays secret.
      return { force, player, roster: { ...roster, title: force }, limit, bonuses, commander, neutral };
    }),
  });
}
