// A campaign's story as plain data. Each file in modes/ exports a CHRONICLER, which tells it from the log.
import type { Entry, Kinds, State } from "../../src/engine/game";
import type { View } from "../../src/engine/view";
import type { PlanetLook } from "../../src/shell/board/planet-looks";
import type { Icon } from "../../src/shell/ui/icons";

export interface Camp {
  id: string;
  name: string;
  /** "#RRGGBB", readable on a dark page. */
  color: string;
  /** It backs up the colour. Without one, the map writes the camp's name under each of its places. */
  emblem?: "light" | "dark";
}

/** Something that a place has for good, such as a shipyard. `name` stands in the key. */
export interface Feature {
  icon: Icon;
  name: string;
}

/** In any unit. x runs right, and z away from the players. */
export interface Place {
  name: string;
  x: number;
  z: number;
  /** A planet's look, or the icon of a place that is no planet. */
  look: PlanetLook | { icon: Icon };
  features?: Feature[];
}

export interface Token {
  place: string;
  /** Without one it is neutral. */
  camp?: string;
  icon: Icon;
  /** A few letters beside the icon. */
  mark: string;
  /** What the key says of its icon, and what this one is. */
  kind: string;
  name: string;
  /** Not everyone may know of it. */
  secret?: boolean;
}

/** The map at one moment. */
export interface Position {
  /** `camp` and `blockader` are ids of camps, or else neutral. */
  owners: { place: string; camp: string; blockader?: string; subjugated?: boolean }[];
  tokens: Token[];
  /** A number for each camp, in their order, for each of the story's measures. */
  figures: number[][];
}

export interface Clash {
  title: string;
  /** Where battles are numbered. */
  number?: number;
  place?: string;
  /** Each with its name and, as far as the reader may know it, what it held. */
  forces: { camp?: string; name: string; units: string[] }[];
  /** Who won, and what was lost. It is empty until a result is in. */
  outcome: string[];
  /** The mod's dice settled it, in place of a game. */
  rolled?: boolean;
}

/** A round, as it stood at its end. */
export interface Chapter extends Position {
  label: string;
  battles: Clash[];
  /** The log, in words. */
  events: string[];
}

export type Point = [x: number, y: number];

/** A battlefield from above, in any unit from its bottom left corner. Each `kind` stands in the key. */
export interface Field {
  title: string;
  width: number;
  depth: number;
  /** It is ruled in squares of one unit. */
  squared?: boolean;
  areas: { outline: Point[]; color: string; label: string[] }[];
  lines: { points: Point[]; color: string; kind: string }[];
  discs: { at: Point; radius: number; color: string; mark: string; kind: string }[];
}

export interface Table {
  title: string;
  head: string[];
  /** The cell at `colored`, or else the first, has the camp's colour. */
  rows: { camp?: string; cells: (string | number)[]; colored?: number }[];
}

/** One commander's veterans, each with its career. */
export interface Roll {
  title: string;
  camp: string;
  entries: { name: string; note: string; lines: string[] }[];
}

export interface Story {
  title: string;
  camps: Camp[];
  places: Place[];
  links: (readonly [string, string])[];
  /** The map of a mode that has no places. */
  fields?: Field[];
  /** What is charted over time, such as "Planets" and "Income". */
  measures: string[];
  chapters: Chapter[];
  /** The last chapter's map, where the reader's view has more to show than the log. */
  now?: Partial<Position>;
  /** Such as a season's standings. */
  tables?: Table[];
  veterans?: Roll[];
  fallen: { name: string; camp?: string; when: string; where: string }[];
  /** What the reader alone may know of the present, such as a side's lists. */
  secrets?: { title: string; lines: string[] }[];
}

export interface Sources<K extends Kinds> {
  /** The reader's. */
  view: View<K>;
  /** As the reader may know it, oldest first. It includes what the game master took back. */
  log: Entry<K["event"]>[];
  /** Only for what was shown to all and is in no view. The leak test compares chronicles too. */
  state: State<K>;
}

export type Chronicler<K extends Kinds> = (sources: Sources<K>) => Story;
/** By mode. */
export type Chroniclers = Record<string, Chronicler<Kinds>>;
