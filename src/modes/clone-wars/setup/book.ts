// The map and the catalogue as one campaign has them, arranged for looking things up.
import type { Option } from "../../../engine/prompt";
import { present, sortedBy } from "../../../lib/collections";
import { lastOf } from "../../../lib/memo";
import { emptyRecord } from "../../../lib/native";
import { FIGURES, type Figure } from "./figures";
import { EVERY_PLANET, LINKS, NAMES, PLANETS, REGIONS } from "./map";
import type { Settings } from "./settings";

export interface Book {
  /** For each planet, those adjacent to it, in map order. */
  readonly near: readonly (readonly number[])[];
  readonly figures: readonly Figure[];
  readonly named: Record<string, Figure | undefined>;
}

const PLACES = emptyRecord<number>();
for (const at of EVERY_PLANET) PLACES[NAMES[at]] = at;

export const PLANET_OPTIONS: readonly Option[] = NAMES.map((name) => ({ id: name, label: name }));
/** The planets of each region. */
export const IN_REGION = REGIONS.map((region) => EVERY_PLANET.filter((at) => PLANETS[at].region === region));

export function placeOf(name: string | undefined): number | undefined {
  return PLACES[name ?? ""];
}

/** For a name that has passed a prompt's check. */
export function planetNamed(name: string | undefined): number {
  return present(placeOf(name), "the planet");
}

export function optionsFor(planets: readonly number[]): Option[] {
  return planets.map((at) => PLANET_OPTIONS[at]);
}

function compiled(settings: Settings): Book {
  const near = EVERY_PLANET.map((): number[] => []);
  for (const [from, to] of settings.links ?? LINKS) {
    near[planetNamed(from)].push(planetNamed(to));
    near[planetNamed(to)].push(planetNamed(from));
  }
  const named = emptyRecord<Figure>();
  for (const figure of FIGURES) named[figure.name] = figure;
  const added = settings.figures.filter(({ name }) => !named[name]);
  for (const figure of settings.figures) named[figure.name] = figure;
  const figures = [...FIGURES.map((figure) => named[figure.name] ?? figure), ...added];
  return { near: near.map((own) => sortedBy(own, (at) => at)), figures, named };
}

export const bookOf = lastOf(compiled);

export function figureNamed(settings: Settings, name: string): Figure {
  return present(bookOf(settings).named[name], `the figure ${name}`);
}

/** The planets that can be reached through those that are `open`, nearest first and starting with `from`. */
export function reachable(settings: Settings, from: number, open: (planet: number) => boolean): number[] {
  const { near } = bookOf(settings);
  const found = [from];
  const seen: Record<number, boolean | undefined> = { [from]: true };
  for (let next = 0, count = 1; next < count; next++) {
    for (const planet of near[found[next]]) {
      if (!seen[planet] && open(planet)) found[count++] = planet;
      seen[planet] = true;
    }
  }
  return found;
}
