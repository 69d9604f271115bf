// A load leaves snapshots and old pages of the log sealed. This finds damage in them, and cuts it out.
import { cut, joined } from "../../lib/native";
import type { Entry, Kinds } from "../game";
import type { Notice } from "../gm-records";
import { PUBLIC } from "../prompt";
import type { Session } from "../session";
import { pageLine } from "./log-pages";
import { numbersIn, sealedAt } from "./sealed-lines";

/** In characters: about a frame's work. */
const STRETCH = 4000;
/** What comparing a line costs, in the same measure. */
const GLANCE = 40;

/** Where the line after a sound one starts. */
function soundEnd(lines: string, from: number): number | undefined {
  const sealed = sealedAt(lines, from);
  return sealed && numbersIn(sealed.text).sum === sealed.sum ? sealed.end : undefined;
}

/**
 * Each call tests a little more. It gives a verdict, sound or not, once it has one.
 * A line that stands in `checked`, a save that has passed before, is not added up again.
 */
export function inspection<K extends Kinds>(
  { snapshots, archive }: Session<K>,
  checked = "",
): () => boolean | undefined {
  const lines = joined([...snapshots.map(({ line }) => line ?? ""), archive], "");
  let [at, next] = [0, 0];
  const hasPassed = (line: string): boolean => {
    // Pages keep their order, so only the first of a run has to be searched for.
    const found = cut(checked, next, next + line.length) === line ? next : checked.indexOf(line);
    if (found >= 0) next = found + line.length;
    return found >= 0;
  };
  return () => {
    for (let work = 0; work < STRETCH && at < lines.length;) {
      const sealed = sealedAt(lines, at);
      if (!sealed) return false;
      const known = hasPassed(cut(lines, at, sealed.end));
      if (!known && numbersIn(sealed.text).sum !== sealed.sum) return false;
      work += known ? GLANCE : sealed.end - at;
      at = sealed.end;
    }
    return at < lines.length ? undefined : true;
  };
}

/** The game itself is whole, so it can go on without them. Says whether anything was cut out. */
export function cutOutDamage<K extends Kinds>(session: Session<K>): boolean {
  const { state, archive, snapshots } = session;
  const gap: Entry<Notice> = { kind: "notice", text: "A damaged page of the log is missing here.", audience: PUBLIC };
  const pages = archive.split("\n").filter((page) => page !== "");
  session.archive = joined(
    pages.map((page) => (soundEnd(`${page}\n`, 0) === undefined ? pageLine(session.packer, [gap]) : `${page}\n`)),
    "",
  );
  session.snapshots = snapshots.filter(({ line }) => line === undefined || soundEnd(line, 0) !== undefined);
  if (session.snapshots.length === snapshots.length) return session.archive !== archive;
  const marks = state.office.marks.filter(({ id }) => session.snapshots.some((own) => own.id === id));
  state.office = { ...state.office, marks };
  session.journal = [];
  return true;
}
