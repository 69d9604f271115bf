// Objects as a save file holds them.
import { tintOf } from "../src/tts/board/tint";
import { FIXTURE, SURFACE, zoneMemo } from "../src/tts/tags";

export interface Area {
  x: number;
  z: number;
  width: number;
  depth: number;
}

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

export function seat(color: string, x: number, z: number): SavedObject {
  return {
    Name: "HandTrigger",
    FogColor: color,
    Locked: true,
    Transform: transform({ x, z, width: 12, depth: 5 }, SURFACE + 4.5, 9),
  };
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
