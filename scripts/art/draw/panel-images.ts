// What the panels are made of. All but the letters are white or grey, so that the XML's colour tints them.
import { LETTER_SIZE, type Icon } from "../../../src/shell/ui/icons";
import { iconPaths } from "../icons";
import { displayText, LETTER_CELL } from "../letters";
import { fromSvg, type Raster } from "./raster";

type Stops = [offset: number, brightness: number, opacity?: number][];

function stops(list: Stops): string {
  return list
    .map(([offset, brightness, opacity = 1]) => {
      const level = Math.round(brightness * 255);
      return `<stop offset="${offset}" stop-color="rgb(${level},${level},${level})" stop-opacity="${opacity}"/>`;
    })
    .join("");
}

function downwards(id: string, list: Stops): string {
  return `<linearGradient id="${id}" x2="0" y2="1">${stops(list)}</linearGradient>`;
}

/** A rectangle without its top left and bottom right corners, `inset` from the picture's edge. */
function cutCorners(width: number, height: number, cut: number, inset = 0): string {
  const [right, bottom, slant] = [width - inset, height - inset, cut + inset * 0.41];
  return `M${slant} ${inset}H${right}V${height - slant}L${width - slant} ${bottom}H${inset}V${slant}Z`;
}

export function icon(name: Icon): Raster {
  return fromSvg(128, 128, `<g fill="#fff">${iconPaths(name)}</g>`, "-0.5 -0.5 33 33");
}

export function letter(character: string): Raster {
  const viewBox = `0 0 ${LETTER_CELL.width} ${LETTER_CELL.height}`;
  return fromSvg(LETTER_SIZE.width, LETTER_SIZE.height, displayText(character), viewBox);
}

export function frame(width: number, height: number): Raster {
  const cut = Math.min(16, Math.min(width, height) / 4);
  const inside = cutCorners(width, height, cut, 1);
  const reach = `scale(${Math.min(460, width * 1.1)} ${Math.min(200, height * 1.6)})`;
  return fromSvg(
    width,
    height,
    `${downwards("inside", [
      [0, 0.13],
      [1, 0.075],
    ])}
<linearGradient id="edge" x2="1" y2="1">${stops([
      [0, 1],
      [0.3, 0.44],
      [0.7, 0.36],
      [1, 0.95],
    ])}</linearGradient>
<radialGradient id="light" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="1" gradientTransform="${reach}">
${stops([
  [0, 0.36],
  [1, 0.36, 0],
])}</radialGradient>
<path d="${inside}" fill="url(#inside)" opacity=".97"/><path d="${inside}" fill="url(#light)"/>
<path d="${cutCorners(width, height, cut, 0.75)}" fill="none" stroke="url(#edge)" stroke-width="1.5"/>`,
  );
}

export function mainButton(): Raster {
  const face = downwards("face", [
    [0, 1],
    [0.5, 0.96],
    [1, 0.8],
  ]);
  return fromSvg(600, 112, `${face}<path d="${cutCorners(600, 112, 24)}" fill="url(#face)"/>`);
}

export function step(): Raster {
  const face = downwards("face", [
    [0, 1],
    [1, 0.82],
  ]);
  return fromSvg(320, 76, `${face}<path d="M0 0H294L320 38 294 76H0L26 38Z" fill="url(#face)"/>`);
}

/** A planet's name plate, which narrows downwards from a bright top edge. */
export function plate(): Raster {
  const face = downwards("face", [
    [0, 0.36],
    [0.75, 0.08, 0.95],
  ]);
  return fromSvg(
    360,
    112,
    `${face}<path d="M0 0H360L332 112H28Z" fill="url(#face)"/><path d="M0 0H360l-1.5 6H1.5Z" fill="#fff"/>`,
  );
}

/** A die's face, on which `icon-hit`, `icon-direct` or `icon-special` is laid. */
export function die(): Raster {
  const face = downwards("face", [
    [0, 1],
    [1, 0.7],
  ]);
  const edge = `<rect y="6" width="128" height="122" rx="22" fill="#5A5A5A"/>`;
  return fromSvg(128, 128, `${face}${edge}<rect width="128" height="120" rx="22" fill="url(#face)"/>`);
}

/** A bright ring round a dark face, on which a leader's initials are written. */
export function medallion(): Raster {
  const face = downwards("face", [
    [0, 0.55],
    [1, 0.18],
  ]);
  return fromSvg(128, 128, `${face}<circle cx="64" cy="64" r="59" fill="url(#face)" stroke="#fff" stroke-width="8"/>`);
}

/** A point of health: hollow while it is whole. */
export function box(crossed: boolean): Raster {
  const cross = `<path d="M17 17L47 47M47 17L17 47" stroke="#111" stroke-width="9"/>`;
  const square = `<rect x="3" y="3" width="58" height="58" stroke="#fff" stroke-width="6" fill="${crossed ? "#fff" : "none"}"/>`;
  return fromSvg(64, 64, crossed ? square + cross : square);
}
