// Keeps the dispatch case out of the places that another mod's table empties, and off its models.
import type { Spot } from "../../../shell/board/board";
import { FACING } from "../../board/labels";
import { announce } from "../../chat";
import { SURFACE } from "../../tags";
import { LAID_OUT } from "../plot";
import type { Area } from "./adapter";
import { armadaDangers } from "./armada";
import { areaOf, isAtHome, isNear, objects, spotOf } from "./foreign";
import { legionDangers } from "./legion";

const MARGIN = 1;
/** A case gains rows as the battle goes on, and a model is wider than its scale says. */
const ELBOW_ROOM = 4;
/** Anything wider is the table or the room. */
const LARGEST_REACH = 20;
const TRIES = 30;
/** Every table's mats end before this. */
const MATS_END = 40;

function own(): GObject {
  return self as unknown as GObject;
}

/** A table that cannot be looked at must not keep the case from showing its report. */
export function dangers(): Area[] {
  try {
    return isAtHome() ? [] : [...legionDangers(), ...armadaDangers()];
  } catch {
    return [];
  }
}

function touches(area: Area, others: readonly Area[], margin: number): boolean {
  return others.some((other) => isNear(area, other, area.reachX + margin, area.reachZ + margin));
}

export function isInDanger(): boolean {
  return touches(footprint(), dangers(), MARGIN);
}

export function footprint(): Area {
  return areaOf(own());
}

/** Whether the case has grown over a loose object, which it would push aside. */
export function hasGrownInto(before: Area): boolean {
  const now = footprint();
  const isLoose = (object: GObject): boolean => !object.getLock() && !object.hasTag(LAID_OUT);
  const isNewlyCovered = (spot: Spot): boolean => isNear(spot, now, MARGIN, MARGIN) && !isNear(spot, before);
  const hasGrown = now.reachX + now.reachZ > before.reachX + before.reachZ + 0.1;
  return hasGrown && objects().some((object) => isNewlyCovered(spotOf(object)) && isLoose(object));
}

/** Moves the case, unless it is safe or in someone's hand. It is locked there, since the table may not reach so far. */
export function moveToSafety(crowded: boolean): boolean {
  if ((own().held_by_color as string | undefined) !== undefined || !(crowded || isInDanger())) return false;
  own().setLock(true);
  own().setRotation({ x: 0, y: FACING, z: 0 });
  const size = own().getScale() as Record<"x" | "y" | "z", number>;
  const others = objects()
    .filter((object) => object.getGUID() !== own().getGUID())
    .map((object) => areaOf(object))
    .filter(({ reachX, reachZ }) => Math.max(reachX, reachZ) < LARGEST_REACH);
  const edge = dangers().reduce((most, { x, reachX }) => Math.max(most, x + reachX), MATS_END);
  const spot = { x: edge + size.x / 2 + ELBOW_ROOM, z: 0, reachX: size.x / 2, reachZ: size.z / 2 };
  for (let tries = 0; tries < TRIES && touches(spot, others, ELBOW_ROOM); tries++) spot.x += ELBOW_ROOM;
  const position = { x: spot.x, y: SURFACE + size.y / 2, z: 0 };
  own().setPosition(position);
  Player.getPlayers()[0]?.pingTable(position);
  const why = crowded ? "needed more room" : "lay where this table deletes things";
  announce(`The dispatch case ${why}. It now lies locked at the end of the table.`);
  return true;
}
