// L6.1 to L6.3: what a battle adds to the records of those who fought it.
import type { FieldedUnit } from "../../../battles/fielded-list";
import { type Report, shipId, WINNERS } from "../../../battles/report";
import { isAmong } from "../../../battles/unit-ids";
import { askedOf } from "../../../engine/commanders";
import { type Dice, drawn, roll } from "../../../engine/dice";
import { record } from "../../../engine/log";
import { omitted } from "../../../lib/collections";
import { emptyRecord } from "../../../lib/native";
import type { Promotion } from "../events";
import type { Side } from "../setup/settings";
import type { Battle, Force, Game, World } from "../world";
import { changeForce, setUnits } from "./forces";
import { heroesIn } from "./heroes";
import { forceOf } from "./map";
import { kill } from "./pilots";
import { CALLSIGNS, rankOf, type ServiceRecord, type Survival, survivalOf, veteranName } from "./service-record";
import { sideEffect } from "./traits";
import { keepsRecords, recordsOf } from "./veterans";

/** One unit's part in the battle. */
interface Deed {
  readonly destroyed: boolean;
  readonly won: boolean;
  readonly honoured: boolean;
  /** G9: heroes are wounded, and never die. */
  readonly hero: boolean;
}

export function newCallsign(dice: Dice, records: readonly ServiceRecord[], side: Side): string {
  const taken = emptyRecord<boolean>();
  let count = 0;
  for (const own of records) {
    if (own.callsign !== undefined && own.side === side) {
      taken[own.callsign] = true;
      count++;
    }
  }
  const free = CALLSIGNS.filter((callsign) => !taken[callsign]);
  return free.length > 0 ? drawn(dice, free) : `${drawn(dice, CALLSIGNS)} ${count + 1}`;
}

/** L6.3. */
function survival(game: Game, own: ServiceRecord, hero: boolean): Survival {
  const die = roll(game, 6) + 1;
  const bonus = rankOf(own) + sideEffect(game.world, own.side, "survival");
  const rolled = survivalOf(die, bonus);
  const fate = hero && rolled === "dead" ? "wounded" : rolled;
  record(game, { kind: "casualty", record: own.id, name: veteranName(own), die, bonus, fate });
  return fate;
}

function credited(own: ServiceRecord, { destroyed, won, honoured }: Deed): ServiceRecord {
  const [win, honour] = [won ? 1 : 0, honoured ? 1 : 0];
  const experience = own.experience + (destroyed ? 0 : 1) + win + honour;
  return { ...own, experience, battles: own.battles + 1, wins: own.wins + win, honours: own.honours + honour };
}

/** Those who sat this battle out, or whose force is no more, are fit again. */
function healed(world: World, force: Force, battle: number): ServiceRecord[] {
  const isHealed = ({ side }: ServiceRecord, misses: NonNullable<ServiceRecord["misses"]>): boolean =>
    side === force.side && misses.after < battle && (misses.force === force.id || !forceOf(world, misses.force));
  return (world.records ?? []).map((own) => (own.misses && isHealed(own, own.misses) ? omitted(own, "misses") : own));
}

/** Gives the units that were destroyed, and live by their roll. With `routed`, all of them were destroyed (G8.1). */
function debriefCorner(game: Game, battle: Battle, report: Report, corner: number, routed: boolean): FieldedUnit[] {
  const { world } = game;
  const { force: id, roster } = battle.corners[corner];
  const force = forceOf(world, id);
  if (!force || !keepsRecords(world, force)) return [];
  const all = healed(world, force, battle.number);
  const records = recordsOf({ settings: world.settings, forces: world.forces, records: all }, force, roster.units);
  const next = all.slice();
  const ended: ServiceRecord[] = [];
  const promoted: Promotion[] = [];
  const living: FieldedUnit[] = [];
  roster.units.forEach((unit, at) => {
    const [before, ship] = [records[at], shipId(corner, at)];
    if (before === false) return;
    const deed = {
      destroyed: routed || (report.lost.includes(ship) && !report.spared.includes(ship)),
      won: report.winner === WINNERS[corner],
      honoured: report.honoured?.includes(ship) === true,
      hero: battle.arena === "ground" && heroesIn(world, [unit]).length > 0,
    };
    if (deed.honoured) record(game, { kind: "honoured", record: before.id, name: veteranName(before) });
    // In the classic turn order, G9.4 wounds a hero with his army and no die is needed.
    const rolls =
      deed.destroyed &&
      (deed.hero
        ? world.season !== undefined
        : rankOf(before) > 0 || (battle.arena === "space" && before.named !== undefined));
    const fate = rolls ? survival(game, before, deed.hero) : undefined;
    let after = credited(before, deed);
    if (fate === "dead") {
      next[all.indexOf(before)] = { ...after, died: world.round };
      if (before.named !== undefined) kill(game, askedOf(force), before.named, battle.arena);
      return;
    }
    // A unit with neither name nor rank is simply replaced, and its story ends.
    if (deed.destroyed && !rolls && before.named === undefined) {
      ended.push(before);
      return;
    }
    if (fate === "wounded")
      after = { ...after, wounds: after.wounds + 1, misses: { force: id, after: world.battleCount } };
    if (fate !== undefined) living.push(unit);
    if (rankOf(after) > rankOf(before)) {
      if (after.named === undefined && after.callsign === undefined)
        after = { ...after, callsign: newCallsign(game, next, after.side) };
      promoted.push({ record: after.id, name: veteranName(after), rank: rankOf(after) });
    }
    next[all.indexOf(before)] = after;
  });
  for (const own of ended) next.splice(next.indexOf(own), 1);
  world.records = next;
  if (promoted.length > 0) record(game, { kind: "promoted", force: id, units: promoted });
  return living;
}

/**
 * Gives the destroyed units that live, and so keep their places. `routed` is the corner whose army is destroyed
 * whole. A game that was forfeited was never fought.
 */
export function debrief(game: Game, battle: Battle, report: Report, routed?: number): FieldedUnit[][] {
  if (!game.world.settings.options.veterans || report.finish === "forfeited") return [[], []];
  return [0, 1].map((corner) => debriefCorner(game, battle, report, corner, corner === routed));
}

/** L6.3 in the classic turn order: they are no losses after all, if their squadron is still there. */
export function takeBack(world: World, id: string, living: readonly FieldedUnit[]): void {
  const force = forceOf(world, id);
  const back = (force?.losses ?? []).filter((unit) => isAmong(unit, living));
  if (!force || back.length === 0) return;
  changeForce(world, id, { losses: (force.losses ?? []).filter((unit) => !back.includes(unit)) });
  setUnits(world, force, [...force.roster.units, ...back]);
}
