// L4: what an order may name and buy, and why not the rest.
import { askedOf } from "../../../engine/commanders";
import { pickField, plainOptions } from "../../../engine/forms";
import type { Field, Option } from "../../../engine/prompt";
import { counted } from "../../../lib/text";
import { ownerName } from "../rules/commanders";
import { arenaOf } from "../rules/map";
import { barFor, entryFault } from "../rules/names";
import { isInUse, listLabel, stagedBy } from "../rules/staging";
import { jumpsBetween } from "../setup/lanes";
import { enemyOf, type Side } from "../setup/settings";
import type { Force, Staged, World } from "../world";
import { BONUS_NAMES } from "./events";
import { heldBy, placeName, reachOf, stationsFor, targetFault, targetsFor } from "./front";
import { pricesFor, spendable } from "./purses";
import { commanderIn, type Fixture, GAME_BONUSES, type GameBonus } from "./season";
import { attacks, fighterIn, frontOf, moverOf, otherAttacks, seasonOf, targetOf } from "./state";

/** The pick of an attacker who has no target left (L4.3). */
export const RAID = "raid";

function targetOptions(world: World, fixture: Fixture, force: Force): Option[] {
  const [front, mover] = [frontOf(world), moverOf(force)];
  const { side, arena, at } = mover;
  const rivals = otherAttacks(seasonOf(world).fixtures, fixture);
  const open = targetsFor(
    front,
    mover,
    rivals.map((other) => targetOf(other) ?? ""),
  );
  const fault = (planet: string): string => {
    const rival = rivals.find((other) => targetOf(other) === planet);
    if (rival)
      return `${ownerName(world, rival.attacker)} attacks ${placeName(arena, planet)} already. Team-mates cannot name one target.`;
    const [jumps, reach] = [jumpsBetween(world.settings.lanes, at, planet), reachOf(front, mover, true)];
    return (
      targetFault(front, side, arena, planet) ??
      `${planet} is out of reach: it is ${counted(jumps, "jump")} from ${force.id} at ${at}, which has ${reach}.`
    );
  };
  const closed = heldBy(front, arena, enemyOf(side)).filter((planet) => !open.includes(planet));
  return [
    ...(open.length > 0 ? plainOptions(open) : [{ id: RAID, label: "Raid" }]),
    ...closed.map((planet) => ({ id: planet, label: planet, closed: fault(planet) })),
  ];
}

function stationOptions(world: World, force: Force): Option[] {
  const [front, mover] = [frontOf(world), moverOf(force)];
  const open = stationsFor(front, mover);
  const fault = (planet: string): string =>
    mover.pinned
      ? `${force.id} is pinned by Sabotage, and stays at ${force.at}.`
      : `${planet} is out of reach: it is ${counted(jumpsBetween(world.settings.lanes, force.at, planet), "jump")} from ${force.id} at ${force.at}, which has ${reachOf(front, mover, false)}.`;
  const closed = heldBy(front, mover.arena, mover.side).filter((planet) => !open.includes(planet));
  return [...plainOptions(open), ...closed.map((planet) => ({ id: planet, label: planet, closed: fault(planet) }))];
}

/** The staged lists that Improved Logistics could add to a force. */
export function secondLists(world: World, force: Force): Staged[] {
  const bar = barFor(
    { ...world, forces: world.forces.filter((other) => other !== force) },
    askedOf(force),
    arenaOf(force.kind),
  );
  const isFree = (list: Staged): boolean => list.role === force.kind && !isInUse(world, list);
  return stagedBy(world, askedOf(force)).filter(
    (list) => isFree(list) && entryFault(list.roster.units, bar) === undefined,
  );
}

export function lacking(name: string, price: number, credits: number): string | undefined {
  return price > credits ? `${name} costs ${price}, and your share lacks ${price - credits} credits.` : undefined;
}

function shopFields(world: World, fixture: Fixture, side: Side, force: Force): Field[] {
  const commander = commanderIn(fixture, side);
  const [prices, credits] = [pricesFor(world, commander, fixture.number), spendable(world, commander, fixture.number)];
  const lists = force.second === undefined && prices.logistics <= credits ? secondLists(world, force) : [];
  const fault = (bonus: GameBonus): string | undefined => {
    if (bonus === "intelligence" && fixture.spied.includes(side))
      return "You have bought Intelligence for this game already.";
    if (bonus === "logistics" && force.second !== undefined) return `${force.id} has a second list already.`;
    const unstaged = bonus === "logistics" && lists.length === 0 ? "Stage the second list first." : undefined;
    return lacking(BONUS_NAMES[bonus], prices[bonus], credits) ?? unstaged;
  };
  const bonuses = GAME_BONUSES.map((id) => ({ id, label: BONUS_NAMES[id], closed: fault(id) }));
  const { pins, fixtures } = seasonOf(world);
  const isPinned = (id: string): boolean =>
    pins.includes(id) ||
    fixtures.some(
      (other) => other.number !== fixture.number && other.stage === "orders" && other.orders[side]?.sabotage === id,
    );
  const last =
    world.round === world.settings.options.weeks
      ? "Sabotage works in the week after, and this is the last."
      : undefined;
  const victims = world.forces
    .filter((other) => other.side !== side)
    .map(({ id, commander: owner = "" }) => ({
      id,
      label: `${id} of ${ownerName(world, owner)}`,
      closed:
        last ??
        lacking("Sabotage", prices.sabotage, credits) ??
        (isPinned(id) ? `${id} is sabotaged for next week already.` : undefined),
    }));
  return [
    {
      id: "buy",
      label: "Buy",
      optional: true,
      question: { kind: "several", options: bonuses, least: 0, most: bonuses.length },
    },
    {
      id: "sabotage",
      label: "Sabotage",
      optional: true,
      question: { kind: "one", options: victims, otherwise: "Only an enemy force can be sabotaged." },
    },
    {
      ...pickField(
        "list",
        "Second list",
        lists.map((list) => ({ id: list.id, label: listLabel(list) })),
      ),
      optional: true,
    },
  ];
}

export function orderFields(world: World, fixture: Fixture, side: Side): Field[] {
  const force = fighterIn(world, fixture, side);
  const place = fixture.arena === "space" ? "orbit" : "planet";
  const planet: Field = attacks(fixture, side)
    ? {
        id: "planet",
        label: "Target",
        question: { kind: "one", options: targetOptions(world, fixture, force), otherwise: `Name an enemy ${place}.` },
      }
    : {
        id: "planet",
        label: "Station",
        question: {
          kind: "one",
          options: stationOptions(world, force),
          otherwise: `You defend this week. Name one of your side's ${place}s.`,
        },
      };
  return [planet, ...shopFields(world, fixture, side, force)];
}
