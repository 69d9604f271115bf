// What a mission is made of. All that differs from game to game is plain data, so it fits in a save or a dispatch case.
import type { Layout, Token } from "./layout";

export type MissionId = "mkbuto" | "engagement" | "convoy" | "own";

/** The units of S3.1. Outside Candor a small base is a fighter, a large one a corvette and a huge one a nebulon. */
export type ShipKind = "fighter" | "corvette" | "nebulon" | "flagship" | "station" | "transport";

export interface Ship {
  readonly name: string;
  readonly corner: number;
  readonly kind: ShipKind;
  /** It has a unique pilot. */
  readonly named?: boolean;
  /** The score sheet asks whether that pilot died or fled, for a campaign or a chronicle. */
  readonly mortal?: boolean;
  /** Mkbuto: it is a bomber, or it is in this wave of the defender's, from 1 to 3. */
  readonly bomber?: boolean;
  readonly wave?: number;
  /** A convoy: it is of the fleet that reinforces (S4.7). */
  readonly reserve?: boolean;
}

export interface ScoringLine {
  readonly text: string;
  readonly points: number;
}

/** A mission that the players wrote. */
export interface OwnMission {
  readonly name: string;
  readonly text: string;
  readonly deathMatch: boolean;
  readonly scoring: readonly ScoringLine[];
}

/** One game of a mission. */
export interface Operation {
  readonly mission: MissionId;
  readonly own?: OwnMission;
  /** The attacker's, then the defender's. So for every pair below. */
  readonly names: readonly string[];
  /** Which side scores and arrives as the Empire. The other does so as the Rebels. */
  readonly imperial: readonly boolean[];
  readonly ships: readonly Ship[];
  readonly containers?: readonly number[];
  /** Mkbuto in a campaign: the players choose the bombers and the waves themselves (S2.22). */
  readonly improvised?: boolean;
  readonly waveGap?: number;
  /** S4.10. */
  readonly obstacles?: readonly Token[];
  readonly nebula?: boolean;
}

/** A ship that "stayed" is on the mat or has yet to come. One that "fled" counts as destroyed, but its pilot lives. */
export const FATES = ["stayed", "destroyed", "fled", "exited", "withdrew", "boarded"] as const;
export type Fate = (typeof FATES)[number];

/** A score sheet, as far as it is filled in. */
export interface Marks {
  /** One for each ship, as are `bombers`. */
  readonly fates: readonly Fate[];
  readonly bombers: readonly boolean[];
  /** One for each of the mission's counters. */
  readonly counts: readonly number[];
}

/** Something that scores each time it is done. */
export interface Counter extends ScoringLine {
  readonly corner: number;
  readonly most: number;
}

export interface Deed extends ScoringLine {
  readonly corner: number;
}

/** @noSelf */
export interface Mission {
  readonly name: string;
  /** What it is about, in a sentence. */
  readonly summary: string;
  /** The last round, if there is one. */
  readonly rounds?: number;
  readonly layout: (operation: Operation) => Layout;
  /** The set-up, the special rules and the scoring, a paragraph each. */
  readonly rules: (operation: Operation) => string[];
  /** What may become of the ship, besides staying and being destroyed. */
  readonly fates: (ship: Ship) => Fate[];
  readonly counters: (operation: Operation) => Counter[];
  /** What the ships' fates score. Those still on the mat count only in the `final` score. */
  readonly deeds: (operation: Operation, marks: Marks, final: boolean) => Deed[];
  /** Whether the game ends with this round, however many are left. */
  readonly isOver: (operation: Operation, marks: Marks) => boolean;
}

export function isArmed({ kind }: Ship): boolean {
  return kind !== "transport";
}

export function isSpaceship({ kind }: Ship): boolean {
  return kind !== "fighter" && kind !== "station";
}

export function isDestroyed(fate: Fate): boolean {
  return fate === "destroyed" || fate === "fled";
}

/** A ship that fled scores as a destroyed one, but is not called that. */
export function lossText({ name }: Ship, fate: Fate): string {
  return `${name} ${fate === "fled" ? "fled" : "destroyed"}`;
}

/** Whether that side has an armed unit on the mat or waiting. */
export function fightsOn({ ships }: Operation, { fates }: Marks, corner: number): boolean {
  return ships.some((ship, at) => ship.corner === corner && isArmed(ship) && fates[at] === "stayed");
}
