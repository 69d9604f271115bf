// The report that a dispatch case proposes for what it read from its table.
import { omitted } from "../lib/collections";
import type { Outcome } from "../shell/dispatch-case";
import type { Draft } from "../shell/ui/action";
import { picksIn } from "../shell/ui/widgets";
import { isDeathMatch, type Briefing } from "./briefing";
import { sheetText } from "./missions/score";
import { marksOf, sheetOf } from "./missions/scored-form";
import { withLosses } from "./missions/table-losses";
import { shipIds, WINNERS, type Winner } from "./report";

/** Points do not decide a death-match, whose loser would be written off to the last ship. */
function winnerOf(briefing: Briefing, { corners, leader }: Outcome): Winner | undefined {
  const [attacker, defender] = corners;
  if (attacker.wiped !== defender.wiped) return attacker.wiped ? "defender" : "attacker";
  return leader === undefined || isDeathMatch(briefing) ? undefined : WINNERS[leader];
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
  if (ticks.winner !== undefined && ticks.winner !== ticks.proposedWinner) return next;
  const winner = winnerOf(briefing, outcome);
  return winner === undefined
    ? omitted(omitted(next, "winner"), "proposedWinner")
    : { ...next, winner, proposedWinner: winner };
}
