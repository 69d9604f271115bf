// Where cameras go: to the table as the step needs it, to a player's own map among several, and to the ending.
import { toneOf } from "../../../battles/missions/score-rows";
import type { Party } from "../../../engine/prompt";
import type { BoardLook, CloseUp } from "../../../shell/board/board";
import { endingScene } from "../../../shell/board/close-ups";
import type { Livery } from "../../../shell/board/planets";
import { boutOf } from "../gm/game-master";
import { scenarioOf } from "../scenarios";
import { nameOf } from "../setup/settings";
import type { SkirmishView } from "../view";
import { mapCount, mapShot, overview } from "./places";

const WHOLE_TABLE = "table";

/** An X-Wing winner has the livery of its list. Any other has Light's. */
function liveryOf({ sortie, squadrons }: SkirmishView, winner: Party): Livery {
  const corner = squadrons.findIndex(({ player }) => player === winner);
  return sortie && toneOf(sortie.operation, corner) === "dark" ? "dark" : "light";
}

export function closeUpsOf(game: SkirmishView, look: BoardLook): CloseUp[] {
  const { settings, ending, maps } = game;
  if (!ending) {
    const count = mapCount(settings);
    const table = { id: WHOLE_TABLE, shot: overview(game), pieces: [] };
    return [table, ...maps.map((_map, at) => ({ id: `map ${at}`, shot: mapShot(at, count), pieces: [] }))];
  }
  const { winner } = ending;
  const { name, mission } = scenarioOf(settings);
  const holder = winner === undefined ? "neutral" : liveryOf(game, winner);
  const caption = winner === undefined ? "There is no sole winner" : `${nameOf(winner)} has won`;
  return endingScene({ kind: mission === undefined ? "city" : "ocean", holder }, name, caption, look);
}

/** The id of the one that a seat needs. A spectator has no player. */
export function closeUpFor(game: SkirmishView, player: Party | undefined): string {
  const bout = player === undefined || mapCount(game.settings) < 2 ? undefined : boutOf(game, player);
  return bout && bout.stage !== "over" && game.step === "bouts" ? `map ${bout.map}` : WHOLE_TABLE;
}
