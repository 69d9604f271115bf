// What is left of each side of a skirmish.
import { sumOf } from "../../../engine/collections";
import { costOf, type Figure } from "../../../lists/figures";
import type { Team, Troop, World } from "../world";

type Field = Pick<World, "squads">;

export function survivors({ squads }: Field, { squad, hp }: Troop): Figure[] {
  return squads[squad].figures.filter((_figure, at) => hp[at] > 0);
}

export function costLeft(field: Field, { troops }: Team): number {
  return sumOf(troops, (troop) => costOf(survivors(field, troop)));
}

export function costLost(field: Field, team: Team): number {
  return sumOf(team.troops, ({ squad }) => costOf(field.squads[squad].figures)) - costLeft(field, team);
}

export function hpLeft({ troops }: Team): number {
  return sumOf(troops, ({ hp }) => sumOf(hp, (left) => left));
}

/** Whether it has anything on the map. A squad in hiding does not count (S13.3). */
export function stands(team: Team): boolean {
  return hpLeft(team) > 0;
}

/** Copies are numbered: "Stormtrooper 2". */
export function figureNames(figures: readonly Figure[]): string[] {
  const names = figures.map(({ name }) => name);
  return names.map((name, at) => {
    const before = names.slice(0, at).filter((other) => other === name).length;
    return before > 0 || names.includes(name, at + 1) ? `${name} ${before + 1}` : name;
  });
}
