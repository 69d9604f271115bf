import { readdirSync } from "node:fs";
import type { Probe } from "../../spec/fuzz/probe";
import type { Kinds } from "../../src/engine/game";
import { inProject } from "../build/paths";

const FOLDER = inProject("spec", "fuzz", "probes");

export function probedModes(): string[] {
  return readdirSync(FOLDER).map((file) => file.replace(/\.ts$/, ""));
}

/* eslint-disable @typescript-eslint/no-require-imports -- one mode is loaded, and the bundler follows these patterns */
export function probeOf(mode: string): Probe<Kinds> {
  const loaded: unknown = probedModes().includes(mode)
    ? require(`../../spec/fuzz/probes/${mode}.ts`)
    : require(`../../spec/fuzz/variants/${mode}.ts`);
  return (loaded as { PROBE: Probe<Kinds> }).PROBE;
}
