// Where things are on the table. The mats lie on a deck, between the galaxy and the players.
import { MAP_DEPTH, MAP_WIDTH } from "../../../battles/terrain/tiles";
import { eachOne } from "../../../lib/memo";
import type { Area, CameraShot, Spot } from "../../../shell/board/board";
import { framing, MIDDLE_REGION, pixelOf, type Pixel } from "../../../shell/board/camera";
import { HIGH_SHOT } from "../../../shell/board/holo-table";
import { siteAt, type Site } from "../../../shell/board/planets";
import { EVERY_PLANET, PLANETS } from "../setup/map";

export const DECK: Area = { x: 0, z: -38.5, width: 160, depth: 53 };
export const MAT_SPOTS: readonly Spot[] = [-19, 19, -57, 57].map((x) => ({ x, z: -24 }));
/** In front of the mats, clear of everyone's models. */
export const CASE_SPOT: Spot = { x: 0, z: -50 };
export const OVERVIEW = HIGH_SHOT;

/** From the map's canvas. Its right part reaches lower on the screen, since the chat is at the lower left. */
export function pixelAt(x: number, y: number): Pixel {
  const stretch = 0.93 + 0.19 * Math.min(1, Math.max(0, (x - 290) / 120));
  return { x: 150 + (x - 70) * 1.48, y: 202 + (y - 50) * stretch };
}

export const SITES: readonly Site[] = PLANETS.map((planet) => {
  const { x, y } = pixelAt(planet.x, planet.y);
  return siteAt(OVERVIEW, x, y, 16);
});

export const matShot = eachOne((mat: number): CameraShot =>
  framing({ x: MAT_SPOTS[mat].x, z: MAT_SPOTS[mat].z - 1, width: MAP_WIDTH, depth: MAP_DEPTH + 3 }, MIDDLE_REGION),
);

/** The planet whose plate or stack is under this spot. */
export function planetUnder(spot: Spot): number | undefined {
  const { x, y } = pixelOf(OVERVIEW, spot);
  return EVERY_PLANET.find((at) => Math.abs(SITES[at].pixel.x - x) <= 64 && Math.abs(SITES[at].pixel.y + 8 - y) <= 44);
}
