// What a drawing found wrong with what it drew. Shared by Node and the browser.

export interface Clipped {
  /** The element's id, or "#" and a number. */
  id: string;
  text: string;
  why: "cut off" | "wider than its box" | "outside its panel" | "off screen";
}

export interface Report {
  clipped: Clipped[];
  /** Pairs of labels on the board that overlap. */
  collisions: [string, string][];
}

/** The middle of the picture, and how many units of the table it spans from top to bottom. */
export interface Camera {
  x: number;
  z: number;
  span: number;
}

/** A save made ready for the browser. */
export interface Opened {
  save: object;
  /** The scripts in it that are not the mod's. They are kept, and never run. */
  foreign: string[];
}
