// Who may take the field: nobody dead, wounded or already there.
import type { Arena } from "../../../battles/briefing";
import { charactersIn, type Member } from "../../../battles/muster";
import type { Bar } from "../../../battles/refit";
import { emptyRecord } from "../../../engine/native";
import type { Side } from "../setup/settings";
import type { World } from "../world";
import { arenaOf } from "./map";

/** G7.4 and G7.5. A crew card may be in several squadrons, as long as that person flies in none. */
function spaceBar(world: World, side: Side): Bar {
  const barred = emptyRecord<string>();
  const crew = emptyRecord<string>();
  for (const force of world.forces) {
    if (force.side === side && arenaOf(force.kind) === "space") {
      for (const { name, leads } of charactersIn(force.roster.units)) {
        (leads ? barred : crew)[name] = `${name} is already on the map, with ${force.id}.`;
      }
    }
  }
  for (const { name } of world.dead) barred[name] = `${name} is dead.`;
  return ({ name, leads }) => barred[name] ?? (leads ? crew[name] : undefined);
}

/** G8.4 and G9.1. The dead of space battles do not count here (G7.6). */
function groundBar(world: World, side: Side): Bar {
  const barred = emptyRecord<string>();
  for (const force of world.forces) {
    if (force.side !== "neutral" && arenaOf(force.kind) === "ground") {
      for (const { name } of charactersIn(force.roster.units)) {
        if (force.side === side) barred[name] = `${name} is already on the map, with ${force.id}.`;
        // There is one of each hero, even if both sides could hire him. Where he is stays secret.
        else if (world.settings.heroes.includes(name)) barred[name] = `${name} is already on the map.`;
      }
    }
  }
  for (const { name } of world.wounded) barred[name] = `${name} is wounded.`;
  return ({ name }) => barred[name];
}

export function barFor(world: World, side: Side, arena: Arena): Bar {
  return arena === "space" ? spaceBar(world, side) : groundBar(world, side);
}

/** Why a list cannot enter the map as it stands. */
export function entryFault(units: readonly Member[], bar: Bar): string | undefined {
  const reasons: string[] = [];
  for (const character of charactersIn(units)) {
    const reason = bar(character);
    if (reason !== undefined && !reasons.includes(reason)) reasons.push(reason);
  }
  return reasons.length === 0
    ? undefined
    : `${reasons.join(" ")} Replace ${reasons.length === 1 ? "that card" : "those cards"} first.`;
}
