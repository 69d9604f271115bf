// Where things are on the table, in inches. The bottom edge of every map is toward the lowest z.
import { XWING_TABLE_SCALE, type Mat } from "../../../battles/missions/drawing";
import { eachOf, eachOne } from "../../../lib/memo";
import type { CameraShot, Spot } from "../../../shell/board/board";
import { framing, MIDDLE_REGION } from "../../../shell/board/camera";
import type { Disc } from "../../../shell/board/holo-table";
import { scenarioOf } from "../scenarios";
import { PLAYERS, type Settings } from "../setup/settings";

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

const framed = (width: number, depth: number, z = 0): CameraShot => framing({ x: 0, z, width, depth }, MIDDLE_REGION);
const [MAT_SHOT, MAP_SHOT] = [framed(34, 35.5, -1), framed(35, 26, 1)];
/** The map with every hand of tiles round it. */
export const HANDS_SHOT = framed(54, 41);

/** One map, between the panels. */
export const mapShot = eachOf((map: number, count: number): CameraShot => {
  const { x, z } = mapSpot(map, count);
  return { ...MAP_SHOT, x: MAP_SHOT.x + x, z: MAP_SHOT.z + z };
});

const mapsShot = eachOne((rows: number): CameraShot => framed(72, 32 * rows - 5, 1));

export function overview(settings: Settings): CameraShot {
  if (scenarioOf(settings).mission !== undefined) return MAT_SHOT;
  return mapCount(settings) > 1 ? mapsShot(Math.ceil(mapCount(settings) / 2)) : MAP_SHOT;
}
