// Where things are. Objects are boxes, turned as Unity turns them: about z, then x, then y.
import type { SavedLine, SavedObject, Vec } from "./types";

export function positionOf({ Transform: at }: SavedObject): Vec {
  return { x: at.posX ?? 0, y: at.posY ?? 0, z: at.posZ ?? 0 };
}

export function rotationOf({ Transform: at }: SavedObject): Vec {
  return { x: at.rotX ?? 0, y: at.rotY ?? 0, z: at.rotZ ?? 0 };
}

export function scaleOf({ Transform: at }: SavedObject): Vec {
  return { x: at.scaleX ?? 0, y: at.scaleY ?? 0, z: at.scaleZ ?? 0 };
}

export function setPart(data: SavedObject, part: "pos" | "rot" | "scale", to: Vec): void {
  data.Transform[`${part}X`] = to.x;
  data.Transform[`${part}Y`] = to.y;
  data.Transform[`${part}Z`] = to.z;
}

/** Exact for blocks and zones. Any other kind is taken as one unit across. */
export function sizeOf(data: SavedObject): Vec {
  const size = scaleOf(data);
  return data.Name === "BlockRectangle" ? { ...size, z: size.z * 2 } : size;
}

function turnedAbout(axis: keyof Vec, degrees: number, point: Vec): Vec {
  if (degrees === 0) return point;
  const { x, y, z } = point;
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  if (axis === "x") return { x, y: y * cos - z * sin, z: z * cos + y * sin };
  return axis === "y"
    ? { x: x * cos + z * sin, y, z: z * cos - x * sin }
    : { x: x * cos - y * sin, y: y * cos + x * sin, z };
}

export function turned(point: Vec, { x, y, z }: Vec): Vec {
  return turnedAbout("y", y, turnedAbout("x", x, turnedAbout("z", z, point)));
}

function turnedBack(point: Vec, { x, y, z }: Vec): Vec {
  return turnedAbout("z", -z, turnedAbout("x", -x, turnedAbout("y", -y, point)));
}

export function toWorld(data: SavedObject, point: Vec): Vec {
  const scale = scaleOf(data);
  const origin = positionOf(data);
  const offset = turned({ x: point.x * scale.x, y: point.y * scale.y, z: point.z * scale.z }, rotationOf(data));
  return { x: origin.x + offset.x, y: origin.y + offset.y, z: origin.z + offset.z };
}

export function toLocal(data: SavedObject, point: Vec): Vec {
  const scale = scaleOf(data);
  const origin = positionOf(data);
  const offset = turnedBack({ x: point.x - origin.x, y: point.y - origin.y, z: point.z - origin.z }, rotationOf(data));
  return { x: offset.x / scale.x, y: offset.y / scale.y, z: offset.z / scale.z };
}

/** Whether the middle of `item` is over `box`, and their heights overlap. */
export function isWithin(item: SavedObject, box: SavedObject): boolean {
  const [own, other] = [item.Transform, box.Transform];
  // Most pieces are far from most boxes.
  const reach = ((other.scaleX ?? 0) + (other.scaleY ?? 0) + (other.scaleZ ?? 0) + (own.scaleY ?? 0)) / 2;
  if (Math.abs((own.posX ?? 0) - (other.posX ?? 0)) > reach || Math.abs((own.posZ ?? 0) - (other.posZ ?? 0)) > reach)
    return false;
  const { x, y, z } = toLocal(box, positionOf(item));
  return Math.abs(x) <= 0.5 && Math.abs(z) <= 0.5 && Math.abs(y) <= 0.5 + sizeOf(item).y / 2 / scaleOf(box).y;
}

export function pointsOf(line: SavedLine): Vec[] {
  return line.points3.map((point) => ({ x: point.x ?? 0, y: point.y ?? 0, z: point.z ?? 0 }));
}
