// The units (R1.3, R1.4, R1.7). A force is a list of their ids, kept in this order, so its ships come first.
import { sortedBy } from "../../../lib/collections";
import { byId, type Color, type Side, type Theater } from "./terms";

export interface Unit {
  readonly id: string;
  readonly name: string;
  /** As the board writes it. */
  readonly short: string;
  readonly side: Side;
  readonly theater: Theater;
  readonly role: "fighter" | "capital" | "station" | "troop" | "vehicle" | "structure";
  /** Empty when only a project makes it. */
  readonly icon: string;
  readonly color: Color;
  /** 0 for the Death Star, which cannot be damaged (R13.1). */
  readonly health: number;
  readonly black: number;
  readonly red: number;
  readonly capacity: number;
  readonly movement: "free" | "carried" | "immobile";
  readonly count: number;
}

// prettier-ignore
export const UNITS: readonly Unit[] = [
  { id: "tie-fighter", name: "TIE Fighter", short: "TIE", side: "empire", theater: "space", role: "fighter",
    icon: "space-triangle", color: "black", health: 1, black: 1, red: 0, capacity: 0, movement: "carried", count: 24 },
  { id: "assault-carrier", name: "Assault Carrier", short: "AC", side: "empire", theater: "space", role: "capital",
    icon: "space-circle", color: "red", health: 2, black: 1, red: 1, capacity: 4, movement: "free", count: 8 },
  { id: "star-destroyer", name: "Star Destroyer", short: "SD", side: "empire", theater: "space", role: "capital",
    icon: "space-square", color: "red", health: 4, black: 1, red: 2, capacity: 6, movement: "free", count: 8 },
  { id: "super-star-destroyer", name: "Super Star Destroyer", short: "SSD", side: "empire", theater: "space", role: "capital",
    icon: "", color: "red", health: 6, black: 2, red: 3, capacity: 8, movement: "free", count: 2 },
  { id: "death-star", name: "Death Star", short: "DS", side: "empire", theater: "space", role: "station",
    icon: "", color: "red", health: 0, black: 0, red: 4, capacity: 8, movement: "free", count: 2 },
  { id: "death-star-under-construction", name: "Death Star Under Construction", short: "DSUC", side: "empire", theater: "space", role: "station",
    icon: "", color: "black", health: 4, black: 0, red: 0, capacity: 0, movement: "immobile", count: 1 },
  { id: "stormtrooper", name: "Stormtrooper", short: "Trp", side: "empire", theater: "ground", role: "troop",
    icon: "ground-triangle", color: "black", health: 1, black: 1, red: 0, capacity: 0, movement: "carried", count: 30 },
  { id: "at-st", name: "AT-ST", short: "ST", side: "empire", theater: "ground", role: "vehicle",
    icon: "ground-circle", color: "red", health: 2, black: 1, red: 1, capacity: 0, movement: "carried", count: 10 },
  { id: "at-at", name: "AT-AT", short: "AT", side: "empire", theater: "ground", role: "vehicle",
    icon: "ground-square", color: "red", health: 3, black: 1, red: 2, capacity: 0, movement: "carried", count: 4 },
  { id: "x-wing", name: "X-wing", short: "X", side: "rebels", theater: "space", role: "fighter",
    icon: "space-triangle", color: "black", health: 1, black: 1, red: 0, capacity: 0, movement: "free", count: 8 },
  { id: "y-wing", name: "Y-wing", short: "Y", side: "rebels", theater: "space", role: "fighter",
    icon: "space-triangle", color: "black", health: 1, black: 0, red: 1, capacity: 0, movement: "free", count: 12 },
  { id: "rebel-transport", name: "Rebel Transport", short: "Tra", side: "rebels", theater: "space", role: "capital",
    icon: "space-triangle", color: "red", health: 2, black: 0, red: 0, capacity: 4, movement: "free", count: 4 },
  { id: "corellian-corvette", name: "Corellian Corvette", short: "Cor", side: "rebels", theater: "space", role: "capital",
    icon: "space-circle", color: "red", health: 2, black: 1, red: 1, capacity: 2, movement: "free", count: 4 },
  { id: "mon-calamari-cruiser", name: "Mon Calamari Cruiser", short: "MC", side: "rebels", theater: "space", role: "capital",
    icon: "space-square", color: "red", health: 4, black: 1, red: 2, capacity: 4, movement: "free", count: 3 },
  { id: "rebel-trooper", name: "Rebel Trooper", short: "Trp", side: "rebels", theater: "ground", role: "troop",
    icon: "ground-triangle", color: "black", health: 1, black: 1, red: 0, capacity: 0, movement: "carried", count: 21 },
  { id: "airspeeder", name: "Airspeeder", short: "Spd", side: "rebels", theater: "ground", role: "vehicle",
    icon: "ground-circle", color: "red", health: 2, black: 1, red: 1, capacity: 0, movement: "carried", count: 6 },
  { id: "shield-generator", name: "Shield Generator", short: "Shld", side: "rebels", theater: "ground", role: "structure",
    icon: "ground-square", color: "red", health: 3, black: 0, red: 0, capacity: 0, movement: "immobile", count: 3 },
  { id: "ion-cannon", name: "Ion Cannon", short: "Ion", side: "rebels", theater: "ground", role: "structure",
    icon: "ground-square", color: "red", health: 3, black: 0, red: 0, capacity: 0, movement: "immobile", count: 3 },
];

export const UNIT = byId(UNITS);
export const DEATH_STAR = "death-star";
export const UNFINISHED = "death-star-under-construction";

const RANK: Record<string, number> = {};
UNITS.forEach(({ id }, at) => (RANK[id] = at));

export function joinedForce(force: readonly string[], more: readonly string[]): string[] {
  return sortedBy([...force, ...more], (id) => RANK[id]);
}

/** Each kind of unit in a force, with its number. */
export function stacksOf(force: readonly string[]): { unit: string; count: number }[] {
  const stacks: { unit: string; count: number }[] = [];
  let last: { unit: string; count: number } | undefined;
  for (const unit of force) {
    if (last !== undefined && last.unit === unit) last.count++;
    else {
      last = { unit, count: 1 };
      stacks.push(last);
    }
  }
  return stacks;
}

/** The force that has so many of each unit. */
export function forceOf(counts: Readonly<Record<string, number | undefined>>): string[] {
  const force: string[] = [];
  for (const { id } of UNITS) for (let made = 0; made < (counts[id] ?? 0); made++) force.push(id);
  return force;
}

/** A rough measure of what a unit is worth, for the mod's proposals. */
export function worthOf(id: string): number {
  const { black, red, health, capacity } = UNIT[id];
  return id === DEATH_STAR ? 24 : 2 * (black + red) + health + (capacity > 0 ? 1 : 0);
}

export function unitsWithIcon(side: Side, icon: string): string[] {
  return UNITS.filter((unit) => unit.side === side && unit.icon === icon).map(({ id }) => id);
}
