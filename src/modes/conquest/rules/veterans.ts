// L6: which record is whose, and what a force's veterans mean for its next battle.
import { type FieldedUnit, pilotOf } from "../../../battles/fielded-list";
import { copyOf, enlisted } from "../../../battles/unit-ids";
import { askedOf } from "../../../engine/commanders";
import { formOf, pickIn, textField, textIn } from "../../../engine/forms";
import { decision, stay } from "../../../engine/game";
import { notice } from "../../../engine/log";
import type { Party } from "../../../engine/prompt";
import { sortedBy, sumOf } from "../../../lib/collections";
import { eachOf, lastOf } from "../../../lib/memo";
import { emptyRecord, withLazy } from "../../../lib/native";
import { refuse } from "../../../lib/result";
import { twinOf } from "../../../lib/spelling";
import { editionFor, limitFor, type Settings, type Side } from "../setup/settings";
import { readName } from "../setup/values";
import type { Decision, Force, Game, World } from "../world";
import { belongsTo, nameScope, ownedBy } from "./commanders";
import { arenaOf } from "./map";
import { barAgainst } from "./names";
import { cleared, factionsOf } from "./refits";
import { rankOf, type ServiceRecord, veteranName } from "./service-record";

type Army = Pick<World, "settings" | "forces" | "records">;

/** L6.4: the percentage for a whole list of the first rank, and the most. */
const EDGE_A_RANK = 5;
const MOST_EDGE = 10;

/** The living records under each name. */
const byName = lastOf((records: readonly ServiceRecord[]) => {
  const index = emptyRecord<ServiceRecord[]>();
  for (const own of records) if (own.died === undefined) (index[own.named ?? own.name] ??= []).push(own);
  return index;
});

const serving = lastOf((forces: readonly Force[]) => {
  const uids = emptyRecord<boolean>();
  for (const { roster } of forces) for (const { uid = "" } of roster.units) uids[uid] = true;
  return uids;
});

export function keepsRecords({ settings }: Pick<World, "settings">, { side, garrison }: Force): boolean {
  return settings.options.veterans && side !== "neutral" && !garrison;
}

/** The record of each of these units of a force, or false. */
export function recordsOf(world: Army, force: Force, units = force.roster.units): (ServiceRecord | false)[] {
  const { settings, forces, records = [] } = world;
  const index = byName(records);
  const [owner, arena] = [askedOf(force), arenaOf(force.kind)];
  const scope = nameScope({ settings }, owner);
  const claimed: ServiceRecord[] = [];
  return units.map((unit) => {
    const named = pilotOf(unit);
    const namesakes = unit.bonus ? undefined : index[named ?? unit.name];
    if (!namesakes) return false;
    // A named unit is the same on any card. Of unnamed ones, any of the same card can take up a record from reserve.
    const isKin = (other: ServiceRecord): boolean =>
      other.named === named &&
      other.arena === arena &&
      (named === undefined ? other.ship === unit.ship && belongsTo(other, owner) : belongsTo(other, scope));
    const own = namesakes.find((other) => (named !== undefined || other.unit === unit.uid) && isKin(other));
    if (own) return own;
    const inService = serving(forces);
    const reserve = namesakes.filter((other) => !inService[other.unit] && isKin(other) && !claimed.includes(other));
    if (reserve.length === 0) return false;
    claimed.push(sortedBy(reserve, ({ experience }) => -experience)[0]);
    return claimed[claimed.length - 1];
  });
}

const withRecord = eachOf((unit: FieldedUnit, own: ServiceRecord): FieldedUnit => {
  const { id, callsign, experience, misses } = own;
  return { ...unit, veteran: { record: id, rank: rankOf(own), experience, callsign, wounded: misses && true } };
});

function withRecords(world: Army, force: Force, units: readonly FieldedUnit[]): readonly FieldedUnit[] {
  const records = recordsOf(world, force, units);
  return units.map((unit, at) => {
    const own = records[at];
    return own === false || own.battles === 0 ? unit : withRecord(unit, own);
  });
}

const wholeForce = eachOf((force: Force, settings: Settings, forces: Army["forces"], records: Army["records"]) =>
  withRecords({ settings, forces, records }, force, force.roster.units),
);

/** The units as views and briefings show them: with their ranks, callsigns and wounds. */
export function decorated(world: Army, force: Force, units = force.roster.units): readonly FieldedUnit[] {
  const { settings, forces, records } = world;
  if (!records || !keepsRecords(world, force)) return units;
  return units === force.roster.units ? wholeForce(force, settings, forces, records) : withRecords(world, force, units);
}

/** L6.4, in percent. Ranks weigh by their units' points, so that X-Wing and Legion count alike. */
export function veteransEdge(world: Army, owner: Party): number {
  if (!world.settings.options.veterans) return 0;
  const ranks = sumOf(
    world.forces.filter((force) => belongsTo(force, owner)),
    (force) => {
      const fit = decorated(world, force).filter(({ veteran }) => !veteran?.wounded);
      return (
        sumOf(fit, ({ veteran, points }) => (veteran?.rank ?? 0) * points) /
        limitFor(world.settings, arenaOf(force.kind))
      );
    },
  );
  return Math.min(MOST_EDGE, Math.round(EDGE_A_RANK * ranks));
}

/** L6.3: a unit with no record stands in for each that is wounded, for this battle only. */
export function fitForBattle(
  world: World,
  force: Force,
  units: readonly FieldedUnit[],
  battle: number,
): readonly FieldedUnit[] {
  const all = decorated(world, force, units);
  if (!all.some(({ veteran }) => veteran?.wounded)) return all;
  const arena = arenaOf(force.kind);
  const pool = {
    edition: editionFor(world.settings, arena),
    factions: factionsOf(world, force.side as Side, arena, force.roster),
  };
  const fit = all.flatMap((unit) => {
    if (!unit.veteran?.wounded) return [unit];
    const named = pilotOf(unit);
    const others = cleared([copyOf(unit)], barAgainst(named === undefined ? [] : [named], "wounded"), pool);
    return others.map((other) => ({ ...other, bonus: true }));
  });
  return fit.length === 0 ? all : enlisted(`${force.id}/stand-in ${battle}`, { units: fit, serial: 0 }).units;
}

/** Each unit that takes the field has a record from now on. */
export function openRecords(world: World, force: Force, units: readonly FieldedUnit[]): void {
  if (!keepsRecords(world, force)) return;
  const known = recordsOf(world, force, units);
  const { side, commander } = ownedBy(askedOf(force));
  let records = world.records ?? [];
  units.forEach((unit, at) => {
    const [old, uid] = [known[at], unit.uid ?? ""];
    if (unit.bonus || (old !== false && old.unit === uid && old.commander === commander)) return;
    if (old !== false) {
      records = records.map((other) => (other === old ? { ...old, unit: uid, commander } : other));
      return;
    }
    const id = (world.recordCount = (world.recordCount ?? 0) + 1);
    const card = { arena: arenaOf(force.kind), name: unit.name, ship: unit.ship, named: pilotOf(unit) };
    records = [
      ...records,
      { id, unit: uid, side, commander, ...card, experience: 0, battles: 0, wins: 0, honours: 0, wounds: 0 },
    ];
  });
  world.records = records;
}

export function changeRecord(world: World, changed: ServiceRecord): void {
  world.records = (world.records ?? []).map((own) => (own.id === changed.id ? changed : own));
}

/** L6.2. */
export function callsignDecision(game: Game, owner: Party): Decision {
  return renamingVeterans(owner, game, game.world, game.world.records);
}

const renamingVeterans = eachOf((owner: Party, game: Game, world: World, records: World["records"]): Decision => {
  const ranked = (): ServiceRecord[] =>
    (records ?? []).filter((own) => belongsTo(own, owner) && own.callsign !== undefined && own.died === undefined);
  const otherwise = "Only an unnamed unit of your own that has a rank has a callsign.";
  const unit = withLazy({ kind: "one", otherwise } as const, "options", () =>
    ranked().map((own) => ({ id: `${own.id}`, label: veteranName(own) })),
  );
  const question = formOf([{ id: "unit", label: "Veteran", question: unit }, textField("text", "Callsign")]);
  const heading = {
    verb: "callsign",
    subject: owner,
    ...ownedBy(owner),
    title: "The veteran's callsign, which everyone sees",
  };
  return decision(heading, question, (answer) => {
    const veteran = ranked().filter(({ id }) => `${id}` === pickIn(answer, "unit"))[0];
    const callsign = readName(textIn(answer, "text"), 16);
    if (!callsign.ok) return callsign;
    const others = ranked().flatMap((own) => (own === veteran ? [] : [own.callsign ?? ""]));
    if (twinOf(callsign.value, others) !== undefined)
      return refuse(`Another of your veterans is called ${callsign.value}.`);
    notice(game, `${veteranName(veteran)} is now called "${callsign.value}".`);
    changeRecord(world, { ...veteran, callsign: callsign.value });
    return stay();
  });
});
