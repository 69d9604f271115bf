// The map in brief, which the log keeps at the start of each turn so that any past turn can be drawn.
import { THEATRES, type AreaId, type Berth, type Side } from "../units";
import type { World } from "../world";
import { strengthIn, unitsAt } from "./forces";

export interface Stand {
  readonly score: number;
  readonly held: readonly AreaId[];
  readonly fleet: Berth;
  readonly fleetStrength: number;
  /** The strength of each garrison, and last the escort's. */
  readonly garrisons: readonly number[];
}

export type Position = Readonly<Record<Side, Stand>>;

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
