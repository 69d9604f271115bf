// What passes between a mode's dispatch case and another mod's table.
import type { Document } from "./mode";
import type { Row } from "./ui/sheet";

export type BattleTableId = "xwing1" | "xwing2" | "legion" | "armada";

export interface ListedUnit {
  /** Its place in the mode's report. */
  readonly at: number;
  /** What the list's text calls it. */
  readonly key: string;
  /** What the players call it. */
  readonly name: string;
}

/** All that a case needs in order to spawn a list. The campaign's table works it out. */
export interface SpawnOrder {
  readonly table: BattleTableId;
  readonly force: string;
  /** Whose points an X-Wing 2.x table is to load. */
  readonly points?: "AMG" | "XWA" | "X2PO";
  /** In the order of the text. */
  readonly units: readonly ListedUnit[];
  /** The names of the units that the text leaves out. */
  readonly omitted: readonly string[];
}

/** A list as its table imports it. A case from an earlier version has only the text. */
export interface ListDocument extends Document {
  readonly order?: SpawnOrder;
}

/** What the table shows of one corner. Units are given by their `at`. */
export interface Casualties {
  readonly lost: readonly number[];
  /** Those that the reading before this one gave as lost, so that a mistake on the table can be taken back. */
  readonly earlier: readonly number[];
  /** Every unit of the list is lost. */
  readonly wiped: boolean;
}

export interface Outcome {
  /** The attacker's, then the defender's. */
  readonly corners: readonly Casualties[];
  /** Each corner's points, where the table keeps a score that can be trusted. */
  readonly score?: readonly number[];
}

/** The case's rows for the table that it lies on. The mode puts them among its own. */
export interface TableRows {
  readonly spawn: readonly Row[];
  readonly read: readonly Row[];
}
