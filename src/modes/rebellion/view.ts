// What a side, the game master or a spectator may know (R15.6 to R15.9). It is built up from nothing.
import { GM, type Party } from "../../engine/prompt";
import { lastOf } from "../../lib/memo";
import { OBJECTIVE } from "./data/objectives";
import { TACTIC } from "./data/tactics";
import { type Side, SIDES } from "./data/terms";
import type { Move, Plan } from "./rules/frames";
import type { Camp, Galaxy, RebellionGame, State } from "./world";

/** What everyone can see of a side's cards. */
export interface Backs {
  readonly missions: number;
  readonly actions: number;
  readonly space: number;
  readonly ground: number;
  /** The leaders on each face-down mission. */
  readonly plans: readonly (readonly string[])[];
}

export interface Hand {
  readonly missions: readonly string[];
  readonly plans: readonly Plan[];
  readonly actions: readonly string[];
  readonly tactics: readonly string[];
}

/** The particulars of what a side is deciding, which only it sees. */
export interface Task {
  readonly card?: string;
  readonly leaders?: readonly string[];
  readonly move?: Move;
  /** The system that a card produces in. */
  readonly at?: string;
  /** A place for each unit deployed so far. */
  readonly sent?: readonly string[];
}

export interface WarView extends Readonly<Galaxy> {
  readonly backs: Readonly<Record<Side, Backs>>;
  readonly probeCount: number;
  /** The stage of each objective in the Rebels' hand. */
  readonly stages: readonly number[];
  /** The Rebels' tactic cards, under Good Intel. */
  readonly shownTactics?: readonly string[];
  /** A combat has come to the step in which a side may retreat. */
  readonly retreating: boolean;
  hands: Partial<Record<Side, Hand>>;
  base?: string;
  objectives?: readonly string[];
  probes?: readonly string[];
  /** The Empire's own map is `suspects` without these. */
  probed?: readonly string[];
  task?: Task;
}

function backsOf({ missions, actions, tactics, plans }: Camp): Backs {
  const space = tactics.filter((card) => TACTIC[card].theater === "space").length;
  return {
    missions: missions.length,
    actions: actions.length,
    space,
    ground: tactics.length - space,
    plans: plans.map(({ leaders }) => leaders),
  };
}

function taskOf({ stack }: State, knows: (side: Side) => boolean): Task | undefined {
  const frame = stack[stack.length - 1];
  switch (frame?.kind) {
    case "move":
      return knows(frame.move.side) ? { move: frame.move } : undefined;
    case "target":
      return knows(frame.side) ? frame.plan : undefined;
    case "prepare":
      return knows(frame.side) ? { card: frame.card, leaders: [frame.leader] } : undefined;
    case "build":
      return { at: frame.at };
    case "deploy":
      return { sent: frame.sent };
    default:
      return undefined;
  }
}

function isRetreating({ stack }: State): boolean {
  const frame = stack[stack.length - 1];
  return frame?.kind === "move"
    ? frame.move.purpose === "retreat"
    : frame?.kind === "retreat" || frame?.kind === "lead";
}

export function viewOf(state: State, viewer: Party): WarView {
  const { world } = state;
  const knows = (side: Side): boolean => viewer === side || viewer === GM;
  const view: WarView = {
    settings: world.settings,
    phase: world.phase,
    time: world.time,
    reputation: world.reputation,
    sites: world.sites,
    leaders: world.leaders,
    fronts: world.fronts,
    spell: world.spell,
    exposed: world.exposed,
    suspects: world.suspects,
    removed: world.removed,
    scored: world.scored,
    mission: world.mission,
    combat: world.combat,
    rolls: world.rolls,
    beat: world.beat,
    backs: { rebels: backsOf(world.rebels), empire: backsOf(world.empire) },
    probeCount: world.probes.length,
    stages: world.objectives.map((card) => OBJECTIVE[card].stage),
    shownTactics: world.combat?.edges.includes("open-hand") ? world.rebels.tactics : undefined,
    retreating: isRetreating(state),
    hands: {},
    task: world.ending ? undefined : taskOf(state, knows),
  };
  for (const side of SIDES) {
    const { missions, plans, actions, tactics } = world[side];
    if (knows(side)) view.hands[side] = { missions, plans, actions, tactics };
  }
  if ((knows("rebels") || world.ending) && world.base !== "") view.base = world.base;
  if (knows("rebels")) view.objectives = world.objectives;
  if (knows("empire")) [view.probes, view.probed] = [world.probes, world.probed];
  return view;
}

const unprobed = lastOf((suspects: readonly string[], probed: readonly string[]) =>
  suspects.filter((id) => !probed.includes(id)),
);

/** Where the base can still be, for all that this viewer knows of the Empire's search. */
export function candidatesOf({ suspects, probed }: WarView): readonly string[] {
  return probed ? unprobed(suspects, probed) : suspects;
}

/** The mode's types, as the engine and the shell take them. */
export interface Rebellion extends RebellionGame {
  view: WarView;
}
