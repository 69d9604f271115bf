// What one viewer may know of a game. The table, the bots and the orders get nothing else.
import type { Commander } from "./commanders";
import type { Ending, Entry, Kinds } from "./game";
import type { BotSeat } from "./gm-records";
import type { Party, Prompt } from "./prompt";

export interface View<K extends Kinds> {
  /** For a commander this is the side. */
  readonly viewer: Party;
  /** Set in a commander's view, whose own prompts come first. */
  readonly commander?: Party;
  readonly commanders?: readonly Commander[];
  readonly campaign: string;
  readonly game: K["view"];
  readonly prompts: readonly Prompt[];
  readonly awaited: readonly { readonly side: Party; readonly commander?: Party; readonly text: string }[];
  readonly ending?: Ending;
  readonly bots?: readonly BotSeat[];
  /** Why the viewer cannot undo. */
  readonly undoClosed?: string;
  /** Newest first. */
  readonly log: readonly Entry<K["event"]>[];
}
