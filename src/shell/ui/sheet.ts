// What a sheet shows, as plain data: rows of texts, buttons and cards.
import type { Action } from "./action";
import type { Ground, Icon, Portrait } from "./icons";

export type Tone =
  | "plain"
  | "dim"
  | "heading"
  | "good"
  | "warn"
  | "bad"
  | "light"
  | "dark"
  | "neutral"
  | "primary"
  | "chosen"
  | "closed";

/** What makes a cell a card: a force, a thing for sale, a unit to tick off. The cell's text is the card's title. */
export interface Card {
  readonly detail?: string;
  /** Stands to the right of the title, as a price does. */
  readonly value?: string;
  readonly valueTone?: Tone;
  /** Stands below the value. */
  readonly note?: string;
  /** The plain look shows a stripe in its place. */
  readonly icon?: Icon;
  readonly portrait?: Portrait;
  /** The colour of the icon and the bar. */
  readonly accent?: Tone;
  /** From 0 to 1. */
  readonly bar?: number;
  /** Points of health, in the value's place. A "dim" one is whole, and any other is crossed out in its colour. */
  readonly boxes?: readonly Tone[];
  /** Lies behind the icon of a card in hand. */
  readonly ground?: Ground;
}

export const MOST_BOXES = 6;

/** A text, or with an action a button. */
export interface Cell {
  readonly text: string;
  readonly tone?: Tone;
  readonly action?: Action;
  /** In pixels. A button grows to hold its label. Cells without a width share what is left of the row. */
  readonly width?: number;
  readonly tip?: string;
  /** Clicking it folds its panel, to show the table behind. */
  readonly folds?: boolean;
  /** What the cell stands for, where its text changes or another cell has the same text. */
  readonly key?: string;
  /** Each of several quick clicks counts, as on "-10". */
  readonly repeats?: boolean;
  /** In the top bar it is one step of several, which the art look draws as a chevron. */
  readonly step?: boolean;
  /** Only the first cell of a row can be a card. */
  readonly card?: Card;
}

export type Row = readonly Cell[];

/** Two amounts on one bar. */
export interface Versus {
  readonly left: Cell;
  readonly right: Cell;
  readonly caption?: string;
  /** The left one's part of the whole, from 0 to 1. */
  readonly share: number;
}

/** The force that a sheet is about, in large type. */
export interface Headline {
  readonly name: string;
  readonly figure: string;
  readonly note: string;
  readonly portrait?: Portrait;
}

/** What to do now, in a few words and then in a sentence. */
export interface Ask {
  readonly title: string;
  readonly detail?: string;
}

export interface DieFace {
  readonly red: boolean;
  /** A blank has none. */
  readonly icon?: "hit" | "direct" | "special";
  readonly word: Cell;
}

export const DICE_A_ROW = 5;

export interface DiceRow {
  readonly name: Cell;
  readonly dice: readonly DieFace[];
}

/** What the dice are rolled for, how far that has come, and the dice themselves. */
export interface DiceTray {
  readonly title: string;
  readonly note: string;
  readonly steps?: Row;
  /** Says whose roll it is, unless it is the reader's. */
  readonly caption?: string;
  readonly rows: readonly DiceRow[];
}

export interface Sheet {
  /** Names what is shown. When it changes, the panel unfolds and turns to its first page. */
  readonly key: string;
  readonly title: string;
  /** Of the frame and the emblem. */
  readonly tone?: Tone;
  readonly icon?: Icon;
  /** For rows that need more than 42 letters. Such a sheet covers a part of the map. */
  readonly wide?: boolean;
  /** A "short" one ends above the leaders. A "left" one stands above the chat, and leaves the right to the map. */
  readonly place?: "short" | "left";
  readonly headline?: Headline;
  readonly tabs?: Row;
  readonly tray?: DiceTray;
  /** Repeated on each page of the body. */
  readonly head?: readonly Row[];
  /** Scrolls, and is paged when it has more lines than the panel. */
  readonly body: readonly Row[];
  readonly meter?: Versus;
  readonly foot?: readonly Row[];
  /** On a screen without a prompt bar, these end the sheet: what to do now, and the large button that does it. */
  readonly ask?: Ask;
  readonly main?: Cell;
}
