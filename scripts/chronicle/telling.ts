// What every mode's chronicler does.
import { sortedBy } from "../../src/lib/collections";
import { PALETTE } from "../../src/shell/ui/palette";
import type { Camp, Chapter, Position } from "./story";

/**
 * The log without what the game master took back. `cut` gives how many of the entries so far stand when the game goes
 * back to the mark with this key.
 */
export function standingLog<E extends { kind: string }>(log: E[], cut: (standing: E[], key: string) => number): E[] {
  const standing: E[] = [];
  for (const entry of log) {
    const { back } = entry as { back?: string };
    if (entry.kind === "notice" && back !== undefined) {
      const marked = standing.findLastIndex((event) => (event as { mark?: string }).mark === back) + 1;
      standing.length = marked > 0 ? marked : Math.max(0, cut(standing, back));
    }
    standing.push(entry);
  }
  return standing;
}

/** The camps of a mode with two sides, the light one first. */
export function twoCamps<Side extends string>(sides: readonly Side[], names: Record<Side, string>): Camp[] {
  return (["light", "dark"] as const).map((emblem, at) => ({
    id: sides[at],
    name: names[sides[at]],
    color: PALETTE[emblem],
    emblem,
  }));
}

/** Sorts a log into chapters. The first is the set-up. */
export class Chapters {
  private readonly closed: Chapter[] = [];
  open: Omit<Chapter, keyof Position> = { label: "Set-up", battles: [], events: [] };

  /** `end` is how the open chapter leaves the map. */
  begin(label: string, end: Position): void {
    this.closed.push(this.ended(end));
    this.open = { label, battles: [], events: [] };
  }

  all(end: Position): Chapter[] {
    return [...this.closed, this.ended(end)];
  }

  private ended(end: Position): Chapter {
    return { ...this.open, ...end, battles: sortedBy(this.open.battles, ({ number = 0 }) => number) };
  }
}
