// Copies and conversions of the values that pass between scripts and the table.
import { INDEX } from "./api-index";
import { mapMembers, shapeOf } from "./runtime";
import type { Rgba, SavedColor, SavedLine, Vec } from "./types";

export const FOREIGN = "Attempt to perform operations with resources owned by different scripts";
const DEPTH_LIMIT = 60;

export function isTable(value: unknown): value is object {
  const shape = shapeOf(value);
  return shape === "record" || shape === "list" || shape === "empty";
}

function copiedTo(value: unknown, depth: number): unknown {
  if (typeof value === "function") throw `${FOREIGN}`;
  if (typeof value !== "object" || !isTable(value)) return value;
  // A saved line is never changed in place, and a table's scenery has thousands of points.
  if ((value as Partial<SavedLine>).points3 !== undefined) return value;
  if (depth > DEPTH_LIMIT) throw "a table that holds itself is copied without end";
  return mapMembers(value, (member) => copiedTo(member, depth + 1));
}

/** A deep copy as TTS makes between scripts: game objects pass, classes are lost, functions are refused. */
export function copied<T>(value: T): T {
  return copiedTo(value, 0) as T;
}

export function isNumber(value: unknown): value is number {
  return typeof value === "number" && value > -1e38 && value < 1e38;
}

export function isWhole(value: unknown): value is number {
  return isNumber(value) && value === Math.floor(value);
}

/** The named or numbered parts of a vector or colour, or nothing when one of the first three is no number. */
function partsOf(value: unknown, names: string[]): number[] | undefined {
  if (!isTable(value)) return undefined;
  const parts: number[] = [];
  for (let at = 0; at < names.length; at++) {
    const part = (value as Record<string, unknown>)[names[at]] ?? (value as unknown[])[at] ?? (at === 3 ? 1 : false);
    if (!isNumber(part)) return undefined;
    parts[at] = part;
  }
  return parts;
}

export function readVector(value: unknown): Vec | undefined {
  const parts = partsOf(value, ["x", "y", "z"]);
  return parts && { x: parts[0], y: parts[1], z: parts[2] };
}

export function readColor(value: unknown): Rgba | undefined {
  const parts = partsOf(typeof value === "string" ? INDEX.enums.PlayerColor[value] : value, ["r", "g", "b", "a"]);
  return parts && { r: parts[0], g: parts[1], b: parts[2], a: parts[3] };
}

export function vectorOf(value: unknown, otherwise = 0): Vec {
  return readVector(value) ?? { x: otherwise, y: otherwise, z: otherwise };
}

export function colorOf(value: unknown, otherwise = 1): Rgba {
  return readColor(value) ?? { r: otherwise, g: otherwise, b: otherwise, a: 1 };
}

export function savedColorOf(color: SavedColor | undefined): Rgba {
  return color ? { r: color.r ?? 0, g: color.g ?? 0, b: color.b ?? 0, a: color.a ?? 1 } : colorOf(undefined);
}

/** A value as a failure message shows it. */
export function described(value: unknown): string {
  if (typeof value === "string") return `"${value}"`;
  return typeof value === "number" || typeof value === "boolean" ? `${value}` : shapeOf(value);
}
