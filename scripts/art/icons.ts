// The icons' outlines, on a square of 32 units. The panels' images, the map and the chronicle all use them.
import type { Icon } from "../../src/shell/ui/icons";

/** Where two parts of one outline overlap there is a hole. Outlines in a list are laid over each other. */
const OUTLINES: Record<Icon, string | string[]> = {
  light:
    "M3 21a13 13 0 0 1 26 0h-5a8 8 0 0 0-16 0zM11 21a5 5 0 0 1 10 0zM1 23h30l-3 3H4zM9 28h14l-2 2.5H11zM14.5 6 16 0l1.5 6zM6 10 3 4l5.5 4zM26 10l3-6-5.5 4z",
  dark: "M16 0l4 6v16h-8V6zM4 10l5 4v8H4zM28 10v12h-5v-8zM2 24h28l-6 7H8z",
  neutral: "M16 3l13 13-13 13L3 16zm0 7-6 6 6 6 6-6z",
  plus: "M13 3h6v10h10v6H19v10h-6V19H3v-6h10z",
  fighter: "M32 16l-11 2.5h-6l2 6 6 5.5-11-3-4-8.5H5l-4 4 1-6.5-1-6.5 4 4h3l4-8.5 11-3-6 5.5-2 6h6z",
  bomber: "M31 16l-5 4-9 1-3 6h5v3H4v-3h3l1-6-7-1v-8l7-1-1-6H4V2h15v3h-5l3 6 9 1z",
  interceptor: "M32 9l-15 1-1 3 7 3-7 3 1 3 15 1-18 4-13 4 7-10-6-5 6-5L1 1l13 4z",
  capital: "M0 5h18l14 4-14 4h-3v6h3l14 4-14 4H0l2-4-2-4h5v-6H0l2-4z",
  corvette: "M0 10h7l3 3h10l3-3 9 6-9 6-3-3H10l-3 3H0l2-6z",
  carrier: "M1 9h21l9 7-9 7H1l3-4v-6zm8 5v4h12v-4z",
  destroyer: "M0 11l5-6 27 3-4 5H16v6h12l4 5-27 3-5-6z",
  dreadnought: "M0 7l4-6 22 3-4 4H12v3h12l8 5-8 5H12v3h10l4 4-22 3-4-6 3-4V11zm9 7v4h12v-4z",
  scaffold:
    "M16 0l8 13H8zm0 5.5L13 10.5h6zM8 19h16l-1.5 2.5h-13zM11 24h4v2.5h-2.5zM17 24h4l-1.5 2.5H17zM14.5 29h3L16 32zM0 14.5h32v3H0z",
  "heavy-walker": "M3 4l4-3h16l4 3h5v3h-4v2h4v3h-6l2 3 3 16h-5l-3-13-4-2v15h-5V16l-5 2-3 13H1l3-16 2-3-3-3z",
  lock: "M5 14h4V9a7 7 0 0 1 14 0v5h4v16H5zm8 0h6V9a3 3 0 0 0-6 0z",
  home: "M16 2l16 14h-5v14h-8v-9h-6v9H5V16H0z",
  transport: "M0 13h4V9h7v4h2V9h7v4h5l7 3-7 3h-5v4h-7v-4h-2v4H4v-4H0z",
  station: "M16 0l8 13H8zM8 19h16l-8 13zM0 14.5h32v3H0z",
  walker: "M8 4l5-3h8l5 4h6v2.5h-7l-5 4 7 2 3 18h-3l-4-14-5-2v16h-3V15.5l-5 2-4 14H3l3-18 7-2-5-4z",
  trooper: "M16 1a4.5 4.5 0 1 0 .01 0zM9 11h13l8-4 1 2.5-10 6V20l3 11h-5l-3-9-3 9H8l3-11v-3l-4 1z",
  speeder: "M0 12l3-5h4l2 5h5l3-3h6l9 8-5 3H3zM5 23h20v2.5H5z",
  turret: ["M5 22a10 10 0 0 1 20 0zM4 24h22l3 6H1z", "M15 14 27 2l3 3-11 13z"],
  shield: "M16 1l13 5v10q0 10-13 15Q3 26 3 16V6z",
  bolt: "M19 0 5 18h9l-3 14 16-20h-9z",
  eye: "M0 16Q16-2 32 16 16 34 0 16zm16-7a7 7 0 1 0 .01 0zm0 3.5a3.5 3.5 0 1 1-.01 0z",
  swords: [
    "M1 1l6 1 17 18 3-3 2 2-3 4 5 5-3 3-5-5-4 3-2-2 3-3L2 7z",
    "M31 1l-1 6-7.5 7.5L17.5 9 25 2zM9.5 18l5 4.5L12 24l3 3-2 2-4-3-5 5-3-3 5-5-3-4 2-2 3 3z",
  ],
  flag: "M4 1h3v30H4zM9 3h21l-6 7 6 7H9z",
  planet: [
    "M16 6a10 10 0 1 0 .01 0z",
    "M1.2 22.9a16.3 5.5-25 0 1 29.6-13.8 16.3 5.5-25 0 1-29.6 13.8zM3.8 21.7a13.5 3.2-25 0 1 24.4-11.4 13.5 3.2-25 0 1-24.4 11.4z",
  ],
  person: "M16 3a7 7 0 1 0 .01 0zM2 31q1-11 10-12l4 5 4-5q9 1 10 12z",
  star: "M16 1l4 11h11l-9 7 4 12-10-7-10 7 4-12-9-7h11z",
  skull:
    "M3 14a13 13 0 0 1 26 0v6l-5 3v8h-4v-4h-2v4h-4v-4h-2v4H8v-8l-5-3zM10.5 11.5a3.8 3.8 0 1 0 .01 0zM21.5 11.5a3.8 3.8 0 1 0 .01 0zM16 19l2.2 4.5h-4.4z",
  wound: "M16 0q11 13 11 20a11 11 0 0 1-22 0Q5 13 16 0zM8.5 20a7.5 7.5 0 0 0 7.5 7.5V25a5 5 0 0 1-5-5z",
  credits: "M16 1l13 7.5v15L16 31 3 23.5v-15zm0 4L6.5 10.5v11L16 27l9.5-5.5v-11zM16 9l5 7-5 7-5-7z",
  check: "M2 17l4-4 7 7L26 5l4 4-17 19z",
  cross: "M3 7l4-4 9 9 9-9 4 4-9 9 9 9-4 4-9-9-9 9-4-4 9-9z",
  chevrons: "M2 5h7l9 11-9 11H2l9-11zM15 5h7l9 11-9 11h-7l9-11z",
  dice: "M3 3h26v26H3zm6.5 3.5a3 3 0 1 0 .01 0zM22.5 19.5a3 3 0 1 0 .01 0zM16 13a3 3 0 1 0 .01 0z",
  case: "M11 4h10v5h9v19H2V9h9zm3 3v2h4V7zm-1 9v5h6v-5z",
  copy: "M3 2h18v4H7v18H3zM10 9h19v22H10z",
  undo: "M1 11l11-9v6.5h8a10.5 10.5 0 0 1 0 21H9v-5h11a5.5 5.5 0 0 0 0-11h-8V20z",
  book: "M1 5q8-2 13.7 2v21Q9 24 1 26zM31 5q-8-2-13.7 2v21Q23 24 31 26z",
  target: [
    "M16 4a12 12 0 1 0 .01 0zm0 3a9 9 0 1 1-.01 0z",
    "M14.5 0h3v12h-3zM14.5 20h3v12h-3zM0 14.5h12v3H0zM20 14.5h12v3H20z",
  ],
  hit: "M16 1l3 9 8-5-5 8 9 3-9 3 5 8-8-5-3 9-3-9-8 5 5-8-9-3 9-3-5-8 8 5z",
  direct: [
    "M16 3a13 13 0 1 0 .01 0zm0 3.5a9.5 9.5 0 1 1-.01 0zM16 10.5a5.5 5.5 0 1 0 .01 0z",
    "M14.5 0h3v4h-3zM14.5 28h3v4h-3zM0 14.5h4v3H0zM28 14.5h4v3h-4z",
  ],
  special: "M16 0q2 14 16 16-14 2-16 16-2-14-16-16 14-2 16-16z",
  bars: "M2 3h28v4h-2v18h2v4H2v-4h2V7H2zm6 4v18h3V7zm6.5 0v18h3V7zM21 7v18h3V7z",
  gear: "M13.5 1h5l.8 4.2 2 .9 3.5-2.4 3.5 3.5-2.4 3.5.9 2 4.2.8v5l-4.2.8-.9 2 2.4 3.5-3.5 3.5-3.5-2.4-2 .9-.8 4.2h-5l-.8-4.2-2-.9-3.5 2.4-3.5-3.5 2.4-3.5-.9-2L1 18.5v-5l4.2-.8.9-2-2.4-3.5 3.5-3.5 3.5 2.4 2-.9zM16 10.5a5.5 5.5 0 1 0 .01 0z",
  wrench:
    "M25 1.5 19.5 7l1 4.5 4.5 1L30.5 7a9 9 0 0 1-11.3 11.3L7.5 30A3.9 3.9 0 0 1 2 24.5l11.7-11.7A9 9 0 0 1 25 1.5z",
  hospital: "M6 2h20l4 4v20l-4 4H6l-4-4V6zM13 7v6H7v6h6v6h6v-6h6v-6h-6V7z",
  antenna:
    "M16 7.5a3.5 3.5 0 1 0 .01 0zM14.5 16h3L23 31h-4l-3-8-3 8H9zM10.3 5.3a8 8 0 0 0 0 11.4l1.8-1.8a5.5 5.5 0 0 1 0-7.8zM21.7 5.3a8 8 0 0 1 0 11.4l-1.8-1.8a5.5 5.5 0 0 0 0-7.8zM6.5 1.5a13.4 13.4 0 0 0 0 19l1.8-1.8a10.9 10.9 0 0 1 0-15.4zM25.5 1.5a13.4 13.4 0 0 1 0 19l-1.8-1.8a10.9 10.9 0 0 0 0-15.4z",
  hub: [
    "M16 12a6 6 0 1 0 .01 0zM16 0a4 4 0 1 0 .01 0zM4 22a4 4 0 1 0 .01 0zM28 22a4 4 0 1 0 .01 0z",
    "M14.7 5h2.6v12.3l11.4 7.6-1.4 2.2L16 19.6 4.7 27.1l-1.4-2.2 11.4-7.6z",
  ],
  fortress: "M2 3h6v5h5V3h6v5h5V3h6v10l-3 3v14h-7v-6a4 4 0 0 0-8 0v6H5V16l-3-3z",
};

/** SVG for an icon with its top left corner at 0, 0. */
export function iconPaths(icon: Icon): string {
  return [OUTLINES[icon]]
    .flat()
    .map((outline) => `<path fill-rule="evenodd" d="${outline}"/>`)
    .join("");
}
