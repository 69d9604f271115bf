// Where a card may be played (R5.4, R5.14, R5.17).
import { MISSION, nameOf } from "../data/cards";
import type { Condition } from "../data/effects";
import { BASE, PLACE } from "../data/map";
import { DEATH_STAR, UNFINISHED } from "../data/units";
import type { Galaxy, Site, Step } from "../world";
import { pick, type Pick } from "./ask";
import {
  basePlace,
  belongsTo,
  captivesAt,
  holds,
  iconsOf,
  isCaptive,
  isOnMap,
  isPopulous,
  rescuersOf,
  systemsWhere,
} from "./galaxy";

function hasDestroyer({ empire }: Site): boolean {
  return empire.includes("star-destroyer") || empire.includes("super-star-destroyer");
}

/** Where Independent Operation can send the Empire's ground units. */
export function refugesFrom(galaxy: Galaxy, here: string): string[] {
  return systemsWhere(galaxy, (site, id) => id !== here && belongsTo(site, "empire") && !holds(site.rebels, "ground"));
}

const always = (): boolean => true;

const CONDITIONS: Record<Condition, (site: Site, id: string, galaxy: Galaxy) => boolean> = {
  populous: (_site, id, galaxy) => isPopulous(galaxy, id),
  remote: (site, id) => PLACE[id].queue === 0 && !site.destroyed,
  neutral: (site, id, galaxy) => site.loyalty === "none" && isPopulous(galaxy, id),
  subjugated: (site) => site.subjugated,
  imperial: (site) => belongsTo(site, "empire"),
  rebel: (site) => belongsTo(site, "rebels"),
  "imperial-loyalty": (site) => site.loyalty === "empire",
  "has:imperial-unit": (site) => site.empire.length > 0,
  "has:imperial-ship": (site) => holds(site.empire, "space"),
  "has:death-star": (site) => site.empire.includes(DEATH_STAR),
  "has:station": (site) => site.empire.includes(DEATH_STAR) || site.empire.includes(UNFINISHED),
  "has:star-destroyer|super-star-destroyer": (site) => hasDestroyer(site),
  "has:death-star|star-destroyer|super-star-destroyer": (site) =>
    hasDestroyer(site) || site.empire.includes(DEATH_STAR),
  "has:space-square": (_site, id, galaxy) => iconsOf(galaxy, id).includes("space-square"),
  "has:sabotage": (site) => site.sabotaged,
  "has:captive": (site, id, galaxy) => site.empire.length > 0 && captivesAt(galaxy, id).length > 0,
  "has:refuge": (_site, id, galaxy) => refugesFrom(galaxy, id).length > 0,
  "has:rescuer": (_site, _id, galaxy) => rescuersOf(galaxy).length > 0,
  "no:imperial-unit": (site) => site.empire.length === 0,
  "no:rebel-unit": (site) => site.rebels.length === 0,
  "no:rebel-ground": (site) => !holds(site.rebels, "ground"),
  "no:sabotage": (site) => !site.sabotaged,
  "is:dagobah": (_site, id) => id === "dagobah",
  "is:kashyyyk": (_site, id) => id === "kashyyyk",
  "is:mon-calamari": (_site, id) => id === "mon-calamari",
  "is:bespin|kashyyyk": (_site, id) => id === "bespin" || id === "kashyyyk",
  "spec-ops-attempt": (_site, _id, { mission }) => mission !== undefined && MISSION[mission.card].skill === "specOps",
  // These say what is aimed at, and ask nothing of its system.
  leader: always,
  captive: always,
  "base-space": always,
  nowhere: always,
};

export function meets(galaxy: Galaxy, id: string, conditions: readonly Condition[]): boolean {
  const site = galaxy.sites[id];
  for (const condition of conditions) if (!CONDITIONS[condition](site, id, galaxy)) return false;
  return true;
}

export interface Target {
  readonly here: string;
  readonly leader?: string;
}

export function targetsOf(galaxy: Galaxy, conditions: readonly Condition[]): Target[] {
  const aim = conditions[0];
  if (aim === "nowhere") return [{ here: "" }];
  if (aim === "base-space") return [{ here: basePlace(galaxy) }];
  if (aim !== "leader" && aim !== "captive")
    return systemsWhere(galaxy, (_site, id) => meets(galaxy, id, conditions)).map((here) => ({ here }));
  return galaxy.leaders
    .filter((leader) => leader.side === "rebels" && isCaptive(leader) === (aim === "captive") && isOnMap(leader))
    .filter(({ at }) => at !== BASE && meets(galaxy, at, conditions))
    .map(({ id, at }) => ({ here: at, leader: id }));
}

export function missionTargets(galaxy: Galaxy, card: string): Target[] {
  const { side, attempt, target } = MISSION[card];
  const { closed } = galaxy.spell;
  const targets = targetsOf(galaxy, target);
  return side === "rebels" && attempt && closed !== undefined ? targets.filter(({ here }) => here !== closed) : targets;
}

export function targetPicks(targets: readonly Target[], act: (target: Target) => Step): Pick[] {
  return targets.map((target): Pick => {
    const { here, leader } = target;
    const take = (): Step => act(target);
    if (leader !== undefined)
      return { id: leader, label: `${nameOf(leader)} in ${nameOf(here)}`, group: "leader", take };
    return here === "" ? pick("go", "Go ahead", take) : { id: here, label: PLACE[here].name, group: "place", take };
  });
}
