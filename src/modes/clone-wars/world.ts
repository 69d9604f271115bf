// The state of the Clone Wars: the campaign's, the tournament's, and the map and battles that both use.
import type { Filed, ReportStage } from "../../battles/reporting";
import type * as engine from "../../engine/game";
import type { Event } from "./events";
import type { Wounds } from "./rules/battle/auto-resolve";
import type { Corner, Report } from "./rules/battle/briefing";
import { NO_SHIPS, type Fleet, type Stack } from "./rules/battle/troops";
import type { Army, Colour, Faction } from "./setup/colours";
import { EVERY_PLANET } from "./setup/map";
import type { Settings } from "./setup/settings";

/** All of it is public. In the tournament it has only an owner. */
export interface Holding {
  readonly owner?: Colour;
  readonly troops: Stack;
  readonly ships: Fleet;
  /** A Separatist token lies here, face down. */
  readonly token?: boolean;
}

/** How long dice are rolled without asking again. */
export type Run = "decided" | "stronger" | "once";

export interface Battle extends Filed<Report, Colour> {
  readonly number: number;
  readonly round: number;
  /** The planet that is invaded, or each that a tournament battle is for. */
  readonly planets: readonly number[];
  /** Where an invasion came from. */
  readonly from?: number;
  readonly terrain: string;
  /** Which of the table's mats is its own. */
  readonly mat: number;
  readonly corners: readonly Corner[];
  /** For each corner, its ships whose bonus is spent. */
  readonly used: readonly Fleet[];
  /** Who has asked for dice, and waits for the other to agree. */
  readonly asked?: Colour;
  /** What the attacker has ordered, for when dice are agreed. */
  readonly run?: Run;
  /** Set once dice decide the battle. */
  readonly wounds?: readonly Wounds[];
  /** The last exchange, attacker first. */
  readonly faces?: readonly (readonly number[])[];
  /** What the defender did with the planet's token. */
  readonly token?: "used" | "kept";
  readonly stage: ReportStage;
  /** S6.8: who came here by withdrawing. */
  readonly fugitive?: Colour;
}

export interface Camp {
  readonly points: number;
  /** Figures that have yet to be set up. */
  readonly reserve: Stack;
  /** Separatist tokens won. */
  readonly trophies: number;
}

export interface Deck {
  readonly cards: Fleet;
  readonly discards: Fleet;
}

export interface Turn {
  /** W5.1: it only moves forward. */
  readonly step: "buying" | "invading" | "fortified";
  readonly traded?: boolean;
  readonly launched?: boolean;
  /** The invasions so far, by `routeId`. */
  readonly routes: readonly string[];
  /** The colours that have lost a planet to it. */
  readonly beaten: readonly Colour[];
}

export interface Face {
  readonly planet: number;
  readonly name: string;
}

export interface Entrant {
  readonly colour: Colour;
  readonly squad: Stack;
  readonly ready?: boolean;
  /** Where the main token is. */
  readonly at?: number;
  /** The cost of the figures defeated in their last battle. */
  readonly lost: number;
  /** Has lost a battle, and must leave its system. */
  readonly withdrawing?: boolean;
  /** Has withdrawn into a system whose holder is busy. The number is the place in the queue. */
  readonly queued?: number;
}

/** A tournament turn that is under way. */
export interface Journey {
  readonly origin: number;
  readonly entered: readonly number[];
  /** Who has agreed so far to let the mover into the owner's battle. */
  readonly plea?: readonly Colour[];
  readonly refused?: boolean;
}

export interface World {
  settings: Settings;
  phase: "design" | "setup" | "play";
  round: number;
  turns: number;
  active: Colour;
  holdings: readonly Holding[];
  battles: readonly Battle[];
  battleCount: number;
  /** Those who agree to dice whenever they are asked. */
  willing: readonly Colour[];
  ending?: engine.Ending;

  camps: Readonly<Record<Army, Camp>>;
  /** The colours that their ally's player runs. */
  lent: readonly Army[];
  turn: Turn;
  track: number;
  ordered: boolean;
  /** Unique characters who have been destroyed. */
  fallen: readonly string[];
  /** Secret to each faction. A card is drawn by chance, so a deck has no order. */
  hands: Readonly<Record<Army, Fleet>>;
  decks: Readonly<Record<Faction, Deck>>;
  /** Secret to the Separatists: the tokens on the map, and the one in hand. */
  faces: readonly Face[];
  drawn?: string;
  /** The tokens that have yet to be drawn. */
  pool: readonly string[];

  /** In turn order, once that is rolled. */
  entrants: readonly Entrant[];
  /** How many of them have had their turn in this round. */
  moved: number;
  journey?: Journey;
  lastRound: number;
}

/** A force being named for an invasion or for fortifying. */
export interface Detail {
  readonly purpose: "invade" | "fortify";
  readonly from: number;
  readonly to: number;
}

export type Frame =
  | { kind: "design" }
  /** `lots` are the Jedi who have yet to be taken, dearest first. */
  | { kind: "draft"; lots: readonly string[]; first?: Army }
  /** `hasty` leave the rest of their set-up to chance. */
  | { kind: "deploy"; step: number; hasty: readonly Army[] }
  | { kind: "round" }
  | { kind: "turn"; army: Army }
  | { kind: "token" }
  | { kind: "income" }
  | { kind: "orders" }
  | ({ kind: "detail" } & Detail)
  | { kind: "invasion" }
  /** `turning` are the planets of the Order that have yet to change hands. */
  | { kind: "purge"; turning: readonly number[] }
  | { kind: "flight"; army: Army; roll: number; jedi: Stack; havens: readonly number[] }
  | { kind: "sith"; name: string }
  | { kind: "muster" }
  | { kind: "landing" }
  | { kind: "tournament" };

export interface CloneWarsGame {
  world: World;
  frame: Frame;
  event: Event;
}

export type Game = engine.Game<CloneWarsGame>;
export type State = engine.State<CloneWarsGame>;
export type Step = engine.Step<Frame>;
export type Outcome = engine.Outcome<Frame>;
export type Decision = engine.Decision<Frame>;
export type Correction = engine.Correction<Frame>;
export type Choice = engine.Choice<Frame>;
export type Procedure<Kind extends Frame["kind"]> = engine.Procedure<CloneWarsGame, Extract<Frame, { kind: Kind }>>;

export const EMPTY: Holding = { troops: [], ships: NO_SHIPS };
export const NEW_TURN: Turn = { step: "buying", routes: [], beaten: [] };

export function newWorld(settings: Settings): World {
  const camp: Camp = { points: 0, reserve: [], trophies: 0 };
  const deck: Deck = { cards: NO_SHIPS, discards: NO_SHIPS };
  return {
    settings,
    phase: "design",
    round: 0,
    turns: 0,
    active: "red",
    holdings: EVERY_PLANET.map(() => EMPTY),
    battles: [],
    battleCount: 0,
    willing: [],
    camps: { red: camp, gold: camp, blue: camp, black: camp },
    lent: [],
    turn: NEW_TURN,
    track: 0,
    ordered: false,
    fallen: [],
    hands: { red: NO_SHIPS, gold: NO_SHIPS, blue: NO_SHIPS, black: NO_SHIPS },
    decks: { republic: deck, separatists: deck },
    faces: [],
    pool: [],
    entrants: [],
    moved: 0,
    lastRound: 0,
  };
}
