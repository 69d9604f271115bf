// Scenes for the battle and ending screens: a planet between or beside their panels, with ships posed round it.
import { ENDING_KEY } from "../ui/occasions";
import { PALETTE } from "../ui/palette";
import type { BoardLook, CameraShot, CloseUp, Glow, Line, Piece, Point, SignCell } from "./board";
import { pointAt, pointBehind, RADIANS } from "./camera";
import type { Craft } from "./forces";
import { THEATRE } from "./holo-table";
import type { PlanetLook } from "./planet-looks";
import { globeAt, type Livery } from "./planets";
import { plate, signAt } from "./signs";
import { drawing, LAYERS, mixed, ring } from "./strokes";

export interface Setting {
  readonly kind: PlanetLook;
  readonly holder: Livery;
}

export interface BattleSetting extends Setting {
  readonly number: number;
  readonly craft: Craft;
  /** On the left, as on the battle screen. */
  readonly attacker: Livery;
  readonly defender: Livery;
}

/** A ship's pixel, its distance from the camera, its width, and the degrees by which it climbs. */
type Station = readonly [x: number, y: number, depth: number, width: number, climb: number];

const RADIUS = 1.86;
/** Battles that are open together have stages side by side, each just out of its neighbour's view. */
const STAGES = [6, -6, 18, -18].map((x): CameraShot => ({
  x: THEATRE.x + x,
  y: 2,
  z: THEATRE.z + 7,
  distance: 8.5,
  pitch: 15,
}));
const ENDING_SHOT: CameraShot = { x: THEATRE.x, y: 2.45, z: THEATRE.z - 5, distance: 7.8, pitch: 13 };

const ATTACKERS: readonly Station[] = [
  [742, 650, 4, 1.15, 10],
  [680, 430, 5.4, 0.85, 2],
  [665, 275, 6.4, 0.72, -3],
  [825, 238, 8, 0.62, -5],
];
const DEFENDERS: readonly Station[] = [
  [1235, 625, 4.6, 1.15, -4],
  [1255, 298, 6.2, 0.9, -6],
  [1215, 455, 6.6, 0.85, 3],
];
const ESCORTS: readonly Station[] = [
  [1110, 345, 4.2, 0.5, 10],
  [1050, 450, 4.8, 0.42, 10],
  [1060, 235, 5, 0.42, 10],
  [1660, 770, 3.9, 0.46, 12],
  [1790, 280, 7.2, 0.52, 10],
];
const CAPITALS: readonly Station[] = [
  [1290, 690, 4.4, 1.9, 8],
  [1730, 590, 6.6, 1.2, 9],
];
/** After a draw the fleets face each other. */
const [LIGHT_TRUCE, DARK_TRUCE]: Station[] = [
  [1170, 700, 4.8, 1.6, 6],
  [1690, 680, 5.2, 1.6, 6],
];
/** On the ground only the pixels count: the attacker's, which the defender's mirror. */
const GROUND_LINE = [
  [690, 800],
  [610, 720],
  [770, 735],
];

function posed(
  id: string,
  model: string,
  { x, y, z }: Point,
  width: number,
  way: number,
  climb: number,
  bank: number,
): Piece {
  const words = { name: "", description: "", labels: [] };
  const pose = { x: -climb, y: way * 72, z: -way * bank };
  return {
    id,
    shape: "block",
    x,
    y,
    z,
    width,
    height: width,
    depth: width,
    color: PALETTE.text,
    ...words,
    model,
    pose,
  };
}

/** A line along a ship's way, from and to so many of its widths ahead. */
function streak(
  { x, y = 0, z, width, pose }: Piece,
  from: number,
  to: number,
  aside: number,
  color: string,
  thickness: number,
): Line {
  const [heading, climb] = [(pose?.y ?? 0) * RADIANS, -(pose?.x ?? 0) * RADIANS];
  const at = (ahead: number): Point => ({
    x: x + width * ahead * Math.sin(heading),
    y: y + width * (ahead * Math.sin(climb) + aside * 0.5),
    z: z + width * (ahead * Math.cos(heading) + aside),
  });
  return { points: [at(from), at(to)], color, thickness: thickness * width };
}

interface Flight {
  readonly pieces: Piece[];
  readonly lines: Line[];
}

function flight(
  shot: CameraShot,
  stations: readonly Station[],
  craft: Craft,
  livery: Livery,
  way: number,
  firing: boolean,
): Flight {
  const pieces = stations.map(([x, y, depth, width, climb], at) =>
    posed(
      `pose:${shot.x}:${craft}:${way}:${at}`,
      `${craft}-${livery}`,
      pointBehind(shot, x, y, depth),
      width,
      way,
      climb,
      30,
    ),
  );
  const hot = mixed(PALETTE[livery], 0.55, "#FFFFFF");
  const lines = pieces.flatMap((ship) =>
    [-0.13, 0.13].flatMap((aside) => [
      streak(ship, -0.42, -0.85, aside, PALETTE[livery], craft === "capital" ? 0.018 : 0.03),
      ...(firing ? [streak(ship, 0.8 + aside, 1.1 + aside, aside * 1.6, hot, 0.06)] : []),
    ]),
  );
  return { pieces, lines };
}

function march(shot: CameraShot, craft: Craft, livery: Livery, way: number): Flight {
  const pieces = GROUND_LINE.map(([x, y], at) => {
    const spot = pointAt(shot, 960 + way * (x - 960), y);
    return posed(
      `pose:${shot.x}:${craft}:${way}:${at}`,
      `${craft}-${livery}`,
      { x: spot.x, z: spot.z },
      1.3,
      way,
      0,
      0,
    );
  });
  const hot = mixed(PALETTE[livery], 0.55, "#FFFFFF");
  return { pieces, lines: pieces.map((own) => streak({ ...own, y: 0.85 }, 0.7, 1.2, 0, hot, 0.07)) };
}

function scene(
  id: string,
  shot: CameraShot,
  centre: Required<Point>,
  { kind, holder }: Setting,
  flights: readonly Flight[],
  front: Piece[],
  look: BoardLook,
): CloseUp {
  const { x, z } = centre;
  const color = PALETTE[holder];
  const corners = holder === "dark" ? 6 : 48;
  const rings = [1, 1.14].map((size, at) => ({
    points: ring({ x, z }, RADIUS * size, corners),
    color,
    thickness: at === 0 ? 0.06 : 0.025,
    layer: LAYERS.ring,
  }));
  const glows: Glow[] | undefined =
    look === "art" ? [{ x, z, image: "glow", size: 10, color: `${color}70` }] : undefined;
  const lines = drawing(`pose:${shot.x}:lines`, [...rings, ...flights.flatMap((own) => own.lines)], glows);
  const planet = globeAt(`pose:${shot.x}:planet`, shot, centre, RADIUS, kind);
  return { id, shot, pieces: [planet, lines, ...flights.flatMap((own) => own.pieces), ...front] };
}

export function battleScene(setting: BattleSetting, look: BoardLook): CloseUp {
  const { number, craft, attacker, defender } = setting;
  const shot = STAGES[(number - 1) % STAGES.length];
  const flights =
    craft === "walker"
      ? [march(shot, craft, attacker, 1), march(shot, craft, defender, -1)]
      : [flight(shot, ATTACKERS, craft, attacker, 1, true), flight(shot, DEFENDERS, craft, defender, -1, true)];
  const flames = (x: number, y: number, size: number): SignCell => ({
    x,
    y,
    width: size,
    height: size,
    color: "#FFFFFF",
    image: "flames",
  });
  const fires = signAt(`pose:${shot.x}:flames`, shot, pointBehind(shot, 1140, 450, 5.6), [
    flames(0, 0, 170),
    flames(-55, -218, 70),
  ]);
  return scene(
    `${number}`,
    shot,
    { x: shot.x, y: 2.45, z: shot.z },
    setting,
    flights,
    look === "art" ? [fires] : [],
    look,
  );
}

/** Those that the table has room for. Without decoration it has none. */
export function staged(scenes: readonly CloseUp[], look: BoardLook): CloseUp[] {
  return look === "bare" ? [] : scenes.filter((own, at) => scenes.findIndex(({ shot }) => shot === own.shot) === at);
}

/** The winner's fleet over the planet that the war turned on. A neutral planet stands for a draw, and has both fleets. */
export function endingScene(setting: Setting, name: string, caption: string, look: BoardLook): CloseUp[] {
  const shot = ENDING_SHOT;
  const { holder } = setting;
  const flights =
    holder === "neutral"
      ? [
          flight(shot, [LIGHT_TRUCE], "capital", "light", 1, false),
          flight(shot, ESCORTS.slice(0, 3), "fighter", "light", 1, false),
          flight(shot, [DARK_TRUCE], "capital", "dark", -1, false),
          flight(shot, ESCORTS.slice(4), "fighter", "dark", -1, false),
        ]
      : [flight(shot, CAPITALS, "capital", holder, 1, false), flight(shot, ESCORTS, "fighter", holder, 1, false)];
  const words = [
    { text: name, size: 24, color: PALETTE.text, icon: holder },
    { text: caption, size: 15, color: PALETTE[holder] },
  ];
  const title = signAt(
    "pose:plate",
    shot,
    pointBehind(shot, 1400, 100, 6),
    plate(words, PALETTE[holder], 0, 420, look),
  );
  return staged([scene(ENDING_KEY, shot, pointBehind(shot, 1385, 440, 7.3), setting, flights, [title], look)], look);
}
