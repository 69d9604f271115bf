// A load leaves the dictionary's letters, snapshots and old pages of the log untested. This finds damage in them.
import { type Sealed, textSum } from "../../lib/checksum";
import { sortedBy } from "../../lib/collections";
import { cut, joined } from "../../lib/native";
import { wholeNumber } from "../../lib/text";
import type { Entry, Kinds } from "../game";
import type { Notice } from "../gm-records";
import { PUBLIC } from "../prompt";
import type { Session } from "../session";
import { entriesIn, pageAt, pageLine, withPage } from "./log-pages";
import { numbersIn, sealedAt } from "./sealed-lines";

/** In characters: about a frame's work. */
const [STRETCH, LETTERS] = [4000, 12000];
/** What comparing a line costs, in the same measure. */
const GLANCE = 40;

/** Where the line after a sound one starts. */
function soundEnd(lines: string, from: number): number | undefined {
  const sealed = sealedAt(lines, from);
  return sealed && numbersIn(sealed.text).sum === sealed.sum ? sealed.end : undefined;
}

/** The dictionary's letters, which are a save's fourth line. Format 1 had another checksum. */
function lettersOf(save: string): Sealed | undefined {
  const header = cut(save, 0, 80);
  const game = header.includes('"format":1,') ? undefined : sealedAt(save, header.indexOf("\n") + 1);
  const sizes = game && sealedAt(save, game.end);
  return sizes && sealedAt(save, sizes.end);
}

/**
 * Each call tests a little more. It gives a verdict, sound or not, once it has one.
 * A line that stands in `checked`, a save that has passed before, is not added up again.
 */
export function inspection<K extends Kinds>(
  { snapshots, archive, packer }: Session<K>,
  checked = "",
): () => boolean | undefined {
  const copies = joined(
    snapshots.map(({ line }) => line ?? ""),
    "",
  );
  let [isLog, at, next] = [copies === "", 0, 0];
  const hasPassed = (line: string): boolean => {
    // Pages keep their order, so only the first of a run has to be searched for.
    const found = cut(checked, next, next + line.length) === line ? next : checked.indexOf(line);
    if (found >= 0) next = found + line.length;
    return found >= 0;
  };
  const { letters } = packer.dictionary;
  const known = lettersOf(checked);
  // Letters are only ever added, so the sum goes on from those that have passed.
  let [read, sum] =
    known && cut(letters.text, 0, known.text.length) === known.text ? [known.text.length, known.sum] : [0, 0];
  return () => {
    if (read < letters.text.length) {
      [sum, read] = [textSum(cut(letters.text, read, read + LETTERS), sum), read + LETTERS];
      if (read < letters.text.length) return undefined;
    }
    if (sum !== letters.sum) return false;
    for (let work = 0; work < STRETCH && (!isLog || at < archive.length);) {
      const sealed = isLog ? pageAt(archive, at) : sealedAt(copies, at);
      if (!sealed) return false;
      const isKnown = hasPassed(cut(isLog ? archive : copies, at, sealed.end));
      if (!isKnown && numbersIn(sealed.text).sum !== sealed.sum) return false;
      work += isKnown ? GLANCE : sealed.end - at;
      at = sealed.end;
      if (!isLog && at >= copies.length) [isLog, at] = [true, 0];
    }
    return isLog && at >= archive.length ? true : undefined;
  };
}

/** The lines of the log's pages. Pages that have only changed places are put back in order. */
function pagesOf<K extends Kinds>({ archive, packer }: Session<K>): string[] {
  const pages = archive
    .split("\n")
    .filter((page) => page !== "")
    .map((page) => `${page}\n`);
  const sorted = sortedBy(pages, (page) => wholeNumber(cut(page, 0, 12).split(",")[0]) ?? 0);
  const ordered = joined(sorted, "");
  const isWhole = ordered !== archive && entriesIn(packer, ordered).ok;
  return (isWhole ? sorted : pages).map((page) => cut(page, page.indexOf(",") + 1, page.length));
}

/** The game itself is whole, so it can go on without them. Says whether anything was cut out. */
export function cutOutDamage<K extends Kinds>(session: Session<K>): boolean {
  const { state, archive, snapshots } = session;
  const gap: Entry<Notice> = { kind: "notice", text: "A damaged page of the log is missing here.", audience: PUBLIC };
  let mended = "";
  for (const page of pagesOf(session)) {
    mended = withPage(mended, soundEnd(page, 0) === undefined ? pageLine(session.packer, [gap]) : page);
  }
  session.archive = mended;
  session.snapshots = snapshots.filter(({ line }) => line === undefined || soundEnd(line, 0) !== undefined);
  if (session.snapshots.length === snapshots.length) return session.archive !== archive;
  const marks = state.office.marks.filter(({ id }) => session.snapshots.some((own) => own.id === id));
  state.office = { ...state.office, marks };
  session.journal = [];
  return true;
}
