// What mission and action cards are made of.
import type { Condition, Effect } from "./effects";
import type { Side, Skill } from "./terms";

export interface Card {
  readonly id: string;
  readonly name: string;
  /** Its effect in a line. */
  readonly text: string;
}

export interface Mission extends Card {
  readonly side: Side;
  readonly deck: "starting" | "mission" | "project";
  readonly copies: number;
  readonly skill: Skill;
  readonly need: number;
  /** False for a resolve mission (R5.6). */
  readonly attempt: boolean;
  readonly target: readonly Condition[];
  readonly effects: readonly Effect[];
  readonly portrait?: string;
  readonly allSkills?: boolean;
  /** Extra dice where its side has units. */
  readonly escortDice?: number;
}

type Maker = (
  id: string,
  name: string,
  skill: Skill,
  need: number,
  target: Condition[],
  text: string,
  effects: Effect[],
  more?: Partial<Mission>,
) => Mission;

export function missionsOf(side: Side): Record<"attempt" | "resolve", Maker> {
  const maker =
    (attempt: boolean): Maker =>
    (id, name, skill, need, target, text, effects, more) => {
      const usual: Mission = {
        id,
        name,
        side,
        deck: "mission",
        copies: 1,
        skill,
        need,
        attempt,
        target,
        text,
        effects,
      };
      return more ? { ...usual, ...more } : usual;
    };
  return { attempt: maker(true), resolve: maker(false) };
}

/** The moments at which the game stops to offer an action card (R14.9). */
export type Window =
  | "before-own-reveal"
  | "before-enemy-roll"
  | "before-own-roll"
  | "after-own-success"
  | "on-capture"
  | "after-rescue"
  | "combat-start";

export interface ActionCard extends Card {
  readonly side: Side;
  readonly deck: "starting" | "recruit";
  readonly leaders: readonly string[];
  readonly timing: Window | "assignment" | "immediate";
  readonly target: readonly Condition[];
  readonly effects: readonly Effect[];
  /** Where the card brings its leader from. Otherwise the leader must be there already (R14.8). */
  readonly from?: "pool" | "elsewhere";
  readonly needs?: Condition;
}

export function action(
  side: Side,
  id: string,
  name: string,
  leaders: string[],
  timing: ActionCard["timing"],
  text: string,
  effects: Effect[],
  more: Partial<ActionCard> = {},
): ActionCard {
  return { id, name, side, deck: "recruit", leaders, timing, target: ["nowhere"], text, effects, ...more };
}
