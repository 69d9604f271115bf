// The players of a tournament: who is free, and who leads (S6.9 and S6.10).
import { present, sortedBy, sumOf } from "../../../../lib/collections";
import type { Colour } from "../../setup/colours";
import { PLANETS } from "../../setup/map";
import type { Battle, Entrant, World } from "../../world";
import { planetsOf, type Galaxy } from "../galaxy";

export type Field = Galaxy & Readonly<Pick<World, "entrants" | "battles">>;

const FILM_WORLD = 3;

export function entrantOf({ entrants }: Field, colour: Colour): Entrant {
  return present(
    entrants.find((entrant) => entrant.colour === colour),
    "the player",
  );
}

export function putEntrant(world: World, entrant: Entrant): void {
  world.entrants = world.entrants.map((old) => (old.colour === entrant.colour ? entrant : old));
}

export function changeEntrant(world: World, colour: Colour, change: Partial<Entrant>): void {
  putEntrant(world, { ...entrantOf(world, colour), ...change });
}

export function battleOf({ battles }: Field, colour: Colour): Battle | undefined {
  return battles.find(({ corners }) => corners.some((corner) => corner.colour === colour));
}

/** In a battle, leaving one, or waiting for one. */
export function isEngaged(field: Field, colour: Colour): boolean {
  const { withdrawing, queued } = entrantOf(field, colour);
  return withdrawing === true || queued !== undefined || battleOf(field, colour) !== undefined;
}

export function worthOf({ settings }: Pick<Galaxy, "settings">, planet: number): number {
  return settings.options.filmWorlds && PLANETS[planet].film ? FILM_WORLD : 1;
}

export interface Standing {
  readonly colour: Colour;
  readonly score: number;
  readonly lost: number;
  /** From 1. Those who are level share one. */
  readonly place: number;
}

export function standingsOf(field: Field): Standing[] {
  const rows = field.entrants.map(({ colour, lost }) => ({
    colour,
    lost,
    score: sumOf(planetsOf(field, colour), (planet) => worthOf(field, planet)),
  }));
  const placed = rows.map((row) => ({
    ...row,
    place: 1 + rows.filter(({ score, lost }) => score > row.score || (score === row.score && lost < row.lost)).length,
  }));
  return sortedBy(placed, ({ place }) => place);
}
