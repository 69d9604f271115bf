// The game master ends a dispute by picking one of its reports, or by having the battle reported again.
import { formOf, pickField, pickIn } from "../engine/forms";
import { type Correction, correction } from "../engine/game";
import { notice } from "../engine/log";
import type { Party } from "../engine/prompt";
import { distinctBy } from "../lib/collections";
import { refuse } from "../lib/result";
import { capitalised } from "../lib/text";
import type { ReportFlow } from "./report-flow";

export const AGAIN = "again";

/** The game master's ruling on any of these battles that is disputed. */
export function disputeCorrection<F, B, R, S extends Party>(flows: readonly ReportFlow<F, B, R, S>[]): Correction<F> {
  const disputed = flows.filter(({ battle }) => battle.stage === "disputed");
  const battles = disputed.map(({ battle, called }) => ({ id: `${battle.number}`, label: capitalised(called) }));
  const sides = disputed.flatMap((flow) =>
    flow
      .claims()
      .flatMap(({ side, report }) =>
        report === undefined ? [] : [{ id: side, label: `${flow.battle.nameOf(side)}'s report stands` }],
      ),
  );
  const verdicts = [...distinctBy(sides, ({ id }) => id), { id: AGAIN, label: "Report it again" }];
  const question = formOf([pickField("battle", "Battle", battles), pickField("verdict", "Verdict", verdicts)]);
  return correction("battles", "decide", "Decide a disputed report", question, (answer) => {
    const flow = disputed.filter(({ battle }) => `${battle.number}` === pickIn(answer, "battle"))[0];
    const [verdict, called] = [pickIn(answer, "verdict"), capitalised(flow.called)];
    const report = flow.claims().find(({ side }) => side === verdict)?.report;
    if (report === undefined && verdict !== AGAIN) return refuse(`That side has made no report of ${flow.called}.`);
    notice(
      flow.battle.game,
      report === undefined ? `${called} must be reported again.` : `${called} is decided: ${flow.summary(report)}`,
    );
    return flow.settle(report);
  });
}
