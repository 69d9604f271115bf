import { createHash } from "node:crypto";
import { resolve } from "node:path";

/** A path inside the project, wherever the command was run from. */
export function inProject(...parts: string[]): string {
  return resolve(__dirname, "..", "..", ...parts);
}

/** The name of the file that holds something compiled. */
export function placeOf(name: string): string {
  return createHash("sha256").update(name).digest("hex").slice(0, 16);
}
