// What WebGL draws of objects, lines and decals. Only what TTS has: lit solids, and unlit ribbons and rectangles.
import * as T from "three";
import { OBJLoader } from "three/addons/loaders/OBJLoader.js";
import type { BodySight, LineSight, PieceSight } from "../../../src/testing/standin/sight";
import type { Rgba } from "../../../src/testing/standin/types";
import { cornersOf, type Decal } from "./decals";
import { css, multiplied, parseColor } from "./dom";
import { linkTo } from "./files";
import { placement, type Eye } from "./space";
import { paintLine } from "./text";

const BOX = new T.BoxGeometry();
const BALL = new T.SphereGeometry(0.5, 48, 32);
const SHEET = new T.PlaneGeometry();
const WEDGE = new T.ExtrudeGeometry(
  new T.Shape([new T.Vector2(-0.5, -0.5), new T.Vector2(0.5, -0.5), new T.Vector2(0, 0.5)]),
  { bevelEnabled: false },
).translate(0, 0, -0.5);
/** The shapes of the game's own objects are estimates, but for its square blocks. */
const SHAPES: [kind: RegExp, shape: T.BufferGeometry][] = [
  [/^BlockSquare/, BOX],
  [/^BlockRectangle/, BOX.clone().scale(1, 1, 2)],
  [/^BlockTriangle/, WEDGE],
  [/^(Chinese_Checkers_Piece|Metal Ball|Bag|Infinite)/, BALL],
  [/^go_game/, BALL.clone().scale(1, 0.4, 1)],
  [/^Custom_T/, BOX.clone().scale(2, 0.1, 2)],
  [/^(PlayerPawn|Checker_|backgammon_piece|reversi_chip|Chip|Chess_)/, new T.CylinderGeometry(0.5, 0.5, 0.3)],
];
/** Texels to a pixel of the screen, for lettering, and the most that one line may take. */
const [SHARPNESS, WIDEST] = [2, 4096];

export const colorOf = ({ r, g, b }: Rgba): T.Color => new T.Color().setRGB(r, g, b, T.SRGBColorSpace);

function placed<O extends T.Object3D>(object: O, matrix: T.Matrix4): O {
  object.matrixAutoUpdate = false;
  object.matrix.copy(matrix);
  return object;
}

/** Loads each file once. A file that cannot be had leaves its object bare. */
export class Files {
  private readonly loads = new Map<string, Promise<unknown>>();
  private readonly loaded = new Map<string, unknown>();

  constructor(private readonly onLoad: () => void) {}

  texture(address: string | undefined): T.Texture | undefined {
    return this.get(address, async (link) =>
      Object.assign(await new T.TextureLoader().loadAsync(link), { colorSpace: T.SRGBColorSpace, anisotropy: 4 }),
    );
  }

  /** TTS mirrors an OBJ file's x, as its axes turn the other way. */
  shape(address: string | undefined): T.BufferGeometry[] | undefined {
    return this.get(address, async (link) =>
      (await new OBJLoader().loadAsync(link)).children.map((part) => (part as T.Mesh).geometry),
    );
  }

  async settled(): Promise<void> {
    await Promise.all(this.loads.values());
  }

  private get<F>(address: string | undefined, load: (link: string) => Promise<F>): F | undefined {
    const link = address ? linkTo(address) : undefined;
    if (link === undefined) return undefined;
    const keep = (file: F): void => {
      this.loaded.set(link, file);
      this.onLoad();
    };
    if (!this.loads.has(link))
      this.loads.set(
        link,
        load(link).then(keep, () => undefined),
      );
    return this.loaded.get(link) as F | undefined;
  }
}

function bodyMeshes(body: BodySight, files: Files, outer = new T.Matrix4()): T.Mesh[] {
  const { kind, position, rotation, scale } = body;
  const own = kind.endsWith("_black") ? "#303030" : kind.endsWith("_red") ? "#C03030" : "#FFFFFF";
  const tint = multiplied(body.tint, parseColor(own));
  if (kind === "3DText" || tint.a === 0) return [];
  const paint = { color: colorOf(tint), opacity: tint.a, transparent: tint.a < 1 };
  const material = new T.MeshLambertMaterial({ ...paint, map: files.texture(body.texture) ?? null });
  const matrix = outer.clone().multiply(placement(position, rotation, scale));
  const model = files.shape(body.mesh);
  if (model) matrix.scale(new T.Vector3(-1, 1, 1));
  const shapes = model ?? [SHAPES.find(([name]) => name.test(kind))?.[1] ?? BOX];
  return shapes.map((shape) => placed(new T.Mesh(shape, material), matrix));
}

/** A highlight is an outline. */
export function pieceMeshes(piece: PieceSight, files: Files): T.Mesh[] {
  const { position, rotation, scale, attachments, highlight } = piece;
  const matrix = placement(position, rotation, scale);
  const meshes = [...bodyMeshes(piece, files), ...attachments.flatMap((part) => bodyMeshes(part, files, matrix))];
  if (!highlight) return meshes;
  const material = new T.MeshBasicMaterial({ color: colorOf(highlight), side: T.BackSide });
  const larger = (mesh: T.Mesh): T.Matrix4 => mesh.matrix.clone().scale(new T.Vector3(1.04, 1.04, 1.04));
  return [...meshes, ...meshes.map((mesh) => placed(new T.Mesh(mesh.geometry, material), larger(mesh)))];
}

/** All of an object's lines as one mesh of opaque ribbons. */
export function ribbons(lines: LineSight[]): T.Mesh {
  const [positions, colors, indices]: number[][] = [[], [], []];
  for (const { points, color, thickness, facing } of lines) {
    const paint = colorOf(color).toArray();
    const closed = points.length > 2 && new T.Vector3().copy(points[0]).distanceTo(points[points.length - 1]) < 1e-3;
    points.forEach((point, at) => {
      const before = new T.Vector3().subVectors(point, points[at - 1] ?? (closed ? points[points.length - 2] : point));
      const after = new T.Vector3().subVectors(points[at + 1] ?? (closed ? points[1] : point), point);
      const along = before.normalize().clone().add(after.normalize()).normalize();
      const mitre = Math.max(0.6, along.dot(before), along.dot(after));
      const side = along.cross(facing).setLength(thickness / 2 / mitre);
      const first = positions.length / 3;
      for (const way of [1, -1]) positions.push(...new T.Vector3().copy(point).addScaledVector(side, way).toArray());
      colors.push(...paint, ...paint);
      if (at > 0) indices.push(first - 2, first - 1, first, first - 1, first + 1, first);
    });
  }
  const geometry = new T.BufferGeometry()
    .setAttribute("position", new T.Float32BufferAttribute(positions, 3))
    .setAttribute("color", new T.Float32BufferAttribute(colors, 3))
    .setIndex(indices);
  return new T.Mesh(geometry, new T.MeshBasicMaterial({ vertexColors: true, side: T.DoubleSide }));
}

/** Texels to one of the decal's own units, in steps so that a small zoom keeps its lettering. */
export function resolutionOf(decal: Decal, eye: Eye): number {
  const [left, right] = cornersOf(decal);
  const pixels = Math.min(WIDEST, left.distanceTo(right) * eye.scaleAt(left) * SHARPNESS);
  return 2 ** (Math.round(Math.log2(pixels / decal.size[0]) * 4) / 4);
}

export function lettering({ size, color, text }: Decal, resolution: number): T.Texture {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = size.map((length) => Math.max(1, Math.ceil(length * resolution)));
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.scale(canvas.width / size[0], canvas.height / size[1]);
  if (text) paintLine(pen, text.line, text.face, css({ ...color, a: 1 }));
  const plain = { colorSpace: T.SRGBColorSpace, generateMipmaps: false, minFilter: T.LinearFilter };
  return Object.assign(new T.CanvasTexture(canvas), plain);
}

export function decalMesh({ matrix, size, color, text }: Decal, map: T.Texture | undefined): T.Mesh {
  const look = { transparent: true, depthWrite: false, side: T.DoubleSide, forceSinglePass: true };
  const paint = { map: map ?? null, color: text ? 0xffffff : colorOf(color), opacity: color.a };
  const mesh = new T.Mesh(SHEET, new T.MeshBasicMaterial({ ...look, ...paint }));
  return placed(mesh, matrix.clone().scale(new T.Vector3(size[0], size[1], 1)));
}
