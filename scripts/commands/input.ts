// Reads the files that a user names, however their editor saved them.
import { isUtf8 } from "node:buffer";
import { closeSync, openSync, readSync } from "node:fs";
import { resolve } from "node:path";
import { inProject } from "../build/paths";
import { Refused, refusedBySystem } from "../build/refused";

const MEGABYTE = 1024 * 1024;
/** In megabytes. The mod's own limits on lists and campaigns are lower, and give their own reasons. */
const LIMITS = { list: 1, reply: 1, webhook: 1, "campaign file": 1, save: 64 };

export type FileKind = keyof typeof LIMITS;

/** A path as the user meant it. `npm run` moves to the project's root, and notes where it came from. */
export function userPath(path: string): string {
  const { INIT_CWD, npm_lifecycle_event: script = "" } = process.env;
  // Any program that npm started hands INIT_CWD down, so it counts only for the project's own scripts.
  const moved = ["cli", "start", "workshop"].includes(script) && process.cwd() === inProject();
  return resolve((moved && INIT_CWD) || ".", path);
}

/** At most `count` bytes. A pipe has no size to ask for beforehand. */
function readUpTo(descriptor: number, count: number): Buffer {
  const buffer = Buffer.allocUnsafe(count);
  let size = 0;
  while (size < count) {
    const read = readSync(descriptor, buffer, size, count - size, null);
    if (read === 0) break;
    size += read;
  }
  return buffer.subarray(0, size);
}

function decoded(bytes: Buffer): string {
  // UTF-16 can pass for UTF-8, but for its zeros.
  if (isUtf8(bytes) && !bytes.includes(0)) return new TextDecoder().decode(bytes);
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- guessing is slow to load, and slow on a save
  return (require("./encodings") as typeof import("./encodings")).guessedText(bytes);
}

/** The text of a file, or of standard input for "-", with plain line ends and no byte-order mark. */
export function readText(path: string, kind: FileKind): string {
  const failure = `Cannot read the ${kind} ${path === "-" ? "from standard input" : userPath(path)}`;
  const limit = LIMITS[kind] * MEGABYTE;
  const bytes = refusedBySystem(failure, () => {
    const descriptor = path === "-" ? 0 : openSync(userPath(path), "r");
    try {
      return readUpTo(descriptor, limit + 1);
    } finally {
      if (path !== "-") closeSync(descriptor);
    }
  });
  if (bytes.length > limit) throw new Refused(`${failure}: it is too large, at over ${LIMITS[kind]} MB.`);
  const text = decoded(bytes);
  if (text.includes("\0")) throw new Refused(`${failure}: it is not text. Save it as plain text, in UTF-8.`);
  return text.replace(/\r+\n?/g, (ends) => (ends.endsWith("\n") ? "\n" : "\n".repeat(ends.length)));
}

export function readCampaignFile(path: string | undefined): string | undefined {
  // macOS may store an accent apart from its letter.
  return path === undefined ? undefined : readText(path, "campaign file").normalize();
}

export function readSave(path: string): object {
  const text = readText(path, "save");
  const refusal = `${userPath(path)} is not a Tabletop Simulator save`;
  let save: unknown;
  try {
    save = JSON.parse(text);
  } catch {
    throw new Refused(`${refusal}: it is not JSON, or it is cut off.`);
  }
  if (typeof save === "object" && save !== null && "ObjectStates" in save) return save;
  throw new Refused(`${refusal}: it has no ObjectStates.`);
}
