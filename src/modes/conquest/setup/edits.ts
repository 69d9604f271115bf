// Changes to a galaxy at the table. One may be cut in two meanwhile: that is checked when play starts.
import { accept, refuse, type Result } from "../../../lib/result";
import { twinOf } from "../../../lib/spelling";
import { readFlag } from "../../../shell/setup/campaign-file";
import { joins } from "./lanes";
import { crowdedBy, freeSpot, type Spot } from "./layout";
import { readMission } from "./missions";
import {
  enemyOf,
  type Galaxy,
  homeSideOf,
  LANE_LIMIT,
  type Planet,
  PLANET_LIMIT,
  planetAt,
  type Side,
} from "./settings";
import { readName, readText } from "./values";

type Edit = Result<Partial<Galaxy>>;

function others({ planets }: Galaxy, name: string): Planet[] {
  return planets.filter((planet) => planet.name !== name);
}

function changed({ planets }: Galaxy, name: string, change: Partial<Planet>): Planet[] {
  return planets.map((planet) => (planet.name === name ? { ...planet, ...change } : planet));
}

function freshName(planets: readonly Planet[], typed: string): Result<string> {
  const name = readName(typed);
  const twin = name.ok
    ? twinOf(
        name.value,
        planets.map((planet) => planet.name),
      )
    : undefined;
  return twin === undefined ? name : refuse(`There is already a planet called ${twin}.`);
}

export function added({ planets }: Galaxy, typed: string): Edit {
  if (planets.length >= PLANET_LIMIT) return refuse(`A galaxy has at most ${PLANET_LIMIT} planets.`);
  const [name, spot] = [freshName(planets, typed), freeSpot(planets)];
  if (!spot) return refuse("There is no free place on the map. Move the planets closer together, or tidy the layout.");
  return name.ok ? accept({ planets: [...planets, planetAt(name.value, spot.x, spot.z)] }) : name;
}

export function removed(galaxy: Galaxy, name: string): Edit {
  if (homeSideOf(galaxy, name) !== undefined) return refuse(`${name} is a home. Make another planet that home first.`);
  return accept({ planets: others(galaxy, name), lanes: galaxy.lanes.filter((lane) => !lane.includes(name)) });
}

export function renamed(galaxy: Galaxy, old: string, typed: string): Edit {
  const name = freshName(others(galaxy, old), typed);
  if (!name.ok) return name;
  const now = (planet: string): string => (planet === old ? name.value : planet);
  return accept({
    planets: changed(galaxy, old, { name: name.value }),
    lanes: galaxy.lanes.map(([a, b]) => [now(a), now(b)] as const),
    homes: { light: now(galaxy.homes.light), dark: now(galaxy.homes.dark) },
  });
}

export function placed(galaxy: Galaxy, name: string, spot: Spot): Edit {
  const near = crowdedBy(others(galaxy, name), spot);
  if (near) return refuse(`That is too close to ${near.name}: their labels and tokens would overlap.`);
  return accept({ planets: changed(galaxy, name, spot) });
}

export function laneToggled({ lanes }: Galaxy, a: string, b: string): Edit {
  if (a === b) return refuse("A lane joins two different planets.");
  const rest = lanes.filter((lane) => !joins(lane, a, b));
  if (rest.length < lanes.length) return accept({ lanes: rest });
  return lanes.length < LANE_LIMIT
    ? accept({ lanes: [...lanes, [a, b]] })
    : refuse(`A galaxy has at most ${LANE_LIMIT} lanes.`);
}

/** Choosing the other side's home swaps the two. */
export function homeMoved({ homes }: Galaxy, side: Side, name: string): Edit {
  const enemy = enemyOf(side);
  return accept({ homes: { ...homes, [side]: name, [enemy]: homes[enemy] === name ? homes[side] : homes[enemy] } });
}

export const PLANET_FIELDS = ["space", "ground", "conditions", "neutrals"];

export function described(galaxy: Galaxy, name: string, field: string, typed: string): Edit {
  if (field !== "conditions" && homeSideOf(galaxy, name) !== undefined) {
    return refuse("A home has no neutrals, and both its battles are always death-matches.");
  }
  const value =
    field === "neutrals"
      ? readFlag(typed)
      : field === "conditions"
        ? readText(typed)
        : readMission(typed, field === "space" ? "space" : "ground");
  return value.ok ? accept({ planets: changed(galaxy, name, { [field]: value.value }) }) : value;
}
