/** A refusal is a value, with a reason that a player understands. */
export interface Refusal {
  readonly ok: false;
  readonly reason: string;
  /** For code that must tell one cause from another. It never reads the reason. */
  readonly code?: "fault";
}

export type Result<T> = { readonly ok: true; readonly value: T } | Refusal;

export function accept<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(reason: string): Refusal {
  return { ok: false, reason };
}
