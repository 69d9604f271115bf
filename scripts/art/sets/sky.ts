import type { Files } from "../draw/print";
import { jpeg } from "../draw/raster";
import { sky } from "../draw/space";

export function draw(): Files {
  return [["sky", jpeg(sky(4096))]];
}
