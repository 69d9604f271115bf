// What is left of each side of a skirmish.
import { sumOf } from "../../../lib/collections";
import { eachOf, eachOne } from "../../../lib/memo";
import { costOf, type Figure } from "../../../lists/catalogue/figures";
import type { Team, Troop, World } from "../world";

type Field = Pick<World, "squads">;

/** The cost of its survivors. */
export const costOfTroop = eachOf(({ hp }: Troop, figures: readonly Figure[]): number =>
  costOf(figures.filter((_figure, at) => hp[at] > 0)),
);

export function costLeft(field: Field, { troops }: Team): number {
  return sumOf(troops, (troop) => costOfTroop(troop, field.squads[troop.squad].figures));
}

export function costLost(field: Field, team: Team): number {
  return sumOf(team.troops, ({ squad }) => costOf(field.squads[squad].figures)) - costLeft(field, team);
}

export const hpLeft = eachOne(({ troops }: Team): number => sumOf(troops, ({ hp }) => sumOf(hp, (left) => left)));

/** The troop with these hit points. It remembers what those who fall by the change had before. */
export function withHp(troop: Troop, hp: readonly number[]): Troop {
  const fellAt = troop.hp.map((was, at) => (was > 0 && hp[at] === 0 ? was : (troop.fellAt?.[at] ?? 0)));
  return fellAt.some((was) => was > 0) ? { ...troop, hp, fellAt } : { ...troop, hp };
}

/** Whether it has anything on the map. A squad in hiding does not count (S13.3). */
export function stands(team: Team): boolean {
  return hpLeft(team) > 0;
}

/** Copies are numbered: "Stormtrooper 2". */
export const figureNames = eachOne((figures: readonly Figure[]): readonly string[] => {
  const names = figures.map(({ name }) => name);
  return names.map((name, at) => {
    const before = names.slice(0, at).filter((other) => other === name).length;
    return before > 0 || names.includes(name, at + 1) ? `${name} ${before + 1}` : name;
  });
});
