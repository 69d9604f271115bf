export type RefusalCode =
  /** The mod's own fault. */
  | "fault"
  /** The question is not open to whoever answered it, or the game is over. */
  | "not-asked"
  | "over"
  /** It is open, but cannot be answered at present, or not any more. */
  | "closed"
  | "late"
  /** The answer does not fit the question. */
  | "unfit"
  | "nothing-to-undo"
  /** A result code that is none, is mistyped, or is of another campaign or of no open battle. */
  | "no-code"
  | "damaged"
  | "foreign"
  | "stale";

/** A refusal is a value, with a reason that a player understands. */
export interface Refusal {
  readonly ok: false;
  readonly reason: string;
  /** For code that must tell one cause from another. It never reads the reason. */
  readonly code?: RefusalCode;
}

export type Result<T> = { readonly ok: true; readonly value: T } | Refusal;

export function accept<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(reason: string, code?: RefusalCode): Refusal {
  return { ok: false, reason, code };
}
