// W1.6, W5.7 and W7.1: which figures and ships may leave a planet, and for where.
import { lastOf } from "../../../lib/memo";
import { bookOf, reachable } from "../setup/book";
import { FACTION, FOE, type Army } from "../setup/colours";
import { SIDIOUS } from "../setup/figures";
import { NAMES } from "../setup/map";
import type { Settings } from "../setup/settings";
import type { Detail, Holding, World } from "../world";
import { countOf, holds, left, sizeOf, taken, type Fleet, type Stack } from "./battle/troops";
import { roomFault } from "./cards";
import { factionAt, planetsOf, type Galaxy } from "./galaxy";
import { crowdingFault, isOfPair, partingFault, rivalOf } from "./jedi";

/** So many of each troop of a planet, and of each class of its ships. */
export interface Force {
  readonly counts: readonly number[];
  readonly ships: Fleet;
}

export interface Route {
  readonly id: string;
  readonly from: number;
  readonly to: number;
  readonly closed?: string;
}

export function routeId(from: number, to: number): string {
  return `${NAMES[to]} from ${NAMES[from]}`;
}

export function canSpare({ holdings }: Galaxy, planet: number): boolean {
  const { troops } = holdings[planet];
  return countOf(troops) > (troops.length === 2 && isOfPair(troops[0].name) && isOfPair(troops[1].name) ? 2 : 1);
}

const routesKept = lastOf((settings: Settings, holdings: readonly Holding[], used: readonly string[], army: Army) => {
  const galaxy = { settings, holdings };
  const { near } = bookOf(settings);
  const foe = FOE[FACTION[army]];
  const routes: Route[] = [];
  let count = 0;
  for (const from of planetsOf(galaxy, army)) {
    const alone = canSpare(galaxy, from) ? undefined : `${NAMES[from]} has no figure to spare: one must stay behind.`;
    for (const to of near[from]) {
      if (FACTION[holdings[to].owner ?? ""] === foe) {
        const id = routeId(from, to);
        const again = used.length > 0 && used.includes(id);
        routes[count++] = {
          id,
          from,
          to,
          closed: again ? "The same origin and target may be paired once a turn." : alone,
        };
      }
    }
  }
  return routes;
});

/** Each pair of a planet of this colour and an enemy's beside it. */
export function routesOf({ settings, holdings, turn }: Galaxy & Pick<World, "turn">, army: Army): readonly Route[] {
  return routesKept(settings, holdings, turn.routes, army);
}

/** The colour's other planets that a chain of its faction's leads to, nearest first. */
export function supplyLine(galaxy: Galaxy, from: number): number[] {
  const { owner } = galaxy.holdings[from];
  const faction = factionAt(galaxy, from);
  return reachable(galaxy.settings, from, (planet) => factionAt(galaxy, planet) === faction).filter(
    (planet) => planet !== from && galaxy.holdings[planet].owner === owner,
  );
}

/** All the figures that may go, to an enemy or to join those `there`. Where nobody has to stay, the cheapest does. */
export function spareCounts(troops: Stack, there?: Holding): number[] {
  const counts = troops.map(({ name, jedi, count }) =>
    name === SIDIOUS || (jedi && there && rivalOf(there.troops, name) !== undefined) ? 0 : count,
  );
  if (!counts.includes(0)) {
    const guard = troops.findIndex(
      ({ name }) => troops.filter((own) => isOfPair(own.name)).length < 2 || !isOfPair(name),
    );
    if (guard >= 0) counts[guard]--;
    else counts.fill(0);
  }
  return counts;
}

/** The same, with all the ships that have room, largest first. */
export function allButOne(galaxy: Galaxy, { purpose, from, to }: Detail): Force {
  const { troops, ships } = galaxy.holdings[from];
  const there = purpose === "fortify" ? galaxy.holdings[to] : undefined;
  let room = there ? Math.max(0, galaxy.settings.options.shipsOnPlanet - sizeOf(there.ships)) : sizeOf(ships);
  const going = [0, 0, 0];
  for (let kind = ships.length - 1; kind >= 0; kind--) {
    going[kind] = Math.min(room, ships[kind]);
    room -= going[kind];
  }
  return { counts: spareCounts(troops, there), ships: going };
}

export function forceFault(
  galaxy: Galaxy,
  { purpose, from, to }: Detail,
  { counts, ships }: Force,
): string | undefined {
  const { troops } = galaxy.holdings[from];
  const [going, staying] = [taken(troops, counts), left(troops, counts)];
  if (going.length === 0 && purpose === "invade") return "Name at least one figure. A ship cannot take a planet.";
  if (going.length === 0 && sizeOf(ships) === 0)
    return `Nothing on ${NAMES[from]} is named, or able, to move to ${NAMES[to]}.`;
  if (staying.length === 0) return `At least one figure must stay on ${NAMES[from]}.`;
  if (holds(going, SIDIOUS)) return `${SIDIOUS} never leaves his planet.`;
  const parting = partingFault(going, staying);
  if (purpose === "invade") return parting;
  return parting ?? crowdingFault(galaxy.holdings[to].troops, going, NAMES[to]) ?? roomFault(galaxy, to, sizeOf(ships));
}
