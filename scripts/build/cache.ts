import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { inProject, placeOf } from "./paths";

export interface Compiled {
  code: string;
  /** Every file that the code was made from. */
  inputs: string[];
}

interface Entry extends Compiled {
  digest: string;
}

/** Writes through a temporary file, so that no reader ever meets half of it. */
export function writeWhole(file: string, content: string | Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true });
  const draft = `${file}.${process.pid}.part`;
  try {
    writeFileSync(draft, content);
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

function digestOf(files: string[]): string {
  const hash = createHash("sha256");
  for (const file of files)
    hash.update(file).update(existsSync(inProject(file)) ? readFileSync(inProject(file)) : "missing");
  return hash.digest("hex");
}

/** Checkouts can share a cache, since an entry is checked against the content of its inputs. */
const FOLDER = resolve(process.env.GALACTIC_CONQUEST_CACHE ?? inProject("build", "cache"));

/** All that this process has asked for, by name. A package holds these in place of the compilers. */
export const asked = new Map<string, string>();

function fresh(name: string, compile: () => Compiled): string {
  const file = join(FOLDER, `${placeOf(name)}.json`);
  if (existsSync(file)) {
    const entry = JSON.parse(readFileSync(file, "utf8")) as Entry;
    if (entry.digest === digestOf(entry.inputs)) return entry.code;
  }
  const { code, inputs: paths } = compile();
  const inputs = paths.map((path) => relative(inProject(), path));
  writeWhole(file, JSON.stringify({ code, inputs, digest: digestOf(inputs) } satisfies Entry));
  return code;
}

/** The result of `compile`, kept until one of its inputs changes. */
export function cached(name: string, compile: () => Compiled): string {
  const code = fresh(name, compile);
  asked.set(name, code);
  return code;
}
