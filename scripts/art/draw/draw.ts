// Draws any asset of the art pack as the bytes of its file. scripts/art/files.ts bundles this and keeps the results.
import { SphereGeometry } from "three";
import { PLANET_LOOKS } from "../../../src/shell/board/planet-looks";
import { DISPLAY_LETTERS, ICONS, PORTRAIT_SIZE } from "../../../src/shell/ui/icons";
import { CRAFT, LIVERIES, type Asset, type Craft } from "../names";
import { craft, station } from "./craft";
import { flames, glow, halo, pad } from "./effects";
import { facingForward, obj, paintedFaces, smoothFaces } from "./mesh";
import { paintOf } from "./paint";
import { frame, hatch, icon, letter, mainButton, minorButton, plate, step } from "./panel-images";
import { planetSurface } from "./planets";
import { portrait } from "./portrait";
import { jpeg, png, rgb } from "./raster";
import { sky } from "./space";
import { disc, rim, rimPaint, tableTop } from "./table";

const RECIPES = new Map<Asset, () => Buffer>([
  ["sky", () => jpeg(sky(4096))],
  ["table-top", () => jpeg(tableTop(4096))],
  ["disc", () => obj(disc())],
  ["rim", () => obj(rim())],
  ["rim-paint", () => jpeg(rimPaint())],
  ["sphere", () => obj(smoothFaces(new SphereGeometry(1, 64, 32)))],
  ["station", () => obj(paintedFaces(station()))],
  ["button-main", () => png(mainButton())],
  ["button-minor", () => png(minorButton())],
  ["step", () => png(step())],
  ["hatch", () => png(hatch())],
  ["plate", () => png(plate())],
  ["halo", () => png(halo())],
  ["glow", () => png(glow())],
  ["pad", () => png(pad())],
  ["flames", () => png(flames())],
]);

/** The two sides face each other: light looks right, and dark left. */
function portraitOf(kind: Craft, side: "light" | "dark"): Buffer {
  const [turn, backLight] = side === "light" ? [-0.65, rgb("#6CC4FF")] : [0.65 - Math.PI, rgb("#FF9550")];
  const pose = { turn, backLight, height: kind === "walker" ? 0.42 : 0.78 };
  return png(portrait(paintedFaces(craft(kind, side)), paintOf(side), pose, PORTRAIT_SIZE));
}

for (const name of ICONS) RECIPES.set(`icon-${name}`, () => png(icon(name)));
for (const character of DISPLAY_LETTERS) RECIPES.set(`letter-${character}`, () => png(letter(character)));
for (const look of PLANET_LOOKS) RECIPES.set(`planet-${look}`, () => jpeg(planetSurface(look, 1024)));
for (const livery of LIVERIES) {
  RECIPES.set(`paint-${livery}`, () => jpeg(paintOf(livery)));
  for (const kind of CRAFT)
    RECIPES.set(`${kind}-${livery}`, () => obj(facingForward(paintedFaces(craft(kind, livery)))));
}
for (const side of ["light", "dark"] as const) {
  RECIPES.set(`portrait-${side}-squadron`, () => portraitOf("fighter", side));
  RECIPES.set(`portrait-${side}-capital`, () => portraitOf("capital", side));
  RECIPES.set(`portrait-${side}-army`, () => portraitOf("walker", side));
}

export function draw(asset: Asset): Buffer {
  const recipe = RECIPES.get(asset);
  if (recipe) return recipe();
  const [width, height] = /^frame-(\d+)x(\d+)$/.exec(asset)?.slice(1).map(Number) ?? [];
  if (width >= 8 && height >= 8 && width <= 4096 && height <= 4096) return png(frame(width, height));
  throw new Error(`The art pack has no "${asset}". A frame's sides are 8 to 4096 pixels.`);
}
