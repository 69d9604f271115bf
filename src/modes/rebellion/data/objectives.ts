// The Rebels' objectives (R14.1). Their conditions are in rules/objectives.ts.
import type { Card } from "./card";
import { byId } from "./terms";

export type Occasion = "refresh" | "battle-end" | "space-battle-end" | "combat-end";

export interface Objective extends Card {
  readonly stage: number;
  /** 0 where it varies. */
  readonly reputation: number;
  readonly window: Occasion;
}

function objective(
  id: string,
  name: string,
  stage: number,
  reputation: number,
  window: Occasion,
  text: string,
): Objective {
  return { id, name, stage, reputation, window, text };
}

// prettier-ignore
export const OBJECTIVES: readonly Objective[] = [
  objective("crippling-blow", "Crippling Blow", 1, 1, "battle-end",
    "Destroy 3 health of ground units in a combat that you began."),
  objective("rebel-assault", "Rebel Assault", 1, 1, "battle-end",
    "Destroy any Star Destroyer in a combat that you began."),
  objective("cut-supply-lines", "Cut Supply Lines", 1, 1, "refresh",
    "3 Imperial systems hold sabotage or Rebel units."),
  objective("defend-the-people", "Defend the People", 1, 1, "refresh",
    "4 Rebel systems hold Rebel units."),
  objective("regional-support", "Regional Support", 1, 1, "refresh",
    "Every populous system of a region is Rebel-loyal."),
  objective("death-star-plans-2", "Death Star Plans", 2, 2, "space-battle-end",
    "With a fighter at a station after a space battle, roll a direct hit on 3 dice to destroy it."),
  objective("heart-of-the-empire", "Heart of the Empire", 2, 2, "refresh",
    "Only Rebel units are at Coruscant. You keep this card."),
  objective("leave-no-one-behind", "Leave No One Behind", 2, 1, "refresh",
    "No leader is a captive."),
  objective("liberation", "Liberation", 2, 1, "combat-end",
    "Win the ground in a subjugated system."),
  objective("popular-support", "Popular Support", 2, 1, "refresh",
    "6 systems are Rebel-loyal, subjugated or not."),
  objective("death-star-plans-3", "Death Star Plans", 3, 2, "space-battle-end",
    "With a fighter at a station after a space battle, roll a direct hit on 3 dice to destroy it."),
  objective("establish-outposts", "Establish Outposts", 3, 1, "refresh",
    "5 systems hold Rebel units."),
  objective("inspire-sympathy", "Inspire Sympathy", 3, 0, "refresh",
    "Gain 1 reputation for each destroyed system."),
  objective("major-victory", "Major Victory", 3, 1, "battle-end",
    "Destroy 3 health of ships in a combat that you began."),
  objective("return-of-the-jedi", "Return of the Jedi", 3, 2, "combat-end",
    "Win a theater against Vader or Palpatine, even one who retreats. Jedi Luke eliminates a leader still there."),
];

export const OBJECTIVE = byId(OBJECTIVES);
