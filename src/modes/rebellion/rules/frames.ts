// Everything that can be in progress. A card is a list of effects, and each effect runs as a frame of its own.
import type { Window } from "../data/card";
import type { Bare, Effect, Terms, Union } from "../data/effects";
import type { Occasion } from "../data/objectives";
import type { Side, Theater } from "../data/terms";

/** A face-down mission. */
export interface Plan {
  readonly card: string;
  readonly leaders: readonly string[];
}

/** A card that is being played. */
export interface Cast {
  readonly side: Side;
  readonly card: string;
  /** Empty for a card without a location. */
  readonly here: string;
  readonly leaders: readonly string[];
  /** The leader that it is aimed at. */
  readonly target?: string;
}

export interface Move {
  readonly side: Side;
  readonly to: string;
  readonly from: readonly string[];
  readonly terms: Terms;
  readonly purpose: "activation" | "card" | "retreat";
  /** The leader of a retreat, or a card's own leaders, who lock nothing (R16.5). */
  readonly leaders: readonly string[];
}

/** A unit from the supply, for a space of the queue or else for a place. */
export interface Order {
  readonly unit: string;
  readonly space?: number;
  readonly place?: string;
}

/** A resource icon, and the system that shows it. */
export interface Slot {
  readonly place: string;
  readonly icon: string;
}

type Stage = Union<{
  design: Bare;
  hide: Bare;
  deal: Bare;
  round: Bare;
  assign: { side: Side };
  join: { side: Side };
  prepare: { side: Side; card: string; leader: string };
  turn: { side: Side };
  lull: { side: Side };
  /** With `spared`, it is for the combat's system alone, and so many ground units were without a ship before. */
  cull: { side: Side; spared?: number };

  window: { side: Side; timing: Window; here: string; leaders?: readonly string[] };
  target: { side: Side; plan: Plan };
  oppose: { cast: Cast };
  contest: { cast: Cast };
  throw: { side: Side };
  yoda: { here: string };
  astromech: { here: string };
  compare: { cast: Cast };
  translate: { cast: Cast };
  falcon: { here: string };
  finish: { cast: Cast };

  jail: { leader: string; escorts?: readonly string[] };
  afterRescue: Bare;
  flee: Bare;
  mobilize: Bare;
  relocate: { count: number };

  move: { move: Move };
  combat: { side: Side; at: string; origins: readonly string[] };
  command: { side: Side };
  dealTactics: Bare;
  combatRound: Bare;
  battle: { theater: Theater };
  volley: { side: Side };
  attack: Bare;
  block: Bare;
  casualties: Bare;
  retreat: { side: Side };
  lead: { side: Side; to: string };
  strand: Bare;
  carryOn: Bare;
  endCombat: Bare;

  score: { window: Occasion };
  trench: { card: string };
  eliminate: Bare;

  refresh: Bare;
  discard: { side: Side };
  advance: Bare;
  recruit: { rebels?: string; empire?: string };
  build: { sides: readonly Side[]; at?: string; rebels?: readonly Order[]; empire?: readonly Order[] };
  obtain: { side: Side; orders: readonly Order[] };
  deploy: { side: Side; sent: readonly string[] };
}>;

/** `entered` is set once a frame has done what it does before it first asks. */
export type Frame = ((Effect & { readonly cast: Cast }) | Stage) & { entered?: boolean };

export function framesOf(effects: readonly Effect[], cast: Cast): Frame[] {
  return effects.map((effect) => ({ ...effect, cast }));
}
