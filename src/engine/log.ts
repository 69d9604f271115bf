import { eachOf } from "../lib/memo";
import { sideOfParty } from "./commanders";
import type { Entry, Game, GameKinds } from "./game";
import type { Notice } from "./gm-records";
import { GM, type Party, PUBLIC } from "./prompt";

export function record<K extends GameKinds>(game: Game<K>, event: K["event"], audience: Party = PUBLIC): void {
  game.recent = [...game.recent, { ...event, audience }];
}

/** Logs that something hidden was shown. Undo never goes back past this. */
export function reveal<K extends GameKinds>(game: Game<K>, event: K["event"], audience: Party = PUBLIC): void {
  game.reveals++;
  record(game, event, audience);
}

export function notice<K extends GameKinds>(game: Game<K>, text: string, back?: string): void {
  const event: Notice = { kind: "notice", text, back };
  record(game, event);
}

export function mayKnow(viewer: Party, audience: Party): boolean {
  return audience === PUBLIC || viewer === audience || viewer === GM || sideOfParty(viewer) === audience;
}

interface Tail {
  readonly entries: readonly Entry<unknown>[];
  readonly known: readonly Entry<unknown>[];
}

/** What each viewer was last shown. The log mostly grows, so only its new entries have to be looked at. */
const tailOf = eachOf((_viewer: Party, _count: number): { last?: Tail } => ({}));

/** The last `count` entries that `viewer` may know, newest first. */
export function latest<E>(entries: readonly Entry<E>[], viewer: Party, count: number): readonly Entry<E>[] {
  const tail = tailOf(viewer, count);
  const { last } = tail;
  const seen = last?.entries.length ?? 0;
  const isContinued =
    last !== undefined && seen > 0 && entries[seen - 1] === last.entries[seen - 1] && entries[0] === last.entries[0];
  const fresh: Entry<E>[] = [];
  let size = 0;
  for (let at = entries.length - 1; at >= (isContinued ? seen : 0) && size < count; at--) {
    const entry = entries[at];
    if (entry.audience === PUBLIC || mayKnow(viewer, entry.audience)) fresh[size++] = entry;
  }
  const older = isContinued ? (last.known as readonly Entry<E>[]) : [];
  const known = size === 0 ? older : [...fresh, ...older.slice(0, count - size)];
  tail.last = { entries, known };
  return known;
}
