// G10.1: the mod proposes the unnamed units that come nearest to the limit, like for like where totals tie.
// A proposal keeps its game's rules for building a list.
import { sortedBy } from "../../lib/collections";
import { classOf, hasPlaceFor, isUnrestricted, quotasFor } from "../../lists/building";
import { proposedRecruits } from "../../lists/catalogue/recruits";
import { EDITIONS } from "../../lists/editions";
import { type FieldedUnit, type Muster, pointsOf } from "../fielded-list";
import { capacity, costing, type Shelf, shelvesFor, type Stock, stocksOf } from "./exact-fill";
import { anonymous, committed, proposing, type Refit, unitLimit } from "./refit";

type Terms = Pick<Refit, "edition" | "factions" | "plan" | "reserved" | "limit">;

/** What a proposal picks from. The player already has the models of the `familiar` units, so they come first. */
interface Offer {
  readonly terms: Terms;
  readonly units: readonly FieldedUnit[];
  readonly all: readonly Stock[];
  readonly familiar: readonly Stock[];
}

function offerFor(terms: Terms, room: number, { likes = [], spares = [] }: Wishes): Offer {
  const { plan, edition, factions } = terms;
  const fits = (unit: FieldedUnit): boolean =>
    unit.named === undefined &&
    unit.points > 0 &&
    unit.points <= room &&
    unit.upgrades.every(({ named }) => named === undefined) &&
    isUnrestricted(unit, edition, factions);
  const own = [...likes, ...plan.units].filter(({ named }) => named === undefined).map((unit) => anonymous(unit));
  const familiar = [own, spares].flatMap((source) =>
    sortedBy(
      source.filter((unit) => fits(unit)),
      ({ points }) => -points,
    ),
  );
  // In the first edition, a Rebel list gets Rebel ships before the Resistance's.
  const kin = plan.factions.filter((faction) => factions.length > 1 && factions.includes(faction));
  const others = [...(kin.length > 0 ? proposedRecruits(edition, kin) : []), ...proposedRecruits(edition, factions)];
  const units = [...familiar, ...others.filter(({ points }) => points <= room)];
  return { terms, units, all: stocksOf(terms, units), familiar: stocksOf(terms, familiar) };
}

function heldWith({ plan, reserved }: Terms, chosen: readonly FieldedUnit[]): FieldedUnit[] {
  return [...plan.units, ...reserved, ...chosen];
}

function admits(terms: Terms, chosen: readonly FieldedUnit[], unit: FieldedUnit): boolean {
  const hasRoom = terms.plan.units.length + chosen.length < unitLimit(terms);
  return hasRoom && hasPlaceFor(unit, heldWith(terms, chosen), terms.edition, terms.limit);
}

/** As many of the units as the game's rules let the plan add, in their order. */
function admitted(terms: Terms, units: readonly FieldedUnit[]): FieldedUnit[] {
  const chosen: FieldedUnit[] = [];
  for (const unit of units) if (admits(terms, chosen, unit)) chosen.push(unit);
  return chosen;
}

function shelvesBeside(terms: Terms, stocks: readonly Stock[], chosen: readonly FieldedUnit[]): Shelf | undefined {
  return shelvesFor(terms, stocks, heldWith(terms, chosen), unitLimit(terms) - terms.plan.units.length - chosen.length);
}

/** The greatest total within `room` that `chosen` and more units can make. */
function nearest({ terms, all }: Offer, chosen: readonly FieldedUnit[], room: number): number {
  const shelf = shelvesBeside(terms, all, chosen);
  let amount = shelf ? Math.min(room - pointsOf(chosen), capacity(shelf, shelf.places)) : 0;
  while (amount > 0 && !costing(shelf, amount)) amount--;
  return pointsOf(chosen) + amount;
}

/** `chosen` and as many more units as make `total` exactly, if any do. */
function completed(
  { terms, all, familiar }: Offer,
  chosen: readonly FieldedUnit[],
  total: number,
): FieldedUnit[] | undefined {
  const amount = total - pointsOf(chosen);
  const rest =
    costing(shelvesBeside(terms, familiar, chosen), amount) ?? costing(shelvesBeside(terms, all, chosen), amount);
  return rest && [...chosen, ...rest];
}

/** Each loss gets its like, or else another pilot of its ship, as long as `total` can still be made. */
function likeForLike(offer: Offer, likes: readonly FieldedUnit[], total: number): FieldedUnit[] {
  const { terms, all } = offer;
  const [chosen, unmatched]: FieldedUnit[][] = [[], []];
  const leavesRoom = (unit: FieldedUnit): boolean =>
    admits(terms, chosen, unit) &&
    costing(shelvesBeside(terms, all, [...chosen, unit]), total - pointsOf(chosen) - unit.points) !== undefined;
  for (const like of likes) (leavesRoom(like) ? chosen : unmatched).push(like);
  for (const { ship, points } of unmatched) {
    const sameShip = offer.units.filter((unit) => unit.ship === ship);
    const heir = sortedBy(sameShip, (unit) => Math.abs(unit.points - points)).find((unit) => leavesRoom(unit));
    if (heir) chosen.push(heir);
  }
  return chosen;
}

/** Copies of the cheapest unit of a class of which the list has too few, which is Legion's corps. */
function required(terms: Terms): FieldedUnit[] {
  const { edition, factions, plan, limit } = terms;
  const { of, least = 0 } = quotasFor(edition, limit)[0];
  const missing = least - plan.units.filter((unit) => classOf(unit, edition) === of).length;
  const cheapest =
    missing > 0
      ? proposedRecruits(edition, factions)
          .filter((unit) => classOf(unit, edition) === of)
          .pop()
      : undefined;
  const units: FieldedUnit[] = [];
  while (cheapest && units.length < missing) units.push(cheapest);
  return units;
}

export interface Wishes {
  /** The unnamed ships that are most like those that were lost. */
  readonly likes?: readonly FieldedUnit[];
  readonly spares?: readonly FieldedUnit[];
}

function additions(terms: Terms, wishes: Wishes): readonly FieldedUnit[] {
  const room = terms.limit - committed(terms);
  if (room <= 0) return [];
  const likes = admitted(terms, wishes.likes ?? []);
  if (pointsOf(likes) === room) return likes;

  const offer = offerFor(terms, room, wishes);
  const needed = admitted(terms, required(terms)).filter(({ points }, at) => points * (at + 1) <= room);
  const best = nearest(offer, needed, room);
  if (likes.length === 0) return completed(offer, needed, best) ?? [];
  // A like may keep named crew, and so make a total that no unit on offer can.
  const alike = pointsOf(likes) <= room ? nearest(offer, likes, room) : -1;
  if (alike >= best) return completed(offer, likes, alike) ?? likes;
  return completed(offer, likeForLike(offer, likes, best), best) ?? [];
}

/** The refit with its plan filled up, as the mod's proposal. */
export function toppedUp(refit: Refit, wishes: Wishes = {}): Refit {
  return proposing(refit, [...refit.plan.units, ...additions(refit, wishes)]);
}

type Pool = Pick<Refit, "edition" | "factions">;

/** A list that nobody is asked about, filled up in the same way. */
export function filledTo(limit: number, plan: Muster, pool: Pool): Muster {
  const terms = { ...pool, plan, limit, reserved: [] };
  return { ...plan, units: [...plan.units, ...additions(terms, {})] };
}

/** One of our own lists for another limit. It loses what the rules for that size bar, and then its last units. */
export function resized(limit: number, list: Muster, pool: Pool): Muster {
  const terms = (units: readonly FieldedUnit[]): Terms => ({ ...pool, plan: { ...list, units }, limit, reserved: [] });
  const units = limit >= EDITIONS[pool.edition].standard ? list.units.slice() : admitted(terms([]), list.units);
  while (pointsOf(units) > limit || (units.length > 1 && pointsOf(units) + pointsOf(required(terms(units))) > limit))
    units.pop();
  return filledTo(limit, { ...list, units }, pool);
}
