// The corrections, sorted by what a game master wants to do.
import type { Prompt, GmTask } from "../../engine/prompt";

/** The commonest first. */
export const TASKS: readonly (readonly [GmTask, string])[] = [
  ["battles", "Battles"],
  ["calendar", "Due dates"],
  ["people", "Who plays"],
  ["map", "The map"],
  ["forces", "Forces"],
  ["ledger", "Scores and supplies"],
  ["rules", "House rules"],
  ["game", "Going back, or ending"],
];

export interface TaskGroup {
  readonly id: GmTask;
  readonly label: string;
  readonly corrections: readonly Prompt[];
}

/** Leaves out the tasks that have no correction. */
export function byTask(prompts: readonly Prompt[]): TaskGroup[] {
  const groups = TASKS.map(([id, label]) => ({ id, label, corrections: prompts.filter(({ task }) => task === id) }));
  return groups.filter(({ corrections }) => corrections.length > 0);
}
