// While a force is held, an arc follows it from where it stood.
import type { Point } from "../../shell/board/board";
import { TETHER, tetherLines } from "../../shell/board/forces";
import { SURFACE } from "../tags";
import { setLines } from "./drawings";
import type { Pieces } from "./pieces";

/** No event says that a held object has moved, so it is looked at this often, and only while it is held. */
const SECONDS = 0.1;
const LEAST_MOVE = 0.05;

export function keepTethered(pieces: Pieces, id: string, isWanted: () => boolean): void {
  let drawn: Point | undefined;
  const follow = (): void => {
    const [held, tether] = [pieces.objectOf(id), pieces.objectOf(TETHER.id)];
    if (!isWanted() || !held || held.isDestroyed() || held.held_by_color === undefined) return;
    const piece = pieces.pieceOf(held);
    if (!piece) return;
    const { x, y, z } = held.getPosition() as Required<Point>;
    if (tether && (!drawn || Math.abs(x - drawn.x) + Math.abs(z - drawn.z) > LEAST_MOVE)) {
      drawn = { x, y: y - SURFACE, z };
      setLines(tether, tetherLines(piece, drawn));
    }
    Wait.time(follow, SECONDS);
  };
  Wait.time(follow, SECONDS);
}
