// S4.6: a spaceship drops out of lightspeed in a raid, with the campaign's dice.
import { aimFault, lightspeed } from "../../../battles/missions/arrivals";
import { baseAt, LARGE_BASE, MAT_SIDE, placeOf } from "../../../battles/missions/geometry";
import { amountField, amountIn, formOf } from "../../../engine/forms";
import { decision, stay } from "../../../engine/game";
import { reveal } from "../../../engine/log";
import { refuse } from "../../../lib/result";
import type { Side } from "../setup/units";
import type { Battle, Decision, Game } from "../world";

const SPOT = formOf([
  amountField("x", "Millimetres from the left edge", 0, MAT_SIDE),
  amountField("y", "Millimetres from the bottom edge", 0, MAT_SIDE),
]);

/** The campaign does not know where models stand, so the players keep the distance from enemies themselves. */
export function lightspeedDecisions(game: Game, open: Battle, side: Side): Decision[] {
  if (open.theatre !== "convoy") return [];
  const heading = { verb: "lightspeed", battle: open.number, subject: side, side, title: "Roll a lightspeed arrival" };
  return [
    decision(heading, SPOT, (answer) => {
      const aim = baseAt(amountIn(answer, "x"), amountIn(answer, "y"), 0, LARGE_BASE);
      const fault = aimFault(aim, []);
      if (fault !== undefined) return refuse(fault);
      const { base, text } = lightspeed(game, aim, open.space?.obstacles ?? [], []);
      game.world.battle = { ...open, arrival: { aim: { x: aim.x, y: aim.y }, landed: { x: base.x, y: base.y } } };
      const unless = base === aim ? "" : " If a ship is in the way, it stays where it aimed";
      reveal(game, {
        kind: "deed",
        side,
        text: `rolls a lightspeed arrival at ${placeOf(aim)}. ${unless === "" ? text.slice(0, -1) : text + unless}`,
      });
      return stay();
    }),
  ];
}
