// What a dispatch case lays out on the table that it lies on: lines, and tokens that the players may move.
import { keysOf } from "../../lib/native";
import type { Line, Piece } from "../../shell/board/board";
import type { Draft } from "../../shell/ui/action";
import { tintOf } from "../board/tint";

export const LAID_OUT = "gc-layout";
/** Lines hover a little, in case the mat is higher than where the case lies. */
const HOVER = 0.1;

export interface Plot {
  readonly lines: readonly Line[];
  readonly tokens: readonly { readonly piece: Piece; readonly lines: readonly Line[] }[];
}

type Point = Record<"x" | "y" | "z", number>;

function here(): Point {
  return (self as unknown as GObject).getPosition() as Point;
}

/** "@x" and "@z" become where the case lies, in hundredths of a unit. */
export function withPlace(values: Draft): Draft {
  const placed = { ...values };
  for (const key of keysOf(values)) {
    const axis = values[key] === "@x" ? "x" : values[key] === "@z" ? "z" : undefined;
    if (axis !== undefined) placed[key] = `${Math.floor(here()[axis] * 100 + 0.5)}`;
  }
  return placed;
}

/** An object's lines are in its own coordinates, which its scale stretches. */
function spawn(at: Point, scale: Point, lines: readonly Line[], height: number, more: object): void {
  const AttachedVectorLines = lines.map(({ points, color, thickness }) => ({
    points3: points.map(({ x, z }) => ({
      x: (x - at.x) / scale.x,
      y: (height - at.y) / scale.y,
      z: (z - at.z) / scale.z,
    })),
    color: tintOf(color),
    thickness,
  }));
  const [place, size] = [
    { posX: at.x, posY: at.y, posZ: at.z, rotX: 0, rotY: 0, rotZ: 0 },
    { scaleX: scale.x, scaleY: scale.y, scaleZ: scale.z },
  ];
  const data = {
    Name: "BlockSquare",
    Transform: { ...place, ...size },
    Tags: [LAID_OUT],
    AttachedVectorLines,
    ...more,
  };
  spawnObjectData({ data, callback_function: () => undefined });
}

/** Takes up what any case laid out before. The surface is taken to be under the case, which is `thickness` high. */
export function layOutPlot(plot: Plot | undefined, thickness: number): void {
  for (const object of getObjectsWithTag(LAID_OUT)) object.destruct();
  if (!plot) return;
  const surface = here().y - thickness / 2;
  // The lines hang on a block under the table, so the other mod's own lines are left alone.
  spawn({ x: 0, y: surface - 2, z: 0 }, { x: 1, y: 1, z: 1 }, plot.lines, surface + HOVER, { Locked: true });
  for (const { piece, lines } of plot.tokens) {
    const { x, z, width, height, depth, name, color } = piece;
    const look = { Nickname: name, ColorDiffuse: tintOf(color), Grid: false, Snap: false };
    spawn({ x, y: surface + HOVER, z }, { x: width, y: height, z: depth }, lines, surface + HOVER, look);
  }
}
