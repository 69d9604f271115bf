// Keeps the dispatch case out of the places that another mod's table empties.
import { announce } from "../chat";
import { FACING } from "../labels";
import { SURFACE } from "../marks";
import type { Area } from "./adapter";
import { armadaDangers } from "./armada";
import { areaOf, isNear, objects } from "./foreign";
import { legionDangers } from "./legion";

const MARGIN = 1;
/** A case gains rows as the battle goes on, and a model is wider than its scale says. */
const ELBOW_ROOM = 4;
/** Anything wider is the table or the room. */
const LARGEST_REACH = 20;
const TRIES = 30;

function own(): GObject {
  return self as unknown as GObject;
}

/** A table that cannot be looked at must not keep the case from showing its report. */
export function dangers(): Area[] {
  try {
    return [...legionDangers(), ...armadaDangers()];
  } catch {
    return [];
  }
}

function touches(area: Area, others: readonly Area[], margin: number): boolean {
  return others.some((other) => isNear(area, other, area.reachX + margin, area.reachZ + margin));
}

export function isInDanger(): boolean {
  return touches(areaOf(own()), dangers(), MARGIN);
}

/** Moves the case, unless it is safe or in someone's hand. It is locked there, since the table may not reach so far. */
export function moveToSafety(): boolean {
  if ((own().held_by_color as string | undefined) !== undefined || !isInDanger()) return false;
  own().setLock(true);
  own().setRotation({ x: 0, y: FACING, z: 0 });
  const size = own().getScale() as Record<"x" | "y" | "z", number>;
  const others = objects()
    .filter((object) => object.getGUID() !== own().getGUID())
    .map((object) => areaOf(object))
    .filter(({ reachX, reachZ }) => Math.max(reachX, reachZ) < LARGEST_REACH);
  const edge = dangers().reduce((most, { x, reachX }) => Math.max(most, x + reachX), 0);
  const spot = { x: edge + size.x / 2 + ELBOW_ROOM, z: 0, reachX: size.x / 2, reachZ: size.z / 2 };
  for (let tries = 0; tries < TRIES && touches(spot, others, ELBOW_ROOM); tries++) spot.x += ELBOW_ROOM;
  const position = { x: spot.x, y: SURFACE + size.y / 2, z: 0 };
  own().setPosition(position);
  Player.getPlayers()[0]?.pingTable(position);
  announce("The dispatch case lay where this table deletes things. It now lies at the end of the table.");
  return true;
}
