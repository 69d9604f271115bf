// The modes that can be built and simulated, by the name of their folder in src/modes.
import { BUILDABLES } from "../modes/generated";
import type { Buildable } from "./buildable";
import { Refused } from "./refused";

export const MODES = new Map(BUILDABLES.map((buildable) => [buildable.mode.rules.mode, buildable]));

export function modeNamed(name = "conquest"): Buildable {
  const mode = MODES.get(name.trim().toLowerCase());
  if (!mode) throw new Refused(`There is no mode "${name}". The modes are: ${[...MODES.keys()].join(", ")}.`);
  return mode;
}

export function modeTitled(title: unknown): Buildable | undefined {
  return [...MODES.values()].find((mode) => mode.title === title);
}
