// A bot gets a side's view and answers its prompts, like anyone else.
import type { Dice } from "./dice";
import type { Kinds } from "./game";
import type { Answer, Prompt } from "./prompt";
import type { View } from "./view";

export interface BotAnswer {
  readonly prompt: string;
  readonly answer: Answer;
  /** Lines for everyone's log, such as the bot's dice. They come before what the answer logs. */
  readonly says?: readonly string[];
  /** Plain data that the bot gets with its next view. It is saved with the game, and stays until it is replaced. */
  readonly memory?: object;
  /** The reason, for a player who asked for advice. */
  readonly why?: string;
}

/** `dice` are the bot's own, so its whims never touch the campaign's. Without a reply it is asked again. */
export type Bot<K extends Kinds> = (view: View<K>, dice: Dice, memory?: object) => BotAnswer | undefined;

/**
 * A bot as its mode offers it.
 * @noSelf
 */
export interface ListedBot<K extends Kinds> {
  readonly id: string;
  /** As it starts a sentence: "The strategist". */
  readonly name: string;
  /** On a button: "Strategist". */
  readonly label: string;
  readonly help: string;
  readonly play: Bot<K>;
  /** Players may ask what it would do. */
  readonly advises?: boolean;
  /** An awaited prompt that it leaves to people, such as the report of a real battle. */
  readonly leaves?: (prompt: Prompt) => boolean;
}
