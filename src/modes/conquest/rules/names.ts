// Who may take the field: nobody dead, wounded or already there.
import type { Arena } from "../../../battles/briefing";
import { castIn, type Character, charactersIn, type FieldedUnit } from "../../../battles/fielded-list";
import type { Bar } from "../../../battles/refit/refit";
import type { Party } from "../../../engine/prompt";
import { emptyRecord } from "../../../lib/native";
import { recognised } from "../../../lists/catalogue/lookalikes";
import { sideOf } from "../league/season";
import { enemyOf } from "../setup/settings";
import type { Death, Force, World } from "../world";
import { belongsTo, nameScope, soleOwner } from "./commanders";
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

function castOf({ forces }: World, scope: Party, arena: Arena): [Character, Force][] {
  return forces
    .filter((force) => belongsTo(force, scope) && arenaOf(force.kind) === arena)
    .flatMap((force) => castIn(force.roster.units).map((character): [Character, Force] => [character, force]));
}

/** G7.4, G7.6 and L1.5: the deaths that count for this owner in one game. */
export function deadFor({ dead }: Pick<World, "dead">, owner: Party, arena: Arena): Death[] {
  return dead.filter(({ commander = owner, ground = false }) => commander === owner && ground === (arena === "ground"));
}

const onTheMap = ({ name }: Character, { id }: Force): string => `${name} is already on the map, with ${id}.`;
const namesOf = (people: readonly { readonly name: string }[]): string[] => people.map(({ name }) => name);

/** G7.4 and G7.5. A crew card may be in several squadrons, as long as that person flies in none. */
function spaceBar(world: World, owner: Party): Bar {
  const serving = castOf(world, nameScope(world, owner), "space").map(
    ([who, force]) => [who, onTheMap(who, force)] as const,
  );
  return barOf([...serving, ...outright(namesOf(deadFor(world, owner, "space")), "dead")]);
}

/** G8.4 and G9.1. The dead of space battles do not count here (G7.6). */
function groundBar(world: World, owner: Party): Bar {
  const sole = soleOwner(world, owner);
  // There is one of each hero, even if both sides could hire him. Where he is stays secret.
  const hired = (sole === undefined ? castOf(world, enemyOf(sideOf(owner)), "ground") : [])
    .map(([{ name }]) => name)
    .filter((name) => world.settings.heroes.includes(name));
  return barOf([
    ...outright(hired, "already on the map"),
    ...castOf(world, nameScope(world, owner), "ground").map(
      ([who, force]) => [{ ...who, leads: true }, onTheMap(who, force)] as const,
    ),
    ...outright(namesOf(world.wounded.filter(({ commander }) => sole === undefined || commander === sole)), "wounded"),
    ...outright(namesOf(deadFor(world, owner, "ground")), "dead"),
  ]);
}

/** `owner` is a side or one of its commanders. */
export function barFor(world: World, owner: Party, arena: Arena): Bar {
  return arena === "space" ? spaceBar(world, owner) : groundBar(world, owner);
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
