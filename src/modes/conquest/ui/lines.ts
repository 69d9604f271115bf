// Lanes, the ways of a lifted force, the trail of a move, and the X-Wing area of the mat.
import { XWING_TABLE_SCALE } from "../../../battles/missions/drawing";
import { MAT_SIDE } from "../../../battles/missions/geometry";
import type { View } from "../../../engine/view";
import { eachOf, eachOne, lastOf } from "../../../lib/memo";
import { emptyRecord } from "../../../lib/native";
import { EDITIONS } from "../../../lists/editions";
import type { BoardLook, Line, Piece, Reach, Spot, Trail } from "../../../shell/board/board";
import { brackets, callout, lane, LANE_COLOR, lanePoints, type Site } from "../../../shell/board/planets";
import { chevron, drawing, LAYERS, outline } from "../../../shell/board/strokes";
import { PALETTE } from "../../../shell/ui/palette";
import type { Event } from "../events";
import { partsOfForce } from "../rules/force-ids";
import { type Route, routesFrom } from "../setup/lanes";
import type { Settings } from "../setup/settings";
import type { Conquest, ForceView, WarView } from "../view";
import { chartOf } from "./chart";
import { MAT } from "./places";

/** How far a lane bows, for its length. */
const BEND = 0.05;

export const sitesOf = lastOf((planets: Settings["planets"]): Record<string, Site> => {
  const { sites } = chartOf(planets);
  const byName = emptyRecord<Site>();
  planets.forEach(({ name }, at) => (byName[name] = sites[at]));
  return byName as Record<string, Site>;
});

/** Each lane's points, under the names of its ends in either order. It bows away from the galaxy's middle. */
const waysOf = lastOf((planets: Settings["planets"], lanes: Settings["lanes"]): Record<string, Spot[]> => {
  const [{ sites, shot }, byName] = [chartOf(planets), sitesOf(planets)];
  const ways = emptyRecord<Spot[]>();
  for (const [a, b] of lanes) {
    const [from, to] = [byName[a], byName[b]];
    const outwards = from.x * (to.z - from.z) > (from.z - shot.z) * (to.x - from.x) ? 1 : -1;
    const points = lanePoints(from, to, sites, planets.length > 12 ? 0 : BEND * outwards);
    ways[`${a}|${b}`] = points;
    ways[`${b}|${a}`] = points.slice().reverse();
  }
  return ways as Record<string, Spot[]>;
});

function marksXWing({ battles, settings }: WarView): boolean {
  return EDITIONS[settings.options.spaceEdition].game === "xwing" && battles.some(({ arena }) => arena === "space");
}

const shapeOf = lastOf((planets: Settings["planets"], lanes: Settings["lanes"]): string =>
  [...planets.map(({ name, x, z }) => `${name} ${x} ${z}`), ...lanes.flat()].join(","),
);

export function linesKey({ settings }: WarView): string {
  return shapeOf(settings.planets, settings.lanes);
}

export function laneLines({ settings: { planets, lanes } }: WarView, look: BoardLook): Line[] {
  const [ways, sites] = [waysOf(planets, lanes), sitesOf(planets)];
  return lanes.flatMap(([a, b]) => {
    const [from, to] = [sites[a], sites[b]];
    return lane(ways[`${a}|${b}`], (from.unit + to.unit) / 2, from.radius > 35 ? 3 : 2.2, LANE_COLOR, look);
  });
}

const XWING_SIDE = MAT_SIDE * XWING_TABLE_SCALE;
const XWING_AREA = [
  drawing("x-wing area", [outline({ x: MAT.x, z: MAT.z, width: XWING_SIDE, depth: XWING_SIDE }, PALETTE.holo, 0.15)]),
];
const NO_AREA: readonly Piece[] = [];

/** Three feet square, at the scale of the community's X-Wing models. */
export function matMarks(war: WarView): readonly Piece[] {
  return marksXWing(war) ? XWING_AREA : NO_AREA;
}

const litLane = eachOf((points: readonly Spot[], unit: number): readonly Line[] => {
  const chevrons = [0.35, 0.55, 0.75].map((part) => {
    const at = Math.floor(part * (points.length - 1));
    const [from, to, rest] = [points[at], points[at + 1], part * (points.length - 1) - at + 0.01];
    const tip = { x: from.x + (to.x - from.x) * rest, z: from.z + (to.z - from.z) * rest };
    return chevron({ x: tip.x + from.x - to.x, z: tip.z + from.z - to.z }, tip, 11 * unit, "#FFF1C4", 4.5 * unit);
  });
  return [{ points, color: PALETTE.warn, thickness: 5 * unit, layer: LAYERS.lit }, ...chevrons];
});

const litBrackets = eachOne((site: Site): readonly Line[] => brackets(site, PALETTE.warn));

/** For each planet, its tags by what they say. */
const tagsAt = eachOf((site: Site, planet: string, look: BoardLook) =>
  eachOf((text: string, hostile: boolean) =>
    callout(`reach:${planet}`, site, text, hostile ? "swords" : "chevrons", hostile, look),
  ),
);

/** G1.8: brackets and a tag at each planet that a lifted force may go to, and its ways there. */
export function litWays(war: WarView, force: ForceView, { marks, range = 0 }: Reach, look: BoardLook): Piece[] {
  const { planets, lanes } = war.settings;
  const [ways, sites] = [waysOf(planets, lanes), sitesOf(planets)];
  const held = war.forces.filter(({ kind, side }) => kind === "squadron" && side !== force.side).map(({ at }) => at);
  const hostile = (planet: string): boolean => held.includes(planet);
  // As in the rules, a way past no hostile squadron comes before the shortest.
  const routes = emptyRecord<Route>();
  for (const route of [...routesFrom(lanes, force.at, range, hostile), ...routesFrom(lanes, force.at, range)])
    routes[`planet:${route.to}`] ??= route;
  const [lines, tags, drawn]: [Line[], Piece[], Record<string, boolean | undefined>] = [[], [], {}];
  for (const { piece, color } of marks) {
    const route = routes[piece];
    if (route) {
      const { to, path, jumps } = route;
      const hazard = color === PALETTE.bad ? "FATAL" : color === PALETTE.warn ? "BATTLE" : undefined;
      const distance = jumps === 1 ? "1 JUMP" : `${jumps} JUMPS`;
      const text = hazard === undefined ? distance : sites[to].radius > 35 ? `${distance} · ${hazard}` : hazard;
      tags.push(tagsAt(sites[to], to, look)(text, hazard !== undefined));
      lines.push(...litBrackets(sites[to]));
      for (let at = 0; at < jumps; at++) {
        const key = `${path[at]}|${path[at + 1]}`;
        if (!drawn[key]) lines.push(...litLane(ways[key], sites[path[at]].unit));
        drawn[key] = true;
      }
    }
  }
  return [drawing("reach", lines), ...tags];
}

export function trailOf({ game }: View<Conquest>, event: Event): Trail | undefined {
  if (event.kind !== "moved" || event.path.length < 2) return undefined;
  const { force, path } = event;
  // The force may have been destroyed on arrival.
  const side = partsOfForce(force)?.side;
  const points = [path[0], path[path.length - 1]].map((planet) => sitesOf(game.settings.planets)[planet]);
  if (side === undefined) return undefined;
  return { side, points, color: PALETTE[side], thickness: points[1].unit * (2 + points[1].radius / 20) };
}
