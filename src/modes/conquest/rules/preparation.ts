// G3.6: what each side settles in secret before a briefing reveals the lists.
import { type FieldedUnit, pointsOf, unitLabel } from "../../../battles/fielded-list";
import { overLimit, proposing, type Refit } from "../../../battles/refit/refit";
import { enlisted, isAmong, isRecruit } from "../../../battles/unit-ids";
import { choice, stay } from "../../../engine/game";
import { idOf, type Option, type Topic } from "../../../engine/prompt";
import { distinctBy, present, removedAt, replacedAt, sortedBy } from "../../../lib/collections";
import { listed } from "../../../lib/text";
import type { Battle, Choice, Contender, Decision, Force, Game, Step, World } from "../world";
import { recordRefit, setUnits } from "./forces";
import { heroesIn } from "./heroes";
import { forceOf } from "./map";
import { askRefit, keepRefit, newRefit, proposed, refitOf } from "./refits";

export const PREPARING = "preparing for battle";

/** An army is always asked for its commander, or being passed over would show that it has a hero (G12.2). */
export function chores({ kind, roster }: Force, standard: number, picks: boolean): Contender["todo"] {
  const todo: Contender["todo"][number][] = [];
  if (kind === "army" && pointsOf(roster.units) > standard) todo.push("trim");
  if (picks) todo.push("bonus");
  if (kind === "army") todo.push("command");
  return todo;
}

export function changeBattle(world: World, number: number, change: Partial<Battle>): void {
  world.battles = world.battles.map((battle) => (battle.number === number ? { ...battle, ...change } : battle));
}

function settled(world: World, battle: Battle, at: number, change: Partial<Contender>): Step {
  const corner = battle.corners[at];
  changeBattle(world, battle.number, {
    corners: replacedAt(battle.corners, at, { ...corner, ...change, todo: corner.todo.slice(1) }),
  });
  return stay();
}

function choreTopic({ number }: Battle, { todo, player }: Contender): Topic {
  return { verb: todo[0], battle: number, subject: player };
}

/** G9.3: fillers go first, then the cheapest unit that is enough, or else the dearest. */
export function withinLimit(world: World, refit: Refit): Refit {
  let units = refit.plan.units;
  for (;;) {
    const excess = pointsOf(units) + pointsOf(refit.reserved) - refit.limit;
    const plain = units.filter((unit) => heroesIn(world, [unit]).length === 0);
    const pool = sortedBy(
      plain.some(({ filler }) => filler) ? plain.filter(({ filler }) => filler) : plain,
      ({ points }) => points,
    );
    if (excess <= 0 || pool.length === 0 || units.length === 1) return proposing(refit, units);
    units = removedAt(units, units.indexOf(pool.find(({ points }) => points >= excess) ?? pool[pool.length - 1]));
  }
}

function trimFault(world: World, refit: Refit): string | undefined {
  const { base, plan } = refit;
  const count = (units: readonly FieldedUnit[], filler: boolean): number =>
    units.filter((unit) => (unit.filler ?? false) === filler).length;
  const dropped = heroesIn(world, base).filter((name) => !heroesIn(world, plan.units).includes(name));
  if (dropped.length > 0) return `${listed(dropped)} cannot be dropped.`;
  if (plan.units.length === 0) return "An army needs at least one unit.";
  if (count(plan.units, true) > 0 && count(plan.units, false) < count(base, false))
    return "The units that filled a hero's gap must go first.";
  return plan.units.every((unit) => heroesIn(world, [unit]).length > 0) ? undefined : overLimit(refit);
}

/** Opens the refit that a corner's next chore needs. */
export function prepare(world: World, battle: Battle, corner: Contender): void {
  const { todo, force, roster, limit, bonus } = corner;
  const owner = corner.playedBy?.id ?? corner.player;
  if (todo.length === 0 || todo[0] === "command") return;
  const id = idOf(choreTopic(battle, corner));
  if (refitOf(world, id)) return;
  const shared = { id, subject: force, base: roster.units, plan: roster };
  if (todo[0] === "trim") {
    const title = `Drop units from ${force} to be within its limit`;
    keepRefit(
      world,
      withinLimit(world, newRefit(world, owner, "ground", { ...shared, purpose: "trim", title, limit: limit - bonus })),
    );
    return;
  }
  const title = `Spend ${bonus} bonus points on ${force} at ${battle.planet}`;
  const notes = ["They buy unnamed units or upgrades, for this battle only."];
  const particulars = { ...shared, purpose: "bonus", title, notes, limit: pointsOf(roster.units) + bonus } as const;
  keepRefit(world, proposed(world, newRefit(world, owner, battle.arena, particulars)));
}

/** Who could command an army, with the `text` that the briefing would show. */
interface FieldCommander extends Option {
  readonly text: string;
}

/** G8.3. The proposal comes first: one of commander rank, else a trooper unit, never a vehicle. */
export function fieldCommanders(world: World, units: readonly FieldedUnit[]): FieldCommander[] {
  const heroes = listed(heroesIn(world, units));
  if (heroes !== "") return [{ id: "hero", label: heroes, text: heroes }];
  const distinct = distinctBy(units, (unit) => unitLabel(unit));
  return sortedBy(distinct, ({ vehicle, rank }) => (vehicle ? 2 : rank === "commander" ? 0 : 1)).map((unit) => ({
    id: `${units.indexOf(unit)}`,
    label: unitLabel(unit),
    warning: unit.vehicle && units.some(({ vehicle }) => !vehicle) ? `${unit.name} is a vehicle.` : undefined,
    text: `${unitLabel(unit)}, with its wound threshold doubled`,
  }));
}

function command(world: World, battle: Battle, at: number): Decision {
  const corner = battle.corners[at];
  const heading = {
    ...choreTopic(battle, corner),
    side: corner.player,
    title: `Who commands ${corner.force} on ${battle.planet}?`,
    awaited: PREPARING,
  };
  const choices = fieldCommanders(world, corner.roster.units).map((own): Choice => ({
    ...own,
    take: () => settled(world, battle, at, { commander: own.text }),
  }));
  return choice(heading, choices);
}

export function preparationDecisions(game: Game, battle: Battle, at: number): Decision[] {
  const { world } = game;
  const corner = battle.corners[at];
  if (corner.todo.length === 0) return [];
  if (corner.todo[0] === "command") return [command(world, battle, at)];
  const refit = present(refitOf(world, idOf(choreTopic(battle, corner))), "the refit");
  const ready = (units: readonly FieldedUnit[]): Step =>
    settled(world, battle, at, { roster: { ...corner.roster, units } });
  if (refit.purpose === "bonus") {
    // G3.6: what the bonus bought is for this battle only, so the force itself stays as it is.
    const bought = (plan: readonly FieldedUnit[]): Step => {
      const units = plan.map((unit) => (isRecruit(unit) ? { ...unit, bonus: true } : unit));
      return ready(enlisted(`${corner.force}/battle ${battle.number}`, { units, serial: 0 }).units);
    };
    return askRefit(game, refit, bought, { battle: battle.number, awaited: PREPARING });
  }
  // G9.3: what an army drops stays dropped.
  const dropped = (plan: readonly FieldedUnit[]): Step => {
    const army = present(forceOf(world, corner.force), "the army");
    const gone = refit.base.filter((unit) => !isAmong(unit, plan));
    recordRefit(game, army, [], gone);
    setUnits(world, army, plan);
    return ready(plan);
  };
  return askRefit(game, refit, dropped, { battle: battle.number, awaited: PREPARING, fault: trimFault(world, refit) });
}
