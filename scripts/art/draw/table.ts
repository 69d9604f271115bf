// The round table: its top, whose radius is 1, and the rim that lies round it.
import { CircleGeometry, LatheGeometry, Vector2 } from "three";
import { smoothFaces, type Face } from "./mesh";
import { clamp, smoothStep } from "./noise";
import { fromSvg, type Raster, type Rgb } from "./raster";
import { galaxy } from "./space";

const HOLO: Rgb = [98, 216, 255];

/** How much of a pixel a line covers, of lines that repeat every `spacing` pixels. */
function onLine(position: number, spacing: number, halfWidth: number): number {
  return clamp(halfWidth + 0.5 - Math.abs(position - Math.round(position / spacing) * spacing), 0, 1);
}

/** The strength of the grid, the scale of degrees and the edge's glow, for a top of radius 2048. */
function markings(x: number, y: number): number {
  const radius = Math.sqrt(x * x + y * y);
  const [arc, degree] = [Math.atan2(y, x) * radius, (radius * Math.PI) / 180];
  const rings = radius > 150 && radius < 1900 ? onLine(radius, 300, 1.25) * 0.15 : 0;
  const spokes = radius > 300 && radius < 1940 ? onLine(arc, degree * 15, 1.25) * 0.11 : 0;
  if (radius < 1750) return Math.max(rings, spokes);
  const short = radius > 1975 && radius < 2005 ? onLine(arc, degree, 2) * 0.45 : 0;
  const long = radius > 1945 && radius < 2005 ? onLine(arc, degree * 5, 2) * 0.9 : 0;
  const glow = smoothStep(1750, 2048, radius) * 0.16 + smoothStep(1970, 2070, radius) * 0.5;
  return radius > 2070 ? 0 : Math.max(rings, spokes, short, long, glow);
}

export function tableTop(size: number): Raster {
  const top = galaxy(size);
  const scale = 4096 / size;
  for (let y = 0, at = 0; y < size; y++) {
    for (let x = 0; x < size; x++, at += 4) {
      const strength = markings((x + 0.5) * scale - 2048, (y + 0.5) * scale - 2048);
      if (strength === 0) continue;
      for (let part = 0; part < 3; part++) top.data[at + part] += (HOLO[part] - top.data[at + part]) * strength;
    }
  }
  return top;
}

export function disc(): Face[] {
  return smoothFaces(new CircleGeometry(1, 144).rotateX(-Math.PI / 2));
}

const RIM_PANELS = 36;
/** From the underside up and inwards, for a top of radius 38. */
const RIM_PROFILE = [
  [41, -3],
  [41.3, 0.2],
  [40.6, 0.8],
  [39.2, 0.8],
  [38.3, 0.55],
  [37.9, -0.05],
];

/** Each panel has the whole texture, so nothing depends on whether TTS repeats one. */
export function rim(): Face[] {
  const profile = RIM_PROFILE.map(([radius, height]) => new Vector2(radius / 38, height / 38));
  const angle = (2 * Math.PI) / RIM_PANELS;
  return Array.from({ length: RIM_PANELS }, (_, panel) =>
    smoothFaces(new LatheGeometry(profile, 4, panel * angle, angle)),
  ).flat();
}

/** The rim's inner edge is at the top. */
export function rimPaint(): Raster {
  const vents = Array.from({ length: 9 }, (_, at) => `M${300 + at * 20} 104h9v46h-9z`).join("");
  return fromSvg(
    512,
    256,
    `<path d="M0 0H512V256H0z" fill="#26303F"/><path d="M8 98H504V190H8z" fill="#3B485C"/>
<path d="M0 0H6V256H0zM0 90H512v8H0z${vents}" fill="#10151E"/>
<path d="M40 134H190v16H40zM0 22H512v14H0z" fill="#8FE6FF"/><path d="M210 134h22v16H210z" fill="#FFD166"/>`,
  );
}
