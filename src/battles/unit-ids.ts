// Every unit of a force has an id for life, by which a record can follow it through refills, pastes and battles.
import { omitted } from "../lib/collections";
import { emptyRecord } from "../lib/native";
import { difference } from "../lists/change";
import type { FieldedUnit } from "./fielded-list";

export interface Enlistment {
  readonly units: readonly FieldedUnit[];
  /** The last serial number given. */
  readonly serial: number;
}

/**
 * Gives an id to each unit that lacks one, or shares its id with an earlier unit of the list: "Light Squadron #1/5".
 * Serial numbers run within a force, since a count over all forces would tell the enemy how many units there are.
 * `idByName` gives a named unit the id that it had before, even if it has been off the map.
 */
export function enlisted(
  force: string,
  { units, serial }: Enlistment,
  idByName?: (name: string) => string | undefined,
): Enlistment {
  const taken = emptyRecord<boolean>();
  let last = serial;
  const free = (uid: string | undefined): string | undefined => (uid === undefined || taken[uid] ? undefined : uid);
  const withIds = units.map((unit) => {
    const uid =
      free(unit.uid) ?? free(unit.named === undefined ? undefined : idByName?.(unit.named)) ?? `${force}/${++last}`;
    taken[uid] = true;
    return uid === unit.uid ? unit : { ...unit, uid };
  });
  return { units: withIds, serial: last };
}

/** Another unit of the same kind. */
export function copyOf(unit: FieldedUnit): FieldedUnit {
  return unit.uid === undefined ? unit : omitted(omitted(unit, "uid"), "veteran");
}

/** Not yet part of a force. */
export function isRecruit({ uid }: FieldedUnit): boolean {
  return uid === undefined;
}

export function isAmong(unit: FieldedUnit, units: readonly FieldedUnit[]): boolean {
  return units.some(({ uid }) => uid === unit.uid);
}

/** A list that was pasted again. Each unit that was there before keeps its id, even with other upgrades or costs. */
export function withIdsOf(before: readonly FieldedUnit[], pasted: readonly FieldedUnit[]): FieldedUnit[] {
  const { kept, changed } = difference(before, pasted);
  const units = pasted.slice();
  for (const pair of [...kept, ...changed]) units[pair.after] = { ...pasted[pair.after], uid: before[pair.before].uid };
  return units;
}
