import { resolve } from "node:path";

/** A path inside the project, wherever the command was run from. */
export function inProject(...parts: string[]): string {
  return resolve(__dirname, "..", "..", ...parts);
}
