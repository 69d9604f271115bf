// What the screen shows besides sheets, as plain data. components/ says how each part is drawn.
import type { Icon, Portrait } from "./icons";
import type { Cell, Row, Sheet, Tone, Versus } from "./sheet";
import { text } from "./widgets";

/** A side's corner of the top bar. */
export interface SideStatus {
  readonly name: string;
  readonly tone: Tone;
  readonly icon: Icon;
  /** The one large figure, with its unit: "650 cr". */
  readonly figure: string;
  readonly note?: string;
  readonly gain?: string;
}

export interface Medallion {
  readonly initials: string;
  readonly name: string;
  readonly where: Cell;
  readonly tone: Tone;
}

/** A side's leaders, below its panel. */
export interface Leaders {
  readonly tone: Tone;
  readonly note: string;
  readonly medallions: readonly Medallion[];
}

/** The top bar, which everyone sees. */
export interface Status {
  readonly title: string;
  /** Whose turn it is. */
  readonly note?: Cell;
  /** How far the campaign has come, from 0 to 1. */
  readonly progress?: number;
  readonly sides?: readonly [SideStatus, SideStatus];
  /** The steps of a turn, a time track, or the seats to take. */
  readonly strip: Row;
}

/** The bar at the bottom: what this seat does next. */
export interface PromptBar {
  readonly title: string;
  readonly detail?: string;
  /** The game waits for this seat. */
  readonly urgent?: boolean;
  /** Names what a button that `folds` puts aside. */
  readonly key?: string;
  readonly odds?: Versus;
  /** What there is to read before deciding, above the rest. */
  readonly story?: string;
  /** At most one has the tone "primary", and it stands last. */
  readonly buttons: Row;
  /** Lesser things to do, below. */
  readonly rows?: readonly Row[];
}

/** A title in display letters. */
export interface Banner {
  readonly title: string;
  readonly subtitle: string;
  readonly tone?: Tone;
}

export interface FigureTile {
  readonly value: string;
  readonly label: string;
  readonly icon: Icon;
}

export interface Honour {
  readonly title: string;
  readonly name: string;
  readonly detail: string;
  readonly tone: Tone;
  readonly icon?: Icon;
  readonly portrait?: Portrait;
}

/** How the two sides shared something, such as the planets, at one time. */
export interface HistoryColumn {
  readonly label: string;
  readonly light: number;
  readonly dark: number;
  readonly whole: number;
}

/** The game in figures, once it is over. Everyone sees the same. */
export interface Summary {
  readonly figures: readonly FigureTile[];
  readonly history?: { readonly title: string; readonly columns: readonly HistoryColumn[] };
  readonly contests: readonly Versus[];
  readonly honours: readonly Honour[];
}

/** All that one seat has on its screen. */
export interface SeatDisplay {
  /** What it sees of the panels that all share. Without this it is the top bar. */
  readonly shared?: "summary" | "none";
  readonly left?: Sheet;
  readonly right?: Sheet;
  /** The two sheets are the sides of a battle, and stand alike on both sides of its planet. */
  readonly facing?: boolean;
  readonly banner?: Banner;
  readonly prompt?: PromptBar;
  /** Cards in hand, in the prompt bar's place. */
  readonly hand?: Row;
  readonly leaders?: Leaders;
  /** The id of the board's close-up that belongs behind this screen. Without one the camera is on the map. */
  readonly closeUp?: string;
}

/** A battle's briefing and report. It takes the place of the seat's panel, until the player puts it aside. */
export interface BattleScreen {
  /** When it changes, a battle that was put aside comes back. */
  readonly key: string;
  readonly number: number;
  readonly banner: Banner;
  readonly attacker: Sheet;
  readonly defender: Sheet;
  readonly prompt: PromptBar;
}

/** The steps of a turn, with the present one lit. */
export function stepsOf(labels: readonly string[], now: number): Row {
  return labels.map((label, at) => ({
    text: label,
    tone: at < now ? "good" : at === now ? "primary" : "dim",
    step: true,
  }));
}

/** Light's amount against Dark's, for a summary. */
export function contest(caption: string, light: number, dark: number): Versus {
  const [left, right] = [text(`${light}`, "light"), text(`${dark}`, "dark")];
  return { caption, left, right, share: light + dark === 0 ? 0.5 : light / (light + dark) };
}

export const HISTORY_COLUMNS = 12;

/** Evenly spaced columns of a long history, ending with its last. */
export function thinned(columns: readonly HistoryColumn[]): HistoryColumn[] {
  const step = Math.ceil(columns.length / HISTORY_COLUMNS);
  return columns.filter((_column, at) => (columns.length - 1 - at) % step === 0);
}

export const HAND_CARDS = 6;
export const MEDALLIONS = 9;
