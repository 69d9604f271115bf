// What one viewer may know of a game. The table, the bots and the orders get nothing else.
import type { Ending, Entry, Kinds } from "./game";
import type { BotSeat } from "./gm-records";
import type { Party, Prompt } from "./prompt";

export interface View<K extends Kinds> {
  readonly viewer: Party;
  readonly campaign: string;
  readonly game: K["view"];
  readonly prompts: readonly Prompt[];
  readonly awaited: readonly { readonly side: Party; readonly text: string }[];
  readonly ending?: Ending;
  readonly bots?: readonly BotSeat[];
  /** Why the viewer cannot undo. */
  readonly undoClosed?: string;
  /** Newest first. */
  readonly log: readonly Entry<K["event"]>[];
}
