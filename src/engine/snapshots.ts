// The game at each of its marks. A snapshot is encoded once, and read only if the game goes back to it.
import { checkpoint, type Kinds, type State } from "./game";
import { rewrite, type Written } from "./json-memo";
import { readJsonAt } from "./json-read";
import { cut } from "./native";
import { accept, refuse, type Result } from "./result";
import { wholeNumber } from "./text";

export type Moment<K extends Kinds> = Pick<State<K>, "world" | "stack">;

export interface Snapshot<K extends Kinds> {
  readonly id: number;
  /** Until it is first saved. */
  moment?: Moment<K>;
  line?: string;
}

const START = '{"snapshot":';

export function snapshotOf<K extends Kinds>(id: number, state: State<K>): Snapshot<K> {
  const { world, stack } = checkpoint(state);
  return { id, moment: { world, stack } };
}

/** `like` is a state that was just written, whose texts it can mostly share. */
export function snapshotLine<K extends Kinds>(snapshot: Snapshot<K>, like: Written | undefined): string {
  snapshot.line ??= `${START}${snapshot.id},"of":${rewrite(snapshot.moment, like, 1).text}},\n`;
  snapshot.moment = undefined;
  return snapshot.line;
}

/** The snapshots whose lines start at `from`, and where they end. */
export function snapshotsAt<K extends Kinds>(text: string, from: number): { snapshots: Snapshot<K>[]; end: number } {
  const snapshots: Snapshot<K>[] = [];
  let at = from;
  while (cut(text, at, at + START.length) === START) {
    const end = text.indexOf("\n", at) + 1;
    if (end === 0) break;
    const id = wholeNumber(cut(text, at + START.length, at + START.length + 14).split(",")[0]) ?? 0;
    snapshots.push({ id, line: cut(text, at, end) });
    at = end;
  }
  return { snapshots, end: at };
}

export function momentOf<K extends Kinds>(snapshot: Snapshot<K> | undefined): Result<Moment<K>> {
  const read = snapshot?.line === undefined ? undefined : readJsonAt(snapshot.line, 0);
  const moment = snapshot?.moment ?? (read?.ok ? (read.value.json as unknown as { of?: Moment<K> }).of : undefined);
  if (!moment) return refuse("The save's copy of that moment is damaged.");
  return accept({ world: { ...moment.world }, stack: moment.stack.map((frame) => ({ ...frame })) });
}
