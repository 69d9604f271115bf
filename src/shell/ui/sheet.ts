// What a panel shows, as plain data.
import type { Action } from "./action";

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
