// L8: the garrison of an owned planet that has no army on it. It is a force only while it fights.
import { charactersIn, type Muster } from "../../../battles/fielded-list";
import { enemyOf, type Side } from "../setup/settings";
import type { Force, World } from "../world";
import { addForce } from "./forces";
import { defendersAt, ownerOf } from "./map";
import { barAgainst } from "./names";
import { withStandIns } from "./neutrals";
import { guardName } from "./opening";
import { stagedBy } from "./staging";
import { garrisonStarter } from "./starters";

/** The one that its owner staged last, or else a starter list. It has no named cards, since it serves everywhere. */
function garrisonList(world: World, side: Side): Muster {
  const staged = stagedBy(world, side).filter(({ role }) => role === "garrison");
  return staged.length > 0 ? staged[staged.length - 1].roster : garrisonStarter(world, side);
}

/** Whether an invasion by `side` would meet a garrison. */
export function isGarrisoned(world: World, side: Side, planet: string): boolean {
  const isEnemys = ownerOf(world, planet) === enemyOf(side);
  return world.settings.options.planetGarrisons && isEnemys && defendersAt(world, side, planet, "ground").length === 0;
}

export function callOutGarrison(world: World, side: Side, planet: string): void {
  const force: Force = {
    id: guardName(planet, "army"),
    side,
    kind: "army",
    number: 0,
    serial: 0,
    at: planet,
    roster: garrisonList(world, side),
    garrison: true,
  };
  const names = charactersIn(force.roster.units).map(({ name }) => name);
  const units = names.length === 0 ? force.roster.units : withStandIns(world, force, barAgainst(names, "named"));
  addForce(world, { ...force, roster: { ...force.roster, units } });
}

/** It is whole again when it is next needed. */
export function standDownGarrisons(world: World): void {
  const isIdle = ({ garrison, at }: Force): boolean =>
    garrison === true && !world.assaults.some(({ planet }) => planet === at);
  if (world.forces.some((force) => isIdle(force))) world.forces = world.forces.filter((force) => !isIdle(force));
}
