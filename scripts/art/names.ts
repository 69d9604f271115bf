// Every asset of the art pack, by name. docs/art.md describes them.
import { PLANET_LOOKS, type PlanetLook } from "../../src/shell/board/planet-looks";
import { CARD_GROUNDS, DISPLAY_LETTERS, ICONS, type Portrait } from "../../src/shell/ui/icons";

export const LIVERIES = ["light", "dark", "neutral"] as const;
export type Livery = (typeof LIVERIES)[number];

/** A fighter, a capital ship and a walker stand alone. The other three are the same on a base, as tokens. */
export const CRAFT = ["fighter", "capital", "walker", "squadron", "fleet", "army"] as const;
export type Craft = (typeof CRAFT)[number];

/** OBJ files. */
export const MODELS = [
  "sphere",
  "disc",
  "rim",
  ...CRAFT.flatMap((craft) => LIVERIES.map((livery) => `${craft}-${livery}` as const)),
] as const;

/** JPEG files: the sky, and what is wrapped round the models. */
export const TEXTURES = [
  "sky",
  "table-top",
  "rim-paint",
  ...PLANET_LOOKS.map((look) => `planet-${look}` as const),
  ...LIVERIES.map((livery) => `paint-${livery}` as const),
] as const;

const PORTRAITS: readonly Portrait[] = LIVERIES.flatMap((side) =>
  (["squadron", "capital", "army"] as const).map((kind) => `portrait-${side}-${kind}` as const),
);

/** PNG files, which every art save offers to its XML under these names. */
export const IMAGES = [
  ...ICONS.map((icon) => `icon-${icon}` as const),
  ...[...DISPLAY_LETTERS].map((letter) => `letter-${letter}` as const),
  ...PORTRAITS,
  ...(["button-main", "step", "plate", "die", "medallion", "box", "box-crossed"] as const),
  ...CARD_GROUNDS.map((look) => `ground-${look}` as const),
  ...(["halo", "glow", "flames"] as const),
] as const;

export type Model = (typeof MODELS)[number];
export type Texture = (typeof TEXTURES)[number];
/** A panel's frame is drawn in whatever size the XML names. */
export type Frame = `frame-${number}x${number}`;
export type Image = (typeof IMAGES)[number] | Frame;
export type Asset = Model | Texture | Image;

/** Gives an asset's address. The build writes the file of each asset that it is asked for. */
export type Addresses = (asset: Asset) => string;

/** What a mode's thumbnail shows: a craft of each side before a planet. */
export interface Thumbnail {
  /** One or two lines of capitals. */
  title: string[];
  planet: PlanetLook;
  light: Craft;
  dark: Craft;
}

export function extensionOf(asset: Asset): "obj" | "jpg" | "png" {
  if (MODELS.some((model) => model === asset)) return "obj";
  return TEXTURES.some((texture) => texture === asset) ? "jpg" : "png";
}

export interface UiAsset {
  Type: 0;
  Name: string;
  URL: string;
}

/** The `CustomUIAssets` of a save or an object, whose XML then names each image by its asset's name. */
export function uiAssets(images: readonly Image[], address: Addresses): UiAsset[] {
  return images.map((image) => ({ Type: 0, Name: image, URL: address(image) }));
}
