// A score sheet as rows, the same on a panel and on a dispatch case.
import { replacedAt, sortedBy } from "../../lib/collections";
import { clipped, listed, tallied } from "../../lib/text";
import type { Action } from "../../shell/ui/action";
import type { Cell, Row, Tone } from "../../shell/ui/sheet";
import { button, drafting, line, text } from "../../shell/ui/widgets";
import { ATTACKER, CORNERS } from "./layout";
import type { Fate, Marks, Operation, Ship } from "./mission";
import { fatesOf, missionOf, sheetText, type Score } from "./score";

const MARK_WIDTH = 78;
const FATE_LABELS: Record<Fate, string> = {
  stayed: "Stayed",
  destroyed: "Destroyed",
  fled: "Fled, lives",
  exited: "Exited",
  withdrew: "Withdrew",
  boarded: "Boarded",
};

/**
 * What a click on the sheet does.
 * @noSelf
 */
export interface Pen {
  readonly fate: (ship: number, fate: Fate) => Action;
  readonly count: (counter: number, count: number) => Action;
  readonly bomber?: (ship: number) => Action;
  /** Words after a ship's name. */
  readonly note?: (ship: number) => string;
  /** A place that keeps a ship's row for as long as its fate and its note are the same. */
  readonly shelf?: (ship: Ship, fate: Fate, note: string) => { row?: Row };
}

/** Keeps the whole sheet under one key of a draft. `marksIn` reads it back. */
export function draftPen({ improvised, ships }: Operation, marks: Marks, key: string): Pen {
  const write = (change: Partial<Marks>): Action => drafting(key, sheetText({ ...marks, ...change }));
  const bomber = (ship: number): Action => write({ bombers: replacedAt(marks.bombers, ship, !marks.bombers[ship]) });
  return {
    fate: (ship, fate) => write({ fates: replacedAt(marks.fates, ship, fate) }),
    count: (counter, count) => write({ counts: replacedAt(marks.counts, counter, count) }),
    bomber: improvised ? bomber : undefined,
    note: (ship) => (ships[ship].wave === undefined ? "" : ` (wave ${ships[ship].wave ?? 0})`),
  };
}

export function toneOf({ imperial }: Operation, corner: number): Tone {
  return imperial[corner] ? "dark" : "light";
}

/** A second click on a mark takes it back. */
function shipRow(operation: Operation, marks: Marks, pen: Pen, ship: Ship, at: number): Row {
  const mark = (label: string, action: Action, tone: Tone): Cell =>
    button(label, action, { width: MARK_WIDTH, tone, tip: `${ship.name}: ${label}` });
  const now = marks.fates[at];
  // Only some ships can flee, so that mark comes first, and the others line up from row to row.
  const fates = sortedBy(fatesOf(operation, ship), (fate) => (fate === "fled" ? 0 : 1)).map((fate) =>
    mark(FATE_LABELS[fate], pen.fate(at, fate === now ? "stayed" : fate), fate === now ? "chosen" : "plain"),
  );
  const role =
    pen.bomber && ship.corner === ATTACKER
      ? [mark("Bomber", pen.bomber(at), marks.bombers[at] ? "chosen" : "plain")]
      : [];
  const name = text(
    `${clipped(ship.name, 34)}${pen.note?.(at) ?? ""}${marks.bombers[at] && !pen.bomber ? " (bomber)" : ""}`,
    now === "stayed" ? "plain" : "dim",
  );
  return [name, ...role, ...fates];
}

function keptRow(operation: Operation, marks: Marks, pen: Pen, ship: Ship, at: number): Row {
  const shelf = pen.shelf?.(ship, marks.fates[at], pen.note?.(at) ?? "") ?? {};
  shelf.row ??= shipRow(operation, marks, pen, ship, at);
  return shelf.row;
}

export function sheetRows(operation: Operation, marks: Marks, pen: Pen, corners: readonly number[] = CORNERS): Row[] {
  const counters = missionOf(operation).counters(operation);
  return corners.flatMap((corner) => [
    line(operation.names[corner], toneOf(operation, corner)),
    ...operation.ships.flatMap((ship, at) =>
      ship.corner === corner ? [keptRow(operation, marks, pen, ship, at)] : [],
    ),
    ...counters.flatMap((counter, at): Row[] => {
      const count = marks.counts[at];
      const step = (label: string, to: number): Cell => {
        const tip = `${operation.names[corner]}: ${counter.text} ${label}`;
        const closed: Action = { kind: "explain", text: `That count runs from 0 to ${counter.most}.` };
        return button(label, to < 0 || to > counter.most ? closed : pen.count(at, to), {
          width: 40,
          tip,
          repeats: true,
          key: tip,
        });
      };
      const row = [
        text(`${counter.text}, ${counter.points} VP each: ${count}`),
        step("-1", count - 1),
        step("+1", count + 1),
      ];
      return counter.corner === corner && counter.most > 0 ? [row] : [];
    }),
  ]);
}

export function totalsRow(operation: Operation, { points }: Score): Row {
  return CORNERS.map((corner) => text(`${operation.names[corner]}: ${points[corner]} VP`, toneOf(operation, corner)));
}

/** Where each side's points come from. */
export function deedLines({ names }: Operation, { deeds }: Score): string[] {
  return CORNERS.map((corner) => {
    const own = deeds.filter((deed) => deed.corner === corner).map((deed) => `${deed.text} (${deed.points} VP)`);
    return `${names[corner]}: ${own.length === 0 ? "nothing" : listed(tallied(own))}.`;
  });
}
