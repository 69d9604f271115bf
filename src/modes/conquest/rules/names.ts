// Who may take the field: nobody dead, wounded or already there.
import type { Arena } from "../../../battles/briefing";
import { charactersIn, type Character, type FieldedUnit } from "../../../battles/fielded-list";
import type { Bar } from "../../../battles/refit/refit";
import { emptyRecord } from "../../../lib/native";
import { recognised } from "../../../lists/catalogue/lookalikes";
import { enemyOf, type Side } from "../setup/settings";
import type { Force, World } from "../world";
import { arenaOf } from "./map";

/** A reason for each name. One that serves as crew is kept out only as a pilot. */
function barOf(entries: readonly (readonly [Character, reason: string])[]): Bar {
  const [barred, crew] = [emptyRecord<string>(), emptyRecord<string>()];
  for (const [{ name, leads }, reason] of entries) (leads ? barred : crew)[name] = reason;
  return {
    against: ({ name, leads }) => barred[name] ?? (leads ? crew[name] : undefined),
    names: entries.map(([{ name }]) => name),
  };
}

/** Keeps these names out in any role. */
export function barAgainst(names: readonly string[], state: string): Bar {
  return barOf(outright(names, state));
}

function outright(names: readonly string[], state: string): [Character, string][] {
  return names.map((name) => [{ name, leads: true }, `${name} is ${state}.`]);
}

function castOf({ forces }: World, side: Side, arena: Arena): [Character, Force][] {
  return forces
    .filter((force) => force.side === side && arenaOf(force.kind) === arena)
    .flatMap((force) => charactersIn(force.roster.units).map((character): [Character, Force] => [character, force]));
}

const onTheMap = ({ name }: Character, { id }: Force): string => `${name} is already on the map, with ${id}.`;
const namesOf = (people: readonly { readonly name: string }[]): string[] => people.map(({ name }) => name);

/** G7.4 and G7.5. A crew card may be in several squadrons, as long as that person flies in none. */
function spaceBar(world: World, side: Side): Bar {
  const serving = castOf(world, side, "space").map(([who, force]) => [who, onTheMap(who, force)] as const);
  return barOf([...serving, ...outright(namesOf(world.dead), "dead")]);
}

/** G8.4 and G9.1. The dead of space battles do not count here (G7.6). */
function groundBar(world: World, side: Side): Bar {
  // There is one of each hero, even if both sides could hire him. Where he is stays secret.
  const hired = castOf(world, enemyOf(side), "ground")
    .map(([{ name }]) => name)
    .filter((name) => world.settings.heroes.includes(name));
  return barOf([
    ...outright(hired, "already on the map"),
    ...castOf(world, side, "ground").map(([who, force]) => [{ ...who, leads: true }, onTheMap(who, force)] as const),
    ...outright(namesOf(world.wounded), "wounded"),
  ]);
}

export function barFor(world: World, side: Side, arena: Arena): Bar {
  return arena === "space" ? spaceBar(world, side) : groundBar(world, side);
}

/** Why a list cannot enter the map as it stands. */
export function entryFault(units: readonly FieldedUnit[], bar: Bar): string | undefined {
  const reasons: string[] = [];
  for (const character of charactersIn(recognised(units, bar.names))) {
    const reason = bar.against(character);
    if (reason !== undefined && !reasons.includes(reason)) reasons.push(reason);
  }
  return reasons.length === 0
    ? undefined
    : `${reasons.join(" ")} Replace ${reasons.length === 1 ? "that card" : "those cards"} first.`;
}
