// What the dispatch case needs to know of one community table. Each has a file of its own beside this one.
import type { Result } from "../../../lib/result";
import type { Spot } from "../../../shell/board/board";
import type { BattleTableId, SpawnOrder } from "../../../shell/dispatch-case";

/** @noSelf */
export interface TableCall {
  /** What must be there before the step runs. With `without` it runs after the time-out too, and that is remarked. */
  readonly awaits?: { readonly what: string; readonly ready: (this: void) => boolean; readonly without?: string };
  /** Gives the reason why the import cannot go on, if there is one. */
  readonly run: () => string | undefined;
}

/**
 * One list's way through the table's importer.
 * @noSelf
 */
export interface Import {
  readonly steps: readonly TableCall[];
  /** For each unit of the order, the GUIDs of its models among the objects that are new since the first step. */
  readonly models: (fresh: readonly GObject[]) => string[][];
  /** How many units were sent, where some were left out. */
  readonly sent?: () => number;
  /** What the importer has said against the list. */
  readonly refusal?: () => string | undefined;
  /** For the players. Steps add to them. */
  readonly remarks: string[];
}

export interface SpawnedUnit {
  readonly models: readonly string[];
  /** It has been seen on the battlefield. */
  readonly deployed?: boolean;
}

/** A list on the table, as the case keeps it in its state. */
export interface Army {
  /** The colour that it was spawned for. */
  readonly color: string;
  /** In the order of the list's text. */
  readonly units: readonly SpawnedUnit[];
  /** Where its first model came down, to the nearest unit. */
  readonly landed?: Spot;
  /** A wait was given up, so the table may have priced it wrongly. */
  readonly unpriced?: boolean;
}

export type UnitState = "alive" | "lost" | "undeployed" | "unknown";

/** For each army, each unit's. */
export type States = readonly (readonly UnitState[])[];

/** Each army's points, and the colour that the table keeps them under. */
export type Score = readonly { readonly color: string; readonly points: number }[];

/**
 * How a game's result is read from the table.
 * @noSelf
 */
export interface Reader {
  /** Tells the players what counts as lost. */
  readonly rule: string;
  readonly states: (armies: readonly Army[]) => Result<States>;
  readonly score: (armies: readonly Army[], states: States) => Result<Score>;
}

/** A rectangle on the table, by its middle and half its width and depth. */
export interface Area extends Spot {
  readonly reachX: number;
  readonly reachZ: number;
}

/** @noSelf */
export interface BattleTable {
  readonly id: BattleTableId;
  readonly isHere: () => boolean;
  /** The colours that have a side of the table each. Without them, all lists come down in one place. */
  readonly sides?: readonly string[];
  /** What an import deletes. Where the table has sides, that is the earlier list of the colour too. */
  readonly clears?: (color: string) => string;
  /** What the players may have to do while the import runs. */
  readonly hint?: string;
  /** Checks that all it needs is there, and changes nothing. */
  readonly prepare: (order: SpawnOrder, text: string, color: string) => Result<Import>;
  /** Given where a model's place tells whether it is in play. */
  readonly battlefield?: () => Area | undefined;
  /** Absent where the table keeps neither losses nor score. */
  readonly reader?: Reader;
}

export const TABLE_NAMES: Record<BattleTableId, string> = {
  xwing1: "first-edition X-Wing table",
  xwing2: "X-Wing 2.x table",
  legion: "Legion table",
  armada: "Armada table",
};
