// What has changed in the world since format 1 of the save.
import type { FieldedUnit } from "../../battles/fielded-list";
import type { Refit } from "../../battles/refit/refit";
import { enlisted, withIdsOf } from "../../battles/unit-ids";
import { withRoster } from "./rules/forces";
import { OPTIONS } from "./setup/options";
import { enemyOf } from "./setup/settings";
import type { Battle, Force, World } from "./world";

type Units = readonly FieldedUnit[];

/** Units were known by their places in the force's list. */
function withIdsByPlace(own: Units, units: Units): FieldedUnit[] {
  return units.map((unit, at) => (at < own.length && !unit.bonus ? { ...unit, uid: own[at].uid } : unit));
}

function renewedForce(world: Pick<World, "forces">, old: Force): Force {
  const { roster, losses } = old;
  const force = withRoster(world, { ...old, serial: 0 }, { ...roster, units: [...roster.units, ...(losses ?? [])] });
  const [all, count] = [force.roster.units, roster.units.length];
  return { ...force, roster: { ...roster, units: all.slice(0, count) }, losses: losses && all.slice(count) };
}

function renewedBattle(battle: Battle, unitsOf: (force: string) => Units): Battle {
  const corners = battle.corners.map((corner) => {
    const units = withIdsByPlace(unitsOf(corner.force), corner.roster.units);
    const all = enlisted(`${corner.force}/battle ${battle.number}`, { units, serial: 0 }).units;
    return { ...corner, roster: { ...corner.roster, units: all } };
  });
  const disputer = battle.stage === "disputed" ? enemyOf(battle.reporter ?? "light") : undefined;
  return { ...battle, corners, disputer };
}

function renewedRefit(refit: Refit, own: Units): Refit {
  const { purpose, plan, proposal } = refit;
  const base = withIdsByPlace(own, refit.base);
  const mayDrop = purpose === "trim" || purpose === "update";
  const renewed = (units: Units): Units => (mayDrop ? withIdsOf(base, units) : withIdsByPlace(base, units));
  return {
    ...refit,
    base,
    plan: { ...plan, units: renewed(plan.units) },
    proposal: proposal && { units: renewed(proposal.units) },
  };
}

export function fromFormat1(world: World): World {
  const forces: Force[] = [];
  for (const force of world.forces) forces.push(renewedForce({ forces }, force));
  const unitsOf = (id: string): Units => forces.find((force) => force.id === id)?.roster.units ?? [];
  return {
    ...world,
    // Options that came later have their defaults.
    settings: { ...world.settings, options: { ...OPTIONS.defaults, ...world.settings.options } },
    nextOptions: world.nextOptions && { ...OPTIONS.defaults, ...world.nextOptions },
    forces,
    battles: world.battles.map((battle) => renewedBattle(battle, unitsOf)),
    refits: world.refits.map((refit) => renewedRefit(refit, unitsOf(refit.subject))),
  };
}
