// Gives every unit a cost, since the rules count losses in points.
import { sumOf } from "../../lib/collections";
import type { PricedUnit } from "../list";
import { someOf } from "../warnings";
import type { Identified } from "./identify";

/** Shares `amount` out in proportion to the weights, in whole numbers of at least 1 that add up to it. */
function shared(amount: number, weights: readonly number[]): number[] {
  let left = amount;
  let weightLeft = sumOf(weights, (weight) => weight);
  return weights.map((weight, index) => {
    const others = weights.length - index - 1;
    const share = Math.max(1, Math.min(left - others, Math.round((left * weight) / weightLeft)));
    left -= share;
    weightLeft -= weight;
    return share;
  });
}

/** Units without a cost share what the others leave of the total; with no total, they take the catalogue's guess. */
export function estimated(found: Identified, total: number | undefined): { units: PricedUnit[]; warnings: string[] } {
  const unpriced = found.units.filter((unit) => unit.points === undefined);
  const guesses = found.guesses.filter((_, index) => found.units[index].points === undefined);
  const guessed = sumOf(guesses, (guess) => guess);
  const left = (total ?? 0) - sumOf(found.units, (unit) => unit.points ?? 0);
  const fits = left >= unpriced.length;
  const costs = fits ? shared(left, guesses) : guesses;
  let next = 0;
  const units = found.units.map((unit): PricedUnit => {
    const { points } = unit;
    return points === undefined ? { ...unit, points: costs[next++], estimated: true } : { ...unit, points };
  });

  const warnings: string[] = [];
  if (unpriced.length > 0) {
    const what = unpriced.length === units.length ? "each unit" : someOf(unpriced.map((unit) => unit.name));
    const how = fits ? `shared out from its total of ${total ?? 0}` : "from the catalogue";
    warnings.push(`The paste gives no cost for ${what}, so the costs shown are estimates ${how}.`);
    if (fits && (left * 4 > guessed * 5 || left * 4 < guessed * 3)) {
      warnings.push(`The catalogue makes those cards about ${guessed} points, not ${left}. Is the paste complete?`);
    }
  }
  return { units, warnings };
}
