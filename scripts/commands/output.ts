// Writes a verb's files: all of them, or none.
import { accessSync, constants, existsSync, mkdirSync, renameSync, rmdirSync, rmSync } from "node:fs";
import { statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Refused, refusedBySystem } from "../build/refused";

export interface Output {
  path: string;
  content: string | Uint8Array;
}

/** The folders that have to be made for `folder` to exist, outermost first. */
function missingFolders(folder: string): string[] {
  return existsSync(folder) || dirname(folder) === folder ? [] : [...missingFolders(dirname(folder)), folder];
}

/** Refuses a place that plainly cannot take a file, before any slow work is done for it. */
export function checkWritable(path: string): void {
  const failure = `Cannot write ${path}`;
  refusedBySystem(failure, () => {
    const folder = dirname(missingFolders(dirname(path))[0] ?? path);
    if (!statSync(folder).isDirectory()) throw new Refused(`${failure}: ${folder} is a file, not a folder.`);
    accessSync(folder, constants.W_OK);
    const old = statSync(path, { throwIfNoEntry: false });
    if (old && !old.isFile()) throw new Refused(`${failure}: it is ${old.isDirectory() ? "a folder" : "not a file"}.`);
    if (old) accessSync(path, constants.W_OK);
  });
}

/** Each file is written beside its place first, so a full disk leaves neither half a save nor an empty folder. */
export function writeAll(outputs: Output[]): void {
  for (const { path } of outputs) checkWritable(path);
  const drafts = outputs.map(({ path }, at) => join(dirname(path), `.draft-${process.pid}-${at}`));
  const made: string[] = [];
  try {
    outputs.forEach(({ path, content }, at) =>
      refusedBySystem(`Cannot write ${path}`, () => {
        for (const folder of missingFolders(dirname(path))) {
          mkdirSync(folder);
          made.unshift(folder);
        }
        writeFileSync(drafts[at], content);
      }),
    );
    outputs.forEach(({ path }, at) =>
      refusedBySystem(`Cannot write ${path}`, () => {
        const fresh = !existsSync(path);
        renameSync(drafts[at], path);
        if (fresh) drafts[at] = path;
      }),
    );
  } catch (fault) {
    for (const draft of drafts) if (existsSync(draft)) rmSync(draft);
    for (const folder of made) rmdirSync(folder);
    throw fault;
  }
}
