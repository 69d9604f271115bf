// Filling in a report, the same on a panel and on a dispatch case.
import type { Form as AnyForm } from "../../../battles/outcome";
import { capitalised, wholeNumber } from "../../../lib/text";
import type { Outcome } from "../../../shell/dispatch-case";
import type { Action, Draft } from "../../../shell/ui/action";
import type { Cell, Row, Tone } from "../../../shell/ui/sheet";
import { button, closable, drafting, text } from "../../../shell/ui/widgets";
import { type Briefing, cornersOf, groupLabel, isRaid, roleLine } from "../rules/battle-orders";
import {
  allOf,
  type Fate,
  FATES,
  fatesOf,
  type Report,
  shifted,
  type Tally,
  tallyOf,
  untouched,
  winnerOf,
} from "../rules/report";
import { deedsOf, pointsOf } from "../rules/score";
import { enemyOf, type Side, SIDE_NAMES, SIDES } from "../setup/units";

export type Form = AnyForm<Briefing, Report>;

export const TONES: Record<Side, Tone> = { rebels: "light", empire: "dark" };
const LABELS: Record<Fate, string> = {
  stayed: "Stayed",
  withdrew: "Withdrew",
  saved: "Saved",
  destroyed: "Destroyed",
  boarded: "Boarded",
};
const FATE_WIDTH = 86;

/** Until it is told otherwise, every unit stayed and every transport was saved. */
export function filledIn({ briefing, draft, prefix, earlier }: Form): Report {
  const tallies = briefing.groups.map((group, at) => {
    const drafted = draft[`${prefix}${at}`];
    if (drafted === undefined) return earlier ? earlier.tallies[at] : untouched(group);
    return tallyOf(drafted.split(" ").map((count) => wholeNumber(count) ?? 0));
  });
  const [rebels, empire] = SIDES.map(
    (side) => wholeNumber(draft[prefix + side] ?? "") ?? earlier?.retrieved[side] ?? 0,
  );
  return { tallies, retrieved: { rebels, empire } };
}

function written(tally: Tally): string {
  return FATES.map((fate) => tally[fate]).join(" ");
}

/**
 * The ticks for the units that a dispatch case found gone from the mat. Those that the players have marked as withdrawn or
 * boarded are among them. A count that the last reading gave follows the table, and one of the players' own is never lowered.
 */
export function withLosses(form: Form, { corners }: Outcome): Draft {
  const values: Record<string, string> = {};
  filledIn(form).tallies.forEach((tally, at) => {
    const group = form.briefing.groups[at];
    const { lost, earlier } = corners[cornersOf(form.briefing).indexOf(group.side)];
    const destroyed = (gone: readonly number[]): number =>
      Math.max(0, gone.filter((place) => place === at).length - tally.withdrew - tally.boarded);
    const own = tally.destroyed === destroyed(earlier) ? 0 : tally.destroyed;
    const more = Math.max(own, destroyed(lost)) - tally.destroyed;
    values[`${form.prefix}${at}`] = written(shifted(tally, fatesOf(form.briefing, group)[0], "destroyed", more));
  });
  return values;
}

/** A click on a fate gives it one more unit: one to which nothing has happened yet, while there is one. */
function groupRow({ briefing, prefix }: Form, tally: Tally, at: number): Row {
  const group = briefing.groups[at];
  const fates = fatesOf(briefing, group);
  const cell = (fate: Fate): Cell => {
    if (!fates.includes(fate)) return text("", "plain", FATE_WIDTH);
    const from = fates.find((other) => other !== fate && tally[other] > 0) ?? fate;
    const count = tally[fate];
    const tone = count === 0 ? "dim" : fate === fates[0] ? "chosen" : "bad";
    const label = count === 0 || group.ids.length === 1 ? LABELS[fate] : `${count} ${fate}`;
    return button(label, drafting(`${prefix}${at}`, written(shifted(tally, from, fate, 1))), {
      tone,
      width: FATE_WIDTH,
    });
  };
  const columns: Fate[] = [fates[0], "withdrew", "destroyed", "boarded"];
  return [
    text(capitalised(groupLabel(group))),
    ...columns.slice(0, isRaid(briefing) ? 3 : 4).map((fate) => cell(fate)),
  ];
}

export function sideRows(form: Form, report: Report, side: Side): Row[] {
  const { briefing, prefix } = form;
  const own = briefing.groups.flatMap((group, at) => (group.side === side ? [at] : []));
  const all = (destroyed: boolean): Action => {
    const values: Record<string, string> = {};
    for (const at of own)
      values[`${prefix}${at}`] = written(
        destroyed ? allOf(briefing.groups[at], "destroyed") : untouched(briefing.groups[at]),
      );
    return { kind: "draft", values };
  };
  const rows: Row[] = [
    [
      text(roleLine(briefing, side), TONES[side]),
      button("No losses", all(false), { width: FATE_WIDTH }),
      button("All destroyed", all(true), { width: 110 }),
    ],
    ...own.map((at) => groupRow(form, report.tallies[at], at)),
  ];
  const [there, taken] = [briefing.containers[enemyOf(side)], report.retrieved[side]];
  if (there === 0) return rows;
  const step = (label: string, count: number, closed: string): Cell =>
    closable(label, drafting(prefix + side, `${count}`), count < 0 || count > there ? closed : undefined, {
      width: FATE_WIDTH,
    });
  const retrieved = text(`Enemy containers retrieved: ${taken} of ${there}`);
  return [
    ...rows,
    [
      retrieved,
      step("One less", taken - 1, "None has been retrieved."),
      step("One more", taken + 1, "There are no more."),
    ],
  ];
}

export function fateRows(form: Form, report: Report): Row[] {
  return cornersOf(form.briefing).flatMap((side) => sideRows(form, report, side));
}

/** What filing the report would do. */
export function verdictLine(briefing: Briefing, report: Report): string {
  const points = cornersOf(briefing).map(
    (side) => `${SIDE_NAMES[side]} +${pointsOf(deedsOf(briefing, report, side))} VP`,
  );
  return `${points.join(", ")}.${isRaid(briefing) ? "" : ` The ${SIDE_NAMES[winnerOf(briefing, report)]} holds the area.`}`;
}
