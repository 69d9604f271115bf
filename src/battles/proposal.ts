// The report that a dispatch case proposes for what it read from its table.
import { omitted } from "../lib/collections";
import type { Outcome } from "../shell/dispatch-case";
import type { Draft } from "../shell/ui/action";
import { picksIn } from "../shell/ui/widgets";
import { type Briefing, isDeathMatch } from "./briefing";
import { sheetText } from "./missions/score";
import { marksOf, sheetOf } from "./missions/scored-form";
import { withLosses } from "./missions/table-losses";
import { shipIds, type Winner } from "./report";

/** Points do not decide a death-match, whose loser would be written off to the last ship. */
function winnerOf(briefing: Briefing, { corners, score }: Outcome): Winner | undefined {
  const [attacker, defender] = corners;
  if (attacker.wiped !== defender.wiped) return attacker.wiped ? "defender" : "attacker";
  if (!score || score[0] === score[1] || isDeathMatch(briefing)) return undefined;
  return score[0] > score[1] ? "attacker" : "defender";
}

/** `value` takes the place of what an earlier reading put under `key`, but not of the players' own tick. */
function proposing(ticks: Draft, key: string, mark: string, value: string | undefined): Draft {
  if (ticks[key] !== undefined && ticks[key] !== ticks[mark]) return ticks;
  return value === undefined ? omitted(omitted(ticks, key), mark) : { ...ticks, [key]: value, [mark]: value };
}

/** What the players ticked themselves stands. What an earlier reading ticked follows the table. */
export function proposedTicks(briefing: Briefing, ticks: Draft, outcome: Outcome): Draft {
  const form = { briefing, draft: ticks, prefix: "" };
  const operation = sheetOf(form);
  if (operation) return { ...ticks, sheet: sheetText(withLosses(operation, marksOf(form, operation), outcome)) };

  const lost = outcome.corners.flatMap(({ lost: now, earlier }, corner) =>
    shipIds(briefing, corner).filter(
      (id, at) => now.includes(at) || (picksIn(ticks, "lost").includes(id) && !earlier.includes(at)),
    ),
  );
  const spared = picksIn(ticks, "spared").filter((id) => lost.includes(id));
  const next: Draft = { ...ticks, lost: lost.join(","), spared: spared.join(",") };
  const { score } = outcome;
  const points = briefing.scored && score?.every((own) => own >= 0) ? `${score[0]}-${score[1]}` : undefined;
  const scored = proposing(next, "score", "proposedScore", points);
  return proposing(scored, "winner", "proposedWinner", winnerOf(briefing, outcome));
}
