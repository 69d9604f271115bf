// Each seat's half-made choices. They are saved with the table, and are no part of the game.
import { omitted } from "../../lib/collections";
import { emptyRecord, keysOf } from "../../lib/native";
import { type Draft, promptOfKey } from "../../shell/ui/action";

export type SavedDraft = readonly [copy: string, key: string, value: string];

const BLANK: Draft = {};

export class Drafts {
  /** Replaced and never changed, so that it can be put back. */
  byCopy: Readonly<Record<string, Draft | undefined>> = {};

  /** What each copy had drafted for the last prompt that it answered. */
  private readonly sent = emptyRecord<Draft>();

  constructor(saved: readonly SavedDraft[]) {
    for (const [copy, key, value] of saved) this.set(copy, { [key]: value });
  }

  of(copy: string): Draft {
    return this.byCopy[copy] ?? BLANK;
  }

  set(copy: string, values: Draft): void {
    const draft = { ...this.of(copy) };
    for (const key of keysOf(values)) draft[key] = values[key];
    this.byCopy = { ...this.byCopy, [copy]: draft };
  }

  /** Notes the form that a copy has just sent, before it is forgotten. */
  keepSent(copy: string, prompt: string): void {
    const [draft, form] = [this.of(copy), emptyRecord<string>()];
    for (const key of keysOf(draft)) if (promptOfKey(key) === prompt) form[key] = draft[key];
    this.sent[copy] = form;
  }

  /** Undo brings back the form with its prompt. */
  restoreSent(copy: string): void {
    this.set(copy, this.sent[copy] ?? BLANK);
    this.sent[copy] = undefined;
  }

  /** Forgets what was drafted for prompts that are no longer `open`. */
  prune(open: (prompt: string) => boolean): void {
    for (const copy of keysOf(this.byCopy)) {
      for (const key of keysOf(this.of(copy))) {
        const prompt = promptOfKey(key);
        if (prompt !== undefined && !open(prompt)) {
          this.byCopy = { ...this.byCopy, [copy]: omitted(this.of(copy), key) };
        }
      }
    }
  }

  saved(): SavedDraft[] {
    return keysOf(this.byCopy).flatMap((copy) =>
      keysOf(this.of(copy)).map((key): SavedDraft => [copy, key, this.of(copy)[key] ?? ""]),
    );
  }
}
