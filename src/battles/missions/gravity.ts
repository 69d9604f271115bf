// S2.13 to S2.16: where Gravity Pull takes a ship.
import { direction, HAIR, moved, overlap, type Box } from "./geometry";
import { covers, isObstacle, leaving, type Layout, type Leaving } from "./layout";

const TEMPLATE_WIDTH = 20;
/** Within this many degrees of a tie, the owner chooses. */
const TIE = 1;
/** The flanks lead, since a flank is the default. */
const SIDES: readonly [name: string, turn: number][] = [
  ["right side", 90],
  ["left side", 270],
  ["front", 0],
  ["rear", 180],
];

export interface Pull {
  readonly side: string;
  readonly to: Box;
  /** What keeps the ship where it is. */
  readonly blocked?: "ship" | "obstacle";
  readonly leaving: Leaving;
}

/** One pull, or the two that the owner chooses from, with the default first. `ships` are the other ships. */
export function pulls(layout: Layout, base: Box, corner: number, ships: readonly Box[]): Pull[] {
  const steep = direction(135 - TIE).y + HAIR / 1000;
  return SIDES.filter(([, turn]) => direction(base.heading + turn).y <= steep).map(([side, turn]): Pull => {
    const heading = base.heading + turn;
    const to = moved(base, heading, base.width + TEMPLATE_WIDTH);
    const strip = { ...moved(base, heading, (base.width + TEMPLATE_WIDTH) / 2), heading, length: TEMPLATE_WIDTH };
    const obstructed = layout.tokens.some((token) => isObstacle(token) && (covers(to, token) || covers(strip, token)));
    const blocked = obstructed ? "obstacle" : ships.some((ship) => overlap(to, ship)) ? "ship" : undefined;
    return { side, to, blocked, leaving: leaving(layout, to, corner) };
  });
}
