// The ways back from the last few answers.
import type { Patch } from "../lib/patch";
import { mayKnow } from "./log";
import type { Answer, Party } from "./prompt";

const UNDO_STEPS = 20;
/** Counts the secret answers of others too, which can hold whole pastes. */
const JOURNAL_STEPS = 60;

export interface UndoStep {
  readonly actor: Party;
  readonly side: Party;
  /** Takes the answer back. */
  readonly patch: Patch;
  /**
   * Set when nobody else could tell that the answer was given. If it ended their undo they could, so their undo
   * passes through it, and it is given again.
   */
  readonly unseen?: { readonly prompt: string; readonly answer: Answer };
}

export type Journal = readonly UndoStep[];

/** An answer that others can see ends their undo. */
export function extended(journal: Journal, step: UndoStep): Journal {
  let from = journal.length;
  let own = 1;
  for (; from > 0 && journal.length - from < JOURNAL_STEPS; from--) {
    const { actor, side, unseen } = journal[from - 1];
    const same = actor === step.actor && side === step.side;
    if (!step.unseen && (same ? own++ >= UNDO_STEPS : !unseen)) break;
  }
  return [...journal.slice(from), step];
}

/** The place of the answer that `actor` would take back, or -1. */
export function undoable(journal: Journal, actor: Party): number {
  for (let at = journal.length - 1; at >= 0; at--) {
    if (mayKnow(actor, journal[at].actor)) return at;
    if (!journal[at].unseen) break;
  }
  return -1;
}
