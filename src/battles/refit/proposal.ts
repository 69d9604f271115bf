// G10.1: the mod proposes the unnamed units that come nearest to the limit, like for like where totals tie.
import { distinctBy, sortedBy, sumOf } from "../../lib/collections";
import { isCapped, standaloneRecruits } from "../../lists/catalogue/recruits";
import type { Rank } from "../../lists/list";
import { charactersIn, pointsOf, type FieldedUnit, type Muster } from "../fielded-list";
import { anonymous, committed, proposing, unitLimit, type Refit } from "./refit";

/** How far a proposal fills each of Legion's ranks, in this order. It never adds a commander or an operative. */
const RANK_LIMITS: readonly (readonly [Rank, number])[] = [
  ["corps", 6],
  ["special", 3],
  ["support", 3],
  ["heavy", 2],
];

type Terms = Pick<Refit, "edition" | "factions" | "plan" | "reserved" | "limit">;

/** Units that compete for the same places: one of Legion's ranks, or all ships. */
interface Shelf {
  /** One of each cost, the preferred first. Any number of copies may be taken. */
  readonly units: readonly FieldedUnit[];
  readonly places: number;
  readonly dearest: number;
  /** For each amount, the most places with which this shelf and those after it were found not to make it. */
  readonly misses: Map<number, number>;
}

function shelvesFor(refit: Terms, offer: readonly FieldedUnit[]): Shelf[] {
  const { units, game } = refit.plan;
  let free = Math.max(0, unitLimit(refit) - units.length);
  const shelf = (own: readonly FieldedUnit[], most: number): Shelf => {
    const places = own.length === 0 ? 0 : Math.max(0, Math.min(free, most));
    free -= places;
    const kinds = distinctBy(own, ({ points }) => `${points}`);
    return { units: kinds, places, dearest: Math.max(0, ...kinds.map(({ points }) => points)), misses: new Map() };
  };
  if (game !== "legion") return [shelf(offer, free)];
  return RANK_LIMITS.map(([rank, most]) => {
    const ofRank = (some: readonly FieldedUnit[]): FieldedUnit[] =>
      some.filter((unit) => (unit.rank ?? "corps") === rank);
    return shelf(ofRank(offer), most - ofRank(units).length);
  });
}

/** The most that these shelves can make, when the first has `places` left. */
function capacity(shelves: readonly Shelf[], places: number): number {
  return places * shelves[0].dearest + sumOf(shelves.slice(1), (shelf) => shelf.places * shelf.dearest);
}

/** Units that cost exactly `amount`, if there are any. The first shelf has `places` left. */
function costing(shelves: readonly Shelf[], amount: number, places: number): FieldedUnit[] | undefined {
  if (places < 0 || amount < 0) return undefined;
  if (amount === 0) return [];
  const { units, misses } = shelves[0];
  if ((misses.get(amount) ?? -1) >= places || amount > capacity(shelves, places)) return undefined;
  for (const unit of units) {
    const rest = unit.points <= amount ? costing(shelves, amount - unit.points, places - 1) : undefined;
    if (rest) return [unit, ...rest];
  }
  const later = shelves.length > 1 ? costing(shelves.slice(1), amount, shelves[1].places) : undefined;
  if (!later) misses.set(amount, places);
  return later;
}

/** The greatest total within `room` that these shelves can make. */
function nearest(shelves: readonly Shelf[], room: number, places: number): number {
  let amount = Math.min(room, capacity(shelves, places));
  while (amount > 0 && !costing(shelves, amount, places)) amount--;
  return amount;
}

/** Those of each source that are unnamed and fit, the dearest first. */
function fitting(sources: readonly (readonly FieldedUnit[])[], room: number): FieldedUnit[] {
  const fits = (unit: FieldedUnit): boolean =>
    unit.named === undefined &&
    unit.points > 0 &&
    unit.points <= room &&
    charactersIn([unit]).length === 0 &&
    !isCapped(unit);
  return sources.flatMap((source) =>
    sortedBy(
      source.filter((unit) => fits(unit)),
      ({ points }) => -points,
    ),
  );
}

/** What a proposal picks from. The player already has the models of the `familiar` units, so they come first. */
interface Offer {
  readonly units: readonly FieldedUnit[];
  readonly all: readonly Shelf[];
  readonly familiar: readonly Shelf[];
}

function offerFor(refit: Terms, room: number, { likes = [], spares = [] }: Wishes): Offer {
  const { plan, edition, factions } = refit;
  const own = [...likes, ...plan.units].filter(({ named }) => named === undefined).map((unit) => anonymous(unit));
  const familiar = fitting([own, spares], room);
  // In the first edition, a Rebel list gets Rebel ships before the Resistance's.
  const kin = plan.factions.filter((faction) => factions.length > 1 && factions.includes(faction));
  const units = familiar.concat(
    fitting([kin.length > 0 ? standaloneRecruits(edition, kin) : [], standaloneRecruits(edition, factions)], room),
  );
  return { units, all: shelvesFor(refit, units), familiar: shelvesFor(refit, familiar) };
}

/** `chosen` and as many more units as make `total` exactly, if any do. */
function completed({ all, familiar }: Offer, chosen: readonly FieldedUnit[], total: number): FieldedUnit[] | undefined {
  const from = (shelves: readonly Shelf[]): FieldedUnit[] | undefined =>
    costing(shelves, total - pointsOf(chosen), shelves[0].places - chosen.length);
  const rest = from(familiar) ?? from(all);
  return rest && [...chosen, ...rest];
}

/** Each loss gets its like, or else another pilot of its ship, as long as `total` can still be made. */
function likeForLike(offer: Offer, likes: readonly FieldedUnit[], total: number): FieldedUnit[] {
  const [chosen, unmatched]: FieldedUnit[][] = [[], []];
  const leavesRoom = (unit: FieldedUnit): boolean => completed(offer, [...chosen, unit], total) !== undefined;
  for (const like of likes) (leavesRoom(like) ? chosen : unmatched).push(like);
  for (const { ship, points } of unmatched) {
    const sameShip = offer.units.filter((unit) => unit.ship === ship);
    const heir = sortedBy(sameShip, (unit) => Math.abs(unit.points - points)).find((unit) => leavesRoom(unit));
    if (heir) chosen.push(heir);
  }
  return chosen;
}

export interface Wishes {
  /** The unnamed ships that are most like those that were lost. */
  readonly likes?: readonly FieldedUnit[];
  readonly spares?: readonly FieldedUnit[];
}

function additions(refit: Terms, wishes: Wishes): readonly FieldedUnit[] {
  const { likes = [] } = wishes;
  const room = refit.limit - committed(refit);
  const spare = room - pointsOf(likes);
  if (room <= 0) return [];
  if (spare === 0 && refit.plan.units.length + likes.length <= unitLimit(refit)) return likes;

  const offer = offerFor(refit, room, wishes);
  const { places } = offer.all[0];
  const best = nearest(offer.all, room, places);
  // A like may keep named crew, and so make a total that no unit on offer can.
  const allFit = spare >= 0 && likes.length <= places;
  const alike = allFit ? pointsOf(likes) + nearest(offer.all, spare, places - likes.length) : -1;
  if (alike >= best) return completed(offer, likes, alike) ?? likes;
  return completed(offer, likeForLike(offer, likes, best), best) ?? [];
}

/** The refit with its plan filled up, as the mod's proposal. */
export function toppedUp(refit: Refit, wishes: Wishes = {}): Refit {
  return proposing(refit, [...refit.plan.units, ...additions(refit, wishes)]);
}

/** A list that nobody is asked about, filled up in the same way. */
export function filledTo(limit: number, plan: Muster, pool: Pick<Refit, "edition" | "factions">): Muster {
  const terms = { ...pool, plan, limit, reserved: [] };
  return { ...plan, units: [...plan.units, ...additions(terms, {})] };
}
