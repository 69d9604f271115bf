// Where things are on the table. The players sit along its near edge, at the lowest z.
import type { CameraShot, Spot } from "../../../shell/board/board";
import { BASE } from "../data/map";

export const TABLE = { x: -4, z: 2, width: 142, depth: 104 };

const at = (column: number, row: number): Spot => ({ x: Math.floor(column * 18 - 54), z: Math.floor(row * 13.5 - 22) });

/** The middle of each system's plate. No two lanes cross. */
export const SPOTS: Readonly<Record<string, Spot>> = {
  "mon-calamari": at(0.4, 5),
  felucia: at(1.6, 5),
  yavin: at(2.7, 5),
  dathomir: at(3.8, 5),
  dantooine: at(5, 5),
  kessel: at(0, 4),
  saleucami: at(1.3, 4),
  mandalore: at(3, 4),
  mygeeto: at(4.7, 4.1),
  ilum: at(6, 4.1),
  "nal-hutta": at(0, 3),
  toydaria: at(1.15, 3),
  kashyyyk: at(2.4, 3),
  alderaan: at(3.75, 3),
  "ord-mantell": at(5.35, 3),
  bothawui: at(0.4, 2),
  malastare: at(1.9, 2),
  "cato-neimoidia": at(3.15, 2),
  corellia: at(4.45, 1.9),
  coruscant: at(5.8, 2.15),
  tatooine: at(0, 1),
  rodia: at(1.15, 1),
  naboo: at(2.3, 1),
  sullust: at(3.55, 1),
  bespin: at(4.9, 0.95),
  endor: at(6, 1),
  ryloth: at(0, 0),
  geonosis: at(1.1, 0),
  utapau: at(2.2, -0.1),
  dagobah: at(3.25, 0),
  mustafar: at(4.35, -0.05),
  hoth: at(5.6, 0),
  [BASE]: at(2.4, -1.1),
};

/** Each side's queue and pool. Like the base space, they lie clear of the chat window. */
export const RACKS = { rebels: { x: 14.5, z: -34 }, empire: { x: 48.5, z: -34 } };

/** The time track runs along the left edge, towards the players. */
export function trackSpot(space: number): Spot {
  return { x: -68, z: 51 - space * 4.5 };
}

/** The whole board, clear of the panels above and to the right. */
export const OVERVIEW: CameraShot = { x: 26, z: 8, distance: 106 };

export function closeUp(id: string): CameraShot {
  return { x: SPOTS[id].x + 8, z: SPOTS[id].z, distance: 42 };
}
