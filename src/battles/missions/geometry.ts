// S1: measuring on the X-Wing mat, in millimetres from its bottom left corner. Distances run edge to edge.

export const MAT_SIDE = 914;
export const RANGE = 100;
export const SMALL_BASE = 40;
export const LARGE_BASE = 80;
/** Sines are not exact, so what lies on a line must not count as over it. */
export const HAIR = 0.001;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A turned rectangle. Its heading is in degrees, clockwise from straight up. */
export interface Box extends Point {
  readonly heading: number;
  readonly width: number;
  readonly length: number;
}

export interface Rect {
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
  readonly top: number;
}

export function rect(left: number, bottom: number, right: number, top: number): Rect {
  return { left, bottom, right, top };
}

export const WHOLE_MAT = rect(0, 0, MAT_SIDE, MAT_SIDE);

export function baseAt(x: number, y: number, heading = 0, size = SMALL_BASE): Box {
  return { x, y, heading, width: size, length: size };
}

export function boxOf({ left, bottom, right, top }: Rect): Box {
  return { x: (left + right) / 2, y: (bottom + top) / 2, heading: 0, width: right - left, length: top - bottom };
}

export function direction(heading: number): Point {
  const angle = (heading * Math.PI) / 180;
  return { x: Math.sin(angle), y: Math.cos(angle) };
}

export function moved<P extends Point>(from: P, heading: number, distance: number): P {
  const { x, y } = direction(heading);
  return { ...from, x: from.x + x * distance, y: from.y + y * distance };
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/** Clockwise from the front left. */
export function cornersOf({ x, y, heading, width, length }: Box): Point[] {
  const ahead = direction(heading);
  const corner = (right: number, front: number): Point => ({
    x: x + (ahead.y * right * width + ahead.x * front * length) / 2,
    y: y + (ahead.y * front * length - ahead.x * right * width) / 2,
  });
  return [corner(-1, 1), corner(1, 1), corner(1, -1), corner(-1, -1)];
}

/** The point as the box sees it: x to its right and y ahead. */
function seenFrom(box: Box, point: Point): Point {
  const ahead = direction(box.heading);
  const [x, y] = [point.x - box.x, point.y - box.y];
  return { x: x * ahead.y - y * ahead.x, y: x * ahead.x + y * ahead.y };
}

/** 0 for a point inside. */
export function gapTo(box: Box, point: Point): number {
  const { x, y } = seenFrom(box, point);
  const outside = { x: Math.max(0, Math.abs(x) - box.width / 2), y: Math.max(0, Math.abs(y) - box.length / 2) };
  return distance(outside, { x: 0, y: 0 });
}

/** Whether one of the box's own sides has all of `other` beyond it. */
function shutsOut(box: Box, other: Box): boolean {
  const points = cornersOf(other).map((corner) => seenFrom(box, corner));
  const [wide, long] = [box.width / 2 - HAIR, box.length / 2 - HAIR];
  return (
    points.every(({ x }) => x >= wide) ||
    points.every(({ x }) => x <= -wide) ||
    points.every(({ y }) => y >= long) ||
    points.every(({ y }) => y <= -long)
  );
}

/** Boxes that only touch do not overlap. */
export function overlap(a: Box, b: Box): boolean {
  return !shutsOut(a, b) && !shutsOut(b, a);
}

export function gapBetween(a: Box, b: Box): number {
  if (overlap(a, b)) return 0;
  const gaps = [...cornersOf(a).map((corner) => gapTo(b, corner)), ...cornersOf(b).map((corner) => gapTo(a, corner))];
  return Math.min(gaps[0], ...gaps);
}

export function holds({ left, bottom, right, top }: Rect, { x, y }: Point): boolean {
  return x >= left - HAIR && x <= right + HAIR && y >= bottom - HAIR && y <= top + HAIR;
}

export function isInside(area: Rect, box: Box): boolean {
  return cornersOf(box).every((corner) => holds(area, corner));
}

/** The nearest point of the mat's border. */
export function borderPoint(point: Point): Point {
  const [x, y] = [Math.max(0, Math.min(MAT_SIDE, point.x)), Math.max(0, Math.min(MAT_SIDE, point.y))];
  const nearest = Math.min(x, y, MAT_SIDE - x, MAT_SIDE - y);
  if (nearest === y) return { x, y: 0 };
  if (nearest === MAT_SIDE - y) return { x, y: MAT_SIDE };
  return { x: nearest === x ? 0 : MAT_SIDE, y };
}

export function whole(length: number): number {
  // Adding 0 turns a negative zero, which Lua prints with its sign, into a plain one.
  return Math.floor(length + 0.5) + 0;
}

/** "(170, 330)". */
export function placeOf({ x, y }: Point): string {
  return `(${whole(x)}, ${whole(y)})`;
}
