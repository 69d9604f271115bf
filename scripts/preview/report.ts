// What a drawing found wrong with what it drew. Shared by Node and the browser.
import type { Sight } from "../../src/testing/standin/viewer";

export interface Clipped {
  /** The element's id, or "#" and a number. */
  id: string;
  text: string;
  why: "cut off" | "broken in a word" | "wider than its box" | "outside its panel" | "off screen";
}

/** Words on the board or on a panel. */
export interface Words {
  text: string;
  on: "board" | "panel";
}

export interface Report {
  clipped: Clipped[];
  /** Pairs of labels on the board that overlap. */
  collisions: [string, string][];
  /** Words under one of the game's own windows or a standing panel, or cut by the edge of the screen. */
  covered: (Words & { by: string })[];
  /** Words in letters of fewer pixels than `LEAST_SIZES` allows. */
  small: (Words & { pixels: number })[];
  /** How many lines of text on the board were checked. */
  labels: number;
}

export const SCREEN = { width: 1920, height: 1080 };
export const LEAST_SIZES = { board: 12, panel: 17 };

/** One line for each fault. */
export function faultsOf({ clipped, collisions, covered, small }: Report): string[] {
  return [
    ...clipped.map(({ id, text, why }) => `${why}: "${text}" (${id})`),
    ...collisions.map(([one, other]) => `board: "${one}" collides with "${other}"`),
    ...covered.map(({ on, text, by }) => `${on}: "${text}" is under ${by}`),
    ...small.map(({ on, text, pixels }) => `${on}: "${text}" is ${pixels} pixels tall`),
  ];
}

/** A view from straight above: its middle, and how many units of the table it spans from top to bottom. */
export interface Camera {
  x: number;
  z: number;
  span: number;
}

/** What a still page shows. `files` has a `data:` link for each address that the page has not met yet. */
export interface Moment {
  sight: Sight;
  view?: Camera;
  files: Record<string, string>;
}

/** A save made ready for the browser. */
export interface Opened {
  save: object;
  /** The scripts in it that are not the mod's. They are kept, and never run. */
  foreign: string[];
  /** The browser keeps a game under this, so that another campaign does not find it. */
  key?: string;
}
