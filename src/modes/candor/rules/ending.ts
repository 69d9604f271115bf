// C9: the end.
import { done } from "../../../engine/game";
import { record } from "../../../engine/log";
import { sumOf } from "../../../lib/collections";
import { counted } from "../../../lib/text";
import { concession } from "../../../shell/gm/common-corrections";
import { enemyOf, ORDER, type Side, SIDE_NAMES, subject } from "../setup/units";
import type { Decision, Frame, Game, Procedure, Step, World } from "../world";
import { anyArmed, award } from "./forces";
import type { Deed } from "./score";

/** C9.2: what a side would add to its score if the campaign ended now. */
export function holdings({ areas, settings }: Readonly<World>, side: Side): Deed[] {
  const held = areas.filter(({ holder }) => holder === side);
  const containers = sumOf(held, (area) => area.containers[side]);
  return [
    { what: `${counted(held.length, "area")} held`, points: held.length * settings.options.areaVp },
    { what: `${counted(containers, "container")} there`, points: containers * settings.options.containerVp },
  ];
}

function end(game: Game, winner: Side | undefined, reason: string): Step {
  game.world.ending = { winner, reason };
  record(game, { kind: "ended", reason });
  return done();
}

export function compare(game: Game): Step {
  const { world } = game;
  for (const side of ORDER) award(game, side, holdings(world, side));
  const winner = ORDER.find((side) => world[side].score > world[enemyOf(side)].score);
  if (winner === undefined) return end(game, undefined, `The campaign is a draw at ${world.empire.score} VP each.`);
  return end(
    game,
    winner,
    `${subject(winner)} wins the campaign, ${world[winner].score} to ${world[enemyOf(winner)].score}.`,
  );
}

function armedSides({ units }: World): Side[] {
  return ORDER.filter((side) => anyArmed(units.filter((unit) => unit.side === side)));
}

/** C9.1: the last side with an armed unit wins. */
export function judgeSurvival(game: Game): void {
  const armed = armedSides(game.world);
  if (armed.length !== 1) return;
  const [winner] = armed;
  end(game, winner, `${subject(winner)} wins the campaign: the ${SIDE_NAMES[enemyOf(winner)]} has no armed unit left.`);
}

export const reckoning: Procedure<"reckoning"> = {
  run: (game) => {
    const { world } = game;
    judgeSurvival(game);
    if (world.ending) return done();
    const over = armedSides(world).length === 0 || world.turn >= world.settings.options.turns;
    return over ? compare(game) : done<Frame>([{ kind: "turn" }]);
  },
};

export function conceding(game: Game, side: Side): Decision {
  const winner = enemyOf(side);
  const reason = `${subject(winner)} wins the campaign: the ${SIDE_NAMES[side]} concedes.`;
  return concession(side, `the ${SIDE_NAMES[winner]} wins`, () => end(game, winner, reason));
}
