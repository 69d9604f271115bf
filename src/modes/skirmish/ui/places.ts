// Where things are on the table, in inches. The bottom edge of every map is toward the lowest z.
import { XWING_TABLE_SCALE, type Mat } from "../../../battles/missions/drawing";
import { eachOf } from "../../../lib/memo";
import type { CameraShot, Spot } from "../../../shell/board/board";
import { framing, MIDDLE_REGION, type Region } from "../../../shell/board/camera";
import type { Disc } from "../../../shell/board/holo-table";
import { scenarioOf } from "../scenarios";
import { PLAYERS, type Settings } from "../setup/settings";
import type { SkirmishView } from "../view";

export const TABLE: Disc = { x: 0, z: 0, radius: 72 };
/** At the scale of the community's X-Wing models. */
export const MAT: Mat = { x: 0, z: 0, scale: XWING_TABLE_SCALE };
export const CASE_SPOT: Spot = { x: 32, z: 0 };

/** Half of the players have one each, where a scenario pairs them. */
export function mapCount(settings: Settings): number {
  return scenarioOf(settings).maps?.includes("tiles") ? 1 : Math.floor(settings.players / 2);
}

export function mapSpot(map: number, count: number): Spot {
  if (count === 1) return { x: 0, z: 0 };
  return { x: map % 2 === 0 ? -18.5 : 18.5, z: count === 2 ? 0 : map < 2 ? 16 : -16 };
}

/** Of the tile at this place in a player's hand. Hands lie along the map's four edges. */
export function handSpot(player: string, at: number): Spot {
  const seat = PLAYERS.indexOf(player);
  const [along, way] = [-13.5 + 9 * at, seat % 2 === 0 ? 1 : -1];
  return seat < 2 ? { x: along, z: way * 16 } : { x: way * 22.5, z: along };
}

/** From the top bar to the screen's foot, between the two sheets. */
const BETWEEN_SHEETS: Region = { left: 500, top: 164, right: 1492, bottom: 1070 };
/** All that is right of the chat, and of the seat's panel above it. */
const BESIDE_SHEET: Region = { left: 504, top: 176, right: 1908, bottom: 1070 };
/** Nearly straight down, so that the far edge is as wide as the near one. */
const STEEP = 88;

const framed = (width: number, depth: number, z: number, region: Region): CameraShot =>
  framing({ x: 0, z, width, depth }, region, STEEP);

/** Leaves room below for the seats and the prompt bar, until the game begins. */
const SEATING_SHOT = framed(34, 34, 0, MIDDLE_REGION);
const MAT_SHOT = framed(33.3, 33.3, 0, BETWEEN_SHEETS);
const MAP_SHOT = framed(34.4, 24, 0.8, BESIDE_SHEET);
/** The map with every hand of tiles round it. */
const HANDS_SHOT = framed(54, 41, 0, BESIDE_SHEET);

/** One map among several. */
export const mapShot = eachOf((map: number, count: number): CameraShot => {
  const { x, z } = mapSpot(map, count);
  return { ...MAP_SHOT, x: MAP_SHOT.x + x, z: MAP_SHOT.z + z };
});

const mapsShot = eachOf((region: Region, count: number): CameraShot =>
  framed(count > 1 ? 72 : 35, 32 * Math.ceil(count / 2) - 6, 1, region),
);

/** A Miniatures map is wide, so while it is played on the panel stands above the chat and leaves it the rest. */
export function isOnMaps({ step, ending }: SkirmishView): boolean {
  return !ending && (step === "tiles" || step === "bouts");
}

export function overview(game: SkirmishView): CameraShot {
  const { settings, begun, step } = game;
  if (scenarioOf(settings).mission !== undefined) return begun ? MAT_SHOT : SEATING_SHOT;
  const count = mapCount(settings);
  if (!isOnMaps(game)) return mapsShot(MIDDLE_REGION, count);
  return step === "tiles" ? HANDS_SHOT : count > 1 ? mapsShot(BESIDE_SHEET, count) : MAP_SHOT;
}
