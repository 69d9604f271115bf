import type { Result } from "../../src/engine/result";

/** Input that a command turns down. The command line prints the message alone, and exits with 2. */
export class Refused extends Error {}

export function unrefused<T>(result: Result<T>): T {
  if (!result.ok) throw new Refused(result.reason);
  return result.value;
}
