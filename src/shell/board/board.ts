// What a mode puts on the table, as plain data: pieces, lines and places for the camera.
import type { Answer, Party } from "../../engine/prompt";

/** A place on the table, in its units. */
export interface Spot {
  readonly x: number;
  readonly z: number;
}

/** A place in the air. `y` is its height above the table. */
export interface Point extends Spot {
  readonly y?: number;
}

export interface Area extends Spot {
  readonly width: number;
  readonly depth: number;
}

/** "bare" is what is left of either look when the host switches off the decoration. */
export type BoardLook = "art" | "plain" | "bare";

/** An object that the players brought. Its heading is in degrees, clockwise from the far edge. */
export interface Model extends Spot {
  readonly id: string;
  readonly name: string;
  readonly heading: number;
}

/** The camera always looks away from the players. Its pitch is in degrees below the horizon. */
export interface CameraShot extends Point {
  readonly distance: number;
  readonly pitch: number;
}

/** Words that lie flat on a piece. */
export interface Label {
  readonly text: string;
  /** From the piece's centre: to the right, and away from the players. */
  readonly x?: number;
  readonly z: number;
  /** The height of its letters. */
  readonly size: number;
  readonly color: string;
  /** Makes it a button of this colour, by default as wide as the piece. */
  readonly button?: string;
  readonly width?: number;
}

/** A part of a sign: a filled rectangle, an image or a line of text. Its middle and size are in the screen's pixels. */
export interface SignCell {
  readonly x: number;
  /** Counted downwards. */
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly color: string;
  /** Its letters are as tall as the cell. */
  readonly text?: string;
  readonly bold?: boolean;
  /** Only the art look has images. */
  readonly image?: string;
  /** A click on it touches the piece. */
  readonly click?: boolean;
}

/** An image that lies on the table, in the art look. */
export interface Glow extends Spot {
  readonly image: string;
  readonly size: number;
  /** With two more digits for how strong it is. */
  readonly color: string;
}

export interface Line {
  readonly points: readonly Point[];
  readonly color: string;
  readonly thickness: number;
  /** Lines that cross lie in different layers, from 0 up, or they flicker. */
  readonly layer?: number;
}

/** In degrees, as TTS turns an object. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** Without `y` it rests on the table. */
export interface Piece extends Point {
  readonly id: string;
  /** A sign shows only its cells, and a drawing only its lines and glows. */
  readonly shape: "block" | "ball" | "sign" | "drawing";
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
  /** The save's model that takes the place of its shape, as wide as the piece. */
  readonly model?: string;
  readonly pose?: Pose;
  readonly cells?: readonly SignCell[];
  readonly lines?: readonly Line[];
  readonly glows?: readonly Glow[];
}

/** What lifting a piece shows: glowing pieces for all, and the same in words for its holder. */
export interface Reach {
  readonly marks: readonly { readonly piece: string; readonly color: string }[];
  readonly text: string;
  /** How many steps the piece may go. */
  readonly range?: number;
  /** The piece moves only after this answer. The table tries it out, and shows the reach that the piece then has. */
  readonly after?: { readonly prompt: string; readonly answer: Answer };
}

/** A view of the table, and any scene that is posed for it. A seat's camera goes there while its screen names the id. */
export interface CloseUp {
  readonly id: string;
  /** The same object for as long as the camera is to stay. */
  readonly shot: CameraShot;
  readonly pieces: readonly Piece[];
}

/** The way that a side has moved, or with one point where it has acted. */
export interface Trail {
  readonly side: string;
  readonly points: readonly Spot[];
  readonly color: string;
  readonly thickness: number;
}

/** @noSelf */
export interface Board {
  readonly pieces: readonly Piece[];
  /** More pieces, such as a list for each planet. The table passes over a list that is the same one as last time. */
  readonly groups?: readonly (readonly Piece[])[];
  /** Lines are worked out and drawn only when this changes. */
  readonly linesKey: string;
  readonly lines: () => readonly Line[];
  /** The ids of the battles that are being fought, as `Presenter.parcel` takes them. */
  readonly battles?: readonly string[];
  readonly closeUps?: readonly CloseUp[];
  /** More pieces for as long as one is held, which show its reach. */
  readonly lit?: (piece: string, reach: Reach) => readonly Piece[];
}
