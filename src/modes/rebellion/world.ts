// The state of a game of Rebellion. `Galaxy` is the part that is open to all (R15.7, R15.8).
import type * as engine from "../../engine/game";
import type { Window } from "./data/card";
import type { Die } from "./data/dice";
import type { Edge } from "./data/effects";
import type { Color, Ring, Side, Theater } from "./data/terms";
import type { Cast, Frame, Plan } from "./rules/frames";
import type { Event } from "./sentences";
import type { Settings } from "./setup/settings";

/** What stands in a system, or in the base space. */
export interface Site extends Readonly<Record<Side, readonly string[]>> {
  readonly loyalty: Side | "none";
  readonly subjugated: boolean;
  readonly sabotaged: boolean;
  readonly destroyed: boolean;
}

/** Where a leader can be, besides a place. */
export const POOL = "pool";
export const ASSIGNED = "assigned";
export const ELIMINATED = "eliminated";

export interface Leader {
  readonly id: string;
  readonly side: Side;
  readonly at: string;
  readonly ring: Ring;
  readonly detained?: boolean;
  readonly jedi?: boolean;
}

/** A side's secrets. */
export interface Camp {
  readonly missions: readonly string[];
  readonly missionDeck: readonly string[];
  readonly plans: readonly Plan[];
  readonly actions: readonly string[];
  readonly actionDeck: readonly string[];
  readonly tactics: readonly string[];
}

/** What a side can ask not to be stopped for. */
export type Reaction = Window | "objective" | "block" | "oppose" | "retreat";

/** What a side has on the table. */
export interface Front {
  /** Spaces 1 to 3. At 0 are the units that are being deployed. */
  readonly queue: readonly (readonly string[])[];
  readonly discards: readonly string[];
  /** The action cards that it has used. */
  readonly played: readonly string[];
  readonly passed: boolean;
  readonly quiet: readonly Reaction[];
}

/** What cards have changed until the round ends. */
export interface Spell {
  /** Nobody is sent against these leaders' missions. */
  readonly concealed: readonly string[];
  readonly unlocking?: string;
  readonly closed?: string;
  readonly lucky?: string;
  readonly yodaUsed?: boolean;
  /** The number of leaders on each Rapid Mobilization. */
  readonly mobilizing: readonly number[];
}

/** Damage that has yet to be given to a unit. */
export interface Blow {
  readonly label: string;
  readonly amount: number;
  /** Without one it harms either colour. */
  readonly color?: Color;
  /** It counts only against another unit than the blow before it. */
  readonly apart?: boolean;
}

export interface Combat {
  readonly at: string;
  /** The current player, who began it (R7.2). */
  readonly first: Side;
  readonly origins: readonly string[];
  readonly round: number;
  readonly theater: Theater;
  readonly attacker: Side;
  /** The system as the combat began. */
  readonly start: Site;
  /** By a unit's id and its number among its kind. `fresh` is the part that can still be blocked. */
  readonly damage: Readonly<Record<string, number | undefined>>;
  readonly fresh: Readonly<Record<string, number | undefined>>;
  /** From the cards of this attack. */
  readonly blows: readonly Blow[];
  readonly pierced: boolean;
  readonly edges: readonly Edge[];
  readonly discards: readonly string[];
  readonly losses: readonly string[];
  readonly retreated: readonly Side[];
  /** For this round: who cannot retreat, who needs no transport, and whether Death Star Plans was shown. */
  readonly barred: readonly Side[];
  readonly unburdened: readonly Side[];
  readonly plansShown: boolean;
  readonly scored: boolean;
  /** Came by Ready for Action. */
  readonly visitor?: string;
  /** The theaters that the Rebels have won so far (R7.22). */
  readonly won?: readonly Theater[];
  /** The leaders who took part, and have left with a retreat. */
  readonly departed?: readonly string[];
}

export interface Galaxy {
  settings: Settings;
  phase: "design" | "set-up" | "assignment" | "command" | "refresh";
  time: number;
  reputation: number;
  sites: Readonly<Record<string, Site>>;
  leaders: readonly Leader[];
  fronts: Readonly<Record<Side, Front>>;
  spell: Spell;
  /** The base's system, while it is revealed. */
  exposed?: string;
  /** Where the base can be, by all that both sides have seen (R15.9). */
  suspects: readonly string[];
  /** The probe cards that left the game at set-up. */
  removed: readonly string[];
  scored: readonly string[];
  mission?: Cast;
  combat?: Combat;
  rolls: Readonly<Record<Side, readonly Die[]>>;
  /** Counts the public events. */
  beat: number;
}

export interface World extends Galaxy, Record<Side, Camp> {
  base: string;
  probeDeck: readonly string[];
  probes: readonly string[];
  /** Every probe card that the Empire has held since the base was last hidden. */
  probed: readonly string[];
  objectiveDeck: readonly string[];
  objectives: readonly string[];
  projectDeck: readonly string[];
  tacticDecks: Readonly<Record<Theater, readonly string[]>>;
  /** The present attempt fails without a roll. */
  foiled?: boolean;
  /** The present mission has freed a captive, and the windows that follow a rescue are still to come (R14.9). */
  rescued?: boolean;
  /** The rescuer whom the Empire captured in the present mission. The Falcon cannot free them (R14.9). */
  seized?: string;
  /** The Falcon has had its one chance in the present mission. */
  falconOffered?: boolean;
  /** A system that is not subjugated until its combat is over (R9.7). */
  contested?: string;
  /** A system where a reveal may have started a combat (R12.11). */
  alarm?: string;
  ending?: engine.Ending;
}

export interface RebellionGame {
  world: World;
  frame: Frame;
  event: Event;
}

export type Game = engine.Game<RebellionGame>;
export type State = engine.State<RebellionGame>;
export type Step = engine.Step<Frame>;
export type Outcome = engine.Outcome<Frame>;
export type Decision = engine.Decision<Frame>;
export type FrameOf<K> = Extract<Frame, { kind: K }>;
export type Procedures<K extends Frame["kind"]> = { readonly [F in K]: engine.Procedure<RebellionGame, FrameOf<F>> };
