// The planets' surfaces, as maps that wrap round the sphere.
import { ATMOSPHERES, type PlanetLook } from "../../../src/shell/board/planet-looks";
import { clamp, fractal, mix, noise, onSphere, smoothStep } from "./noise";
import { once, rgb, sample, shaded, type Raster, type Rgb } from "./raster";

interface Climate {
  /** Higher gives smaller continents. */
  scale: number;
  /** The ground's colour at each height, lowest first. */
  ground: [height: number, color: string][];
  /** Below this height lies water, which shows no relief. */
  sea?: number;
  /** Lower gives more cloud. */
  clearSky?: number;
  /** Stretches the ground into bands round the equator. */
  bands?: number;
  cracks?: [color: string, strength: number];
}

// prettier-ignore
const CLIMATES: Record<PlanetLook, Climate> = {
  forest: { scale: 2.1, sea: -0.07, clearSky: 0.12, ground: [
    [-0.6, "#0A2450"], [-0.16, "#165A92"], [-0.09, "#3D9BB0"], [-0.07, "#7D9A5A"], [0, "#2A6634"], [0.22, "#1D4D2A"],
    [0.4, "#6E7A45"], [0.6, "#D8D8C8"]] },
  ice: { scale: 2.2, clearSky: 0.25, cracks: ["#3F86C8", 0.5], ground: [
    [-0.6, "#4D86BD"], [-0.2, "#94C0E6"], [0, "#D5E8F8"], [0.4, "#FFFFFF"]] },
  desert: { scale: 1.7, clearSky: 0.42, bands: 2.4, ground: [
    [-0.6, "#7A3F22"], [-0.25, "#B9713A"], [0, "#E0A660"], [0.25, "#F3CF8E"], [0.55, "#FFF0C8"]] },
  jungle: { scale: 1.9, sea: -0.14, clearSky: 0.14, ground: [
    [-0.6, "#07304A"], [-0.2, "#11707C"], [-0.14, "#4FB59A"], [-0.1, "#2C7D3A"], [0.15, "#3F9A3C"], [0.35, "#8FB552"],
    [0.6, "#D9D59A"]] },
  lava: { scale: 2.1, cracks: ["#FF7A1C", 0.95], ground: [
    [-0.6, "#FFD35A"], [-0.36, "#E8480E"], [-0.26, "#4A1A16"], [0, "#2C2228"], [0.5, "#6D5A5C"]] },
  ocean: { scale: 2.7, sea: 0.22, clearSky: 0.16, ground: [
    [-0.6, "#08308A"], [-0.05, "#1268C4"], [0.1, "#1FB0DC"], [0.2, "#7CF0E2"], [0.225, "#F4ECC0"], [0.26, "#4EA84C"],
    [0.55, "#20662F"]] },
  gas: { scale: 0.9, bands: 9, ground: [[-0.5, "#A5583F"], [-0.15, "#E39A6E"], [0.1, "#F8DAB2"], [0.5, "#D67F88"]] },
  rock: { scale: 2.6, ground: [[-0.5, "#4A4650"], [0, "#8F8884"], [0.5, "#D8CFC0"]] },
  city: { scale: 5, clearSky: 0.35, cracks: ["#FFD27A", 0.95], ground: [
    [-0.5, "#262C48"], [0, "#565C7C"], [0.5, "#9A9AB4"]] },
  violet: { scale: 2, clearSky: 0.2, ground: [[-0.5, "#2A2270"], [-0.05, "#6A48B0"], [0.05, "#C574B8"], [0.5, "#F5C6D8"]] },
  swamp: { scale: 2.4, clearSky: 0.1, ground: [[-0.5, "#22382E"], [0, "#5F7A3C"], [0.5, "#C2BD70"]] },
  rust: { scale: 2.2, clearSky: 0.4, ground: [[-0.5, "#4E1A16"], [0, "#B2482A"], [0.5, "#F0A066"]] },
};

function blend(from: Rgb, to: Rgb, share: number): Rgb {
  return [mix(from[0], to[0], share), mix(from[1], to[1], share), mix(from[2], to[2], share)];
}

function colorByHeight(ground: Climate["ground"]): (height: number) => Rgb {
  const [heights, colors] = [ground.map(([height]) => height), ground.map(([, color]) => rgb(color))];
  return (height) => {
    let upper = 1;
    while (upper < heights.length - 1 && height > heights[upper]) upper++;
    const share = (height - heights[upper - 1]) / (heights[upper] - heights[upper - 1]);
    return blend(colors[upper - 1], colors[upper], clamp(share, 0, 1));
  };
}

const BLACK: Rgb = [0, 0, 0];
const CLOUD: Rgb = [252, 252, 252];

/** For each pixel, its cloud and its distance from a crack. All planets share them, each at its own longitude. */
const weather = once((width: number) => {
  const parts = new Float32Array(width * width);
  for (let at = 0; at < parts.length / 2; at++) {
    const [x, y, z] = onSphere(((at % width) + 0.5) / width, ((Math.floor(at / width) + 0.5) * 2) / width);
    const swirl = fractal(x * 2.4, y * 2.4 + 11.3, z * 2.4, 2) * 0.9;
    parts[at * 2] = fractal(x * 2.2 + swirl + 40, y * 4 + swirl + 11.3, z * 2.2 - swirl, 6, 0.66);
    parts[at * 2 + 1] = Math.abs(fractal(x * 2.6 + swirl * 0.3, y * 2.6 + 22.6, z * 2.6, 4));
  }
  return parts;
});

export function planetSurface(look: PlanetLook, width: number): Raster {
  const { scale, ground, sea = -1, clearSky, bands = 1, cracks } = CLIMATES[look];
  const seed = 11.3 * (Object.keys(CLIMATES).indexOf(look) + 1);
  const [colorAt, crackColor] = [colorByHeight(ground), cracks ? rgb(cracks[0]) : BLACK];
  const shared = weather(width);
  let westward = 0;
  return shaded(width, width / 2, (u, v) => {
    const [x, y, z] = onSphere(u, v);
    const warp = noise(x * 2 + seed, y * 2, z * 2) * 0.25;
    const height = fractal(x * scale + seed + warp, y * scale * bands + warp, z * scale - warp, 6, 0.56);
    // Slopes are lit from one side, by comparing each pixel with the one before it.
    const slope = u * width < 1 ? 0 : clamp(((height - westward) * width) / 260, -0.2, 0.2);
    westward = height;
    let color = blend(BLACK, colorAt(height), 1 + slope * (height < sea ? 0.15 : 1));
    const at = 2 * (Math.floor((v * width) / 2) * width + Math.floor(((u + seed) % 1) * width));
    if (cracks) color = blend(color, crackColor, smoothStep(0.04, 0, shared[at + 1]) * cracks[1]);
    if (clearSky === undefined) return color;
    return blend(color, CLOUD, smoothStep(clearSky - 0.1, clearSky + 0.36, shared[at]) * 0.95);
  });
}

/** The planet seen from afar, lit from the upper left. Beyond its edge lies the colour of its atmosphere. */
export function globe(look: PlanetLook, size: number): Raster {
  const [surface, air] = [planetSurface(look, size * 2), rgb(ATMOSPHERES[look])];
  return shaded(size, size, (u, v) => {
    const [x, y] = [u * 2 - 1, 1 - v * 2];
    const z = Math.sqrt(Math.max(0, 1 - x * x - y * y));
    const ground = sample(surface, 0.5 + Math.atan2(x, z) / (2 * Math.PI), Math.acos(y) / Math.PI);
    const light = 0.22 + 0.9 * smoothStep(-0.25, 0.9, -0.45 * x + 0.5 * y + 0.74 * z);
    return blend(blend(BLACK, ground, light), air, (1 - z) ** 3 * 0.75);
  });
}

/** The ground from orbit, for a card. It is darker in the middle, where a white icon is laid. */
export function groundStrip(look: PlanetLook): Raster {
  const surface = planetSurface(look, 384);
  return shaded(213, 93, (u, v) => {
    const shade = 0.45 + 0.55 * smoothStep(0.1, 0.42, Math.hypot(u - 0.5, (v - 0.5) * 0.44));
    return blend(BLACK, sample(surface, 0.2 + u * 0.55, 0.26 + v * 0.48), shade);
  });
}
