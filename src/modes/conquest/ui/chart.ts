// Fits a galaxy of any size to the screen. The galaxy's own coordinates say only how its planets lie to each other.
import { eachOne } from "../../../lib/memo";
import type { CameraShot, Spot } from "../../../shell/board/board";
import { CHAT, OPEN_REGION, pixelOf, unitAt, type Pixel, type Region } from "../../../shell/board/camera";
import { HIGH_SHOT, HOLO_TABLE, LOW_SHOT } from "../../../shell/board/holo-table";
import { ringRadius, siteAt, type Site } from "../../../shell/board/planets";
import { distanceOf } from "../../../shell/board/strokes";
import { CELL } from "../setup/layout";

export interface Chart {
  readonly shot: CameraShot;
  /** In the order of the planets. */
  readonly sites: readonly Site[];
  /** The pixels that each planet has for itself, its plate and its tokens. */
  readonly width: number;
  readonly height: number;
  /** The pixel of the galaxy's origin, and how many pixels its units take. */
  readonly origin: Pixel;
  readonly across: number;
  readonly up: number;
}

/** In pixels: a planet's cell and globe where there is room to spare. */
const FULL = { width: 330, height: 300, radius: 60 };
/** The part of a cell that lies above its planet's foot. */
const ABOVE = 0.58;
/** From the low camera, the table's rim cuts off the top and the left of the screen. */
const LOW_REGION: Region = { left: 165, top: 215, right: 1460, bottom: 1010 };

/** How many times the least cell each planet has to itself. */
function airOf(planets: readonly Spot[]): number {
  let air = 1.5;
  for (let one = 1; one < planets.length; one++) {
    const { x, z } = planets[one];
    for (let other = 0; other < one; other++) {
      const apart = Math.max(Math.abs(planets[other].x - x) / CELL.x, Math.abs(planets[other].z - z) / CELL.z);
      if (apart < air) air = apart;
    }
  }
  return Math.max(1, air);
}

function fitted(planets: readonly Spot[], air: number, shot: CameraShot, region: Region): Chart {
  const { left, top, right, bottom } = region;
  const [xs, zs] = [planets.map(({ x }) => x), planets.map(({ z }) => z)];
  const [west, east] = [Math.min(xs[0], ...xs), Math.max(xs[0], ...xs)];
  const [near, far] = [Math.min(zs[0], ...zs), Math.max(zs[0], ...zs)];
  const across = Math.min((right - left) / (east - west + CELL.x * air), 30);
  const up = Math.min((bottom - top) / (far - near + CELL.z * air), 30);
  const [width, height] = [Math.min(FULL.width, CELL.x * air * across), Math.min(FULL.height, CELL.z * air * up)];
  const radius = FULL.radius * Math.min(width / FULL.width, height / FULL.height);
  const origin = {
    x: (left + right - (west + east) * across) / 2,
    y: (top + bottom + (near + far) * up) / 2 + height * (ABOVE - 0.5),
  };
  const sites = planets.map(({ x, z }) => siteAt(shot, origin.x + x * across, origin.y - z * up, radius));
  const chart = { shot, sites, width, height, origin, across, up };
  const below = Math.min(radius + 70, height * (1 - ABOVE));
  const isCovered = ({ pixel }: Site): boolean =>
    pixel.y + below > (pixel.x - Math.min(width / 2, 120) < CHAT.x ? CHAT.y : OPEN_REGION.bottom);
  return bottom > CHAT.y && sites.some((site) => isCovered(site))
    ? fitted(planets, air, shot, { ...region, bottom: bottom - 15 })
    : chart;
}

let last: { key: string; chart: Chart } | undefined;

/** From the low camera if the galaxy is small and stays on the table there. */
export const chartOf = eachOne((planets: readonly Spot[]): Chart => {
  const key = planets.map(({ x, z }) => `${x} ${z}`).join(",");
  if (last?.key === key) return last.chart;
  const air = airOf(planets);
  const low = planets.length <= 12 ? fitted(planets, air, LOW_SHOT, LOW_REGION) : undefined;
  const isOnTable = (site: Site): boolean => distanceOf(site, HOLO_TABLE) + ringRadius(site) < HOLO_TABLE.radius;
  const chart = low?.sites.every((site) => isOnTable(site)) ? low : fitted(planets, air, HIGH_SHOT, OPEN_REGION);
  last = { key, chart };
  return chart;
});

/** A spot behind the camera is taken as far off the screen. */
function pixelUnder({ shot }: Chart, spot: Spot): Pixel {
  return unitAt(shot, spot) > 0.001 ? pixelOf(shot, spot) : { x: 0, y: 1e6 };
}

/** A spot of the table in the galaxy's own coordinates. */
export function onMap(planets: readonly Spot[], spot: Spot): Spot {
  const chart = chartOf(planets);
  const { x, y } = pixelUnder(chart, spot);
  return {
    x: Math.floor((x - chart.origin.x) / chart.across + 0.5),
    z: Math.floor((chart.origin.y - y) / chart.up + 0.5),
  };
}

/** The planet whose cell holds this spot of the table, the nearest if several come close. */
export function planetUnder<P extends Spot>(planets: readonly P[], spot: Spot): P | undefined {
  const chart = chartOf(planets);
  const { x, y } = pixelUnder(chart, spot);
  let nearest: P | undefined;
  let least = 0.6;
  const { sites, width, height } = chart;
  for (let at = 0; at < sites.length; at++) {
    const { pixel } = sites[at];
    const across = Math.abs(pixel.x - x) / width;
    const away = across > least ? across : Math.max(across, Math.abs(pixel.y - height * (ABOVE - 0.5) - y) / height);
    if (away <= least) [nearest, least] = [planets[at], away];
  }
  return nearest;
}
