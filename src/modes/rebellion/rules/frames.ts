// Everything that can be in progress. A card is a list of effects, and each effect runs as a frame of its own.
import type { Condition, Window } from "../data/card";
import type { Occasion } from "../data/objectives";
import type { Ring, Side, Theater } from "../data/terms";
import type { Cast, Edge, Plan } from "../world";

type Union<T> = { [K in keyof T]: { readonly kind: K } & T[K] }[keyof T];
type Bare = unknown;

/** How a move departs from section 6 (R16.4). */
export interface Terms {
  readonly airlift?: boolean;
  readonly unlocked?: boolean;
  /** All units must come from one system. */
  readonly single?: boolean;
  readonly theater?: Theater;
  readonly most?: number;
  /** The only units that may go, and how many of each. */
  readonly only?: Readonly<Record<string, number | undefined>>;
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

export type Effect = Union<{
  either: { options: readonly { label: string; needs?: Condition; effects: readonly Effect[] }[] };
  loyalty: { amount: number };
  sway: { count: number; swayed?: readonly string[] };
  purge: Bare;
  sabotage: { marked: boolean };
  reputation: { amount: number };
  superlaser: Bare;
  close: Bare;

  draw: { deck: "probes" | "projects" | "objectives"; count: number; withPortrait?: number };
  sift: { deck: "projects" | "objectives"; to: "hand" | "top" };
  reorder: { count: number; placed?: number };
  fetch: { deck: "missions" | "projects"; toHand?: readonly string[] };
  replan: Bare;
  expose: Bare;
  bury: Bare;

  gain: { units: readonly string[]; atBase?: boolean };
  levy: { shapes: readonly string[]; units?: readonly string[] };
  enqueue: { unit: string };
  produce: Bare;
  hasten: { moved?: string };
  deliver: Bare;
  destroy: { health: number; theater?: Theater };
  strike: { what: "ship" | "structure" };
  raid: { health: number };
  demolish: { icon?: number };

  activate: Bare;
  transfer: { origin: "base" | "any"; terms: Terms };
  expel: Bare;
  fight: Bare;

  capture: { haul?: boolean };
  seize: Bare;
  rescue: { stay?: boolean };
  release: Bare;
  freeze: Bare;
  convert: Bare;
  detain: Bare;
  sacrifice: Bare;
  ring: { ring: Ring; among: "leaders" | "all" };
  knight: Bare;
  befriend: Bare;
  conceal: { any?: boolean };
  unlock: Bare;
  foil: Bare;
  rig: { count: number };

  survey: Bare;
  inquire: { scope: "system" | "region" };
  shortlist: { decoys?: readonly string[] };
  intercept: Bare;
  mislead: { taken?: readonly string[]; placed?: Readonly<Record<"top" | "under", number>> };
  defer: Bare;

  edge: { edge: Edge };
  visit: Bare;
  tactics: { count: number; together?: boolean };
  harm: { amount: number; twice?: boolean };
  bombard: Bare;
  reroll: Bare;
  pierce: Bare;
  bar: Bare;
  unburden: Bare;
  pay: Bare;
  cancel: { amount: number };
}>;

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
