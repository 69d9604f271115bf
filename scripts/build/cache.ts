import { relative } from "node:path";
import { inProject } from "./paths";
import { digestOf, entryOf, keep } from "./store";

export interface Compiled {
  code: string;
  /** Every file that the code was made from. */
  inputs: string[];
}

/** All that this process has asked for, by name. A package holds these in place of the compilers. */
export const asked = new Map<string, string>();

function fresh(name: string, compile: () => Compiled): string {
  const entry = entryOf(name);
  if (entry && entry.digest === digestOf(entry.inputs)) return entry.code;
  const { code, inputs: paths } = compile();
  const inputs = paths.map((path) => relative(inProject(), path));
  keep(name, digestOf(inputs), code, inputs);
  return code;
}

/** The result of `compile`, kept until one of its inputs changes. */
export function cached(name: string, compile: () => Compiled): string {
  const code = fresh(name, compile);
  asked.set(name, code);
  return code;
}
