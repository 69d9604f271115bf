// Where the systems are, on the screen of the map's camera.
import type { CameraShot } from "../../../shell/board/board";
import { HIGH_SHOT } from "../../../shell/board/holo-table";
import { siteAt, type Site } from "../../../shell/board/planets";
import { BASE } from "../data/map";

export const OVERVIEW = HIGH_SHOT;

const at = (column: number, row: number): Site => siteAt(OVERVIEW, 140 + column * 199, 776 - row * 112, 21);

/**
 * Rows are level, so that what hangs below one system stays clear of what stands above the next. Systems are at least
 * 1.13 columns apart, which keeps one's units clear of the next one's ship.
 */
export const SITES: Readonly<Record<string, Site>> = {
  "mon-calamari": at(0.2, 5),
  felucia: at(1.45, 5),
  yavin: at(2.59, 5),
  dathomir: at(3.73, 5),
  dantooine: at(4.87, 5),
  kessel: at(0, 4),
  saleucami: at(1.3, 4),
  mandalore: at(3, 4),
  mygeeto: at(4.7, 4),
  ilum: at(6, 4),
  "nal-hutta": at(0, 3),
  toydaria: at(1.2, 3),
  kashyyyk: at(2.45, 3),
  alderaan: at(3.75, 3),
  "ord-mantell": at(5.35, 3),
  bothawui: at(0.4, 2),
  malastare: at(1.9, 2),
  "cato-neimoidia": at(3.15, 2),
  corellia: at(4.45, 2),
  coruscant: at(5.8, 2),
  tatooine: at(0, 1),
  rodia: at(1.2, 1),
  naboo: at(2.4, 1),
  sullust: at(3.65, 1),
  bespin: at(4.85, 1),
  endor: at(6, 1),
  ryloth: at(0, 0),
  geonosis: at(1.14, 0),
  utapau: at(2.28, 0),
  dagobah: at(3.42, 0),
  mustafar: at(4.56, 0),
  hoth: at(5.7, 0),
  [BASE]: at(6, 5),
};

export function closeUp(id: string): CameraShot {
  return { x: SITES[id].x + 2, z: SITES[id].z, distance: 16, pitch: OVERVIEW.pitch };
}
