// What the catalogues say that cards cost.
import { charAt } from "../../lib/native";
import { digitOf } from "../../lib/text";
import type { EditionId } from "../editions";
import { columnOf, has, type Entry } from "./catalogue";

/** A middling unit, for one that nothing is known about. */
export const TYPICAL_COST: Record<EditionId, number> = {
  "xwing-1e": 25,
  "xwing-2.0": 40,
  "xwing-2.5-20": 4,
  "xwing-2.5-50": 10,
  armada: 50,
  "legion-800": 70,
  "legion-1000": 70,
};

/** In X-Wing 2.5 upgrades come out of each pilot's loadout and add nothing to the total. */
export function hasLoadouts(edition: EditionId): boolean {
  return edition === "xwing-2.5-20" || edition === "xwing-2.5-50";
}

/** Only first-edition costs never changed, so only that catalogue is exact. */
export function isExact(edition: EditionId): boolean {
  return edition === "xwing-1e";
}

export function listedCost(entry: Entry, edition: EditionId): number {
  return entry.costs[columnOf(edition)] ?? entry.costs[0];
}

function discountOn(upgrade: Entry, siblings: readonly string[]): number {
  let discount = siblings.includes("vaksai") ? 1 : 0;
  if (upgrade.group === "system" && siblings.includes("tiex1")) discount += 4;
  if (upgrade.group === "ept" && siblings.includes("renegaderefit")) discount += 1;
  return discount;
}

/** What an upgrade adds to its holder's cost. `siblings` are the keys of all the holder's upgrades. */
export function upgradeCost(
  upgrade: Entry,
  holder: Entry | undefined,
  siblings: readonly string[],
  edition: EditionId,
): number {
  const trait = has(upgrade, "byInitiative") ? 0 : has(upgrade, "byAgility") ? 1 : has(upgrade, "bySize") ? 2 : -1;
  if (trait >= 0) {
    const step = digitOf(charAt(holder?.traits ?? "", trait)) ?? [3, 2, 0][trait];
    return upgrade.costs[Math.min(step, upgrade.costs.length - 1)];
  }
  const cost = listedCost(upgrade, edition);
  return edition === "xwing-1e" && cost > 0 ? Math.max(0, cost - discountOn(upgrade, siblings)) : cost;
}
