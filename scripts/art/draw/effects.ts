// Lights and fire for the board, as images that fade to nothing.
import { fractal, mix, randomFrom, smoothStep } from "./noise";
import { fromSvg, shaded, type Raster } from "./raster";

/** White, with an opacity for each distance from the centre. */
function radial(size: number, stops: [radius: number, opacity: number][]): Raster {
  return shaded(size, size, (u, v) => {
    const radius = Math.hypot(u * 2 - 1, v * 2 - 1);
    const outer = stops.findIndex(([at]) => at > radius);
    if (outer < 1) return [255, 255, 255, 0];
    const [[from, inside], [to, outside]] = [stops[outer - 1], stops[outer]];
    return [255, 255, 255, 255 * mix(inside, outside, (radius - from) / (to - from))];
  });
}

export function glow(): Raster {
  return radial(256, [
    [0, 1],
    [0.25, 0.62],
    [0.5, 0.26],
    [0.75, 0.07],
    [1, 0],
  ]);
}

/** An atmosphere. The planet's edge belongs at five sevenths of its radius. */
export function halo(): Raster {
  return radial(512, [
    [0, 0],
    [0.56, 0],
    [0.665, 0.12],
    [0.705, 0.5],
    [0.716, 0.95],
    [0.74, 0.5],
    [0.79, 0.2],
    [0.88, 0.05],
    [1, 0],
  ]);
}

function sparks(size: number): Raster {
  const random = randomFrom(2);
  const lines = Array.from({ length: 34 }, () => {
    const line = `d="M${70 + random() * 75} 0h${8 + random() * 34}" transform="rotate(${random() * 360})"`;
    return `<path ${line} stroke="${random() < 0.5 ? "#FFD9A0" : "#FF9040"}" stroke-width="${1 + random() * 2}"/>`;
  });
  return fromSvg(size, size, lines.join(""), "-192 -192 384 384");
}

export function flames(): Raster {
  const size = 384;
  const { data } = sparks(size);
  return shaded(size, size, (u, v) => {
    const [x, y] = [u * 2 - 1, v * 2 - 1];
    const radius = Math.hypot(x, y);
    const heat = Math.max(0, 1 - radius * 1.75 + fractal(x * 4, y * 4, 3, 6, 0.62) * 0.75 * Math.min(1, radius * 4));
    const at = (Math.floor(v * size) * size + Math.floor(u * size)) * 4;
    if (heat < 0.1 && data[at + 3] > 0) return [...data.subarray(at, at + 4)];
    const opacity = Math.max(Math.min(1, heat * 5), 0.35 * smoothStep(1, 0.2, radius));
    return [170 + heat * 420, 44 + Math.max(0, heat - 0.15) * 310, 8 + Math.max(0, heat - 0.45) * 480, opacity * 255];
  });
}
