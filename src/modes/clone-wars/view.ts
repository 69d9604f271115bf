// What one viewer may know. W1.5: hands and face-down tokens are hidden from the enemy, and the rest is public.
import { GM, type Party } from "../../engine/prompt";
import { sizeOf, type Fleet } from "./rules/battle/troops";
import { ARMIES, FACTION, type Army } from "./setup/colours";
import type { CloneWarsGame, Detail, Face, State, World } from "./world";

type Public =
  | "settings"
  | "phase"
  | "round"
  | "active"
  | "holdings"
  | "battles"
  | "willing"
  | "camps"
  | "lent"
  | "turn"
  | "track"
  | "ordered"
  | "fallen"
  | "entrants"
  | "moved"
  | "journey"
  | "lastRound";

export interface WarView extends Readonly<Pick<World, Public>> {
  /** How many cards each colour holds. */
  readonly cards: Readonly<Record<Army, number>>;
  /** Those of the viewer's faction. */
  readonly hands: Readonly<Partial<Record<Army, Fleet>>>;
  readonly faces: readonly Face[];
  readonly drawn?: string;
  /** How many tokens have yet to be drawn. */
  readonly tokens: number;
  /** The Jedi who have yet to be drafted. */
  readonly lots: readonly string[];
  readonly detail?: Detail;
}

export function viewOf({ world, stack }: State, viewer: Party): WarView {
  const frame = stack[stack.length - 1];
  const { red, gold, blue, black } = world.hands;
  const hands: Partial<Record<Army, Fleet>> = {};
  for (const army of ARMIES) if (viewer === GM || FACTION[viewer] === FACTION[army]) hands[army] = world.hands[army];
  const conspires = viewer === GM || FACTION[viewer] === "separatists";
  return {
    settings: world.settings,
    phase: world.phase,
    round: world.round,
    active: world.active,
    holdings: world.holdings,
    battles: world.battles,
    willing: world.willing,
    camps: world.camps,
    lent: world.lent,
    turn: world.turn,
    track: world.track,
    ordered: world.ordered,
    fallen: world.fallen,
    entrants: world.entrants,
    moved: world.moved,
    journey: world.journey,
    lastRound: world.lastRound,
    cards: { red: sizeOf(red), gold: sizeOf(gold), blue: sizeOf(blue), black: sizeOf(black) },
    hands,
    faces: conspires ? world.faces : [],
    drawn: conspires ? world.drawn : undefined,
    tokens: world.pool.length,
    lots: frame.kind === "draft" ? frame.lots : [],
    detail: frame.kind === "detail" ? { purpose: frame.purpose, from: frame.from, to: frame.to } : undefined,
  };
}

/** The mode's types, as the engine and the shell take them. */
export interface CloneWars extends CloneWarsGame {
  view: WarView;
}
