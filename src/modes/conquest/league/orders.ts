// L4: the secret order that each commander gives for a game.
import { askedOf } from "../../../engine/commanders";
import { formOf, pickField, pickIn, plainOptions } from "../../../engine/forms";
import { decision, lazyChoice, stay } from "../../../engine/game";
import { notice, record, reveal } from "../../../engine/log";
import { type Answer, type Field, type Option, partOf } from "../../../engine/prompt";
import { omitted } from "../../../lib/collections";
import { withLazy } from "../../../lib/native";
import { refuse } from "../../../lib/result";
import { counted } from "../../../lib/text";
import { ownerName } from "../rules/commanders";
import { sight } from "../rules/forces";
import { arenaOf } from "../rules/map";
import { barFor, entryFault } from "../rules/names";
import { isInUse, listLabel, stagedBy } from "../rules/staging";
import { decorated } from "../rules/veterans";
import { jumpsBetween } from "../setup/lanes";
import { enemyOf, type Side } from "../setup/settings";
import type { Choice, Decision, Force, Game, Outcome, Staged, Step, World } from "../world";
import { BONUS_NAMES, type LeagueEvent } from "./events";
import { heldBy, placeName, reachOf, stationsFor, targetFault, targetsFor } from "./front";
import { costOf, pay, pricesFor, spendable } from "./purses";
import { commanderIn, type Fixture, GAME_BONUSES, type GameBonus, type Order } from "./season";
import { attacks, changeFixture, fighterIn, frontOf, moverOf, otherAttacks, seasonOf, targetOf } from "./state";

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

function lacking(name: string, price: number, credits: number): string | undefined {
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

function orderFields(world: World, fixture: Fixture, side: Side): Field[] {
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

export function orderEvent(world: World, fixture: Fixture, side: Side, order: Order, secret: boolean): LeagueEvent {
  const name = ownerName(world, commanderIn(fixture, side));
  // The id of a staged list is no business of the other side's.
  return {
    kind: "orders",
    number: fixture.number,
    name,
    arena: fixture.arena,
    attacks: attacks(fixture, side),
    order: omitted(order, "list"),
    secret,
  };
}

export function giveOrder(game: Game, fixture: Fixture, side: Side, order: Order): Step {
  changeFixture(game.world, fixture.number, { orders: { ...fixture.orders, [side]: order } });
  // With the opponent's in, it is shown to everyone at once.
  if (!fixture.orders[enemyOf(side)]) record(game, orderEvent(game.world, fixture, side, order, true), side);
  return stay();
}

function takeOrder(game: Game, fixture: Fixture, side: Side, answer: Answer): Outcome {
  const { world } = game;
  const commander = commanderIn(fixture, side);
  const [planet, picks] = [pickIn(answer, "planet"), partOf(answer, "buy").picks ?? []];
  const buys = GAME_BONUSES.filter((bonus) => picks.includes(bonus));
  const lists = buys.includes("logistics") ? secondLists(world, fighterIn(world, fixture, side)) : [];
  const order: Order = {
    planet: world.settings.planets.some(({ name }) => name === planet) ? planet : undefined,
    buys,
    sabotage: partOf(answer, "sabotage").pick,
    list: lists.length === 0 ? undefined : (partOf(answer, "list").pick ?? lists[lists.length - 1].id),
  };
  const [cost, credits] = [
    costOf(pricesFor(world, commander, fixture.number), order),
    spendable(world, commander, fixture.number),
  ];
  if (cost > credits)
    return refuse(
      `That order costs ${cost} credits, and your share is ${credits}. Buy less, or ask a team-mate for theirs.`,
    );
  return giveOrder(game, fixture, side, order);
}

/** L4.5: bought ahead of the order, Intelligence shows the list in time to change one's own. Everyone sees that. */
function spying(game: Game, fixture: Fixture, side: Side): Decision {
  const { world } = game;
  const [commander, { number }] = [commanderIn(fixture, side), fixture];
  const now = { ...world };
  const choices = (): Choice[] => {
    const price = pricesFor(now, commander, number).intelligence;
    const take = (): Step => {
      changeFixture(world, number, { spied: [...fixture.spied, side] });
      spy(game, fixture, side, price);
      return stay();
    };
    return [
      { id: "buy", label: "Buy", closed: lacking("Intelligence", price, spendable(now, commander, number)), take },
    ];
  };
  return lazyChoice(
    {
      verb: "spy",
      battle: number,
      subject: side,
      side,
      commander,
      title: "Buy Intelligence now, and see the list first",
    },
    choices,
  );
}

export function spy(game: Game, fixture: Fixture, side: Side, price: number): void {
  const { world } = game;
  const enemy = fighterIn(world, fixture, enemyOf(side));
  pay(game, commanderIn(fixture, side), "intelligence", price, enemy.id);
  sight(world, side, enemy.id, decorated(world, enemy), "intelligence");
  reveal(game, { kind: "spied", force: enemy.id }, side);
}

/** L4.1. Once both are in it stays on offer, closed, so that a change is told why it comes too late. */
export function orderDecisions(game: Game, fixture: Fixture, side: Side): Decision[] {
  const { number, stage } = fixture;
  const now = { ...game.world };
  const [given, opponent] = [fixture.orders[side], ownerName(now, commanderIn(fixture, enemyOf(side)))];
  const task = attacks(fixture, side)
    ? `Name your target against ${opponent}`
    : `Station your force against ${opponent}`;
  const topic = {
    verb: "order",
    battle: number,
    subject: side,
    side,
    commander: commanderIn(fixture, side),
    known: true,
  };
  if (stage !== "orders") {
    const closed = given?.late
      ? `That is too late: the due date passed, and the strategist gave your order for battle ${number}.`
      : `Both orders of battle ${number} are in, so neither can change.`;
    return [decision({ ...topic, title: task, closed }, formOf([]), () => stay())];
  }
  const question = withLazy({ kind: "form" } as const, "fields", () => orderFields(now, fixture, side));
  const awaited = given ? undefined : `giving orders for battle ${number}`;
  const order = decision({ ...topic, title: task, awaited }, question, (answer) =>
    takeOrder(game, fixture, side, answer),
  );
  return given || fixture.spied.includes(side) ? [order] : [order, spying(game, fixture, side)];
}

/** After a correction. All of them go, since it would give an order away to drop only those that no longer fit. */
export function dropOrders(game: Game): void {
  const { world } = game;
  const given = seasonOf(world).fixtures.filter(
    ({ stage, orders }) => stage === "orders" && (orders.light ?? orders.dark) !== undefined,
  );
  for (const { number } of given) changeFixture(world, number, { orders: {} });
  if (given.length > 0) notice(game, "The orders that were still secret must be given again.");
}
