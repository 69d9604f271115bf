// What a mode shows, as plain data. The table draws any scene, and carries out its actions.
import type { Kinds, Rules } from "./game";
import type { Person } from "./office";
import type { Post } from "./post";
import type { Answer, Party, Prompt } from "./prompt";
import type { Session, View } from "./session";

/** One seat's half-made choices. A key that starts with a prompt's id and "|" lasts as long as that prompt. */
export type Draft = Readonly<Record<string, string | undefined>>;

export type Action =
  /** With `offer`, the player is asked that first. */
  | { readonly kind: "answer"; readonly prompt: string; readonly answer: Answer; readonly offer?: string }
  /** Asks for text, and answers with it. With `fields` the prompt is a form, whose field "text" gets it. */
  | {
      readonly kind: "write";
      readonly prompt: string;
      readonly title?: string;
      readonly initial?: string;
      readonly fields?: Answer["fields"];
    }
  | { readonly kind: "draft"; readonly values: Draft }
  /** Shows text to be copied. */
  | { readonly kind: "document"; readonly id: string }
  /** Puts a dispatch case on the table. */
  | { readonly kind: "dispatch"; readonly id: string }
  | { readonly kind: "explain"; readonly text: string }
  | { readonly kind: "sit"; readonly role: Party }
  | { readonly kind: "look"; readonly at: Shot }
  /** Moves a player's own model, and tells everyone the `news`. */
  | { readonly kind: "shift"; readonly model: Model; readonly to: Spot; readonly news: string }
  /** Asks for text, and keeps it in the draft. */
  | { readonly kind: "jot"; readonly key: string; readonly title: string; readonly long: boolean }
  /** Shows a side's orders, or asks for its reply. */
  | { readonly kind: "orders" | "reply"; readonly party: Party }
  /** Gives a side to a bot, or with none back to people. */
  | { readonly kind: "bot"; readonly side: Party; readonly bot?: string }
  /** Shows what the mode's adviser would do for a side, and offers to do it. */
  | { readonly kind: "advice"; readonly side: Party }
  | { readonly kind: "undo" | "history" | "check" | "debts" | "recap" | "archive" | "resume" };

export type Tone =
  "plain" | "dim" | "heading" | "good" | "warn" | "bad" | "light" | "dark" | "primary" | "chosen" | "closed";

/** A text, or with an action a button. */
export interface Cell {
  readonly text: string;
  readonly tone?: Tone;
  readonly action?: Action;
  /** In pixels. Cells without one share what is left of the row. */
  readonly width?: number;
  readonly tip?: string;
  /** Clicking it folds its panel, to show the table behind. */
  readonly folds?: boolean;
}

export type Row = readonly Cell[];

export interface Sheet {
  /** Names what is shown. When it changes, the panel unfolds and turns to its first page. */
  readonly key: string;
  readonly title: string;
  readonly head?: readonly Row[];
  /** Paged when it does not fit. */
  readonly body: readonly Row[];
  readonly foot?: readonly Row[];
}

/** A panel's XML is a fixed pool of texts and buttons, which each sheet arranges. */
export interface Panel {
  readonly id: string;
  /** One copy for all, one for each seat and one for spectators, or one for the host and the game master. */
  readonly audience: "everyone" | "seats" | "host";
  readonly anchor: "UpperLeft" | "UpperCenter" | "UpperRight";
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly texts: number;
  readonly buttons: number;
}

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

export interface Shot extends Spot {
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

export interface Document {
  readonly title: string;
  readonly text: string;
}

/** A dispatch case: its name, its script's state, and where it is put. */
export interface Parcel extends Spot {
  readonly name: string;
  readonly state: string;
}

/** @noSelf */
export interface Outlook<K extends Kinds> {
  readonly view: View<K>;
  readonly draft: Draft;
  /** The names of the people who hold a role and are here. */
  readonly seated: (role: Party) => readonly string[];
  /** Whether this seat's player could take that role without asking anyone. */
  readonly maySit: (role: Party) => boolean;
  /** Everyone who is here or holds a role. */
  readonly people: () => readonly Person[];
  /** The corrections that the viewer may make or propose. They are dear to build. */
  readonly umpire: () => readonly Prompt[];
  /** The players' own objects, as they stand now. */
  readonly models?: () => readonly Model[];
  /** A proposal that the viewer may answer or withdraw. */
  readonly motion?: Prompt;
  /** A line for each thing owed that has a due date. */
  readonly dues: readonly string[];
}

/** @noSelf */
export interface Presenter<K extends Kinds> {
  readonly panels: readonly Panel[];
  readonly sheet: (panel: string, outlook: Outlook<K>) => Sheet | undefined;
  /** From the public view. */
  readonly board: (view: View<K>) => Board;
  /** From a side's view. */
  readonly secrets?: (view: View<K>) => readonly Piece[];
  readonly reach: (view: View<K>, piece: string) => Reach | undefined;
  readonly drop: (view: View<K>, piece: string, at: Spot) => Action | undefined;
  /** A click on a piece's button, or an item of its menu. */
  readonly touch: (outlook: Outlook<K>, piece: string, item: string) => Action | undefined;
  /** A player put down one of the players' own objects. */
  readonly measure?: (outlook: Outlook<K>, model: Model) => Action | undefined;
  /** A dispatch case was dropped on the table. */
  readonly receive: (view: View<K>, code: string, at: Spot) => Action;
  readonly document: (view: View<K>, id: string) => Document | undefined;
  readonly parcel: (view: View<K>, id: string) => Parcel | undefined;
  readonly notebook: (view: View<K>) => readonly Document[];
  /** Frames the game for someone who sits down. */
  readonly shot: (view: View<K>) => Shot;
}

export interface Seat {
  readonly role: Party;
  readonly name: string;
  readonly colors: readonly string[];
  /** Another role whose secrets this one sees. Its players guard the seat while it is empty. */
  readonly ally?: Party;
  /** Lets partners share a hidden zone. */
  readonly team?: string;
}

/**
 * All that the table needs in order to run a mode.
 * @noSelf
 */
export interface Mode<K extends Kinds> {
  readonly rules: Rules<K>;
  readonly fresh: () => Session<K>;
  readonly seats: readonly Seat[];
  readonly presenter: Presenter<K>;
  readonly post: Post<K>;
}
