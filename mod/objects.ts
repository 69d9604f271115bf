// Objects as a save file holds them.
import type { Area, CameraShot, Line } from "../src/shell/board/board";
import { spotAt } from "../src/shell/board/camera";
import { tintOf } from "../src/tts/board/tint";
import { FIXTURE, SURFACE, zoneMemo } from "../src/tts/tags";

export interface SavedObject {
  Name: string;
  GUID?: string;
  Transform: Record<string, number>;
  Memo?: string;
  Tags?: string[];
  LuaScript?: string;
  ContainedObjects?: SavedObject[];
  [key: string]: unknown;
}

/** What a save holds before any script runs. */
export interface Scenery {
  objects: SavedObject[];
  /** For Shift and 2, 3 and so on. The first two camera states show the map. */
  views: CameraShot[];
}

function transform({ x, z, width, depth }: Area, y: number, height: number, rotX = 0): Record<string, number> {
  return { posX: x, posY: y, posZ: z, rotX, rotY: 0, rotZ: 0, scaleX: width, scaleY: height, scaleZ: depth };
}

const FIXED = { Locked: true, Tags: [FIXTURE], Tooltip: false, Grid: false, Snap: false, DragSelectable: false };

/** A block whose top is `lift` above the playing surface. */
export function slab(memo: string, area: Area, color: string, lift = 0, height = 0.5): SavedObject {
  const Transform = transform(area, SURFACE + lift - height / 2, height);
  return { Name: "BlockSquare", Memo: memo, Transform, ColorDiffuse: tintOf(color), ...FIXED };
}

/** A unit block at the origin, sunk in the table, so that its own coordinates are the table's. */
export function sunken(memo: string, more: Partial<SavedObject> = {}): SavedObject {
  return {
    Name: "BlockSquare",
    Memo: memo,
    Transform: transform({ x: 0, z: 0, width: 1, depth: 1 }, 0, 1),
    ...FIXED,
    ...more,
  };
}

export function caption(text: string, x: number, z: number, color: string): SavedObject {
  const Transform = transform({ x, z, width: 1, depth: 1 }, SURFACE + 0.05, 1, 90);
  return {
    Name: "3DText",
    Memo: `caption:${text}`,
    Transform,
    Text: { Text: text, colorstate: tintOf(color), fontSize: 90 },
    ...FIXED,
  };
}

/** The game's colour picker draws its circles at the seats, so they stand in a row just below the map. */
export function seats(colors: readonly string[], shot: CameraShot, row = 945): SavedObject[] {
  const step = Math.min(150, 900 / colors.length);
  return colors.map((color, at) => {
    const [left, spot] = [-0.5, 0].map((part) => spotAt(shot, 990 + (at - (colors.length - 1) / 2 + part) * step, row));
    const area = { ...spot, width: 1.8 * (spot.x - left.x), depth: 1 };
    return { Name: "HandTrigger", FogColor: color, Locked: true, Transform: transform(area, SURFACE + 0.5, 1) };
  });
}

const rounded = (value: number): number => Math.round(value * 1000) / 1000;

/** Lines for an object's own coordinates, above the height `floor`. Each layer lies a hundredth above the last. */
export function savedLines(lines: readonly Line[], floor = SURFACE + 0.01, more = {}): object[] {
  return lines.map(({ points, color, thickness, layer = 2 }) => ({
    points3: points.map(({ x, y = 0, z }) => ({ x: rounded(x), y: rounded(floor + layer / 100 + y), z: rounded(z) })),
    color: tintOf(color),
    thickness: rounded(thickness),
    ...more,
  }));
}

export function hiddenZone(role: string, color: string, area: Area, tint: string): SavedObject {
  return {
    Name: "FogOfWarTrigger",
    Memo: zoneMemo(role),
    FogColor: color,
    FogHidePointers: true,
    FogReverseHiding: false,
    FogSeethrough: true,
    Locked: true,
    ColorDiffuse: { ...tintOf(tint), a: 0.15 },
    Transform: transform(area, SURFACE + 3, 6),
  };
}
