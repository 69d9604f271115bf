// Writes a verb's files: all of them, or none.
import { accessSync, constants, existsSync, mkdirSync, realpathSync, rmdirSync, rmSync, statSync } from "node:fs";
import { dirname, extname } from "node:path";
import { lock } from "proper-lockfile";
import { sync as writeAtomically } from "write-file-atomic";
import { Refused, refusedBySystem, systemRefusal } from "../build/refused";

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

/** Endings that promise a kind of file. Any other is the user's own affair. */
const KNOWN_ENDING = /^\.(json|html?|png|jpe?g|gif|webp|bmp|svg|pdf|docx?|odt|rtf|xlsx?|csv|md|zip)$/i;
const KINDS = { "a save": /^\.json$/i, "an HTML page": /^\.html?$/i };

export function checkEnding(path: string, flag: string, kind: keyof typeof KINDS): void {
  const ending = extname(path);
  if (!KNOWN_ENDING.test(ending) || KINDS[kind].test(ending)) return;
  throw new Refused(
    `This writes ${kind}, not a ${ending} file. Give ${flag} a name that ends in ${kind === "a save" ? ".json" : ".html"}.`,
  );
}

/** A file that is there keeps its permissions, its owner and any link to it. If one fails, no new file or folder stays. */
export function writeAll(outputs: Output[]): void {
  for (const { path } of outputs) checkWritable(path);
  const fresh = outputs.map(({ path }) => path).filter((path) => !existsSync(path));
  const made: string[] = [];
  try {
    for (const { path, content } of outputs) {
      refusedBySystem(`Cannot write ${path}`, () => {
        for (const folder of missingFolders(dirname(path))) {
          mkdirSync(folder);
          made.unshift(folder);
        }
        writeAtomically(path, Buffer.from(content));
      });
    }
  } catch (fault) {
    for (const path of fresh) if (existsSync(path)) rmSync(path);
    for (const folder of made) rmdirSync(folder);
    throw fault;
  }
}

/** A command's work keeps it from renewing its lock, so one counts as abandoned only after longer than any takes. */
const ABANDONED_MS = 120_000;
const PATIENCE_MS = 60_000;

/** Runs `work` while no other command reads this file in order to replace it. */
export async function whileLocked<T>(path: string, work: () => T): Promise<T> {
  checkWritable(path);
  const place = existsSync(path) ? realpathSync(path) : (missingFolders(dirname(path))[0] ?? path);
  const retries = { retries: PATIENCE_MS / 100, factor: 1, minTimeout: 100 };
  const release = await lock(place, { realpath: false, stale: ABANDONED_MS, retries }).catch(
    (fault: NodeJS.ErrnoException) => {
      if (fault.code !== "ELOCKED") throw systemRefusal(`Cannot write ${path}`, fault);
      throw new Refused(
        `Another command is writing ${path}, so nothing was done. If none is running, remove ${place}.lock.`,
      );
    },
  );
  try {
    return work();
  } finally {
    await release();
  }
}
