// A panel's frame, in the size that its name gives.
import { frame } from "../draw/panel-images";
import type { Files } from "../draw/print";
import { png } from "../draw/raster";

export function draw(name: string): Files {
  const [width, height] = name.slice("frame-".length).split("x").map(Number);
  return [[name, png(frame(width, height))]];
}
