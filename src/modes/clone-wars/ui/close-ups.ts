// What is posed behind the battle screen and the ending.
import type { Party } from "../../../engine/prompt";
import { eachOf, lastOf } from "../../../lib/memo";
import type { BoardLook } from "../../../shell/board/board";
import { battleScene, endingScene, staged } from "../../../shell/board/close-ups";
import { planetLookOf } from "../../../shell/board/planet-looks";
import { colourOf } from "../setup/colours";
import { NAMES } from "../setup/map";
import type { Battle } from "../world";
import { hasMiniatures, liveryOf } from "./words";

const battleOf = eachOf((number: number, planet: number, attacks: "light" | "dark", look: BoardLook) => {
  const defender = attacks === "light" ? "dark" : "light";
  const kind = planetLookOf(NAMES[planet], planet);
  return battleScene({ number, kind, holder: defender, craft: "walker", attacker: attacks, defender }, look);
});

export const battleScenes = lastOf((battles: readonly Battle[], look: BoardLook) => {
  const scenes = battles
    .filter((battle) => hasMiniatures(battle))
    .map(({ number, planets, corners }) =>
      battleOf(number, planets[0], liveryOf(corners[0].colour) === "dark" ? "dark" : "light", look),
    );
  return staged(scenes, look);
});

export const endingOf = lastOf((winner: Party | undefined, look: BoardLook) => {
  const caption = winner === undefined ? "Nobody has won" : "The war is over";
  return endingScene({ kind: "city", holder: liveryOf(colourOf(winner)) }, "Coruscant", caption, look);
});
