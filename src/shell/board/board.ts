// What a mode puts on the table, as plain data: pieces, lines and places for the camera.
import type { Party } from "../../engine/prompt";

/** A place on the table, in its units. */
export interface Spot {
  readonly x: number;
  readonly z: number;
}

/** An object that the players brought. Its heading is in degrees, clockwise from the far edge. */
export interface Model extends Spot {
  readonly id: string;
  readonly name: string;
  readonly heading: number;
}

export interface CameraShot extends Spot {
  readonly distance: number;
}

export interface Label {
  readonly text: string;
  /** From the piece's centre, away from the players. */
  readonly z: number;
  /** The height of its letters. */
  readonly size: number;
  readonly color: string;
  /** Makes it a button of this colour, as wide as the piece. */
  readonly button?: string;
}

export interface Piece extends Spot {
  readonly id: string;
  readonly shape: "block" | "ball";
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  readonly color: string;
  /** Anyone can read these two, even on a secret piece. */
  readonly name: string;
  readonly description: string;
  readonly labels: readonly Label[];
  /** Who may lift it. Without one it is locked. */
  readonly mover?: Party;
  readonly secretTo?: Party;
  /** It has the token's context menu. */
  readonly token?: boolean;
  /** The art pack's piece that stands in for it, where the save has one. */
  readonly art?: string;
}

export interface Line {
  readonly points: readonly Spot[];
  readonly color: string;
  readonly thickness: number;
}

/** @noSelf */
export interface Board {
  readonly pieces: readonly Piece[];
  /** Lines are worked out and drawn only when this changes. */
  readonly linesKey: string;
  readonly lines: () => readonly Line[];
}

/** What lifting a piece shows: glowing pieces for all, and the same in words for its holder. */
export interface Reach {
  readonly marks: readonly { readonly piece: string; readonly color: string }[];
  readonly text: string;
}
