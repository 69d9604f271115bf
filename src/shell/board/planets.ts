// A planet on the map: its globe, the ring that says who holds it, and the lanes to others.
import type { Icon } from "../ui/icons";
import { PALETTE } from "../ui/palette";
import type { BoardLook, CameraShot, Glow, Line, Piece, Point, Pose, Spot } from "./board";
import { eyePoint, pixelOf, pointAt, RADIANS, spotAt, unitAt, type Pixel } from "./camera";
import { HOLO_TABLE } from "./holo-table";
import { ATMOSPHERES, GROUNDS, type PlanetLook } from "./planet-looks";
import { sign, tag, type Word } from "./signs";
import { curve, dashes, disc, distanceOf, drawing, LAYERS, mixed, ring } from "./strokes";

/** Light has circles and Dark hexagons, so that no colour has to be told from another. */
export type Livery = "light" | "dark" | "neutral";

/** Where a planet is, on the table and on the screen of the map's camera. */
export interface Site extends Spot {
  readonly shot: CameraShot;
  readonly pixel: Pixel;
  /** The length of a pixel here. */
  readonly unit: number;
  /** Of its globe, in pixels. */
  readonly radius: number;
}

/** A ring's radius, and how high a globe's centre floats, in radii of the globe. */
const [RING, FLOAT] = [1.42, 1.25];
const GLOWS = { light: "#1F8BFF", dark: "#FF5A14", neutral: "#8A94A0" };
export const LANE_COLOR = "#7FD6F7";

export function siteAt(shot: CameraShot, x: number, y: number, radius: number): Site {
  const spot = spotAt(shot, x, y);
  return { x: spot.x, z: spot.z, shot, pixel: { x, y }, unit: unitAt(shot, spot), radius };
}

export function ringRadius({ radius, unit }: Site): number {
  return radius * unit * RING;
}

/** In pixels below a site: where its plate begins. */
export function plateTop({ radius, shot }: Site): number {
  return radius * RING * 0.78 * Math.sin(shot.pitch * RADIANS);
}

function centreOf({ x, z, shot, radius, unit }: Site): Pixel {
  return pixelOf(shot, { x, y: radius * unit * FLOAT, z });
}

/** In pixels above a site: the top of its globe. */
export function globeTop(site: Site): number {
  return site.pixel.y - centreOf(site).y + site.radius * 1.14;
}

/** In pixels: how far a floating globe seems to lean away from the middle of the screen. */
export function leanOf(site: Site): number {
  return centreOf(site).x - site.pixel.x;
}

/** Where a globe must float to be seen in the middle of this site's ring. Over the ring itself it leans outwards. */
export function centred(site: Site, look: BoardLook): Site {
  const { shot, pixel, radius, unit } = site;
  const { x, z } = pointAt(shot, pixel.x, pixel.y - radius / 7, radius * unit * (look === "bare" ? 1 : FLOAT));
  return { ...site, x, z };
}

/** A globe turns its equator to the camera, and its halo with it. */
function facing(shot: CameraShot, at: Required<Point>): Pose {
  const eye = eyePoint(shot);
  const x = Math.atan2(eye.y - at.y, distanceOf(eye, at)) / RADIANS;
  return { x, y: Math.atan2(at.x - eye.x, at.z - eye.z) / RADIANS, z: -14 };
}

export function globeAt(id: string, shot: CameraShot, at: Required<Point>, radius: number, kind: PlanetLook): Piece {
  const { x, y, z } = at;
  const size = { width: 2 * radius, height: 2 * radius, depth: 2 * radius };
  const words = { name: "", description: "", labels: [] };
  return {
    id,
    shape: "ball",
    x,
    y,
    z,
    ...size,
    color: GROUNDS[kind][0],
    ...words,
    model: `planet-${kind}`,
    pose: facing(shot, at),
  };
}

export function globe(id: string, site: Site, kind: PlanetLook, look: BoardLook): Piece {
  const { x, z, shot, unit } = site;
  const radius = site.radius * unit;
  if (look !== "bare") return globeAt(id, shot, { x, y: radius * FLOAT, z }, radius, kind);
  const size = { width: 2 * radius, height: 2 * radius, depth: 2 * radius };
  return { id, shape: "ball", x, z, ...size, color: ATMOSPHERES[kind], name: "", description: "", labels: [] };
}

export interface Holding {
  readonly livery: Livery;
  /** By default the livery's. */
  readonly color?: string;
  /** It has a second ring. */
  readonly home?: boolean;
  /** It is held by force: its ground is hatched. */
  readonly occupied?: boolean;
  /** The colour of a dashed orbit round it. */
  readonly blockade?: string;
  /** The colour of brackets round it. */
  readonly marked?: string;
}

/** Stripes across a hexagon. */
function hatching({ x, z }: Spot, radius: number, color: string, thickness: number): Line[] {
  const lines: Line[] = [];
  for (let stripe = -3; stripe <= 3; stripe++) {
    const across = stripe * 0.25 * radius;
    const half = radius - Math.abs(across) * 0.58;
    const end = (way: number): Spot => ({
      x: x + way * half * 0.5 + across * 0.866,
      z: z + way * half * 0.866 - across * 0.5,
    });
    lines.push({ points: [end(-1), end(1)], color, thickness, layer: LAYERS.band });
  }
  return lines;
}

export function brackets(site: Site, color: string): Line[] {
  return dashes(site, ringRadius(site) * 1.1 + 7 * site.unit, 4, color, (2 + site.radius / 16) * site.unit);
}

/** All that lies on the table under a planet. */
export function pad(id: string, site: Site, holding: Holding, look: BoardLook): Piece {
  const { livery, color = PALETTE[livery], home, occupied, blockade, marked } = holding;
  const { x, z, unit } = site;
  const held = livery !== "neutral";
  const [corners, radius] = livery === "dark" ? [6, ringRadius(site) * 1.1] : [28, ringRadius(site)];
  const thickness = (held ? 2.2 + site.radius / 20 : 1.6) * unit;
  const lines: Line[] = [{ points: ring(site, radius, corners), color, thickness, layer: LAYERS.ring }];
  if (home)
    lines.push({ points: ring(site, radius * 1.16, corners), color, thickness: thickness / 2, layer: LAYERS.ring });
  if (occupied) lines.push(...hatching(site, radius, color, thickness));
  else if (look !== "art" || (held && site.radius < 30))
    lines.push(disc(site, radius, corners, mixed(color, held ? 0.3 : 0.12)));
  if (marked !== undefined) lines.push(...brackets(site, marked));
  if (blockade !== undefined) {
    const height = site.radius * unit * (look === "bare" ? 0.5 : FLOAT);
    lines.push(...dashes({ x, y: height, z }, site.radius * unit * 1.3, 12, blockade, thickness * 1.1));
  }
  if (look !== "art") return drawing(id, lines);
  const light = holding.color ?? GLOWS[livery];
  const glows: Glow[] = [{ x, z, image: "glow", size: radius * 2.4, color: color + (held ? "A0" : "38") }];
  if (held) glows.unshift({ x, z, image: "glow", size: radius * 5.6, color: `${light}68` });
  return drawing(id, lines, glows);
}

/** Dims the galaxy's bright core, under a map whose lanes cross it. */
export const CORE_SHADE = drawing(
  "shade",
  [],
  [{ x: HOLO_TABLE.x, z: HOLO_TABLE.z, image: "glow", size: 56, color: "#0A1630C4" }],
);

/** From ring to ring. It bows out rather than pass through another planet. */
export function lanePoints(from: Site, to: Site, sites: readonly Site[], bend = 0): Spot[] {
  const [dx, dz, length] = [to.x - from.x, to.z - from.z, Math.max(0.01, distanceOf(from, to))];
  let bow = bend * length;
  for (const other of sites) {
    const along = ((other.x - from.x) * dx + (other.z - from.z) * dz) / length;
    if (along > length * 0.15 && along < length * 0.85) {
      const right = ((other.x - from.x) * dz - (other.z - from.z) * dx) / length;
      const room = ringRadius(other) * 1.7;
      if (Math.abs(right) < room * 0.7) bow = right > 0 ? right - room : right + room;
    }
  }
  return curve(from, to, ringRadius(from) * 0.96, ringRadius(to) * 0.96, bow);
}

/** `width` is in pixels. The plain look lays a dim band under it, where the art look's table is bright enough. */
export function lane(points: readonly Spot[], unit: number, width: number, color: string, look: BoardLook): Line[] {
  const line = { points, color, thickness: width * unit, layer: LAYERS.lane };
  if (look !== "plain" || width < 3) return [line];
  return [{ points, color: mixed(color, 0.26), thickness: width * unit * 3.6, layer: LAYERS.band }, line];
}

/** A tag above a globe: gold for where one may go, and red for a battle. */
export function callout(id: string, site: Site, text: string, icon: Icon, hostile: boolean, look: BoardLook): Piece {
  const size = site.radius > 40 ? 15 : 12;
  const word: Word = { text, size, icon, color: hostile ? "#FFFFFF" : PALETTE.ink };
  const cells = tag([word], hostile ? PALETTE.battle : PALETTE.warn, 0, 0, look);
  const [strip] = cells;
  const edge = { ...strip, width: strip.width + 4, height: strip.height + 4, color: PALETTE.warn };
  return sign(id, site.shot, site.pixel.x + leanOf(site), site.pixel.y - globeTop(site) - size * 1.2, 3 * site.radius, [
    edge,
    ...cells,
  ]);
}
