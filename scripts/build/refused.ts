import type { Result } from "../../src/lib/result";

/** Input that a command turns down. The command line prints the message alone, and exits with 2. */
export class Refused extends Error {}

export function unrefused<T>(result: Result<T>): T {
  if (!result.ok) throw new Refused(result.reason);
  return result.value;
}

const CAUSES: Record<string, string | undefined> = {
  EACCES: "permission is denied",
  EADDRINUSE: "it is in use",
  EBUSY: "another program is using it",
  EEXIST: "a file is in the way",
  EISDIR: "it is a folder",
  ENAMETOOLONG: "the name is too long",
  ENOENT: "there is no such file or folder",
  ENOSPC: "the disk is full",
  ENOTDIR: "a part of the path is a file, not a folder",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
};

/** A fault of the operating system as a refusal that begins with `failure`. Any other fault stays as it is. */
export function systemRefusal(failure: string, fault: unknown): unknown {
  const { code, syscall, message } = Object(fault) as NodeJS.ErrnoException;
  return code && syscall ? new Refused(`${failure}: ${CAUSES[code] ?? message}.`) : fault;
}

export function refusedBySystem<T>(failure: string, attempt: () => T): T {
  try {
    return attempt();
  } catch (fault) {
    throw systemRefusal(failure, fault);
  }
}
