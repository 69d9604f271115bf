// The size of an X-Wing ship's base.
import { charAt } from "../../lib/native";
import { digitOf } from "../../lib/text";
import type { EditionId } from "../editions";
import type { Unit } from "../list";
import { pilotOf, sourceOf, unitEntry } from "./catalogue";

const SIZES = ["small", "medium", "large", "huge"] as const;
export type ShipSize = (typeof SIZES)[number];

const byShip = new Map<string, ShipSize>();

/** A pilot that the catalogue lacks goes by its ship, and a ship that it lacks is small. */
export function sizeOf(unit: Unit, edition: EditionId): ShipSize {
  const source = sourceOf(edition);
  const key = `${source} ${unit.ship ?? unit.name}`;
  const known = byShip.get(key);
  if (known !== undefined) return known;
  const own = unitEntry(source, unit);
  const exact = own !== undefined && (source === "xwing1" || own.traits !== "");
  const entry = exact ? own : pilotOf(source, unit.ship ?? "");
  const size = SIZES[digitOf(charAt(entry?.traits ?? "", 2)) ?? 0];
  byShip.set(key, size);
  return size;
}
