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

/** The last `count` entries that `viewer` may know, newest first. */
export function latest<E>(entries: readonly Entry<E>[], viewer: Party, count: number): Entry<E>[] {
  const found: Entry<E>[] = [];
  let size = 0;
  for (let i = entries.length - 1; i >= 0 && size < count; i--) {
    const entry = entries[i];
    if (entry.audience === PUBLIC || mayKnow(viewer, entry.audience)) found[size++] = entry;
  }
  return found;
}
