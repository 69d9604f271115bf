// Questions about the map that the rules, the bots and the scene all ask. Each needs only what is public.
import { roll, type Dice } from "../../../engine/dice";
import { replacedAt } from "../../../lib/collections";
import { lastOf } from "../../../lib/memo";
import type { Survey } from "../events";
import { figureNamed, IN_REGION } from "../setup/book";
import { ALLY, COLOURS, FACTION, type Army, type Colour, type Faction } from "../setup/colours";
import { isBound } from "../setup/figures";
import { EVERY_PLANET } from "../setup/map";
import type { Settings } from "../setup/settings";
import type { Camp, Holding, World } from "../world";
import { holds, NO_SHIPS, plus, sizeOf, valueOf, type Fleet, type Troop } from "./battle/troops";

export type Galaxy = Readonly<Pick<World, "settings" | "holdings">>;

export function die(dice: Dice, sides: number): number {
  return 1 + roll(dice, sides);
}

const NONE: readonly number[] = [];

/** One click asks this many times of the same map. */
const byOwner = lastOf((holdings: readonly Holding[]) => {
  const planets: Partial<Record<Colour, number[]>> = {};
  for (let at = 0, size = holdings.length; at < size; at++) {
    const { owner } = holdings[at];
    if (owner !== undefined) {
      const own = planets[owner] ?? [];
      own[own.length] = at;
      planets[owner] = own;
    }
  }
  return planets;
});

/** In map order. */
export function planetsOf({ holdings }: Galaxy, colour: Colour): readonly number[] {
  return byOwner(holdings)[colour] ?? NONE;
}

export function factionAt({ holdings }: Galaxy, planet: number): Faction | undefined {
  return FACTION[holdings[planet].owner ?? ""];
}

export function planetsOfFaction(galaxy: Galaxy, faction: Faction): number[] {
  return EVERY_PLANET.filter((planet) => factionAt(galaxy, planet) === faction);
}

export function whereIs({ holdings }: Galaxy, name: string): number | undefined {
  return EVERY_PLANET.find((planet) => holds(holdings[planet].troops, name));
}

export function regionOwner({ holdings }: Galaxy, region: number): Colour | undefined {
  const { owner } = holdings[IN_REGION[region][0]];
  for (const planet of IN_REGION[region]) if (holdings[planet].owner !== owner) return undefined;
  return owner;
}

/** W5.2 and W5.3, in points. */
export function incomeOf(galaxy: Galaxy, army: Army): number {
  const { options, bonuses } = galaxy.settings;
  const planets = planetsOf(galaxy, army).length;
  let troops = planets === 0 ? 0 : Math.max(options.leastIncome, Math.floor(planets / options.planetsPerTroop));
  for (let region = 0; region < bonuses.length; region++)
    if (regionOwner(galaxy, region) === army) troops += bonuses[region];
  return troops * options.pointsPerTroop;
}

export function fleetOf(galaxy: Galaxy, army: Army): Fleet {
  let fleet = NO_SHIPS;
  for (const colour of [army, ALLY[army]]) {
    for (const planet of planetsOf(galaxy, colour)) {
      const { ships } = galaxy.holdings[planet];
      if (sizeOf(ships) > 0) fleet = plus(fleet, ships);
    }
  }
  return fleet;
}

/** W1.3: the side that answers for a colour. */
export function playerOf({ lent }: Pick<World, "lent">, colour: Colour): Colour {
  return lent.includes(colour as Army) ? ALLY[colour as Army] : colour;
}

export function troopOf(settings: Settings, name: string, count = 1): Troop {
  const figure = figureNamed(settings, name);
  return {
    name,
    cost: figure.cost,
    count,
    unique: figure.unique,
    jedi: isBound(figure, settings.options.allJedi) ? true : undefined,
  };
}

/** One digit a planet: the owner's place among the colours, from 1, or 0. */
export function ownersOf({ holdings }: Galaxy): string {
  return holdings.map(({ owner }) => (owner === undefined ? 0 : COLOURS.indexOf(owner) + 1)).join("");
}

export function surveyOf(field: Galaxy & Pick<World, "entrants">): Survey {
  const { settings, holdings, entrants } = field;
  return {
    owners: ownersOf(field),
    values: settings.game === "campaign" ? holdings.map(({ troops }) => valueOf(troops)) : [],
    mains: entrants.flatMap(({ colour, at }) => (at === undefined ? [] : [{ colour, planet: at }])),
  };
}

export function changeHolding(world: World, planet: number, change: Partial<Holding>): void {
  setHolding(world, planet, { ...world.holdings[planet], ...change });
}

export function setHolding(world: World, planet: number, holding: Holding): void {
  world.holdings = replacedAt(world.holdings, planet, holding);
}

export function changeCamp(world: World, army: Army, change: Partial<Camp>): void {
  world.camps = { ...world.camps, [army]: { ...world.camps[army], ...change } };
}
