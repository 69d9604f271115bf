// Where Galactic Conquest's art lies.
import { SIDES, type Side } from "../src/modes/conquest/setup/settings";
import { MAT, TABLE, tray } from "../src/modes/conquest/ui/places";
import { inlay, template, type Addresses, type ArtPack } from "./art";
import type { Area } from "./objects";

const PLANET_LOOKS = 8;
const PLANET_SIZE = 3.4;
const EMBLEM_SIZE = 20;

/** Twice as wide as deep, like its picture, along the table's far edge. */
function galaxy(): Area {
  const width = TABLE.width - 6;
  return { x: TABLE.x, z: TABLE.z + TABLE.depth / 2 - 2 - width / 4, width, depth: width / 2 };
}

/** Beside the mat, in front of the side's tray. */
function emblem(side: Side): Area {
  const { x, z, depth } = tray(side);
  const clear = MAT.width / 2 + EMBLEM_SIZE / 2 + 2;
  return {
    x: Math.sign(x) * Math.max(Math.abs(x), clear),
    z: z - depth / 2 - EMBLEM_SIZE / 2 - 3,
    width: EMBLEM_SIZE,
    depth: EMBLEM_SIZE,
  };
}

export function conquestArt(address: Addresses): ArtPack {
  return {
    sky: address("starfield"),
    objects: [
      ...Array.from({ length: PLANET_LOOKS }, (_, at) => template(`planet-${at + 1}`, address, PLANET_SIZE)),
      inlay("backdrop", address, "box", galaxy()),
      ...SIDES.map((side) => inlay(`emblem-${side}`, address, "circle", emblem(side))),
    ],
  };
}
