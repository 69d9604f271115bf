// The odds of an auto-resolve, in words.
import { lastOf } from "../../../lib/memo";
import { oddsOf } from "../rules/auto-resolve";
import { isRaid, type Briefing } from "../rules/battle-orders";
import { SIDE_NAMES } from "../setup/units";

/** Every panel asks again at each click, and the estimate is dear. */
export const oddsLine = lastOf((briefing: Briefing): string => {
  const odds = oddsOf(briefing);
  const share = odds === 0 ? "under 5%" : odds === 100 ? "over 95%" : `about ${odds}%`;
  return isRaid(briefing)
    ? `Auto-resolved, a transport is lost ${share} of the time.`
    : `Auto-resolved, the ${SIDE_NAMES[briefing.attacker]} wins ${share} of the time.`;
});
