// Where compiled code is kept between runs.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { inProject, placeOf } from "./paths";

interface Entry {
  code: string;
  inputs: string[];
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

export function digestOf(files: string[]): string {
  const hash = createHash("sha256");
  for (const file of files)
    hash.update(file).update(existsSync(inProject(file)) ? readFileSync(inProject(file)) : "missing");
  return hash.digest("hex");
}

/** Checkouts can share a cache, since an entry is checked against the content of its inputs. */
const FOLDER = resolve(process.env.GALACTIC_CONQUEST_CACHE ?? inProject("build", "cache"));

function fileOf(name: string): string {
  return join(FOLDER, `${placeOf(name)}.json`);
}

export function entryOf(name: string): Entry | undefined {
  return existsSync(fileOf(name)) ? (JSON.parse(readFileSync(fileOf(name), "utf8")) as Entry) : undefined;
}

/** Code that was kept under this name, if it was made from the same inputs. */
export function kept(name: string, digest: string): string | undefined {
  const entry = entryOf(name);
  return entry?.digest === digest ? entry.code : undefined;
}

export function keep(name: string, digest: string, code: string, inputs: string[] = []): void {
  writeWhole(fileOf(name), JSON.stringify({ code, inputs, digest } satisfies Entry));
}
