// Finds units that cost an exact amount together, within the quotas of a list.
import { distinctBy } from "../../lib/collections";
import { newLookup, type Lookup } from "../../lib/native";
import { classOf, quotasFor, type Quota } from "../../lists/building";
import { pointsOf, type FieldedUnit } from "../fielded-list";
import type { Refit } from "./refit";

type Size = Pick<Refit, "edition" | "limit">;

/** The units on offer that compete for the same places, such as one of Legion's ranks. */
export interface Stock {
  readonly quota: Quota;
  /** One of each cost, the preferred first. Any number of copies may be taken. */
  readonly units: readonly FieldedUnit[];
  readonly cheapest: number;
  readonly dearest: number;
}

/** A stock, with what a list leaves of its quota. */
export interface Shelf {
  readonly stock: Stock;
  readonly places: number;
  readonly points: number;
  readonly next?: Shelf;
  /** The most that the shelves after it can make. */
  readonly beyond: number;
  /** For each amount, the most places with which this shelf and those after it were found not to make it. */
  readonly misses: Lookup<number, number>;
}

export function stocksOf({ edition, limit }: Size, offer: readonly FieldedUnit[]): Stock[] {
  const classes = offer.map((unit) => classOf(unit, edition));
  // An army that has lost its commander is led by another of its units (G8.3).
  const quotas = quotasFor(edition, limit).filter(({ of }) => of !== "commander" && of !== "operative");
  return quotas.flatMap((quota) => {
    const units = distinctBy(
      offer.filter((_unit, at) => classes[at] === quota.of),
      ({ points }) => `${points}`,
    );
    const costs = units.map(({ points }) => points);
    return units.length === 0
      ? []
      : [{ quota, units, cheapest: Math.min(limit, ...costs), dearest: Math.max(0, ...costs) }];
  });
}

/** The most that a shelf and those after it can make, when it has `places` left. */
export function capacity(shelf: Shelf, places: number): number {
  return Math.min(shelf.points, places * shelf.stock.dearest) + shelf.beyond;
}

/** The first of the shelves that are open to a list which holds `held`, and so many more units in all. */
export function shelvesFor(
  size: Size,
  stocks: readonly Stock[],
  held: readonly FieldedUnit[],
  free: number,
): Shelf | undefined {
  if (stocks.length === 0) return undefined;
  const { edition, limit } = size;
  const stock = stocks[0];
  const { of, most = 999, points = limit } = stock.quota;
  const alike = held.filter((unit) => classOf(unit, edition) === of);
  const affordable = Math.floor((limit - pointsOf(held)) / stock.cheapest);
  const places = Math.max(0, Math.min(free, most - alike.length, affordable));
  const next = shelvesFor(size, stocks.slice(1), held, free - places);
  const beyond = next ? capacity(next, next.places) : 0;
  return { stock, places, points: Math.max(0, points - pointsOf(alike)), next, beyond, misses: newLookup() };
}

/** Units that cost exactly `amount`, if there are any. The first shelf has `places` left. */
export function costing(
  shelf: Shelf | undefined,
  amount: number,
  places = shelf?.places ?? 0,
): FieldedUnit[] | undefined {
  if (amount === 0) return [];
  if (!shelf || amount < 0) return undefined;
  const { stock, misses } = shelf;
  if ((misses.get(amount) ?? -1) >= places || amount > capacity(shelf, places)) return undefined;
  if (places > 0 && amount >= stock.cheapest) {
    for (const unit of stock.units) {
      const rest = unit.points <= amount ? costing(shelf, amount - unit.points, places - 1) : undefined;
      if (rest) return [unit, ...rest];
    }
  }
  const later = costing(shelf.next, amount);
  if (!later) misses.set(amount, places);
  return later;
}
