// What a mode is made of. State is plain data. The fields of the world and of each frame may be assigned, but the
// values in them are never changed in place: that makes a checkpoint a shallow copy, and shows a save what changed.
import { withLazy } from "../lib/native";
import type { Refusal } from "../lib/result";
import { type DiceState, UNSEEDED } from "./dice";
import { type GmRecords, NO_RECORDS } from "./gm-records";
import {
  type Answer,
  GM,
  type Heading,
  idOf,
  type Option,
  type Party,
  type Prompt,
  type Question,
  type GmTask,
} from "./prompt";

export interface Tagged {
  readonly kind: string;
}

/** The types that a mode's rules are written in. */
export interface GameKinds {
  world: object;
  frame: Tagged;
  event: Tagged;
}

/** All the types of one mode. */
export interface Kinds extends GameKinds {
  view: object;
}

/** A logged event and its audience: everyone, or one side. */
export type Entry<E> = E & { readonly audience: Party };

export interface Game<K extends GameKinds> {
  id: string;
  dice: DiceState;
  /** The dice come from a save of format 1, and could be worked out until they are seeded again. */
  guessable?: boolean;
  /** Counts the times that something hidden was shown. */
  reveals: number;
  world: K["world"];
  office: GmRecords;
  /** The end of the log. Older pages stay encoded. */
  recent: readonly Entry<K["event"]>[];
}

export interface State<K extends GameKinds> extends Game<K> {
  /** The last frame is the one in progress. */
  stack: readonly K["frame"][];
}

export interface Step<F> {
  readonly ok: true;
  /** Whether the present frame is finished. */
  readonly done: boolean;
  /** What happens next, in order. */
  readonly frames: readonly F[];
  /** What the frame's `ask` would give now, where its `run` has worked that out already. */
  readonly asked?: readonly Decision<F>[];
}

/** Finishes the present frame. `frames` follow it, and then the one beneath resumes. */
export function done<F>(frames: readonly F[] = []): Step<F> {
  return { ok: true, done: true, frames };
}

/** Keeps the present frame, which resumes after `frames`. With none, it waits for an answer. */
export function stay<F>(frames: readonly F[] = []): Step<F> {
  return { ok: true, done: false, frames };
}

/** For a `run` that had to work out the frame's decisions: it waits for an answer to one, and spares `ask` the work. */
export function waitFor<F>(asked: readonly Decision<F>[]): Step<F> {
  return { ok: true, done: false, frames: [], asked };
}

export type Outcome<F> = Step<F> | Refusal;

/**
 * A prompt next to what its answer does. Decisions are worked out from the state, and never saved.
 * @noSelf
 */
export interface Decision<F> {
  readonly prompt: Prompt;
  readonly take: (answer: Answer) => Outcome<F>;
}

export function decision<F>(heading: Heading, question: Question, take: (answer: Answer) => Outcome<F>): Decision<F> {
  const { verb, battle, subject, part, side, commander, known, title, awaited, closed } = heading;
  const id = idOf(heading);
  return {
    prompt: { id, verb, battle, subject, part, side, commander, known, title, awaited, closed, question },
    take,
  };
}

/** The same decisions as one commander's. Without a commander they stay the side's. */
export function forCommander<F>(commander: Party | undefined, decisions: Decision<F>[]): Decision<F>[] {
  if (commander === undefined) return decisions;
  return decisions.map(({ prompt, take }) => ({ prompt: { ...prompt, commander }, take }));
}

/** A change by the game master. The first thing that it logs is a notice, which gives no secret away. */
export interface Correction<F> extends Decision<F> {
  /** It touches this party's secrets, so no other side may propose it. */
  readonly secretOf?: Party;
}

export const FIX = "fix";

/** `what` names it in a reply. With a side, there is one such correction for each side. */
export function correction<F>(
  task: GmTask,
  what: string | readonly [what: string, side: Party],
  title: string,
  question: Question,
  take: (answer: Answer) => Outcome<F>,
): Correction<F> {
  const topic = typeof what === "string" ? { subject: what } : { subject: what[0], part: what[1] };
  const { prompt } = decision({ verb: FIX, ...topic, side: GM, title }, question, take);
  return { prompt: { ...prompt, task }, take };
}

/** @noSelf */
export interface Choice<F> extends Option {
  readonly take: () => Outcome<F>;
}

function optionsFor<F>(choices: readonly Choice<F>[]): Option[] {
  return choices.map(({ id, label, closed, cause, warning, final, group }) => ({
    id,
    label,
    closed,
    cause,
    warning,
    final,
    group,
  }));
}

/** A pick of one, where each option has its own consequence. */
export function choice<F>(heading: Heading, choices: readonly Choice<F>[], otherwise?: string): Decision<F> {
  return decision(heading, { kind: "one", options: optionsFor(choices), otherwise }, ({ pick }) =>
    choices.filter(({ id }) => id === pick)[0].take(),
  );
}

/**
 * The same, for options that are dear to work out and seldom all read. They may be read after the game has moved on,
 * so `choices` must work from a copy of the world.
 */
export function lazyChoice<F>(heading: Heading, choices: () => readonly Choice<F>[], otherwise?: string): Decision<F> {
  let all: readonly Choice<F>[] | undefined;
  const question = withLazy({ kind: "one", otherwise } as const, "options", () => optionsFor((all ??= choices())));
  return decision(heading, question, ({ pick }) => (all ?? choices()).filter(({ id }) => id === pick)[0].take());
}

/** @noSelf */
export interface Procedure<K extends GameKinds, F> {
  /** Runs whenever the frame comes to the top, and again after each answer. */
  readonly run?: (game: Game<K>, frame: F) => Step<K["frame"]>;
  readonly ask?: (game: Game<K>, frame: F) => readonly Decision<K["frame"]>[];
}

export interface Ending {
  /** Absent in a draw. */
  readonly winner?: Party;
  readonly reason: string;
}

/** A game before its first step, with no seed and no id. */
export function newState<K extends GameKinds>(world: K["world"], first: K["frame"]): State<K> {
  return { id: "", dice: UNSEEDED, reveals: 0, world, office: NO_RECORDS, recent: [], stack: [first] };
}

/** A checkpoint: later play cannot change it. */
export function checkpoint<K extends GameKinds>(state: State<K>): State<K> {
  return { ...state, world: { ...state.world }, stack: state.stack.map((frame) => ({ ...frame })) };
}

/** How the game would end if `change` were made. It is tried on a copy, and must roll no dice. */
export function endingAfter<G extends Game<GameKinds> & { world: { ending?: Ending } }>(
  game: G,
  change: (trial: G) => void,
): Ending | undefined {
  const trial = { ...game, world: { ...game.world }, recent: [] };
  change(trial);
  return trial.world.ending;
}
