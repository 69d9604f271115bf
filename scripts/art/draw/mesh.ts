// Models as lists of textured triangles, and as OBJ files.
import { Triangle, Vector3, type BufferGeometry } from "three";
import { paintAt } from "./paint";
import type { Part } from "./shapes";

export interface Corner {
  point: Vector3;
  normal: Vector3;
  uv: [u: number, v: number];
}

/** Three corners, anticlockwise from outside. TTS does not draw the back of a face. */
export type Face = Corner[];

function cornersOf(shape: BufferGeometry): number[][] {
  const count = shape.index?.count ?? shape.attributes.position.count;
  return Array.from({ length: count / 3 }, (_, face) =>
    [0, 1, 2].map((corner) => shape.index?.getX(face * 3 + corner) ?? face * 3 + corner),
  );
}

/** The faces of a shape that has its own normals and texture coordinates. */
export function smoothFaces(shape: BufferGeometry): Face[] {
  const { position, normal, uv } = shape.attributes;
  return cornersOf(shape).map((corners) =>
    corners.map((at) => ({
      point: new Vector3().fromBufferAttribute(position, at),
      normal: new Vector3().fromBufferAttribute(normal, at).normalize(),
      uv: [uv.getX(at), uv.getY(at)],
    })),
  );
}

/** A mirrored solid is inside out, which shows as a volume below zero. */
function outwardTriangles(shape: BufferGeometry): Triangle[] {
  const triangles = cornersOf(shape)
    .map(([a, b, c]) => new Triangle().setFromAttributeAndIndices(shape.attributes.position, a, b, c))
    .filter((triangle) => triangle.getArea() > 1e-7);
  const volume = triangles.reduce((sum, { a, b, c }) => sum + a.dot(b.clone().cross(c)), 0);
  return volume > 0 ? triangles : triangles.map(({ a, b, c }) => new Triangle(a, c, b));
}

/** Flat faces, each with the plating laid on from the direction that it faces most. */
export function paintedFaces(parts: Part[]): Face[] {
  return parts.flatMap(({ shape, paint }) =>
    outwardTriangles(shape).map((triangle) => {
      const normal = triangle.getNormal(new Vector3());
      const [x, y, z] = normal.toArray().map(Math.abs);
      const [along, across] = y >= x && y >= z ? [0, 2] : x > z ? [2, 1] : [0, 1];
      return [triangle.a, triangle.b, triangle.c].map((point) => ({
        point,
        normal,
        uv: paintAt(paint, point.getComponent(along), point.getComponent(across)),
      }));
    }),
  );
}

/** Turns the nose from +x to +z, where it stays when TTS mirrors a model's x. */
export function facingForward(faces: Face[]): Face[] {
  const turned = ({ x, y, z }: Vector3): Vector3 => new Vector3(-z, y, x);
  return faces.map((face) =>
    face.map(({ point, normal, uv }) => ({ point: turned(point), normal: turned(normal), uv })),
  );
}

export function obj(faces: Face[]): Buffer {
  const lists = { v: new Map<string, number>(), vt: new Map<string, number>(), vn: new Map<string, number>() };
  const numberIn = (kind: keyof typeof lists, values: number[]): number => {
    const line = `${kind} ${values.map((value) => Number(value.toFixed(4))).join(" ")}`;
    const number = lists[kind].get(line) ?? lists[kind].size + 1;
    lists[kind].set(line, number);
    return number;
  };
  const corner = ({ point, uv, normal }: Corner): string =>
    `${numberIn("v", point.toArray())}/${numberIn("vt", uv)}/${numberIn("vn", normal.toArray())}`;
  const lines = faces.map((face) => `f ${face.map(corner).join(" ")}`);
  return Buffer.from(`${[...Object.values(lists).flatMap((list) => [...list.keys()]), ...lines].join("\n")}\n`);
}
