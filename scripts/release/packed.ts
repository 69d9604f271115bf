// In a package this takes the place of build/cache.ts and build/generate.ts: all was compiled when it was packed.
import { readFileSync } from "node:fs";
import { inProject, placeOf } from "../build/paths";

export function cached(name: string): string {
  return readFileSync(inProject("release", "made", placeOf(name)), "utf8");
}

export function ensureGenerated(): void {}
