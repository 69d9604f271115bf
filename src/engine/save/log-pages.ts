// The old pages of the log. Each is a sealed line of the save, and stays packed until someone reads that far back.
import { omitted } from "../../lib/collections";
import { cut, spend } from "../../lib/native";
import { accept, refuse, type Result } from "../../lib/result";
import type { Entry } from "../game";
import { type Party, PUBLIC } from "../prompt";
import type { Packer } from "./packer";
import { sealedAt, sealedLine } from "./sealed-lines";

export const PAGE = 48;
export const LOG_IN_VIEW = 36;
const SIGNS_A_STEP = 25;

/** Secret entries do not count towards what must stay, or the length of a view's log would betray them. */
export function hasPageToClose<E>(recent: readonly Entry<E>[]): boolean {
  if (recent.length < PAGE + LOG_IN_VIEW) return false;
  let staying = 0;
  for (let at = PAGE; at < recent.length; at++) if (recent[at].audience === PUBLIC) staying++;
  return staying >= LOG_IN_VIEW;
}

/** Most entries are public, so a page names only the other audiences. */
export function pageLine<E>(packer: Packer, entries: readonly Entry<E>[]): string {
  const short = entries.map((entry) => (entry.audience === PUBLIC ? omitted(entry, "audience") : entry));
  return sealedLine(packer.pack(short, 2));
}

/** Each page stands behind the length of those before it, so that two which have changed places show. */
export function withPage(archive: string, line: string): string {
  return `${archive}${archive.length},${line}`;
}

/** The page that starts at `from`, if that is its place. */
export function pageAt(archive: string, from: number): ReturnType<typeof sealedAt> {
  const place = `${from},`;
  return cut(archive, from, from + place.length) === place ? sealedAt(archive, from + place.length) : undefined;
}

export function entriesIn<E>(packer: Packer, archive: string): Result<Entry<E>[]> {
  const entries: Entry<E>[] = [];
  let [count, page] = [0, 0];
  try {
    for (let at = 0; at < archive.length;) {
      page++;
      const sealed = pageAt(archive, at);
      if (!sealed) throw "it is out of its place, or not as long as it says";
      for (const entry of packer.unpack(sealed) as readonly { audience?: Party }[]) {
        entry.audience ??= PUBLIC;
        entries[count++] = entry as Entry<E>;
      }
      spend(sealed.text.length / SIGNS_A_STEP);
      at = sealed.end;
    }
  } catch (fault) {
    return refuse(`Page ${page} of the log is damaged: ${fault as string}.`);
  }
  return accept(entries);
}
