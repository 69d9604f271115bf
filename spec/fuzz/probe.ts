// What a mode gives the fuzzer and the leak test. Each file in probes/ exports one as PROBE, and compiles to Lua.
import type { Bot } from "../../src/engine/bot";
import type { Dice } from "../../src/engine/dice";
import type { GameKinds, Kinds, State } from "../../src/engine/game";
import type { Party, Prompt } from "../../src/engine/prompt";
import type { Session } from "../../src/engine/session";
import type { Mode } from "../../src/shell/mode";

/** @noSelf */
export interface Probe<K extends Kinds> {
  readonly mode: Mode<K>;
  /** For a probe of one way to play a mode: its file's name in variants/. */
  readonly variant?: string;
  /** Days pass in its games, so that due dates are missed. */
  readonly dated?: boolean;
  /** A seeded game under random options and maps, past the host's part. */
  readonly start: (dice: Dice) => Session<K>;
  /** Answers for whichever side is awaited, mostly legally. */
  readonly bot: Bot<K>;
  /** A game that takes more answers than this is endless. */
  readonly answerLimit: number;
  /** Throws when an invariant is broken. After a game master's correction, fewer of them hold. */
  readonly check: (before: K["world"], after: State<K>, corrected: boolean) => void;
  /** Throws when the ended game's public log is wrong. */
  readonly checkLog?: (log: readonly K["event"][], world: K["world"]) => void;
  /** The same moment with other secrets for `side`, or nothing while it has none. Values are replaced, not changed. */
  readonly disguise: (state: State<K>, side: Party, dice: Dice) => State<Pick<K, keyof GameKinds>> | undefined;
  /** Who must not learn the side's secrets, where that is not every other side. */
  readonly rivals?: (state: State<K>, side: Party) => readonly Party[];
  /** Rivals must not be able to tell that this prompt was answered. */
  readonly unnoticed?: (prompt: Prompt, open: readonly Prompt[]) => boolean;
}

export function insist(holds: boolean, what: string): void {
  if (!holds) throw `${what}`;
}
