// The textures of the sphere.
import { planetSurface } from "../draw/planets";
import type { Files } from "../draw/print";
import { jpeg } from "../draw/raster";
import { PLANET_LOOKS } from "../../../src/shell/board/planet-looks";

export function draw(): Files {
  return PLANET_LOOKS.map((look) => [`planet-${look}`, jpeg(planetSurface(look, 1024))]);
}
