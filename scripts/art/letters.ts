// The display alphabet of titles: strokes on a grid five units wide and six high.
const STROKES: Record<string, string> = {
  A: "M0 6V1.5L1.5 0H5V6M0 3.8H5",
  B: "M3.9 3 5 4V5L4 6H0V0H3.8L4.7 .9V2.2L3.9 3H0",
  C: "M5 0H1.2L0 1.2V4.8L1.2 6H5",
  D: "M0 0H3.6L5 1.4V4.6L3.6 6H0Z",
  E: "M5 0H0V6H5M0 3H4",
  F: "M5 0H0V6M0 3H4",
  G: "M5 0H1.2L0 1.2V4.8L1.2 6H5V3H2.8",
  H: "M0 0V6M5 0V6M0 3H5",
  I: "M.6 0H4.4M2.5 0V6M.6 6H4.4",
  J: "M2 0H5V4.8L3.8 6H1.2L0 4.8V4.2",
  K: "M0 0V6M0 3H2.6L5 .8V0M2.6 3 5 5.2V6",
  L: "M0 0V6H5",
  M: "M0 6V0H.4L2.5 3 4.6 0H5V6",
  N: "M0 6V0H.5L4.5 6H5V0",
  O: "M1.2 0H3.8L5 1.2V4.8L3.8 6H1.2L0 4.8V1.2Z",
  P: "M0 6V0H4L5 1V2.6L4 3.6H0",
  Q: "M1.2 0H3.8L5 1.2V4.8L3.8 6H1.2L0 4.8V1.2ZM3.1 4.1 5 6",
  R: "M0 6V0H4L5 1V2.5L4 3.5H0M3.2 3.6 5 5.5V6",
  S: "M5 0H1L0 1V2L1 3H4L5 4V5L4 6H0",
  T: "M0 0H5M2.5 0V6",
  U: "M0 0V4.8L1.2 6H3.8L5 4.8V0",
  V: "M0 0V1.5L2.2 6H2.8L5 1.5V0",
  W: "M0 0V6H.4L2.5 3 4.6 6H5V0",
  X: "M0 0V.7L5 5.3V6M5 0V.7L0 5.3V6",
  Y: "M0 0V1L2.5 3.6 5 1V0M2.5 3.6V6",
  Z: "M0 0H5V.8L0 5.2V6H5",
  0: "M1.4 0H3.6L4.6 1V5L3.6 6H1.4L.4 5V1ZM2.5 2.7V3.3",
  1: "M1 1.2 2.2 0H2.7V6M1 6H4.4",
  2: "M.4 0H3.6L4.6 1V2L3.6 3H1.4L.4 4V6H4.6",
  3: "M.4 0H3.6L4.6 1V2.1L3.7 3 4.6 3.9V5L3.6 6H.4M1.8 3H3.7",
  4: "M3.8 6V0H3.1L.2 3.5V4.2H4.8",
  5: "M4.6 0H.4V2.7H3.6L4.6 3.7V5L3.6 6H.4",
  6: "M4.2 0H1.4L.4 1V5L1.4 6H3.6L4.6 5V3.7L3.6 2.7H.4",
  7: "M.4 0H4.6V1L2.2 4.6V6",
  8: "M1.4 0H3.6L4.6 1V2.1L3.7 3H1.3L.4 2.1V1ZM1.3 3H3.7L4.6 3.9V5L3.6 6H1.4L.4 5V3.9Z",
  9: "M.8 6H3.6L4.6 5V1L3.6 0H1.4L.4 1V2.3L1.4 3.3H4.6",
};

/** The room that one letter takes, in grid units. */
export const LETTER_CELL = { width: 7.5, height: 9 };

/** SVG for a line of display letters, from white down to `color`. Anything but a capital or a digit leaves a gap. */
export function displayText(text: string, color = "#FFC94D"): string {
  const gradient = `display-${color.slice(1)}`;
  const letters = [...text]
    .map((letter, at) => {
      const place = `translate(${1.25 + at * LETTER_CELL.width} 1.5)`;
      return Object.hasOwn(STROKES, letter) ? `<path transform="${place}" d="${STROKES[letter]}"/>` : "";
    })
    .join("");
  return `<linearGradient id="${gradient}" gradientUnits="userSpaceOnUse" x2="0" y2="6">
<stop stop-color="#fff"/><stop offset="1" stop-color="${color}"/></linearGradient>
<filter id="display-glow"><feGaussianBlur stdDeviation=".3"/></filter>
<g fill="none" stroke-width="1.1" stroke-linecap="square">
<g stroke="${color}" opacity=".5" filter="url(#display-glow)">${letters}</g><g stroke="url(#${gradient})">${letters}</g></g>`;
}

type Corner = [x: number, y: number];

/** A letter as lines through points of its grid, with y downwards. */
export function strokesOf(letter: string): Corner[][] {
  const strokes: Corner[][] = [];
  for (const [, command, rest] of (STROKES[letter] ?? "").matchAll(/([MLHVZ])([^MLHVZ]*)/g)) {
    if (command === "M") strokes.push([]);
    const stroke = strokes[strokes.length - 1];
    const numbers = (rest.match(/[\d.]+/g) ?? []).map(Number);
    const [x, y] = stroke.at(-1) ?? [0, 0];
    if (command === "Z") stroke.push(stroke[0]);
    else if (command === "H") stroke.push([numbers[0], y]);
    else if (command === "V") stroke.push([x, numbers[0]]);
    else for (let at = 0; at < numbers.length; at += 2) stroke.push([numbers[at], numbers[at + 1]]);
  }
  return strokes;
}
