// All that the engine must know of a mode in order to run it.
import type { ListedBot } from "./bot";
import type { Commander } from "./commanders";
import type {
  Correction,
  Decision,
  Ending,
  Entry,
  Game,
  GameKinds,
  Kinds,
  Outcome,
  Procedure,
  State,
  Step,
  Tagged,
} from "./game";
import type { Obligation } from "./gm-records";
import type { Answer, Party, Prompt } from "./prompt";

/**
 * What the engine must know of a mode to let a game master run it.
 * @noSelf
 */
export interface GameMasterRules<K extends Kinds> {
  readonly nameOf: (party: Party) => string;
  /** What a `party` is offered must not depend on the secrets of another. */
  readonly corrections: (state: State<K>, party: Party) => readonly Correction<K["frame"]>[];
  /** What an open prompt is part of. It is public, and a due date is set on it. */
  readonly obligation: (state: State<K>, prompt: Prompt) => Obligation;
  /** Public text that differs at each point where a side may be asked anew. A stale reply or confirmation is known by it. */
  readonly progress: (state: State<K>) => string;
  /** Whether `side` may decide on what `by` proposes. Without this, any other side may. */
  readonly opposes?: (state: State<K>, side: Party, by: Party) => boolean;
  /** A guest may answer it. */
  readonly delegable: (prompt: Prompt) => boolean;
  /** What a missed due date does, where that is not the prompt's first option. */
  readonly forfeit: (state: State<K>, prompt: Prompt) => Outcome<K["frame"]> | undefined;
  /** The answer that the side's standing orders give. */
  readonly standing: (state: State<K>, prompt: Prompt) => Answer | undefined;
  /** What the date alone brings about, if anything: due dates are set, or missing answers given. */
  readonly calendar?: (state: State<K>, today: number) => ((this: void) => Step<K["frame"]>) | undefined;
}

/** @noSelf */
export interface Rules<K extends Kinds> {
  /** The folder's name, which saves carry. */
  readonly mode: string;
  readonly sides: readonly Party[];
  /** Where a side may be shared among commanders. */
  readonly commanders?: (world: K["world"]) => readonly Commander[];
  readonly procedures: { readonly [F in K["frame"] as F["kind"]]: Procedure<Pick<K, keyof GameKinds>, F> };
  /** Offers that stand whatever frame is in progress. */
  readonly anytime: (game: Game<K>) => readonly Decision<K["frame"]>[];
  /** False while the campaign is only being designed, and holds no secret and no roll. */
  readonly begun: (world: K["world"]) => boolean;
  readonly ending: (world: K["world"]) => Ending | undefined;
  /** Builds up from nothing what `viewer` may know. */
  readonly view: (state: State<K>, viewer: Party) => K["view"];
  readonly describe: (event: K["event"]) => string;
  readonly gameMaster: GameMasterRules<K>;
  /** The bots that can be given a side. */
  readonly bots?: readonly ListedBot<K>[];
  /** The keys of arrays whose items recur all over the state, such as the units of lists. A save holds each once. */
  readonly recurring: readonly string[];
  /** Brings a world of format 1 to today's shape, where that differs. */
  readonly fromFormat1?: (world: K["world"]) => K["world"];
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
