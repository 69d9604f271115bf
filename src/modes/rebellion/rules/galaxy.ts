// Questions about what is open to all. The rules, the table and the bots ask the same ones.
import { sumOf } from "../../../lib/collections";
import { lastOf } from "../../../lib/memo";
import { JEDI, PROFILE, type Profile } from "../data/leaders";
import { BASE, PLACE, PLACE_IDS, SYSTEM_IDS } from "../data/map";
import { countOf, SIDES, type Ring, type Side, type Theater } from "../data/terms";
import { UNIT } from "../data/units";
import { POOL, type Galaxy, type Leader, type Site } from "../world";

export function holds(force: readonly string[], theater: Theater): boolean {
  return force.length > 0 && UNIT[force[theater === "space" ? 0 : force.length - 1]].theater === theater;
}

export function inTheater(force: readonly string[], theater: Theater): string[] {
  return force.filter((unit) => UNIT[unit].theater === theater);
}

function capacityOf(force: readonly string[]): number {
  return sumOf(force, (unit) => UNIT[unit].capacity);
}

/** R13.9: the side's ground units in a destroyed system that its ships there have no room for. */
export function strandedIn(site: Site, side: Side): number {
  return site.destroyed ? Math.max(0, inTheater(site[side], "ground").length - capacityOf(site[side])) : 0;
}

/** R7.1, R13.8 */
export function isShared(site: Site, theater: Theater): boolean {
  return holds(site.rebels, theater) && holds(site.empire, theater) && !(site.destroyed && theater === "ground");
}

export function isPopulous({ sites }: Galaxy, id: string): boolean {
  return id !== BASE && PLACE[id].queue > 0 && !sites[id].destroyed;
}

export function iconsOf({ sites }: Galaxy, id: string): readonly string[] {
  return sites[id].destroyed ? [] : PLACE[id].icons;
}

/** R9.4 */
export function belongsTo({ loyalty, subjugated }: Site, side: Side): boolean {
  return side === "empire" ? loyalty === side || subjugated : loyalty === side && !subjugated;
}

export function systemsWhere({ sites }: Galaxy, test: (site: Site, id: string) => boolean): string[] {
  const found: string[] = [];
  let count = 0;
  for (const id of SYSTEM_IDS) if (test(sites[id], id)) found[count++] = id;
  return found;
}

/** The place that a card means by the base space (R12.6). */
export function basePlace({ exposed }: Galaxy): string {
  return exposed ?? BASE;
}

const unitsOnMap = lastOf((sites: Galaxy["sites"]) => {
  const counts: Record<string, number | undefined> = {};
  for (const id of PLACE_IDS)
    for (const side of SIDES) for (const unit of sites[id][side]) counts[unit] = (counts[unit] ?? 0) + 1;
  return counts;
});

/** R1.7 */
export function supplyOf({ sites, fronts }: Galaxy, unit: string): number {
  const { side, count } = UNIT[unit];
  let left = count - (unitsOnMap(sites)[unit] ?? 0);
  for (const space of fronts[side].queue) left -= countOf(space, unit);
  return left;
}

export function leaderOf({ leaders }: Galaxy, id: string): Leader | undefined {
  for (const leader of leaders) if (leader.id === id) return leader;
  return undefined;
}

export function profileOf({ id, jedi }: Leader): Profile {
  return PROFILE[jedi ? JEDI : id];
}

export function isCaptive({ ring }: Leader): boolean {
  return ring === "captured" || ring === "carbonite";
}

export function isOnMap({ at }: Leader): boolean {
  return PLACE[at] !== undefined;
}

/** A side's free leaders in a place. */
export function leadersAt({ leaders }: Galaxy, side: Side, at: string): Leader[] {
  return leaders.filter((leader) => leader.at === at && leader.side === side && !isCaptive(leader));
}

export function poolOf(galaxy: Galaxy, side: Side): Leader[] {
  return leadersAt(galaxy, side, POOL);
}

export function captivesAt({ leaders }: Galaxy, at: string): Leader[] {
  return leaders.filter((leader) => leader.at === at && isCaptive(leader));
}

/** The leaders of the present Rebel mission who still stand free in its system. */
export function rescuersOf(galaxy: Galaxy): string[] {
  const { mission } = galaxy;
  if (mission?.side !== "rebels") return [];
  return idsOf(leadersAt(galaxy, "rebels", mission.here)).filter((id) => mission.leaders.includes(id));
}

/** R7.21, R7.22: the Rebels have won a theater once they stand in it and the Empire no longer does. */
export function rebelsWon({ combat, sites }: Galaxy, theater: Theater): boolean {
  if (!combat) return false;
  if (combat.won?.includes(theater)) return true;
  const { rebels, empire } = sites[combat.at];
  return holds(combat.start.empire, theater) && !holds(empire, theater) && holds(rebels, theater);
}

export function wearerAt({ leaders }: Galaxy, ring: Ring, at: string): Leader | undefined {
  return leaders.find((leader) => leader.ring === ring && leader.at === at);
}

export function hasTactics(leader: Leader): boolean {
  return profileOf(leader).space > 0;
}

export function idsOf(items: readonly { readonly id: string }[]): string[] {
  return items.map(({ id }) => id);
}

/** R6.2, R6.6 */
export function isLocked({ leaders, spell }: Galaxy, side: Side, at: string, but: readonly string[] = []): boolean {
  for (const leader of leaders) {
    const here = leader.at === at && leader.side === side;
    if (here && !isCaptive(leader) && leader.id !== spell.unlocking && !but.includes(leader.id)) return true;
  }
  return false;
}
