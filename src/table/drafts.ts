// Each seat's half-made choices. They are saved with the table, and are no part of the game.
import { emptyRecord, keysOf } from "../engine/native";
import type { Draft } from "../engine/scene";

export type SavedDraft = readonly [copy: string, key: string, value: string];

export class Drafts {
  private readonly byCopy = emptyRecord<Record<string, string | undefined>>();

  constructor(saved: readonly SavedDraft[]) {
    for (const [copy, key, value] of saved) this.set(copy, { [key]: value });
  }

  of(copy: string): Draft {
    return this.byCopy[copy] ?? emptyRecord();
  }

  set(copy: string, values: Draft): void {
    const draft = this.byCopy[copy] ?? emptyRecord();
    for (const key of keysOf(values)) draft[key] = values[key];
    this.byCopy[copy] = draft;
  }

  /** Forgets what was drafted for prompts that are no longer `open`. */
  prune(open: (prompt: string) => boolean): void {
    for (const [copy, key] of this.saved()) {
      const parts = key.split("|");
      const draft = this.byCopy[copy];
      if (draft && parts.length > 1 && !open(parts.slice(0, -1).join("|"))) draft[key] = undefined;
    }
  }

  saved(): SavedDraft[] {
    return keysOf(this.byCopy).flatMap((copy) =>
      keysOf(this.of(copy)).map((key): SavedDraft => [copy, key, this.of(copy)[key] ?? ""]),
    );
  }
}
