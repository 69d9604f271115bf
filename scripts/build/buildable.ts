// What the command line needs of a mode. Each file in scripts/modes exports one as BUILDABLE.
import type { Scenery } from "../../mod/objects";
import type { Bot } from "../../src/engine/bot";
import type { Kinds } from "../../src/engine/game";
import type { Party } from "../../src/engine/prompt";
import type { Session } from "../../src/engine/session";
import type { CameraShot } from "../../src/shell/board/board";
import type { Mode } from "../../src/shell/mode";
import type { Addresses, Thumbnail } from "../art/names";

/** A campaign file, read once. */
export interface Plan<K extends Kinds> {
  name: string;
  /** The round after which the rules end the game, if there is one. */
  lastRound?: number;
  /** A game that waits for its host. */
  fresh: () => Session<K>;
}

/** The sides that one of `simulate`'s players takes. An ending may name the team's id, or any of its sides. */
export interface Team {
  id: Party;
  name: string;
  sides: readonly Party[];
}

/** `battles` is the mean for a game. The rest are shares, and one that does not apply is left out. */
export type Pace = Record<string, number | undefined>;

/** Watches the games of one run of `simulate`. */
export interface Gauge<K extends Kinds> {
  /** Called as each round begins, and as each game ends. */
  round: (session: Session<K>) => void;
  end: (session: Session<K>) => void;
  pace: () => Pace;
  /** The same in words. `players` are the bots' ids, by team. */
  lines: (players: readonly string[]) => string[];
}

export interface Buildable<K extends Kinds = Kinds> {
  title: string;
  /** A paragraph for the Steam Workshop. */
  blurb: string;
  mode: Mode<K>;
  /** In the art look if it is given addresses, and for this view of the map. */
  scenery: (art: Addresses | undefined, shot: CameraShot) => Scenery;
  thumbnail: Thumbnail;
  plan: (campaign?: string) => Plan<K>;
  /** Does the host's part, so that bots can play. */
  start: (session: Session<K>) => void;
  round: (session: Session<K>) => number;
  bots: Record<string, Bot<K>>;
  /** In the order of `--players`. Without it, each side is a team. */
  teams?: readonly Team[];
  /** For `simulate`'s report, where the mode has them: who took the first turn, and the battles so far. */
  firstPlayer?: (session: Session<K>) => Party | undefined;
  battles?: (session: Session<K>) => number;
  gauge?: () => Gauge<K>;
}
