// The state of a skirmish, and the engine's types for it.
import type { Box } from "../../battles/missions/geometry";
import type { Token } from "../../battles/missions/layout";
import type { Marks, Operation } from "../../battles/missions/mission";
import type { Filed } from "../../battles/reporting";
import type { Placement } from "../../battles/terrain/tiles";
import type * as engine from "../../engine/game";
import type { Option, Party } from "../../engine/prompt";
import type { Figure } from "../../lists/catalogue/figures";
import type { Roster } from "../../lists/list";
import type { Event } from "./events";
import type { Settings } from "./setup/settings";

/** Something that one player chose. */
export interface Picked {
  readonly player: Party;
  readonly pick: string;
}

/** What a squad must keep to, besides S5.1. */
export interface Terms {
  readonly limit: number;
  readonly faction?: string;
  /** Bounds on each figure's cost. */
  readonly least?: number;
  readonly most?: number;
  readonly only?: "unique" | "non-unique";
  /** It shares no unique character with its player's other squads. */
  readonly apart?: boolean;
  /** Every figure needs its hit points. */
  readonly hp?: boolean;
  /** The earlier squad, already shown, that it starts as. */
  readonly from?: number;
}

export interface Squad {
  /** Its place among the world's squads. */
  readonly id: number;
  readonly player: Party;
  readonly label: string;
  readonly terms: Terms;
  /** Secret until it is shown. */
  readonly figures: readonly Figure[];
  readonly status: "building" | "ready" | "shown";
}

export interface Battlefield {
  readonly tiles: readonly Placement[];
  /** Whose the first tiles are, where it is known before the pairings. */
  readonly starters: readonly Party[];
}

export interface Hand {
  readonly player: Party;
  readonly tiles: readonly { readonly tile: string; readonly turn: number }[];
  /** Secret, and gone once it is placed. */
  readonly start?: string;
}

/** A squad on the map, with what is left of each figure's hit points. At 0 it is defeated. */
export interface Troop {
  readonly squad: number;
  readonly hp: readonly number[];
  /** What each figure had when it was last marked as defeated, so that putting it back does not heal it. */
  readonly fellAt?: readonly number[];
}

export interface Team {
  readonly players: readonly Party[];
  readonly troops: readonly Troop[];
  /** A hidden squad that has yet to come. */
  readonly reserve?: number;
  /** The sum of its initiative rolls. */
  readonly total: number;
  /** It has left its reserve out since the last roll. */
  readonly waits?: boolean;
}

/** One game of Star Wars Miniatures. Those of one heat are played at the same time. */
export interface Bout extends Filed<"marked"> {
  readonly id: number;
  readonly heat: number;
  readonly map: number;
  readonly teams: readonly Team[];
  readonly round: number;
  readonly lastRound?: number;
  /** The team that won the last initiative. */
  readonly first: number;
  /** A draw is broken by a roll-off. */
  readonly decisive: boolean;
  readonly stage: "fighting" | "reported" | "disputed" | "over";
  readonly winner?: number;
}

/** An X-Wing list. It is secret until both are ready. */
export interface Squadron {
  readonly player: Party;
  readonly roster?: Roster;
  /** Each ship's wave, where the scenario has waves. */
  readonly waves: readonly number[];
  readonly ready: boolean;
}

/** One game of an X-Wing mission. Ships and tokens are known by their places in their lists. */
export interface Sortie extends Filed<"marked"> {
  readonly operation: Operation;
  readonly stage: "deploying" | "initiative" | "flying" | "reported" | "disputed";
  /** The corners that have yet to deploy, in order. */
  readonly deploying: readonly number[];
  readonly round: number;
  readonly initiative: number;
  readonly marks: Marks;
  readonly tokens: readonly Token[];
  /** Containers that have been retrieved. */
  readonly taken: readonly number[];
  /** The ships that have come onto the mat, and those of them that came last. */
  readonly entered: readonly number[];
  readonly fresh: readonly number[];
  /** The round in whose End phase a wave last came. */
  readonly waveRound: number;
  /** The Empire has ended this round, which now waits for the Rebels to call a wave or to end it too. */
  readonly ending?: number;
  readonly jumps: readonly { readonly ship: number; readonly round: number }[];
  /** Ships whose arrival from lightspeed is still to be rolled. The first is aimed at `aim`. */
  readonly arriving: readonly number[];
  readonly aim: Box;
  /** Where this round's arrivals came out. */
  readonly landed: readonly Box[];
}

export function isReported({ stage }: Sortie): boolean {
  return stage === "reported" || stage === "disputed";
}

export interface World {
  settings: Settings;
  begun: boolean;
  /** Secret until the step that asked for them takes them. */
  picks: readonly Picked[];
  factions: readonly Picked[];
  squads: readonly Squad[];
  maps: readonly Battlefield[];
  /** While tiles are placed. The first hand's player is next. */
  hands: readonly Hand[];
  bouts: readonly Bout[];
  /** The attacker's, then the defender's. */
  squadrons: readonly Squadron[];
  sortie?: Sortie;
  ending?: engine.Ending;
}

export interface Ballot {
  readonly player: Party;
  readonly options: readonly Option[];
}

export type Frame =
  | { kind: "design" }
  | { kind: "stage"; name: string; teams: readonly (readonly Party[])[] }
  | { kind: "choose"; title: string; awaited: string; ballots: readonly Ballot[] }
  | { kind: "sides"; factions: readonly string[]; distinct: boolean }
  | { kind: "build" }
  | { kind: "deal" }
  | { kind: "tiles" }
  | { kind: "bouts" }
  | { kind: "lists" }
  | { kind: "sortie" };

export interface SkirmishGame {
  world: World;
  frame: Frame;
  event: Event;
}

export type Game = engine.Game<SkirmishGame>;
export type Step = engine.Step<Frame>;
export type Outcome = engine.Outcome<Frame>;
export type Decision = engine.Decision<Frame>;
export type Choice = engine.Choice<Frame>;
export type Procedure<K extends Frame["kind"]> = engine.Procedure<SkirmishGame, Extract<Frame, { kind: K }>>;

export function newWorld(settings: Settings): World {
  return { settings, begun: false, picks: [], factions: [], squads: [], maps: [], hands: [], bouts: [], squadrons: [] };
}
