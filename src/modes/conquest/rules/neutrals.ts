// G7.8: neutral forces, which have no player to keep their lists in order.
import { charactersIn, pointsOf, type FieldedUnit } from "../../../battles/fielded-list";
import { filledTo } from "../../../battles/refit/proposal";
import type { Bar } from "../../../battles/refit/refit";
import { omitted } from "../../../lib/collections";
import { recruits } from "../../../lists/catalogue/recruits";
import { editionFor } from "../setup/settings";
import type { Force, World } from "../world";
import { setUnits } from "./forces";
import { arenaOf, forceOf } from "./map";
import { barAgainst, entryFault } from "./names";
import { cleared } from "./refits";

/** No pilot who is dead or flies elsewhere (G7.4, G7.5), and no hero (G9.1). */
function barOn(world: World, { id, kind }: Force): Bar {
  if (kind === "army") return barAgainst(world.settings.heroes, "a hero");
  const others = world.forces.filter((force) => force.id !== id && arenaOf(force.kind) === "space");
  const flying = charactersIn(others.flatMap(({ roster }) => roster.units)).filter(({ leads }) => leads);
  return barAgainst(
    [...world.dead.filter(({ ground }) => !ground), ...flying].map(({ name }) => name),
    "not to be had",
  );
}

/** The force's units with an unnamed stand-in for each that `bar` keeps out, and filled up to what they cost before. */
export function withStandIns(world: World, { kind, roster }: Force, bar: Bar): readonly FieldedUnit[] {
  const pool = { edition: editionFor(world.settings, arenaOf(kind)), factions: roster.factions };
  const plan = { ...roster, units: cleared(roster.units, bar, pool) };
  const { units } = filledTo(pointsOf(roster.units), plan, pool);
  const cheapest = recruits(pool.edition, pool.factions).filter(({ named }) => named === undefined);
  return units.length > 0 ? units : cheapest.slice(0, 1);
}

/** Done when a neutral force is dealt or restored, and again before its list is seen, since players' lists come and go. */
export function castStandIns(world: World, id: string): void {
  const force = forceOf(world, id);
  if (force?.side !== "neutral" || charactersIn(force.roster.units).length === 0) return;
  const bar = barOn(world, force);
  if (entryFault(force.roster.units, bar) !== undefined) setUnits(world, force, withStandIns(world, force, bar));
}

/** One that won is restored at the end of the round. */
export function restoreNeutrals(world: World): void {
  for (const { id, roster, losses = [] } of world.forces.filter(
    (own) => own.side === "neutral" && own.losses !== undefined,
  )) {
    const whole = { ...roster, units: [...roster.units, ...losses] };
    world.forces = world.forces.map((own) => (own.id === id ? omitted({ ...own, roster: whole }, "losses") : own));
    castStandIns(world, id);
  }
}
