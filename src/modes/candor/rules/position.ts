// The map in brief, which the log keeps at the start of each turn so that any past turn can be drawn.
import type { Position, Stand } from "../events";
import { THEATRES, type Side } from "../setup/units";
import type { World } from "../world";
import { strengthIn, unitsAt } from "./forces";

export function positionOf(world: Readonly<World>): Position {
  const stand = (side: Side): Stand => ({
    score: world[side].score,
    held: world.areas.filter(({ holder }) => holder === side).map(({ id }) => id),
    fleet: world[side].fleet,
    fleetStrength: strengthIn(world, unitsAt(world, side, "fleet")),
    garrisons: THEATRES.map((at) => strengthIn(world, unitsAt(world, side, at))),
  });
  return { rebels: stand("rebels"), empire: stand("empire") };
}
