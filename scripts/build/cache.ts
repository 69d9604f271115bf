import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { inProject } from "./paths";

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
  for (const file of files) hash.update(file).update(existsSync(file) ? readFileSync(file) : "missing");
  return hash.digest("hex");
}

/** The result of `compile`, kept under build/cache until one of its inputs changes. */
export function cached(name: string, compile: () => Compiled): string {
  const place = createHash("sha256").update(inProject()).update(name).digest("hex").slice(0, 16);
  const file = inProject("build", "cache", `${place}.json`);
  if (existsSync(file)) {
    const entry = JSON.parse(readFileSync(file, "utf8")) as Entry;
    if (entry.digest === digestOf(entry.inputs)) return entry.code;
  }
  const { code, inputs } = compile();
  writeWhole(file, JSON.stringify({ code, inputs, digest: digestOf(inputs) } satisfies Entry));
  return code;
}
