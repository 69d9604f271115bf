// Every model, and the paint of the craft and of the table's rim.
import { SphereGeometry } from "three";
import { craft } from "../draw/craft";
import { facingForward, obj, paintedFaces, smoothFaces } from "../draw/mesh";
import { paintOf } from "../draw/paint";
import type { Files } from "../draw/print";
import { jpeg } from "../draw/raster";
import { disc, rim, rimPaint } from "../draw/rim";
import { CRAFT, LIVERIES } from "../names";

export function draw(): Files {
  const files: Files = [
    ["disc", obj(disc())],
    ["rim", obj(rim())],
    ["rim-paint", jpeg(rimPaint())],
    ["sphere", obj(smoothFaces(new SphereGeometry(1, 64, 32)))],
  ];
  for (const livery of LIVERIES) {
    files.push([`paint-${livery}`, jpeg(paintOf(livery))]);
    for (const kind of CRAFT) files.push([`${kind}-${livery}`, obj(facingForward(paintedFaces(craft(kind, livery))))]);
  }
  return files;
}
