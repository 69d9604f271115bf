// Arrows for the latest moves of the side that moved last. They come from the public log, so undo and loading keep them right.
import type { Kinds } from "../../engine/game";
import type { View } from "../../engine/view";
import type { Piece, Trail } from "./board";
import { arrow, drawing } from "./strokes";

/** At most this many arrows, from this many of the log's newest entries. */
const [ARROWS, ENTRIES] = [4, 20];

/** @noSelf */
interface Tracer<K extends Kinds> {
  readonly trail?: (view: View<K>, event: K["event"]) => Trail | undefined;
}

let last: { readonly newest: unknown; readonly arrows: readonly Piece[] } | undefined;

/** Each arrow is a drawing of its own, named after its ends, so that a move draws only its own. */
export function arrowsOf<K extends Kinds>({ trail }: Tracer<K>, view: View<K>): readonly Piece[] {
  const { log } = view;
  const newest = log[0];
  if (last && last.newest === newest) return last.arrows;
  const arrows: Piece[] = [];
  let mover: string | undefined;
  const count = Math.min(ENTRIES, log.length);
  for (let at = 0; trail && at < count; at++) {
    const found = trail(view, log[at]);
    if (found) {
      const { side, points, color, thickness } = found;
      mover ??= side;
      if (side !== mover || arrows.length === ARROWS) break;
      const [from, to] = [points[0], points[points.length - 1]];
      const id = `arrow:${side} ${Math.floor(from.x)} ${Math.floor(from.z)} ${Math.floor(to.x)} ${Math.floor(to.z)}`;
      const old = last?.arrows.find((own) => own.id === id);
      if (from !== to && !arrows.some((own) => own.id === id))
        arrows.push(old ?? drawing(id, arrow(from, to, color, thickness)));
    }
  }
  last = { newest, arrows };
  return arrows;
}
