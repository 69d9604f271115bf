// The state of a league's season. All of it goes into saves.
import type { Arena } from "../../../battles/briefing";
import type { Winner } from "../../../battles/report";
import { sideOfParty } from "../../../engine/commanders";
import type { Party } from "../../../engine/prompt";
import type { Side } from "../setup/settings";

/** Who meets whom, and in which game (L3.1). */
export interface Pairing {
  readonly arena: Arena;
  readonly attacker: Party;
  readonly defender: Party;
}

/** What a commander may buy for one game. Sabotage is bought with it, but works a week later. */
export const GAME_BONUSES = ["reinforcements", "intelligence", "logistics"] as const;

export type GameBonus = (typeof GAME_BONUSES)[number];

export interface Order {
  /** The attacker's target, or the defender's station. A raid has none. */
  readonly planet?: string;
  readonly buys: readonly GameBonus[];
  /** The enemy force to pin. */
  readonly sabotage?: string;
  /** The staged list that Improved Logistics adds. */
  readonly list?: string;
  /** The strategist gave it, since the due date had passed. */
  readonly late?: boolean;
}

export interface Fixture extends Pairing {
  /** Its battle's number too. */
  readonly number: number;
  readonly week: number;
  /** Orders are secret in the first stage. In the second, those with two lists pick one. */
  readonly stage: "orders" | "lists" | "game";
  readonly orders: Readonly<Partial<Record<Side, Order>>>;
  /** The sides that have paid for Intelligence ahead of their order. */
  readonly spied: readonly Side[];
  /** The sides that have yet to pick a list. */
  readonly picking: readonly Side[];
  /** L5.5: it may be played in the week after its own. */
  readonly carried?: boolean;
  /** Everyone has been told that its report stands. */
  readonly announced?: boolean;
}

/** What one commander may still spend this week (L4.5). */
export interface Purse {
  readonly commander: Party;
  readonly credits: number;
  /** L7.2. */
  readonly freeIntelligence?: boolean;
}

export interface Absence {
  readonly commander: Party;
  readonly week: number;
  /** Who plays in the commander's place. Without one, the week is a bye. */
  readonly guest?: string;
  readonly steam?: string;
}

/** A planet with its owner, or an orbit with its holder. */
export interface Holding {
  readonly planet: string;
  readonly owner: Side;
}

export interface Season {
  readonly orbits: readonly Holding[];
  /** This week's, and any that were carried over into it. */
  readonly fixtures: readonly Fixture[];
  readonly next: readonly Pairing[];
  readonly purses: readonly Purse[];
  readonly absences: readonly Absence[];
  /** The forces that Sabotage pins next week. */
  readonly pins: readonly string[];
  /** Light's lead when the week began. */
  readonly lead: number;
  /** Points that the game master has given or taken. */
  readonly adjusted: Readonly<Record<Side, number>>;
  /** The last week that has been given its due dates. */
  readonly dated: number;
}

/** A battle that has been settled, in any campaign with commanders (L1.7). */
export interface GameResult {
  readonly number: number;
  readonly week: number;
  readonly arena: Arena;
  readonly planet: string;
  /** Commanders. A side without any, or the neutrals, stand under their own name. */
  readonly attacker: Party;
  readonly defender: Party;
  readonly winner: Winner;
  /** The attacker's, then the defender's. */
  readonly score?: readonly number[];
  readonly raid?: boolean;
}

export function sideOf(commander: Party): Side {
  return sideOfParty(commander) as Side;
}

export function commanderIn({ attacker, defender }: Pairing, side: Side): Party {
  return sideOf(attacker) === side ? attacker : defender;
}

export function playsIn({ attacker, defender }: Pairing, commander: Party): boolean {
  return attacker === commander || defender === commander;
}

/** Nobody, in a draw. */
export function victorOf({ attacker, defender, winner }: GameResult): Party | undefined {
  return winner === "draw" ? undefined : winner === "attacker" ? attacker : defender;
}
