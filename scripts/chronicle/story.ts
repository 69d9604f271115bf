// A campaign's story as plain data. Each file in modes/ exports a CHRONICLER, which tells it from the log.
import type { Entry, Kinds, State } from "../../src/engine/game";
import type { View } from "../../src/engine/view";

export interface Camp {
  id: string;
  name: string;
  /** "#RRGGBB", readable on a dark page. */
  color: string;
}

/** In any unit. x runs right, and z away from the players. */
export interface Place {
  name: string;
  x: number;
  z: number;
}

export interface Clash {
  title: string;
  place?: string;
  /** Each with its name and, as far as the reader may know it, what it held. */
  forces: { camp?: string; name: string; units: string[] }[];
  /** Who won, and what was lost. */
  outcome: string[];
}

/** A round, as it stood at its end. */
export interface Chapter {
  label: string;
  /** A camp's id for each place that is held. */
  owners: { place: string; camp: string }[];
  /** `mark` is up to three characters on the map, and `name` says what it is. */
  tokens: { place: string; camp: string; mark: string; name: string }[];
  /** A number for each camp, in their order, for each of the story's measures. */
  figures: number[][];
  battles: Clash[];
  /** The log, in words. */
  events: string[];
}

export interface Story {
  title: string;
  camps: Camp[];
  /** Without any, the page has no map. */
  places: Place[];
  links: (readonly [string, string])[];
  /** What is charted over time, such as "Planets" and "Income". */
  measures: string[];
  chapters: Chapter[];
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

/**
 * The log without what the game master took back. `cut` gives how many of the entries so far stand when the game goes
 * back to the mark with this key.
 */
export function standingLog<E extends { kind: string }>(log: E[], cut: (standing: E[], key: string) => number): E[] {
  const standing: E[] = [];
  for (const entry of log) {
    const { back } = entry as { back?: string };
    if (entry.kind === "notice" && back !== undefined) {
      const marked = standing.findLastIndex((event) => (event as { mark?: string }).mark === back) + 1;
      standing.length = marked > 0 ? marked : Math.max(0, cut(standing, back));
    }
    standing.push(entry);
  }
  return standing;
}
