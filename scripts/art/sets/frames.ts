// The panels' frames, each in the size that its name gives.
import { frame } from "../draw/panel-images";
import type { Files } from "../draw/print";
import { png } from "../draw/raster";

export function draw(names: string): Files {
  return names.split(" ").map((name) => {
    const [width, height] = name.slice("frame-".length).split("x").map(Number);
    return [name, png(frame(width, height))];
  });
}
