// What a card can ask of a system, and what it can do. Each effect runs as a frame of its own.
import type { Ring, Theater } from "./terms";

export type Union<T> = { [K in keyof T]: { readonly kind: K } & T[K] }[keyof T];
export type Bare = unknown;

/** Something that must hold of a system. rules/targets.ts defines each. */
export type Condition =
  | "populous"
  | "remote"
  | "neutral"
  | "subjugated"
  | "imperial"
  | "rebel"
  | "imperial-loyalty"
  | "has:imperial-unit"
  | "has:imperial-ship"
  | "has:death-star"
  | "has:station"
  | "has:star-destroyer|super-star-destroyer"
  | "has:death-star|star-destroyer|super-star-destroyer"
  | "has:space-square"
  | "has:sabotage"
  | "has:captive"
  | "has:refuge"
  | "has:rescuer"
  | "no:imperial-unit"
  | "no:rebel-unit"
  | "no:rebel-ground"
  | "no:sabotage"
  | "is:dagobah"
  | "is:kashyyyk"
  | "is:mon-calamari"
  | "is:bespin|kashyyyk"
  | "spec-ops-attempt"
  | "leader"
  | "captive"
  | "base-space"
  | "nowhere";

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

export type Edge = "design" | "pinned" | "open-hand" | "trap" | "point-blank" | "red-hits";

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
