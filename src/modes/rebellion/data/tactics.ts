// The two tactic decks (R7.10, R7.13).
import type { Card } from "./card";
import type { Effect } from "./effects";
import { byId, type Theater } from "./terms";

export interface Tactic extends Card {
  readonly theater: Theater;
  readonly copies: number;
  /** When it is played. "special" is in an attack, for a special. */
  readonly use: "attack" | "special" | "block";
  readonly effects: readonly Effect[];
}

function tactic(
  theater: Theater,
  key: string,
  name: string,
  copies: number,
  use: Tactic["use"],
  text: string,
  effects: Effect[],
): Tactic {
  return { id: `${theater}-${key}`, name, theater, copies, use, text, effects };
}

// prettier-ignore
export const TACTICS: readonly Tactic[] = [
  tactic("space", "critical-hit", "Critical Hit", 2, "attack",
    "Deal 1 damage.", [{ kind: "harm", amount: 1 }]),
  tactic("space", "concentrate-fire", "Concentrate Fire", 2, "attack",
    "Reroll 1 or 2 dice.", [{ kind: "reroll" }]),
  tactic("space", "take-it-down", "Take It Down", 2, "special",
    "Deal 2 damage to one unit.", [{ kind: "harm", amount: 2 }]),
  tactic("space", "onslaught", "Onslaught", 1, "special",
    "Deal 1 damage each to 2 units.", [{ kind: "harm", amount: 1, twice: true }]),
  tactic("space", "brilliant-strategy", "Brilliant Strategy", 1, "special",
    "Draw 2 tactic cards from either deck.", [{ kind: "tactics", count: 2 }]),
  tactic("space", "unstoppable-assault", "Unstoppable Assault", 1, "special",
    "This attack cannot be blocked.", [{ kind: "pierce" }]),
  tactic("space", "defensive-formation", "Defensive Formation", 3, "block",
    "Block 1 damage.", [{ kind: "cancel", amount: 1 }]),
  tactic("space", "outmaneuver", "Outmaneuver", 2, "block",
    "Discard another space card to block 2 damage.", [{ kind: "pay" }, { kind: "cancel", amount: 2 }]),
  tactic("space", "no-escape", "No Escape", 1, "attack",
    "The enemy cannot retreat this round.", [{ kind: "bar" }]),
  tactic("ground", "critical-hit", "Critical Hit", 2, "attack",
    "Deal 1 damage.", [{ kind: "harm", amount: 1 }]),
  tactic("ground", "concentrate-fire", "Concentrate Fire", 2, "attack",
    "Reroll 1 or 2 dice.", [{ kind: "reroll" }]),
  tactic("ground", "take-it-down", "Take It Down", 1, "special",
    "Deal 2 damage to one unit.", [{ kind: "harm", amount: 2 }]),
  tactic("ground", "onslaught", "Onslaught", 1, "special",
    "Deal 1 damage each to 2 units.", [{ kind: "harm", amount: 1, twice: true }]),
  tactic("ground", "brilliant-strategy", "Brilliant Strategy", 1, "special",
    "Draw 2 tactic cards from either deck.", [{ kind: "tactics", count: 2 }]),
  tactic("ground", "unstoppable-assault", "Unstoppable Assault", 1, "special",
    "This attack cannot be blocked.", [{ kind: "pierce" }]),
  tactic("ground", "defensive-formation", "Defensive Formation", 3, "block",
    "Block 1 damage.", [{ kind: "cancel", amount: 1 }]),
  tactic("ground", "dig-in", "Dig In", 2, "block",
    "Discard another ground card to block 2 damage.", [{ kind: "pay" }, { kind: "cancel", amount: 2 }]),
  tactic("ground", "bombardment", "Bombardment", 1, "special",
    "Deal the red attack of your best ship here as damage.", [{ kind: "bombard" }]),
  tactic("ground", "escape-plan", "Escape Plan", 1, "special",
    "Your retreat this round needs no transport.", [{ kind: "unburden" }]),
];

export const TACTIC = byId(TACTICS);
