// What every mode's bots say alike.
import type { BotAnswer } from "../../engine/bot";
import { idOf, type Prompt } from "../../engine/prompt";

/** A bot needs no warning, so its pick is confirmed. */
export function picking(prompt: string, pick: string, why?: string): BotAnswer {
  return { prompt, answer: { pick, confirmed: true }, why };
}

/** The id of the prompt that asks the same side something else about the same thing. */
export function besides({ battle, subject }: Prompt, verb: string): string {
  return idOf({ verb, battle, subject });
}
