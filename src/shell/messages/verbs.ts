// How a mode declares the verbs of its replies, and the verbs that all modes share.
import type { BotAnswer } from "../../engine/bot";
import type { Kinds } from "../../engine/game";
import type { Answer, Prompt } from "../../engine/prompt";
import type { View } from "../../engine/view";
import { readDay } from "../../lib/dates";
import { accept, refuse, type Result } from "../../lib/result";
import { listHas, numberIn, wordKey } from "./phrases";

/** A step in the manual's order: its verb, and then all else. */
export interface Phrase {
  readonly verb: string;
  readonly words: readonly string[];
}

export interface StepToRead<K extends Kinds> extends Phrase {
  readonly view: View<K>;
  /** As it was before the reply, and before any of this step was applied. */
  readonly start: View<K>;
  readonly before: View<K>;
  /** The writer's own, and only those of the battle that the step names. */
  readonly prompts: readonly Prompt[];
  /** Which of the verb's words was used. */
  readonly said: string;
  readonly later: readonly Phrase[];
  /** False for a question that only this reply has opened, so that its writer cannot have read it. */
  readonly wasShown: (this: void, prompt: Prompt) => boolean;
}

/**
 * With `again`, the reply only clears the way, and the step is read once more. With `blind`, it takes the mod's proposal
 * unseen, and with `byNumber` it gives only an option's place. `means` puts simpler steps in its place, and `notes` is a
 * step that changes nothing. "wait" needs someone else first, and "unseen" needs new orders.
 */
export interface Answering {
  readonly reply: BotAnswer;
  readonly again?: boolean;
  readonly blind?: boolean;
  readonly byNumber?: boolean;
}
export type Understood =
  Answering | { readonly means: readonly Phrase[] } | { readonly notes: string } | "done" | "wait" | "unseen";
export type Read = Result<Understood> | undefined;

/**
 * Each text is a list with spaces between. Without `read` or `picks`, the step answers the prompt whose verb it is.
 * @noSelf
 */
export interface Verb<K extends Kinds> {
  /** The manual's word, and then others. Their -s and -ing forms count too. */
  readonly words: string;
  /** Words that add nothing to it. */
  readonly idle?: string;
  /** The ids of the options that it takes, of which the first on offer counts. */
  readonly picks?: string;
  /** Little words by which a clause without a verb is this step, as "to" makes a move. "#" is the form "S1 Hoth". */
  readonly implied?: string;
  /** The little word that marks what stands before the verb: "with", as "S1 attacks Hoth" is "attack Hoth with S1". */
  readonly subject?: string;
  /** While its prompt is open for a battle, every clause with one of these words is part of one such step. */
  readonly facts?: string;
  /** It may name its battle anywhere. */
  readonly battle?: boolean;
  /** It can spend or add again each time, so a reply with it is not taken twice running. */
  readonly spends?: boolean;
  /** The game master may use it. */
  readonly gm?: boolean;
  /** Nothing leaves the step to the open prompts. */
  readonly read?: (step: StepToRead<K>) => Read;
}

export function replying(prompt: string, answer: Answer, more: Omit<Answering, "reply"> = {}): Result<Understood> {
  return accept({ ...more, reply: { prompt, answer } });
}

/** "Light has until tomorrow for their turn" has the day before the matter. */
function dayLast({ verb, words }: Phrase): Read {
  const keys = words.map((word) => wordKey(word));
  const days = keys.filter((key) => listHas("day days", key) || (numberIn(key) === undefined && readDay(key, 0).ok));
  if (days.length !== 1) return undefined;
  const at = keys.indexOf(days[0]);
  const count = listHas("day days", keys[at]) ? numberIn(keys[at - 1] ?? "") : undefined;
  const from = count === undefined ? at : at - 1;
  const matter = words.filter((_word, n) => (n < from || n > at) && keys[n] !== (n === from - 1 ? "is" : "their"));
  const ordered = [...matter, ...(count === undefined ? [] : [`${count}`]), words[at]];
  return ordered.join(" ") === words.join(" ") ? undefined : accept({ means: [{ verb, words: ordered }] });
}

/** "Raise" with a side after it is the correction, which has a pasted list. Any other buys a force. */
export function raisesByCorrection(next: string): boolean {
  return listHas("light dark neutral", next);
}

const REPORT = "report reports result results outcome score your";

/** A mode's verb with the same first word takes the place of one of these. */
export const SHARED_VERBS: readonly Verb<Kinds>[] = [
  // These three stand for "yes", "no" and "that is all", which beside their own verb only repeat it.
  { words: "assent", picks: "confirm agree accept" },
  { words: "dissent", picks: "reject decline" },
  { words: "idle", read: () => refuse('That is not clear. Write "pass" if the turn is over, or leave it out.') },
  { words: "confirm confirmed verify", picks: "confirm", idle: REPORT, battle: true },
  {
    words: "accept accepted approve approved",
    picks: "accept confirm agree",
    idle: `${REPORT} proposal`,
    battle: true,
  },
  { words: "agree", picks: "agree confirm", idle: `${REPORT} proposal`, battle: true },
  { words: "reject rejected", picks: "reject decline", idle: REPORT, battle: true },
  { words: "decline declined", picks: "decline", idle: "proposal" },
  {
    words: "roll auto autoresolve autoroll resolve",
    picks: "roll auto",
    idle: "resolve dice one out off",
    battle: true,
  },
  { words: "fight", picks: "fight", idle: "after all out", battle: true },
  { words: "pass end done", picks: "pass end", idle: "turn go round actions rest there here" },
  { words: "choose pick select", idle: "option number" },
  { words: "due deadline", idle: "due date", gm: true, read: dayLast },
];

/** The engine's own, and the corrections that every mode has. */
export const COMMON_VERBS =
  "ref undo withdraw yield give dispute code lapse guest back seat decide bot standing concede";
