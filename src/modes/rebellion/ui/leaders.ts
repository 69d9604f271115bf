// A side's leaders, for the box below its panel.
import { eachOf, eachOne } from "../../../lib/memo";
import { charAt } from "../../../lib/native";
import { type Leaders, type Medallion, MEDALLIONS } from "../../../shell/ui/display";
import type { Cell } from "../../../shell/ui/sheet";
import { text } from "../../../shell/ui/widgets";
import { PROFILE } from "../data/leaders";
import { PLACE } from "../data/map";
import type { Side } from "../data/terms";
import { isCaptive, profileOf } from "../rules/galaxy";
import { ASSIGNED, ELIMINATED, type Leader, POOL } from "../world";
import { TONES } from "./seat";

/** For the names that are too long to stand beside a medallion. */
const SHORT_NAMES: Record<string, string | undefined> = { "mon-calamari": "Mon Cala", "cato-neimoidia": "Neimoidia" };

function whereOf(leader: Leader): Cell {
  const { at } = leader;
  if (isCaptive(leader)) return text("Captive", "bad");
  if (at === POOL) return text("Free", "good");
  return at === ASSIGNED ? text("Assigned", "warn") : text(SHORT_NAMES[at] ?? PLACE[at].name, "dim");
}

const medallionOf = eachOne((leader: Leader): Medallion => {
  const initials = PROFILE[leader.id].name
    .split(" ")
    .slice(-2)
    .map((word) => charAt(word, 0));
  const tone = leader.at === POOL ? TONES[leader.side] : "closed";
  return { initials: initials.join(""), name: profileOf(leader).short, where: whereOf(leader), tone };
});

export const leadersOf = eachOf((side: Side, leaders: readonly Leader[]): Leaders => {
  const own = leaders.filter((leader) => leader.side === side && leader.at !== ELIMINATED);
  const free = own.filter(({ at }) => at === POOL).length;
  const shown = own.length > MEDALLIONS ? own.slice(0, MEDALLIONS - 1) : own;
  const medallions = shown.map((leader) => medallionOf(leader));
  if (shown !== own)
    medallions.push({
      initials: `+${own.length - shown.length}`,
      name: "More are",
      where: text("in Sides"),
      tone: "closed",
    });
  return { tone: TONES[side], note: `${free} free`, medallions };
});
