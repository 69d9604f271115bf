// The strategist's activations: which system is worth one, and from where the units come.
import { BASE, PLACE, stepsFrom, SYSTEM_IDS } from "../data/map";
import type { Side } from "../data/terms";
import { UNIT } from "../data/units";
import { belongsTo, isLocked, isPopulous } from "../rules/galaxy";
import type { WarView } from "../view";
import { best, goalsOf, mobilePowerOf, type Power, powerOf, threatTo, yieldOf } from "./survey";

export interface March {
  readonly to: string;
  readonly value: number;
  readonly origins: readonly string[];
}

interface Field {
  readonly war: WarView;
  readonly side: Side;
  readonly goals: readonly string[];
  /** What can leave each system. */
  readonly fleets: Record<string, Power | undefined>;
  readonly pulls: Record<string, number | undefined>;
}

const PULL = [1, 0.6, 0.36, 0.2, 0.1, 0.05, 0.02, 0.01, 0, 0];

function fieldOf(war: WarView, side: Side): Field {
  const fleets: Field["fleets"] = {};
  for (const id of SYSTEM_IDS) {
    const force = war.sites[id][side];
    const power = force.length > 0 && !isLocked(war, side, id) ? mobilePowerOf(force) : undefined;
    if (power && power.space > 0) fleets[id] = power;
  }
  return { war, side, goals: goalsOf(war, side), fleets, pulls: {} };
}

/** How near a system is to the goals, from 0 to 1. */
function pullAt({ goals, pulls }: Field, id: string): number {
  const known = pulls[id];
  if (known !== undefined) return known;
  const steps = stepsFrom(id);
  let sum = 0;
  for (const goal of goals) sum += PULL[steps[goal]] / goals.length;
  pulls[id] = sum;
  return sum;
}

function combined({ war, side, fleets }: Field, to: string, origins: readonly string[]): Power {
  const power = { ...powerOf(war.sites[to][side]) };
  for (const id of origins) {
    power.space += fleets[id]?.space ?? 0;
    power.ground += fleets[id]?.ground ?? 0;
  }
  return power;
}

/** What a combat promises: more than nothing only if each theater that is fought in should be won. */
function oddsOf(own: Power, enemy: Power, margin: number): number {
  const theater = (mine: number, theirs: number): number =>
    mine === 0 || theirs === 0 ? 0 : mine >= theirs * margin ? theirs / 4 : -mine / 2 - 2;
  return theater(own.space, enemy.space) + theater(own.ground, enemy.ground);
}

function assault(field: Field, to: string, origins: readonly string[]): March {
  const { war } = field;
  const own = combined(field, to, origins);
  const defenders = powerOf([...war.sites[to].rebels, ...war.sites[BASE].rebels]);
  const late = war.reputation - war.time <= 2;
  const margin = late ? 0.5 : threatTo(war, to, 2).ground > own.ground * 1.3 ? 1.3 : 0.85;
  const ready = own.ground >= defenders.ground * margin && own.space >= defenders.space * margin * 0.8;
  return { to, origins, value: ready && (own.ground > 0 || defenders.ground === 0) ? 60 : -1 };
}

function imperialMarch(field: Field, to: string, near: readonly string[]): March {
  const { war, goals, fleets } = field;
  const site = war.sites[to];
  if (goals.length === 1 && goals[0] === to) return assault(field, to, near);
  const gainOf = (from: string): number => {
    const { space, ground } = fleets[from] as Power;
    return (pullAt(field, to) - pullAt(field, from)) * (space * 0.4 + ground * 1.6);
  };
  const landing =
    (goals.includes(to) ? 2 + 45 / goals.length : 0) +
    (isPopulous(war, to) && !belongsTo(site, "empire") ? yieldOf(to) * 0.5 + (site.loyalty === "rebels" ? 3 : 0.5) : 0);
  const worth = (origins: readonly string[]): March => {
    const own = combined(field, to, origins);
    let value = oddsOf(own, powerOf(site.rebels), 1.2) + (own.ground > 0 ? landing : 0);
    for (const from of origins) value += gainOf(from);
    return { to, origins, value };
  };
  // While the search is wide, fleets do not bunch up.
  const plans = near.map((from) => worth([from]));
  if (near.length > 1 && site.rebels.length > 0) plans.push(worth(near));
  if (near.length > 1 && goals.length <= 3) plans.push(worth(near.filter((from) => gainOf(from) > 0)));
  return best(plans, ({ value, origins }) => (origins.length === 0 ? -999 : value))?.item ?? plans[0];
}

/** What the Rebels' objectives add to a combat that they begin. */
export function gloryOf(war: WarView, to: string, own: Power): number {
  const site = war.sites[to];
  const enemy = powerOf(site.empire);
  const holds = (card: string): boolean => war.objectives?.includes(card) === true;
  const [inSpace, onGround] = [own.space >= enemy.space * 0.8, own.ground >= enemy.ground * 0.8];
  const station = site.empire.some((unit) => UNIT[unit].role === "station");
  const chances = [
    holds("crippling-blow") && enemy.ground >= 9 && (onGround || own.ground >= 15),
    holds("rebel-assault") && site.empire.includes("star-destroyer") && inSpace,
    holds("major-victory") && enemy.space >= 9 && inSpace,
    holds("liberation") && site.subjugated && own.ground > enemy.ground * 1.2,
    (holds("death-star-plans-2") || holds("death-star-plans-3")) && station && own.space >= 12,
  ];
  return chances.includes(true) ? 14 : 0;
}

function rebelMarch(field: Field, to: string, all: readonly string[]): March {
  const { war, goals } = field;
  const site = war.sites[to];
  const origins = all.filter((id) => id !== war.exposed);
  if (origins.length === 0) return { to, origins, value: -1 };
  const own = combined(field, to, origins);
  if (to === war.exposed) return { to, origins, value: 10 };
  if (site.empire.length > 0) {
    const freeing = site.subjugated && own.ground > powerOf(site.empire).ground * 1.3 ? 2 : 0;
    return { to, origins, value: oddsOf(own, powerOf(site.empire), 1.3) + gloryOf(war, to, own) + freeing };
  }
  const closer = origins.filter((from) => goals.length > 0 && pullAt(field, to) > pullAt(field, from));
  return { to, origins: closer, value: closer.length > 0 ? 3 : -1 };
}

function marchIn(field: Field, to: string): March {
  const near = PLACE[to].neighbors.filter((id) => field.fleets[id] !== undefined);
  if (near.length === 0) return { to, origins: [], value: -1 };
  return field.side === "empire" ? imperialMarch(field, to, near) : rebelMarch(field, to, near);
}

export function marchTo(war: WarView, side: Side, to: string): March {
  return marchIn(fieldOf(war, side), to);
}

/** The marches worth making, best first, of which no two need the same units. */
export function marchesOf(war: WarView, side: Side, most: number): March[] {
  const field = fieldOf(war, side);
  let open = SYSTEM_IDS.map((to) => marchIn(field, to)).filter(({ value }) => value > 0.4);
  const chosen: March[] = [];
  while (chosen.length < most) {
    const march = best(open, ({ value }) => value)?.item;
    if (!march) break;
    chosen.push(march);
    open = open.filter(({ to, origins }) => to !== march.to && !origins.some((id) => march.origins.includes(id)));
  }
  return chosen;
}
