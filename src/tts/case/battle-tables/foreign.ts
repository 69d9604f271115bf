// Looking at another mod's objects, which may lack anything or hold something else under the same name.
import { clipped } from "../../../lib/text";
import type { Spot } from "../../../shell/board/board";
import { FIXTURE } from "../../tags";
import type { Area } from "./adapter";

/** An object or Global. */
type Scripted = Pick<GObject, "getVar" | "getTable">;

/** Those that are fully there. One that is still spawning has no final GUID and no script. */
export function objects(): GObject[] {
  return getObjects().filter((object) => !object.isDestroyed() && !object.spawning);
}

export function objectNamed(name: string): GObject | undefined {
  return objects().find((object) => object.getName() === name);
}

/** The campaign's own table, where there is nothing to look for. Looking takes some calls for every object. */
export function isAtHome(): boolean {
  return getObjectsWithTag(FIXTURE).length > 0;
}

export function objectWith(guid: string): GObject | undefined {
  const object = getObjectFromGUID(guid) as GObject | undefined;
  return object && !object.isDestroyed() ? object : undefined;
}

/** A text, number or truth value of its script. Asking for a table or a function this way may raise an error. */
export function varOf(holder: Scripted, name: string): unknown {
  try {
    return holder.getVar(name) as unknown;
  } catch {
    return undefined;
  }
}

export function tableOf<T extends object>(holder: Scripted | undefined, name: string): Partial<T> | undefined {
  try {
    const value: unknown = holder?.getTable(name);
    return typeof value === "object" ? (value as T) : undefined;
  } catch {
    return undefined;
  }
}

/** The texts in a list of its script. */
export function guidsOf(holder: Scripted, name: string): string[] {
  const list = (tableOf(holder, name) ?? []) as unknown[];
  return list[0] === undefined ? [] : (list.filter((item) => typeof item === "string") as string[]);
}

/** `call` passes over a missing function in silence. A function cannot leave its script, so an error means it is there. */
export function hasFunction(holder: Scripted, name: string): boolean {
  try {
    return typeof holder.getVar(name) === "function";
  } catch {
    return true;
  }
}

/** Why the object cannot be used, if one of the functions is missing. */
export function lackOf(object: GObject, what: string, functions: readonly string[]): string | undefined {
  const missing = functions.find((name) => !hasFunction(object, name));
  return missing === undefined ? undefined : `This table has changed: its ${what} has no ${missing}.`;
}

export function spotOf(object: GObject): Spot {
  const { x, z } = object.getPosition() as Spot;
  return { x, z };
}

/** The upright rectangle around a block or a zone, whose scale is its size. */
export function areaOf(object: GObject): Area {
  const { x, z } = object.getScale() as Spot;
  const turn = ((object.getRotation() as { y: number }).y * Math.PI) / 180;
  const [cos, sin] = [Math.abs(Math.cos(turn)), Math.abs(Math.sin(turn))];
  return { ...spotOf(object), reachX: (cos * x + sin * z) / 2, reachZ: (sin * x + cos * z) / 2 };
}

export function isNear(spot: Spot, area: Area, marginX = 0, marginZ = 0): boolean {
  return Math.abs(spot.x - area.x) <= area.reachX + marginX && Math.abs(spot.z - area.z) <= area.reachZ + marginZ;
}

/** Its words help whoever reports that a table has changed. */
export function errorReason(error: unknown): string {
  return `The table raised an error, so it may have changed (${clipped(String(error), 120)}).`;
}
