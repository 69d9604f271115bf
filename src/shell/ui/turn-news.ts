// What the others have done, for a player whose turn begins.
import type { Row } from "./sheet";
import { line } from "./widgets";

/** `news` has the newest first. The last few are told in the order in which they happened. */
export function turnNews<E>(heading: string, news: readonly E[], describe: (event: E) => string, most = 6): Row[] {
  const told = news.slice(0, most).map((event) => line(describe(event)));
  const more = news.length > most ? [line(`The log has ${news.length - most} more.`, "dim")] : [];
  return [line(heading, "heading"), ...told.reverse(), ...more];
}
