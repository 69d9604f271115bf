// The sky's nebulae and the spiral galaxy. Clouds are drawn small and enlarged, and then stars are added sharp.
import { fractal, mix, noise, onSphere, randomFrom, smoothStep } from "./noise";
import { enlarged, shaded, type Raster, type Rgb } from "./raster";

const WARM: Rgb = [255, 215, 175];
const COLD: Rgb = [185, 220, 255];

function addStar(
  { width, height, data }: Raster,
  u: number,
  v: number,
  radius: number,
  color: Rgb,
  strength: number,
): void {
  const [x, y, reach] = [u * width, v * height, radius * 2.5];
  for (let row = Math.max(0, Math.floor(y - reach)); row <= Math.min(height - 1, y + reach); row++) {
    for (let column = Math.max(0, Math.floor(x - reach)); column <= Math.min(width - 1, x + reach); column++) {
      const light = strength * Math.exp(-((column - x) ** 2 + (row - y) ** 2) / radius ** 2);
      for (let part = 0; part < 3; part++) data[(row * width + column) * 4 + part] += color[part] * light;
    }
  }
}

function nebula(u: number, v: number): Rgb {
  const [x, y, z] = onSphere(u, v);
  const warp = fractal(x * 2, y * 2, z * 2, 2) * 0.6;
  const gas = fractal(x * 2.4 + warp, y * 2.4 - warp, z * 2.4 + 3, 7, 0.6);
  const dust = fractal(x * 3 + 9 - warp, y * 3, z * 3 + warp, 5, 0.62);
  const density = smoothStep(-0.3, 0.65, gas) ** 1.6 * (1 - 0.75 * smoothStep(0, 0.35, dust));
  const rose = smoothStep(-0.35, 0.6, x + warp * 0.6);
  return [4 + density * mix(18, 150, rose), 7 + density * mix(100, 56, rose), 17 + density * mix(170, 104, rose)];
}

export function sky(width: number): Raster {
  const picture = enlarged(shaded(width / 4, width / 8, nebula), width, width / 2);
  const random = randomFrom(4);
  for (let star = 0; star < width * 5; star++) {
    const [u, v, isBright] = [random(), Math.acos(random() * 2 - 1) / Math.PI, random() < 0.012];
    addStar(picture, u, v, isBright ? 0.7 : 0.5, random() < 0.25 ? WARM : COLD, isBright ? 1.3 : random() ** 3 * 0.7);
  }
  return picture;
}

/** Its cosine is 1 along the middle of each of the two arms. */
function armPhase(x: number, y: number, radius: number): number {
  return 2 * (Math.atan2(y, x) - 2.5 * Math.log(radius + 0.05)) + noise(x * 3, y * 3, 2) * 0.9;
}

function wave(phase: number): number {
  return 0.5 + 0.5 * Math.cos(phase);
}

function spiral(u: number, v: number): Rgb {
  const [x, y] = [u * 2 - 1, v * 2 - 1];
  const radius = Math.sqrt(x * x + y * y);
  if (radius > 1) return [4, 9, 20];
  const phase = armPhase(x, y, radius);
  // The noise is twisted with the arms, so that it streaks along them.
  const twist = -1.25 * Math.log(radius + 0.07);
  const [along, across] = [x * Math.cos(twist) - y * Math.sin(twist), x * Math.sin(twist) + y * Math.cos(twist)];
  const gas = fractal(along * 6, across * 6, 1, 6, 0.62);
  const grit = fractal(along * 9, across * 9, 7, 5, 0.64);
  const arm = wave(phase + gas * 1.2) ** 2.2 + 0.3 * wave(2 * phase + 1 + gas) ** 3;
  const fade = smoothStep(1, 0.62, radius);
  const disc = Math.max(0, (0.1 + arm * 0.95) * Math.exp(-radius * 1.55) * (1 + gas * 1.1) * fade * 1.5);
  const dust =
    smoothStep(0.45, 1.05, wave(phase + 1.05 + grit * 1.5) * 0.8 + grit * 0.9) * smoothStep(0.03, 0.16, radius);
  const core = Math.exp(-radius * radius * 120) * 2.2 + Math.exp(-radius * 7.5) * 1.35;
  const pink = smoothStep(0.12, 0.5, fractal(x * 5 + 9, y * 5, 4, 3)) * arm * fade * Math.exp(-radius * 1.1) * 0.5;
  const warmth = smoothStep(0.42, 0.05, radius);
  const exposed = (light: number, dimming: number): number => 235 * (1 - Math.exp(-light * (1 - dust * dimming)));
  return [
    4 + exposed(disc * mix(0.13, 0.5, warmth) + core + pink * 0.75, 0.68),
    9 + exposed(disc * mix(0.44, 0.5, warmth) + core * 0.78 + pink * 0.1, 0.76),
    20 + exposed(disc * mix(1.05, 0.8, warmth) + core * 0.5 + pink * 0.7, 0.76),
  ];
}

export function galaxy(size: number, clouds = size): Raster {
  const picture = enlarged(shaded(clouds, clouds, spiral), size, size);
  const random = randomFrom(3);
  for (let star = 0; star < size * size * 0.009; star++) {
    const [x, y] = [random() * 2 - 1, random() * 2 - 1];
    const radius = Math.sqrt(x * x + y * y);
    if (radius > 0.99 || random() > (0.05 + wave(armPhase(x, y, radius)) ** 4) * Math.exp(-radius * 1.7)) continue;
    const [color, isBright] = [random() < 0.2 ? WARM : COLD, random() < 0.025];
    const [spread, strength] = isBright ? [2.3, 1.2] : [0.8 + random() * 0.7, 0.2 + random() * 0.65];
    addStar(picture, (x + 1) / 2, (y + 1) / 2, spread * Math.sqrt(size / 4096), color, strength);
  }
  return picture;
}

/** The galaxy with its brightest parts held down, so that lanes and words stand out against it. */
export function dimmedGalaxy(size: number): Raster {
  const picture = galaxy(size, size / 2);
  const { data } = picture;
  for (let at = 0; at < data.length; at++) if (at % 4 < 3) data[at] = (data[at] * 1.25) / (1 + data[at] / 150);
  return picture;
}
