// What the strategist thinks a card is worth at a target. It reads the card's effects, so every card has a value.
import { sumOf } from "../../../lib/collections";
import { ACTION } from "../data/actions";
import { MISSION } from "../data/cards";
import type { Effect } from "../data/effects";
import { BASE, PLACE, regionOf } from "../data/map";
import { enemyOf, type Side } from "../data/terms";
import { UNIT } from "../data/units";
import { basePlace, belongsTo, isPopulous, leadersAt } from "../rules/galaxy";
import { missionTargets, type Target, targetsOf } from "../rules/targets";
import { candidatesOf, type WarView } from "../view";
import { gloryOf } from "./activations";
import { best, isBaseInPeril, mobilePowerOf, powerOf, yieldOf } from "./survey";

export function loyaltyWorth(war: WarView, side: Side, id: string): number {
  const { loyalty, subjugated, empire } = war.sites[id];
  if (loyalty === side || id === "coruscant" || !isPopulous(war, id)) return 0;
  if (side === "empire") {
    const tells = loyalty === "none" && candidatesOf(war).includes(id) ? 2.5 : 0;
    return yieldOf(id) * (subjugated ? 0.6 : 0.8) + (loyalty === "rebels" ? 1.5 : 0) + tells;
  }
  const lonely = regionOf(id).filter((other) => PLACE[other].queue > 0 && war.sites[other].loyalty !== "rebels").length;
  const exposed = PLACE[id].neighbors.some((near) => war.sites[near].empire.length > 0);
  const use = subjugated || loyalty === "empire" || empire.length > 0 ? 0.25 : exposed ? 0.6 : 1;
  return (2 + yieldOf(id) + (lonely === 1 ? 3 : lonely === 2 ? 1 : 0)) * use;
}

/** A strike with `force` on whatever the enemy has there. */
function raidWorth(war: WarView, side: Side, here: string, space: number, ground: number): number {
  const enemy = powerOf(war.sites[here][enemyOf(side)]);
  if (side === "empire") return ground > enemy.ground && candidatesOf(war).includes(here) ? 4 : 0;
  const wins = (space > enemy.space * 1.2 && enemy.space > 0) || (ground > enemy.ground * 1.2 && enemy.ground > 0);
  return gloryOf(war, here, { space, ground }) + (wins ? 3 : 0);
}

function transferWorth(war: WarView, side: Side, here: string, { terms }: Effect & { kind: "transfer" }): number {
  if (side === "empire") return terms.single ? raidWorth(war, side, here, 0, 18) : 0;
  if (terms.theater === undefined || war.exposed !== undefined) return 0;
  const { space, ground } = powerOf(war.sites[BASE].rebels);
  const worth =
    terms.theater === "space"
      ? raidWorth(war, side, here, space, 0)
      : raidWorth(war, side, here, 0, Math.min(16, ground));
  // The base is not stripped for a small gain.
  return worth - 4;
}

const FLAT: Partial<Record<Effect["kind"], number>> = {
  hasten: 1.5,
  deliver: 1.5,
  enqueue: 4.5,
  rescue: 7,
  capture: 5,
  convert: 7,
  freeze: 2,
  detain: 3,
  bury: 4,
  reorder: 1.5,
  ring: 2,
  knight: 1,
  befriend: 5,
  fetch: 2,
  expel: 3,
  demolish: 2,
  raid: 3,
  activate: 0,
};

function effectWorth(war: WarView, side: Side, here: string, effect: Effect): number {
  const site = war.sites[here === "" ? BASE : here];
  const searching = side === "empire" && candidatesOf(war).length > 1;
  switch (effect.kind) {
    case "loyalty":
      return loyaltyWorth(war, side, here) * (effect.amount > 1 ? 1.3 : 1);
    case "sway":
      return effect.count * (best(regionOf(here), (id) => loyaltyWorth(war, side, id))?.value ?? 0) * 0.7;
    case "purge":
      return 3 * regionOf(here).filter((id) => war.sites[id].loyalty === "rebels").length;
    case "either":
      return best(effect.options, ({ effects }) => worthAt(war, side, here, effects))?.value ?? 0;
    case "sabotage":
      if (!effect.marked) return site.sabotaged ? 1.5 + yieldOf(here) : 0;
      return site.sabotaged || !belongsTo(site, "empire") ? 0 : 1.5 + yieldOf(here) * (site.subjugated ? 0.3 : 0.8);
    case "reputation":
      return 6;
    case "superlaser":
      if (!candidatesOf(war).includes(here)) return site.loyalty === "rebels" ? 0 : -6;
      return 60 / candidatesOf(war).length;
    case "draw":
      return effect.deck === "objectives" ? 5 : effect.deck === "projects" ? 1.5 : searching ? 5 : 0;
    case "sift":
      return effect.deck === "projects" ? 2 : effect.to === "hand" ? 6 : 2.8;
    case "survey":
      return searching ? 2.2 * Math.max(1, Math.floor(war.sites[basePlace(war)].rebels.length / 4)) : 0;
    case "inquire":
      return !searching
        ? 0
        : (effect.scope === "region" ? regionOf(here) : [here]).filter((id) => candidatesOf(war).includes(id)).length *
            2.5;
    case "shortlist":
    case "release":
      return candidatesOf(war).length > 3 ? 12 : 0;
    case "produce":
      return isPopulous(war, here) ? yieldOf(here) : 0;
    case "gain":
      if (effect.atBase) return 6;
      return side === "empire" ? 2.5 : raidWorth(war, side, here, 0, 9 + powerOf(site.rebels).ground) + 0.5;
    case "levy":
      return raidWorth(war, side, here, 0, 12 + powerOf(site.rebels).ground) + 0.5;
    case "destroy":
      return (
        Math.min(
          effect.health,
          sumOf(site[enemyOf(side)], (unit) => (UNIT[unit].health <= effect.health ? UNIT[unit].health : 0)),
        ) * (side === "rebels" && mobilePowerOf(site.empire).ground > 0 ? 1.6 : 1.1)
      );
    case "transfer":
      return transferWorth(war, side, here, effect);
    case "mislead":
      return war.time >= 4 && war.exposed === undefined ? 1 : 0;
    case "defer":
      // It is worth having in play anyway, since the base may be found before the round ends.
      return isBaseInPeril(war) ? 20 : war.exposed === undefined ? 2.5 : 0;
    default:
      return FLAT[effect.kind] ?? 0;
  }
}

function worthAt(war: WarView, side: Side, here: string, effects: readonly Effect[]): number {
  return sumOf(effects, (effect) => effectWorth(war, side, here, effect));
}

/** Leaders lock their own fleets, draw opposition where enemies stand, and risk capture. */
export function cardWorth(war: WarView, card: string, { here }: Target): number {
  const { side, effects } = MISSION[card] ?? ACTION[card];
  const worth = worthAt(war, side, here, effects);
  if (here === "" || here === BASE || worth <= 0) return worth;
  const site = war.sites[here];
  const opposed = MISSION[card]?.attempt === true && leadersAt(war, enemyOf(side), here).length > 0;
  const locks =
    side === "empire" && leadersAt(war, side, here).length === 0 ? mobilePowerOf(site.empire).space / 12 : 0;
  return worth * (opposed ? 0.55 : 1) - Math.min(locks, worth / 2);
}

export function bestWorth(war: WarView, card: string): number {
  const targets = MISSION[card] !== undefined ? missionTargets(war, card) : targetsOf(war, ACTION[card].target);
  return best(targets, (target) => cardWorth(war, card, target))?.value ?? 0;
}
