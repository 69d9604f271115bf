// The images that XML can name, apart from the frames.
import { CARD_GROUNDS, DISPLAY_LETTERS, ICONS, PORTRAIT_SIZE } from "../../../src/shell/ui/icons";
import { flames, glow, halo } from "../draw/effects";
import { box, die, icon, letter, mainButton, medallion, plate, step } from "../draw/panel-images";
import { groundStrip } from "../draw/planets";
import { portraitOf } from "../draw/portrait";
import type { Files } from "../draw/print";
import { png, type Raster } from "../draw/raster";
import type { Image } from "../names";

const SITTERS = { squadron: "fighter", capital: "capital", army: "walker" } as const;

export function draw(): Files {
  const images = new Map<Image, Raster>([
    ["button-main", mainButton()],
    ["step", step()],
    ["plate", plate()],
    ["die", die()],
    ["medallion", medallion()],
    ["box", box(false)],
    ["box-crossed", box(true)],
    ["halo", halo()],
    ["glow", glow()],
    ["flames", flames()],
  ]);
  for (const name of ICONS) images.set(`icon-${name}`, icon(name));
  for (const look of CARD_GROUNDS) images.set(`ground-${look}`, groundStrip(look));
  for (const character of DISPLAY_LETTERS) images.set(`letter-${character}`, letter(character));
  for (const side of ["light", "dark", "neutral"] as const) {
    for (const kind of ["squadron", "capital", "army"] as const) {
      images.set(`portrait-${side}-${kind}`, portraitOf(SITTERS[kind], side, PORTRAIT_SIZE));
    }
  }
  return [...images].map(([name, image]) => [name, png(image)]);
}
