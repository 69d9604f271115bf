// What is posed behind the battle screen and the ending.
import type { Briefing } from "../../../battles/briefing";
import type { View } from "../../../engine/view";
import { eachOf, lastOf } from "../../../lib/memo";
import { EDITIONS } from "../../../lists/editions";
import type { BoardLook, CloseUp } from "../../../shell/board/board";
import { battleScene, endingScene, staged } from "../../../shell/board/close-ups";
import { type PlanetLook, planetLookOf } from "../../../shell/board/planet-looks";
import type { Livery } from "../../../shell/board/planets";
import { enemyOf, type Side, SIDE_NAMES } from "../setup/settings";
import type { Conquest, WarView } from "../view";
import { sideOf } from "./words";

const battleOf = eachOf((briefing: Briefing, kind: PlanetLook, holder: Livery, look: BoardLook) => {
  const { number, arena, edition, corners } = briefing;
  const [attacker, defender] = corners.map(({ player, neutral }): Livery =>
    neutral ? "neutral" : (sideOf(player) ?? "neutral"),
  );
  const craft = arena === "ground" ? "walker" : EDITIONS[edition].game === "armada" ? "capital" : "fighter";
  return battleScene({ number, kind, holder, craft, attacker, defender }, look);
});

const endingOf = lastOf((planet: string, kind: PlanetLook, winner: Side | undefined, look: BoardLook) => {
  const caption = winner === undefined ? "Neither side has won" : `${SIDE_NAMES[winner]} has won`;
  return endingScene({ kind, holder: winner ?? "neutral" }, planet, caption, look);
});

/** The loser's home if it fell, or else the winner's. After a draw it is a planet between the homes. */
function lastPlanet({ settings: { homes }, planets }: WarView, winner: Side | undefined): string {
  if (winner === undefined) return (planets.find(({ home }) => home === undefined) ?? planets[0]).name;
  const prize = homes[enemyOf(winner)];
  return planets.some(({ name, owner }) => name === prize && owner === winner) ? prize : homes[winner];
}

const battlesOf = lastOf((battles: WarView["battles"], planets: WarView["planets"], look: BoardLook) => {
  const scenes = battles.flatMap(({ briefing }) => {
    if (!briefing) return [];
    const at = planets.findIndex(({ name }) => name === briefing.planet);
    return [battleOf(briefing, planetLookOf(briefing.planet, at), planets[at].owner ?? "neutral", look)];
  });
  return staged(scenes, look);
});

/** Each battle that is ready to be fought, or the ending. */
export function closeUpsOf({ game, ending }: View<Conquest>, look: BoardLook): CloseUp[] | undefined {
  if (!ending) return game.battles.length === 0 ? undefined : battlesOf(game.battles, game.planets, look);
  const winner = sideOf(ending.winner);
  const planet = lastPlanet(game, winner);
  const at = game.planets.findIndex(({ name }) => name === planet);
  return endingOf(planet, planetLookOf(planet, at), winner, look);
}
