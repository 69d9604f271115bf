import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import type { Probe } from "../../spec/fuzz/probe";
import type { Kinds } from "../../src/engine/game";
import { inProject } from "../build/paths";

const FOLDER = inProject("spec", "fuzz", "probes");

export function probedModes(): string[] {
  return readdirSync(FOLDER).map((file) => file.replace(/\.ts$/, ""));
}

export function probeOf(mode: string): Probe<Kinds> {
  const folder = probedModes().includes(mode) ? FOLDER : inProject("spec", "fuzz", "variants");
  return (createRequire(__filename)(`${folder}/${mode}.ts`) as { PROBE: Probe<Kinds> }).PROBE;
}
