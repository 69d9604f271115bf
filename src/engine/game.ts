// What a mode is made of. State is plain data. The fields of the world and of each frame may be assigned, but the
// values in them are never changed in place: that makes a checkpoint a shallow copy, and shows a save what changed.
import type { ListedBot } from "./bots";
import { UNSEEDED, type DiceState } from "./dice";
import { withLazy } from "./native";
import { NEW_OFFICE, type Matter, type Office } from "./office";
import { GM, idOf, type Answer, type Heading, type Option, type Party, type Prompt, type Question } from "./prompt";
import type { Refusal } from "./result";

export interface Tagged {
  readonly kind: string;
}

/** The types of one mode. */
export interface Kinds {
  world: object;
  frame: Tagged;
  event: Tagged;
  view: object;
}

/** A logged event and its audience: everyone, or one side. */
export type Entry<E> = E & { readonly audience: Party };

export interface Game<K extends Kinds> {
  id: string;
  dice: DiceState;
  /** The dice come from a save of format 1, and could be worked out until they are seeded again. */
  guessable?: boolean;
  /** Counts the times that something hidden was shown. */
  reveals: number;
  world: K["world"];
  office: Office;
  /** The end of the log. Older pages stay encoded. */
  recent: readonly Entry<K["event"]>[];
}

export interface State<K extends Kinds> extends Game<K> {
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
  const { verb, battle, subject, part, side, title, awaited, closed } = heading;
  return { prompt: { id: idOf(heading), verb, battle, subject, part, side, title, awaited, closed, question }, take };
}

/** A change by the game master. The first thing that it logs is a notice, which gives no secret away. */
export interface Correction<F> extends Decision<F> {
  /** It touches this party's secrets, so no other side may propose it. */
  readonly secretOf?: Party;
}

export const FIX = "fix";

/** `what` names it in a reply. With a side, there is one such correction for each side. */
export function correction<F>(
  what: string | readonly [what: string, side: Party],
  title: string,
  question: Question,
  take: (answer: Answer) => Outcome<F>,
): Correction<F> {
  const topic = typeof what === "string" ? { subject: what } : { subject: what[0], part: what[1] };
  return decision({ verb: FIX, ...topic, side: GM, title }, question, take);
}

/** @noSelf */
export interface Choice<F> extends Option {
  readonly take: () => Outcome<F>;
}

function optionsFor<F>(choices: readonly Choice<F>[]): Option[] {
  return choices.map(({ id, label, closed, cause, warning, group }) => ({ id, label, closed, cause, warning, group }));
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
export interface Procedure<K extends Kinds, F> {
  /** Runs whenever the frame comes to the top, and again after each answer. */
  readonly run?: (game: Game<K>, frame: F) => Step<K["frame"]>;
  readonly ask?: (game: Game<K>, frame: F) => readonly Decision<K["frame"]>[];
}

export interface Ending {
  /** Absent in a draw. */
  readonly winner?: Party;
  readonly reason: string;
}

/**
 * What the engine must know of a mode to let a game master run it.
 * @noSelf
 */
export interface Umpire<K extends Kinds> {
  readonly nameOf: (party: Party) => string;
  /** What a `party` is offered must not depend on the secrets of another. */
  readonly corrections: (state: State<K>, party: Party) => readonly Correction<K["frame"]>[];
  /** What an open prompt is part of. It is public, and a due date is set on it. */
  readonly matter: (state: State<K>, prompt: Prompt) => Matter;
  /** Public text that differs at each point where a side may be asked anew. */
  readonly progress: (state: State<K>) => string;
  /** Whether `side` may decide on what `by` proposes. Without this, any other side may. */
  readonly opposes?: (state: State<K>, side: Party, by: Party) => boolean;
  /** A guest may answer it. */
  readonly delegable: (prompt: Prompt) => boolean;
  /** What a missed due date does, where that is not the prompt's first option. */
  readonly forfeit: (state: State<K>, prompt: Prompt) => Outcome<K["frame"]> | undefined;
  /** The answer that the side's standing orders give. */
  readonly standing: (state: State<K>, prompt: Prompt) => Answer | undefined;
}

/** @noSelf */
export interface Rules<K extends Kinds> {
  /** The folder's name, which saves carry. */
  readonly mode: string;
  readonly sides: readonly Party[];
  readonly procedures: { readonly [F in K["frame"] as F["kind"]]: Procedure<K, F> };
  /** Offers that stand whatever frame is in progress. */
  readonly anytime: (game: Game<K>) => readonly Decision<K["frame"]>[];
  /** False while the campaign is only being designed, and holds no secret and no roll. */
  readonly begun: (world: K["world"]) => boolean;
  readonly ending: (world: K["world"]) => Ending | undefined;
  /** Builds up from nothing what `viewer` may know. */
  readonly view: (state: State<K>, viewer: Party) => K["view"];
  readonly describe: (event: K["event"]) => string;
  readonly umpire: Umpire<K>;
  /** The bots that can be given a side. */
  readonly bots?: readonly ListedBot<K>[];
  /** The keys of arrays whose items recur all over the state, such as the units of lists. A save holds each once. */
  readonly recurring: readonly string[];
  /** One for each change of the save format after format 2, oldest first. */
  readonly migrations: readonly Migration[];
}

/** All that a save of an older format holds, unpacked. Its types are that format's, so they are left open. */
export interface Stored {
  /** Without the log. */
  readonly state: Readonly<Record<string, unknown>>;
  /** The world and the stack at each mark that the game can go back to. */
  readonly moments: readonly { readonly id: number; readonly world: object; readonly stack: readonly Tagged[] }[];
  readonly log: readonly Entry<Tagged>[];
  readonly table: object;
}

export type Migration = (stored: Stored) => Stored;

/** A game before its first step, with no seed and no id. */
export function newState<K extends Kinds>(world: K["world"], first: K["frame"]): State<K> {
  return { id: "", dice: UNSEEDED, reveals: 0, world, office: NEW_OFFICE, recent: [], stack: [first] };
}

/** A checkpoint: later play cannot change it. */
export function checkpoint<K extends Kinds>(state: State<K>): State<K> {
  return { ...state, world: { ...state.world }, stack: state.stack.map((frame) => ({ ...frame })) };
}
