// How the strategist rates each option of the smaller decisions. Without an entry here, it takes the first.
import { ACTION } from "../data/actions";
import { MISSION } from "../data/cards";
import { PROFILE } from "../data/leaders";
import { PLACE, stepsFrom } from "../data/map";
import { OBJECTIVE } from "../data/objectives";
import { TACTIC } from "../data/tactics";
import { enemyOf, type Side } from "../data/terms";
import { UNIT, worthOf } from "../data/units";
import { combatOf, fightersOf, isLost } from "../rules/damage";
import type { Cast } from "../rules/frames";
import { isShared, leaderOf, leadersAt, poolOf, profileOf } from "../rules/galaxy";
import { bonusFor, diceFor, iconsFor } from "../rules/missions";
import { IS_MET, rewardOf } from "../rules/objectives";
import type { WarView } from "../view";
import type { Leader } from "../world";
import { marchesOf } from "./activations";
import { bestWorth, cardWorth, loyaltyWorth } from "./mission-values";
import { dangerSteps, isBaseInPeril, mobilePowerOf, powerOf, threatTo } from "./survey";

/** `id` is the first word of the option's id, and `detail` its second. */
type Taste = (war: WarView, side: Side, id: string, detail: string) => number;

const REFUSALS = ["none", "quiet"];

/** Rates a refusal 0, and anything else by `taste`. */
function optional(taste: Taste): Taste {
  return (war, side, id, detail) => (id === "none" ? 0 : id === "quiet" ? -100 : taste(war, side, id, detail));
}

const OBJECTIVE_WORTH: Record<string, number | undefined> = {
  "cut-supply-lines": 5,
  "regional-support": 4,
  "defend-the-people": 3,
  "crippling-blow": 3,
  "leave-no-one-behind": 5,
  "popular-support": 5,
  liberation: 3,
  "establish-outposts": 4,
  "major-victory": 2,
};

function keepWorth(war: WarView, card: string): number {
  if (OBJECTIVE[card] === undefined) return card === "superlaser-online" ? 6 : bestWorth(war, card);
  return (
    (OBJECTIVE_WORTH[card] ?? 1) +
    (OBJECTIVE[card].window === "refresh" && IS_MET[card](war) ? rewardOf(war, card) * 4 : 0)
  );
}

function hideout(war: WarView, id: string): number {
  return dangerSteps(war, id) * 2 - threatTo(war, id, 2).ground / 25 + (war.sites[id].rebels.length > 0 ? 0.5 : 0);
}

const atTarget: Taste = (war, _side, id) => {
  const leader = leaderOf(war, id);
  const here = leader ? leader.at : PLACE[id] !== undefined ? id : "";
  const card = war.task?.card ?? "";
  return cardWorth(war, card, { here }) - (leader && MISSION[card] !== undefined ? iconsFor(card, leader) / 2 : 0);
};

const opposing: Taste = (war, side, id) => {
  const cast = war.mission as Cast;
  const leader = leaderOf(war, id) as Leader;
  const icons = iconsFor(cast.card, leader);
  const theirs = diceFor(war, cast, cast.side) + bonusFor(war, cast) * 1.2;
  if (icons === 0 || icons + diceFor(war, cast, side) < theirs - 2) return -1;
  if (war.fronts[side].passed || profileOf(leader).space === 0) return icons;
  const pool = poolOf(war, side).length;
  const locks =
    side === "empire" &&
    mobilePowerOf(war.sites[cast.here].empire).space > 0 &&
    leadersAt(war, side, cast.here).length === 0;
  return locks || marchesOf(war, side, pool).length >= pool ? -1 : icons;
};

const retreating: Taste = (war, side, id) => {
  const { at } = combatOf(war);
  const site = war.sites[at];
  const [own, enemy] = [powerOf(site[side]), powerOf(site[enemyOf(side)])];
  const hopeful =
    war.objectives?.some((card) => ["death-star-plans-2", "death-star-plans-3"].includes(card)) === true &&
    site.empire.includes("death-star");
  const losing = isShared(site, "space") && own.space < enemy.space * 0.6 && !hopeful;
  return losing && !(side === "rebels" && at === war.exposed) ? 1 + war.sites[id][side].length : -1;
};

/** A block is played when it saves a unit. */
const blocking: Taste = (war, side, card) => {
  const amount = TACTIC[card].effects.length;
  const saved = fightersOf(war, side, combatOf(war).theater).filter(
    (unit) => isLost(unit) && unit.damage - Math.min(amount, unit.fresh) < unit.health,
  );
  return saved.length > 0 ? 3 - amount : -1;
};

const attacking: Taste = (war, side, id) => {
  if (id === "accept") return 0;
  const blank = war.rolls[side].some(({ face }) => face === "blank");
  if (id === "yoda") return blank ? 5 : -1;
  if (id === "draw") return 1;
  const { kind } = TACTIC[id].effects[0];
  if (kind === "reroll") return blank ? 6 : -1;
  if (kind === "bombard")
    return war.sites[combatOf(war).at][side].some((unit) => UNIT[unit].theater === "space" && UNIT[unit].red > 1)
      ? 4
      : -1;
  return kind === "harm" ? 3 : kind === "tactics" ? 2 : kind === "bar" && side === "empire" ? 1 : -1;
};

const heaviest: Taste = (_war, _side, id) => (REFUSALS.includes(id) ? 0 : worthOf(id) + UNIT[id].capacity);

export const TASTES: Record<string, Taste | undefined> = {
  hide: (war, _side, id) => Math.min(4.4, hideout(war, id)),
  relocate: optional((war, _side, id) => {
    if (war.exposed !== undefined && isBaseInPeril(war)) return hideout(war, id) + 2;
    const base = war.base ?? id;
    return isBaseInPeril(war) ? hideout(war, id) - Math.max(2, hideout(war, base)) : -1;
  }),
  mobilize: (war, _side, id) => (id === "relocate" && isBaseInPeril(war) ? 1 : 0),
  shortlist: (war, _side, id) =>
    (war.suspects.includes(id) ? 10 : 0) + stepsFrom(war.base ?? id)[id] + dangerSteps(war, id),
  target: atTarget,
  prepare: atTarget,
  oppose: optional(opposing),
  command: optional((war, side, id) => {
    const { space, ground } = profileOf(leaderOf(war, id) as Leader);
    const { at } = combatOf(war);
    const stake = powerOf(war.sites[at][side]);
    return war.fronts[side].passed || at === war.exposed || stake.space + stake.ground > 20 ? space + ground : -1;
  }),
  window: optional((war, side, id) => {
    if (id !== "point-blank-assault") return ACTION[id].from === "elsewhere" ? -1 : 1;
    const { rebels, empire } = war.sites[combatOf(war).at];
    const large = (force: readonly string[]): number => force.filter((unit) => UNIT[unit].health > 1).length;
    return side === "rebels" ? large(empire) - large(rebels) : 0;
  }),
  attack: attacking,
  block: optional(blocking),
  pay: (_war, _side, card) => (TACTIC[card].use === "special" ? 1 : 0),
  tactics: (war, _side, id) => (isShared(war.sites[combatOf(war).at], id === "space" ? "space" : "ground") ? 1 : 0),
  retreat: optional(retreating),
  yoda: optional((_war, _side, _color, face) => (face === "blank" ? 1 : -1)),
  astromech: optional((_war, _side, _color, face) => (face === "special" ? 2 : 1)),
  translate: optional(() => 1),
  falcon: optional(() => 1),
  rig: optional((war, _side, _color, face) => (face === (war.combat ? "direct" : "special") ? 1 : -1)),
  score: optional((war, _side, card) => rewardOf(war, card) - 0.5),
  sift: (war, _side, card) => keepWorth(war, card),
  reorder: (war, _side, card) => keepWorth(war, card),
  bury: (war, _side, card) => keepWorth(war, card),
  discard: (war, _side, card) => MISSION[card].need - keepWorth(war, card),
  fetch: optional((war, _side, card) => 10 + keepWorth(war, card) - 2 * MISSION[card].need),
  replan: optional((war, _side, card) => keepWorth(war, card)),
  sway: (war, side, id) => loyaltyWorth(war, side, id),
  either: (war, _side, id) => (id === "2" && war.mission?.side === "empire" ? 1 : 0),
  destroy: heaviest,
  strike: heaviest,
  raid: heaviest,
  demolish: heaviest,
  hasten: heaviest,
  deliver: heaviest,
  levy: (_war, _side, id) => (UNIT[id].theater === "ground" ? 1 : 0),
  cull: (_war, _side, id) => -worthOf(id),
  mislead: (_war, _side, _id, end) => (end === "top" ? 1 : 0),
  recruit: (_war, side, _card, leader) => {
    if (leader === "") return 0;
    const { diplomacy, intel, specOps, logistics, space, ground } = PROFILE[leader];
    return diplomacy * 1.3 + intel + specOps + logistics + (space + ground) * (side === "empire" ? 0.8 : 0.3);
  },
};
