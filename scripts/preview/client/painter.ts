// Paints the table with WebGL, from one person's camera and under the save's lighting.
import * as T from "three";
import type { LineSight, ZoneSight } from "../../../src/testing/standin/sight";
import type { SavedLighting } from "../../../src/testing/standin/types";
import { savedColorOf } from "../../../src/testing/standin/values";
import type { Sight } from "../../../src/testing/standin/viewer";
import { SCREEN } from "../report";
import type { Decal } from "./decals";
import { parseColor } from "./dom";
import { colorOf, decalMesh, Files, lettering, pieceMeshes, resolutionOf, ribbons } from "./meshes";
import { NEAR, TABLE_TOP, VIEW_ANGLE, type Eye } from "./space";

/** The game's own tables are plain slabs here. */
const TABLES: Record<string, [number, number] | undefined> = {
  Table_RPG: [55, 35],
  Table_Custom: [88, 52],
  Table_Hexagon: [26, 26],
  Table_Octagon: [30, 30],
};
const FAR = 1000;
/** three.js has z towards the viewer. */
const MIRROR = new T.Matrix4().makeScale(1, 1, -1);

function lights(lighting: SavedLighting = {}): T.Light[] {
  const { LightIntensity = 0.54, AmbientIntensity = 1.3, AmbientType, AmbientSkyColor, AmbientGroundColor } = lighting;
  const sun = new T.DirectionalLight(colorOf(savedColorOf(lighting.LightColor)), LightIntensity * Math.PI);
  const gradient = AmbientType === 1 ? [AmbientSkyColor, AmbientGroundColor].map(savedColorOf) : [];
  const [sky, ground] = [0, 1].map((at) => colorOf(gradient[at] ?? parseColor("#A0A0A0")));
  return [sun, new T.HemisphereLight(sky, ground, AmbientIntensity * Math.PI)];
}

function boxOf({ position, size }: Pick<ZoneSight, "position" | "size">, material: T.Material): T.Mesh {
  const box = new T.Mesh(new T.BoxGeometry(size.x, size.y, size.z), material);
  box.position.copy(position);
  return box;
}

function furnishings({ table, zones }: Sight): T.Mesh[] {
  const hidden = zones
    .filter(({ kind }) => kind === "hidden")
    .map((zone) => {
      const look = { color: colorOf(parseColor(zone.color)), transparent: true, opacity: 0.1, depthWrite: false };
      return boxOf(zone, new T.MeshBasicMaterial(look));
    });
  const [x, z] = TABLES[table] ?? [];
  if (x === undefined || z === undefined) return hidden;
  const top = { position: { x: 0, y: TABLE_TOP - 0.5, z: 0 }, size: { x, y: 1, z } };
  return [...hidden, boxOf(top, new T.MeshLambertMaterial({ color: "#35503F" }))];
}

/** Keeps what the last picture used, and frees the rest. */
class Shelf<Key, Thing> {
  private kept = new Map<Key, Thing>();
  private used = new Map<Key, Thing>();

  constructor(private readonly free: (thing: Thing) => void) {}

  get(key: Key, make: () => Thing): Thing {
    const thing = this.used.get(key) ?? this.kept.get(key) ?? make();
    this.used.set(key, thing);
    return thing;
  }

  tidy(): void {
    for (const [key, thing] of this.kept) if (!this.used.has(key)) this.free(thing);
    [this.kept, this.used] = [this.used, new Map<Key, Thing>()];
  }
}

export class Painter {
  private readonly camera = new T.PerspectiveCamera(VIEW_ANGLE, SCREEN.width / SCREEN.height, NEAR, FAR);
  private readonly files = new Files(() => this.soon());
  private readonly letters = new Shelf<string, T.Texture>((texture) => texture.dispose());
  private readonly lines = new Shelf<LineSight[], T.Mesh>((mesh) => mesh.geometry.dispose());
  private readonly fixed = new Shelf<string, T.Mesh[]>((meshes) => meshes.forEach((mesh) => mesh.geometry.dispose()));
  private readonly dome = new T.Mesh(
    new T.SphereGeometry(FAR / 2, 48, 24),
    new T.MeshBasicMaterial({ side: T.BackSide, depthWrite: false }),
  );
  private materials: T.Material[] = [];
  private shown?: [Sight, Decal[], Eye];
  private frame?: number;

  private constructor(private readonly renderer: T.WebGLRenderer) {
    this.camera.matrixAutoUpdate = false;
  }

  /** Nothing where the browser has no WebGL. */
  static on(canvas: HTMLCanvasElement): Painter | undefined {
    const context = canvas.getContext("webgl2", { antialias: true, preserveDrawingBuffer: true, alpha: false });
    if (context === null) return undefined;
    const renderer = new T.WebGLRenderer({ canvas, context });
    renderer.setSize(SCREEN.width, SCREEN.height, false);
    return new Painter(renderer);
  }

  show(sight: Sight, decals: Decal[], eye: Eye): void {
    this.shown = [sight, decals, eye];
    this.soon();
  }

  /** Resolves when the picture is whole, with every file in it. */
  async finished(): Promise<void> {
    if (!this.shown) return;
    cancelAnimationFrame(this.frame ?? 0);
    this.frame = 0;
    this.sceneOf(...this.shown);
    await this.files.settled();
    this.paint();
  }

  private soon(): void {
    this.frame ??= requestAnimationFrame(() => this.paint());
  }

  private mapOf(decal: Decal, eye: Eye): T.Texture | undefined {
    if (!decal.text) return this.files.texture(decal.image);
    const resolution = resolutionOf(decal, eye);
    return this.letters.get(JSON.stringify([decal.text, decal.color, resolution]), () => lettering(decal, resolution));
  }

  private sceneOf(sight: Sight, decals: Decal[], eye: Eye): T.Scene {
    const { pieces, table, zones } = sight;
    const flat = decals.flatMap((decal, renderOrder) => {
      const map = this.mapOf(decal, eye);
      return decal.image === undefined || map ? [Object.assign(decalMesh(decal, map), { renderOrder })] : [];
    });
    const fresh = [...pieces.flatMap((piece) => pieceMeshes(piece, this.files)), ...flat];
    this.materials.push(...fresh.map((mesh) => mesh.material as T.Material));
    const drawn = [sight, ...pieces].filter(({ lines }) => lines.length > 0);
    const world = new T.Group().add(
      ...lights(sight.lighting),
      ...fresh,
      ...drawn.map(({ lines }) => this.lines.get(lines, () => ribbons(lines))),
      ...this.fixed.get(JSON.stringify([table, zones]), () => furnishings(sight)),
    );
    const sky = this.files.texture(sight.sky);
    if (sky) {
      Object.assign(this.dome.material, { map: sky, needsUpdate: this.dome.material.map === null });
      world.add(this.dome);
    }
    world.applyMatrix4(MIRROR);
    return Object.assign(new T.Scene(), { background: new T.Color("#16181D") }).add(world);
  }

  private paint(): void {
    this.frame = undefined;
    if (!this.shown) return;
    const spent = this.materials.splice(0);
    this.camera.matrix.copy(MIRROR).multiply(this.shown[2].place).multiply(MIRROR);
    this.camera.updateMatrixWorld(true);
    this.renderer.render(this.sceneOf(...this.shown), this.camera);
    // After the new picture, so that the shaders that both use are kept.
    for (const material of spent) material.dispose();
    for (const shelf of [this.letters, this.lines, this.fixed]) shelf.tidy();
  }
}
