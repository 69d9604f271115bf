// The round table: its top, whose radius is 1, and the rim that lies round it.
import { CircleGeometry, LatheGeometry, Vector2 } from "three";
import { smoothFaces, type Face } from "./mesh";
import { fromSvg, type Raster } from "./raster";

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
