// Finding the way along hyperspace lanes.
import { eachOf } from "../../../lib/memo";
import { emptyRecord } from "../../../lib/native";
import { listed } from "../../../lib/text";
import { type Galaxy, type Lane, PLANET_LIMIT } from "./settings";

type Neighbours = Record<string, string[] | undefined>;

let known: { lanes: readonly Lane[]; neighbours: Neighbours } | undefined;

export function neighboursOf(lanes: readonly Lane[], planet: string): readonly string[] {
  if (known?.lanes !== lanes) {
    const neighbours: Neighbours = emptyRecord();
    for (const [a, b] of lanes) {
      neighbours[a] = [...(neighbours[a] ?? []), b];
      neighbours[b] = [...(neighbours[b] ?? []), a];
    }
    known = { lanes, neighbours };
  }
  return known.neighbours[planet] ?? [];
}

export interface Route {
  readonly to: string;
  /** Every system on the way, both ends included. */
  readonly path: readonly string[];
  readonly jumps: number;
}

/** A shortest route to each other system within `jumps`, nearest first. None passes through one that is `blocked`. */
export function routesFrom(
  lanes: readonly Lane[],
  from: string,
  jumps: number,
  blocked?: (planet: string) => boolean,
): Route[] {
  const seen = emptyRecord<boolean>();
  seen[from] = true;
  const routes: Route[] = [{ to: from, path: [from], jumps: 0 }];
  let count = 1;
  for (let at = 0; at < count && routes[at].jumps < jumps; at++) {
    const route = routes[at];
    for (const to of at > 0 && blocked?.(route.to) ? [] : neighboursOf(lanes, route.to)) {
      if (!seen[to]) {
        const path = route.path.slice();
        path[route.jumps + 1] = to;
        routes[count++] = { to, path, jumps: route.jumps + 1 };
        seen[to] = true;
      }
    }
  }
  return routes.slice(1);
}

export function joins([a, b]: Lane, one: string, other: string): boolean {
  return (a === one && b === other) || (a === other && b === one);
}

/** G1.3: why no war can be fought on this map. */
export function galaxyFault({ planets, lanes, homes }: Galaxy): string | undefined {
  if (homes.light === homes.dark) return `${homes.light} is the home of both sides. Each needs its own.`;
  const reached = [homes.light, ...routesFrom(lanes, homes.light, planets.length).map(({ to }) => to)];
  const cutOff = planets.map(({ name }) => name).filter((name) => !reached.includes(name));
  if (cutOff.length === 0) return undefined;
  const names = cutOff.length > 4 ? [...cutOff.slice(0, 3), `${cutOff.length - 3} more`] : cutOff;
  return `${listed(names)} ${cutOff.length === 1 ? "is" : "are"} cut off: no lanes lead there from ${homes.light}.`;
}

const jumpTables = eachOf((from: string, lanes: readonly Lane[]) => {
  const jumps = emptyRecord<number>();
  jumps[from] = 0;
  for (const route of routesFrom(lanes, from, PLANET_LIMIT)) jumps[route.to] = route.jumps;
  return jumps;
});

export function jumpsFrom(lanes: readonly Lane[], from: string): Readonly<Record<string, number | undefined>> {
  return jumpTables(from, lanes);
}

/** A planet that is cut off, as it may be during set-up, is further than any other. */
export function jumpsBetween(lanes: readonly Lane[], from: string, to: string): number {
  return jumpTables(from, lanes)[to] ?? PLANET_LIMIT;
}
