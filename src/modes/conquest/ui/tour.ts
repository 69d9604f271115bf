// A first-time tour, which each seat can close for good.
import { wholeNumber } from "../../../lib/text";
import type { Row } from "../../../shell/ui/sheet";
import { button, drafting, line } from "../../../shell/ui/widgets";
import { enemyOf, type Settings, type Side, SIDE_NAMES } from "../setup/settings";
import type { SeatContext } from "./seat";

function stops({ homes, options }: Settings, side: Side): string[] {
  const goal = options.victory === "conquest" ? "Own every planet" : `Take ${homes[enemyOf(side)]}, the enemy's home,`;
  return [
    `You command ${SIDE_NAMES[side]}, from ${homes[side]}. ${goal} to win. The bar at the bottom always says what to do next.`,
    "A turn is: buy bonuses, move squadrons (S), move armies (A). Lift a token to see where it may go, and drop it on a planet. Squadrons clear the orbit; then an army can land and take the planet, which pays each round.",
    "When forces meet, you get a briefing and both lists. Fight the battle at your usual table or on the mat here, then report who won and what was lost. Or roll it, if both sides agree. Named pilots die for good.",
    "Only your side sees your staging area, in front of the map. Paste your own lists under Staging, and drop one on your home to raise it. Undo takes back your own last steps.",
  ];
}

const LEAGUE_STOPS = [
  "Each week you give one secret order and play one game. The bar at the bottom says what to do next, and Season shows the score.",
  "An attacker picks a target. A defender guesses it, and picks a station. The better guess earns bonus points.",
  "Once both orders are in, you get a briefing. Play the game at your usual table, and report it here. Units that fight earn ranks.",
];

export function tourRows({ war, draft, view, side }: SeatContext): Row[] {
  if (side === undefined || draft.tour === "done") return [];
  const all = war.season ? LEAGUE_STOPS : stops(war.settings, side);
  // Someone who joins a war in progress asks for the tour under More.
  const at =
    draft.tour === undefined && war.round <= 1 && !view.ending && view.viewer === side
      ? 0
      : wholeNumber(draft.tour ?? "");
  if (at === undefined || at >= all.length) return [];
  const next = at + 1 < all.length ? [button("Next tip", drafting("tour", `${at + 1}`))] : [];
  return [
    line(`Tour, ${at + 1} of ${all.length}. ${all[at]}`, "good"),
    [button("Close the tour", drafting("tour", "done")), ...next],
  ];
}
