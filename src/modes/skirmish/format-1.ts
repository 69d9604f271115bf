// What has changed in the world since format 1 of the save.
import type { Party } from "../../engine/prompt";
import type { Options } from "./setup/options";
import type { Settings } from "./setup/settings";
import type { Bout, Sortie, World } from "./world";

/** The reporter was the place of a team or corner, and is now a player. */
function withReporter<T extends Bout | Sortie>(battle: T, players: readonly Party[]): T {
  const place = battle.reporter as unknown as number | undefined;
  return place === undefined ? battle : { ...battle, report: "marked", reporter: players[place] };
}

export function fromFormat1(world: World): World {
  const { bouts, sortie, squadrons } = world;
  // The options stood beside the name.
  const { name, scenario, players, ...options } = world.settings as unknown as Omit<Settings, "options"> & Options;
  return {
    ...world,
    settings: { name, scenario, players, options },
    bouts: bouts.map((bout) =>
      withReporter(
        bout,
        bout.teams.map(({ players }) => players[0]),
      ),
    ),
    sortie:
      sortie &&
      withReporter(
        sortie,
        squadrons.map(({ player }) => player),
      ),
  };
}
