// Filling in a report, the same on a panel and on a dispatch case.
import type { Form as AnyForm } from "../../../battles/outcome";
import { replacedAt } from "../../../lib/collections";
import { wholeNumber } from "../../../lib/text";
import type { Draft } from "../../../shell/ui/action";
import type { Cell, Row } from "../../../shell/ui/sheet";
import { button, drafting, grid, line, picksIn, tabs, text } from "../../../shell/ui/widgets";
import { completed, reportFault, strengthOf, type Briefing, type Report } from "../rules/battle/briefing";

export type Form = AnyForm<Briefing, Report>;

/** The numbers that a draft holds under one key, each kept within its limit. */
export function countsIn(
  draft: Draft,
  key: string,
  most: readonly number[],
  usual?: readonly number[],
): readonly number[] {
  const given = picksIn(draft, key);
  if (given.length !== most.length) return usual ?? most.map(() => 0);
  return most.map((limit, at) => Math.max(0, Math.min(limit, wholeNumber(given[at]) ?? 0)));
}

/** A row that changes one of those numbers. */
export function countRow(key: string, counts: readonly number[], at: number, most: number, label: Cell): Row {
  const set = (words: string, count: number, width: number): Cell =>
    button(words, drafting(key, replacedAt(counts, at, Math.max(0, Math.min(most, count))).join(",")), { width });
  const all = counts[at] === most;
  return [
    label,
    set("-", counts[at] - 1, 30),
    set("+", counts[at] + 1, 30),
    set(all ? "None" : "All", all ? 0 : most, 48),
  ];
}

function ticked({ briefing, draft, prefix, earlier }: Form): Report {
  // The losses that the earlier verdict implied were never ticked, and must not outlast it.
  const wiped = briefing.verdicts.find(({ id }) => id === earlier?.verdict)?.wiped ?? [];
  const lost = briefing.corners.map(({ troops }, at) =>
    countsIn(
      draft,
      `${prefix}lost${at}`,
      troops.map(({ count }) => count),
      wiped.includes(at) ? undefined : earlier?.lost[at],
    ),
  );
  const verdict = draft[`${prefix}verdict`] ?? earlier?.verdict;
  return { verdict: briefing.verdicts.find(({ id }) => id === verdict)?.id ?? "", lost };
}

/** The report as far as it goes, and what keeps it from being filed. */
export function filledIn(form: Form): { report: Report; fault?: string } {
  const report = completed(form.briefing, ticked(form));
  return { report, fault: report.verdict === "" ? "Say how it ended first." : reportFault(form.briefing, report) };
}

/** The ways in which the battle can have ended. */
export function verdictButtons(form: Form): Cell[] {
  return tabs(`${form.prefix}verdict`, form.briefing.verdicts, ticked(form).verdict);
}

/** For one corner. A side that the verdict wipes out needs no ticks. */
export function lossRows(form: Form, at: number): Row[] {
  const { briefing, prefix } = form;
  const { verdict, lost } = ticked(form);
  if (briefing.verdicts.some(({ id, wiped }) => id === verdict && wiped.includes(at)))
    return [line("All are defeated.", "bad")];
  const rows = briefing.corners[at].troops.map(({ name, cost, count }, own) => {
    const label = text(`${name} (${cost}): ${lost[at][own]} of ${count} lost`, lost[at][own] > 0 ? "bad" : "plain");
    return countRow(`${prefix}lost${at}`, lost[at], own, count, label);
  });
  return rows.reverse();
}

export function formRows(form: Form): Row[] {
  const losses = form.briefing.corners.flatMap((corner, at) => [
    line(strengthOf(corner), "heading"),
    ...lossRows(form, at),
  ]);
  return [...grid(verdictButtons(form), 2), ...losses];
}
