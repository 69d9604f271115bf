// What is posed behind the battle screen and the ending.
import type { Briefing } from "../../../battles/briefing";
import type { View } from "../../../engine/view";
import { lastOf } from "../../../lib/memo";
import { EDITIONS } from "../../../lists/editions";
import type { BoardLook, CloseUp } from "../../../shell/board/board";
import { battleScene, endingScene } from "../../../shell/board/close-ups";
import { type PlanetLook, planetLookOf } from "../../../shell/board/planet-looks";
import type { Livery } from "../../../shell/board/planets";
import { type Settings, type Side, SIDE_NAMES, SIDES } from "../setup/settings";
import type { Conquest } from "../view";
import { sideOf } from "./words";

function kindOf({ planets }: Settings, planet: string): PlanetLook {
  return planetLookOf(
    planet,
    planets.findIndex(({ name }) => name === planet),
  );
}

const battleOf = lastOf((briefing: Briefing, kind: PlanetLook, holder: Livery, look: BoardLook) => {
  const { number, arena, edition, corners } = briefing;
  const [attacker, defender] = corners.map(({ player, neutral }): Livery =>
    neutral ? "neutral" : (sideOf(player) ?? "neutral"),
  );
  const craft = arena === "ground" ? "walker" : EDITIONS[edition].game === "armada" ? "capital" : "fighter";
  return battleScene({ id: `battle ${number}`, kind, holder }, craft, attacker, defender, look);
});

const endingOf = lastOf((planet: string, kind: PlanetLook, winner: Side, look: BoardLook) =>
  endingScene({ id: "ending", kind, holder: winner }, planet, `Held by ${SIDE_NAMES[winner]}`, look),
);

/** The first battle that is ready to be fought. At the end it is the loser's home if that fell, or else the winner's. */
export function closeUpOf({ game, ending }: View<Conquest>, look: BoardLook): CloseUp | undefined {
  const { settings, planets, battles } = game;
  const ownerOf = (planet: string): Side | undefined => planets.find(({ name }) => name === planet)?.owner;
  if (ending) {
    const winner = SIDES.find((side) => side === ending.winner);
    if (winner === undefined) return undefined;
    const homes = [settings.homes[winner === "light" ? "dark" : "light"], settings.homes[winner]];
    const planet = homes.find((home) => ownerOf(home) === winner);
    return planet === undefined ? undefined : endingOf(planet, kindOf(settings, planet), winner, look);
  }
  // A league has several games at once, and those who are not in one stay with the map.
  if (game.season) return undefined;
  const briefing = battles.find((battle) => battle.briefing !== undefined)?.briefing;
  return briefing && battleOf(briefing, kindOf(settings, briefing.planet), ownerOf(briefing.planet) ?? "neutral", look);
}
