// The pictures of the map. They are small, since each chronicle and SVG map holds those that it shows.
import { PLANET_LOOKS } from "../../../src/shell/board/planet-looks";
import { globe } from "../draw/planets";
import type { Files } from "../draw/print";
import { jpeg } from "../draw/raster";
import { dimmedGalaxy } from "../draw/space";

export function draw(): Files {
  const globes = PLANET_LOOKS.map((look): Files[number] => [`globe-${look}`, jpeg(globe(look, 160), 84)]);
  return [["galaxy", jpeg(dimmedGalaxy(1400), 70)], ...globes];
}
