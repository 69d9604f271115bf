// The solids that the models are built from. While a model is built, its nose points along +x.
import {
  BoxGeometry,
  BufferGeometry,
  CylinderGeometry,
  ExtrudeGeometry,
  Float32BufferAttribute,
  IcosahedronGeometry,
  Quaternion,
  Shape,
  Vector2,
  Vector3,
} from "three";

/** The parts of a livery's texture. */
export type Paint = "hull" | "accent" | "metal" | "glass" | "engine" | "base" | "ring";

export interface Part {
  shape: BufferGeometry;
  paint: Paint;
}

type Point = [x: number, y: number, z: number];
type Section = [x: number, halfWidth: number, halfHeight: number, y?: number];

const OCTAGON = [
  [1, 0.4],
  [0.5, 1],
  [-0.5, 1],
  [-1, 0.4],
  [-1, -0.4],
  [-0.5, -1],
  [0.5, -1],
  [1, -0.4],
];

/** A fuselage through eight-sided sections, closed at both ends. */
export function fuselage(...sections: Section[]): BufferGeometry {
  const closed = ([x, , , y]: Section): Section => [x, 0, 0, y];
  const all = [closed(sections[0]), ...sections, closed(sections[sections.length - 1])];
  const corner = ([x, halfWidth, halfHeight, y = 0]: Section, at: number): Point => {
    const [across, up] = OCTAGON[at % OCTAGON.length];
    return [x, y + up * halfHeight, across * halfWidth];
  };
  const points = all.slice(1).flatMap((front, index) =>
    OCTAGON.flatMap((_, at) => {
      const [first, third] = [corner(all[index], at), corner(front, at + 1)];
      return [first, corner(front, at), third, first, third, corner(all[index], at + 1)].flat();
    }),
  );
  return new BufferGeometry().setAttribute("position", new Float32BufferAttribute(points, 3));
}

/** A flat plate with a bevelled edge. Its outline is pairs of x and z, as in an SVG polygon. */
export function wing(outline: string, thickness: number, bevel = 0.02): BufferGeometry {
  const points = outline.split(" ").map((pair) => new Vector2(...pair.split(",").map(Number)));
  const options = { depth: thickness, bevelSize: bevel, bevelThickness: bevel, bevelSegments: 1 };
  return new ExtrudeGeometry(new Shape(points), options).translate(0, 0, -thickness / 2).rotateX(Math.PI / 2);
}

export function box(centre: Point, size: Point): BufferGeometry {
  return new BoxGeometry(...size).translate(...centre);
}

export function joint(centre: Point, radius: number): BufferGeometry {
  return new IcosahedronGeometry(radius).translate(...centre);
}

export function rod(from: Point, to: Point, radius: number, endRadius = radius): BufferGeometry {
  const along = new Vector3(...to).sub(new Vector3(...from));
  const length = along.length();
  return new CylinderGeometry(endRadius, radius, length, 6)
    .translate(0, length / 2, 0)
    .applyQuaternion(new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), along.normalize()))
    .translate(...from);
}

export function one(paint: Paint, shape: BufferGeometry): Part[] {
  return [{ shape, paint }];
}

/** The shape, and its mirror image on the other side of the craft. */
export function pair(paint: Paint, shape: BufferGeometry): Part[] {
  return [...one(paint, shape), ...one(paint, shape.clone().scale(1, 1, -1))];
}

export function placed(parts: Part[], at: Point, scale: number): Part[] {
  return parts.map(({ shape, paint }) => ({
    paint,
    shape: shape
      .clone()
      .scale(scale, scale, scale)
      .translate(...at),
  }));
}
