// What a battle's players are told of it.
import type { Briefing, Corner } from "../../../battles/briefing";
import { eachOf } from "../../../lib/memo";
import { editionFor, planetNamed, type Settings } from "../setup/settings";
import { traitLines } from "../setup/traits";
import type { Battle, World } from "../world";
import { commandersOf } from "./commanders";
import { withMission } from "./missions";

const briefing = eachOf((battle: Battle, settings: Settings, round: number): Briefing => {
  const { number, planet, arena, mission, corners, week } = battle;
  const { conditions, traits } = planetNamed(settings, planet);
  const notes = [...traitLines(traits), ...(battle.notes ?? [])];
  return withMission(settings, {
    number,
    round: week ?? round,
    planet,
    arena,
    edition: editionFor(settings, arena),
    mission,
    conditions,
    notes: notes.length > 0 ? notes : undefined,
    veterans: settings.options.veterans ? true : undefined,
    scored: commandersOf({ settings }).length > 0 ? true : undefined,
    league: week === undefined ? undefined : true,
    corners: corners.map(({ force, player, playedBy, roster, limit, bonuses, commander, neutral }): Corner => {
      // The title that a list has in staging stays secret.
      return { force, player, playedBy, roster: { ...roster, title: force }, limit, bonuses, commander, neutral };
    }),
  });
});

export function briefingOf({ settings, round }: World, battle: Battle): Briefing {
  return briefing(battle, settings, round);
}
