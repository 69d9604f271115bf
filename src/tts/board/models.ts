// The players' own models. The mod reads where they stand, and moves one only when a player asks for that.
import { clipped, harmless } from "../../lib/text";
import type { Model, Spot } from "../../shell/board/board";
import type { Action } from "../../shell/ui/action";
import { announce, warn } from "../chat";
import { ARCHIVE, DISPATCH, FIXTURE, PIECE } from "../tags";

/** In units of the table: about 2 mm. A dropped model settles by less. */
const DRIFT = 0.08;

export function modelOf(object: GObject): Model {
  const { x, z } = object.getPosition() as Spot;
  const { y: heading } = object.getRotation() as { y: number };
  return { id: object.getGUID(), name: clipped(harmless(clipped(object.getName(), 80)), 30), x, z, heading };
}

export function allModels(): Model[] {
  return getObjects()
    .filter(
      (object) =>
        !object.hasTag(PIECE) && !object.hasTag(FIXTURE) && !object.hasTag(DISPATCH) && !object.hasTag(ARCHIVE),
    )
    .map((object) => modelOf(object));
}

/** Nothing moves unless the model still stands as it did when the move was worked out. */
export function shift(player: Player, { model, to, news }: Action & { kind: "shift" }): void {
  const object = getObjectFromGUID(model.id) as GObject | undefined;
  const now = object && modelOf(object);
  const turned = now ? Math.abs(((now.heading - model.heading + 540) % 360) - 180) : 0;
  if (!object || !now || turned > 1 || Math.abs(now.x - model.x) + Math.abs(now.z - model.z) > DRIFT) {
    warn(player, "That model has moved since this was worked out, so it was left alone. Look at the panel again.");
    return;
  }
  object.setPosition({ x: to.x, y: (object.getPosition() as { y: number }).y, z: to.z });
  announce(news);
}
