// The art pack's objects. Addresses stand only where TTS's Upload All rewrites them: in the sky and in custom tiles.
import type { Addresses, Tile } from "../scripts/art/names";
import { PALETTE } from "../src/shell/ui/palette";
import { tintOf } from "../src/tts/board/tint";
import { artMemo, SURFACE } from "../src/tts/tags";
import { sunken, type Area, type SavedObject } from "./objects";

export type { Addresses };

export interface ArtPack {
  sky: string;
  objects: SavedObject[];
}

const SHAPES = { box: 0, circle: 2 };
/** A custom tile with a square picture is this wide at scale 1. */
const TILE = 2;

function tile(picture: Tile, address: Addresses, shape: keyof typeof SHAPES, at: Area, y: number): SavedObject {
  const url = address(picture);
  const scale = { scaleX: at.width / TILE, scaleY: 1, scaleZ: at.depth / TILE };
  return sunken(artMemo(picture), {
    Name: "Custom_Tile",
    // Turned so that the picture is upright from the players' edge.
    Transform: { posX: at.x, posY: y, posZ: at.z, rotX: 0, rotY: 180, rotZ: 0, ...scale },
    // A tile's tint colours its edge, and not its picture.
    ColorDiffuse: tintOf(PALETTE.space),
    CustomImage: {
      ImageURL: url,
      ImageSecondaryURL: url,
      ImageScalar: 1,
      WidthScale: 0,
      CustomTile: { Type: SHAPES[shape], Thickness: 0.1, Stackable: false, Stretch: true },
    },
  });
}

/** A round tile inside the table, for the script to copy. */
export function template(picture: Tile, address: Addresses, size: number): SavedObject {
  return tile(picture, address, "circle", { x: 0, z: 0, width: size, depth: size }, SURFACE - 1);
}

/** A picture on the table, pressed so thin that it stays under the lines that are drawn there. */
export function inlay(picture: Tile, address: Addresses, shape: keyof typeof SHAPES, at: Area): SavedObject {
  const object = tile(picture, address, shape, at, SURFACE + 0.01);
  return { ...object, Transform: { ...object.Transform, scaleY: 0.1 } };
}
