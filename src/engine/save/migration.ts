// Carries a campaign from an older format to today's. Undo does not come along, since its patches fit the old state.
import { omitted } from "../../lib/collections";
import { accept, type Result } from "../../lib/result";
import type { Entry, Kinds, State } from "../game";
import { GM } from "../prompt";
import type { Migration, Rules, Stored } from "../rules";
import { Session } from "../session";
import { hasPageToClose, PAGE, pageLine, withPage } from "./log-pages";
import { type Moment, momentOf } from "./snapshots";

/** Formats 1 and 2 differ alike in every mode: see format-1.ts. A mode's own migrations start from here. */
const SHARED_FORMAT = 2;

export function formatOf<K extends Kinds>({ migrations }: Rules<K>): number {
  return SHARED_FORMAT + migrations.length;
}

export function migrationsFrom<K extends Kinds>({ migrations }: Rules<K>, format: number): readonly Migration[] {
  return migrations.slice(Math.max(0, format - SHARED_FORMAT));
}

/** Opens every snapshot and every page of the log, and so finds any damage in them. */
export function unpacked<K extends Kinds>(session: Session<K>, table: object): Result<Stored> {
  const log = session.history(GM);
  if (!log.ok) return log;
  const moments: Stored["moments"][number][] = [];
  for (const snapshot of session.snapshots) {
    const moment = momentOf(snapshot, session.packer);
    if (!moment.ok) return moment;
    moments.push({ id: snapshot.id, ...moment.value });
  }
  return accept({ state: { ...omitted(session.state, "recent") }, moments, log: log.value, table });
}

export function migrated<K extends Kinds>(
  rules: Rules<K>,
  format: number,
  old: Stored,
): { session: Session<K>; table: object } {
  let stored = old;
  for (const migration of migrationsFrom(rules, format)) stored = migration(stored);
  const session = new Session(rules, { ...stored.state } as unknown as State<K>);
  let recent: Entry<K["event"]>[] = [];
  for (const entry of stored.log) {
    recent.push(entry);
    if (hasPageToClose(recent)) {
      session.archive = withPage(session.archive, pageLine(session.packer, recent.slice(0, PAGE)));
      recent = recent.slice(PAGE);
    }
  }
  session.state.recent = recent;
  session.snapshots = stored.moments.map(({ id, world, stack }) => ({ id, moment: { world, stack } as Moment<K> }));
  return { session, table: stored.table };
}
