// Copies and conversions of the values that pass between scripts and the table.
import { INDEX } from "./api-index";
import { isTable, mapInner, shapeOf } from "./runtime";
import type { Rgba, SavedColor, SavedLine, Vec } from "./types";

export const FOREIGN = "Attempt to perform operations with resources owned by different scripts";
const DEPTH_LIMIT = 60;

function copiedTo(value: unknown, depth: number): unknown {
  if (typeof value === "function") throw `${FOREIGN}`;
  if (typeof value !== "object" || !isTable(value)) return value;
  // A saved list of lines is never changed in place, and a table's scenery has thousands of points.
  const first = (value as unknown[])[0];
  if (typeof first === "object" && isTable(first) && (first as Partial<SavedLine>).points3 !== undefined) return value;
  if (depth > DEPTH_LIMIT) throw "a table that holds itself is copied without end";
  return mapInner(value, copiedTo, depth + 1);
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

/** The parts of a vector or colour are named or numbered. */
type Parts = Record<string, unknown> & unknown[];

export function readVector(value: unknown): Vec | undefined {
  if (!isTable(value)) return undefined;
  const parts = value as Parts;
  const [x, y, z] = [parts.x ?? parts[0], parts.y ?? parts[1], parts.z ?? parts[2]];
  return isNumber(x) && isNumber(y) && isNumber(z) ? { x, y, z } : undefined;
}

export function readColor(value: unknown): Rgba | undefined {
  const given = typeof value === "string" ? INDEX.enums.PlayerColor[value] : value;
  if (!isTable(given)) return undefined;
  const parts = given as Parts;
  const [r, g, b, a] = [parts.r ?? parts[0], parts.g ?? parts[1], parts.b ?? parts[2], parts.a ?? parts[3] ?? 1];
  return isNumber(r) && isNumber(g) && isNumber(b) && isNumber(a) ? { r, g, b, a } : undefined;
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
