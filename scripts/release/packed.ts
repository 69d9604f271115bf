// In a package this takes the place of build/cache.ts: all was compiled when it was packed.
import { readFileSync } from "node:fs";
import { inProject, placeOf } from "../build/paths";

export function cached(name: string): string {
  return readFileSync(inProject("release", "made", placeOf(name)), "utf8");
}
