// Where things are on the table. The mat lies on a deck, between the system and the players.
import { XWING_TABLE_SCALE } from "../../../battles/missions/drawing";
import { MAT_SIDE } from "../../../battles/missions/geometry";
import type { Area, Spot } from "../../../shell/board/board";
import { framing, MIDDLE_REGION, pixelOf } from "../../../shell/board/camera";
import { HIGH_SHOT } from "../../../shell/board/holo-table";
import { siteAt, type Site } from "../../../shell/board/planets";
import { THEATRES, type Side, type Theatre } from "../setup/units";

export const DECK: Area = { x: 0, z: -45, width: 110, depth: 62 };
const SIDE = MAT_SIDE * XWING_TABLE_SCALE;
/** Three feet square, at the scale of the community's X-Wing models. */
export const MAT: Area = { x: 0, z: -52, width: SIDE, depth: SIDE };
export const CASE_SPOT: Spot = { x: 36, z: MAT.z };
export const OVERVIEW = HIGH_SHOT;
export const MAT_SHOT = framing({ ...MAT, width: SIDE + 9 }, MIDDLE_REGION);

/** In pixels: what each area has for its world, garrisons and fleets. */
export const CELL = { width: 462, height: 280 };

const at = (column: number, row: number): Site =>
  siteAt(OVERVIEW, 790 + column * CELL.width, 295 + row * CELL.height, 50);

/** The areas stand in a horseshoe around the star, where the convoys run. */
export const SITES: Record<Theatre, Site> = {
  "1": at(-1, 1),
  "2": at(-1, 0),
  "3": at(0, 0),
  "4": at(1, 0),
  "5": at(1, 1),
  convoy: at(0, 1),
};

/** The Empire keeps to the left of everything, and the Alliance to the right. */
export function toward(side: Side): number {
  return side === "empire" ? -1 : 1;
}

/** For the players' own models. */
export function tray(side: Side): Area {
  return { x: 36 * toward(side), z: -29, width: 30, depth: 12 };
}

export function isOn({ x, z, width, depth }: Area, spot: Spot): boolean {
  return Math.abs(spot.x - x) <= width / 2 + 0.5 && Math.abs(spot.z - z) <= depth / 2 + 0.5;
}

export function theatreUnder(spot: Spot): Theatre | undefined {
  const { x, y } = pixelOf(OVERVIEW, spot);
  return THEATRES.find((theatre) => {
    const { pixel } = SITES[theatre];
    return Math.abs(pixel.x - x) <= CELL.width / 2 && Math.abs(pixel.y - y) <= CELL.height / 2;
  });
}
