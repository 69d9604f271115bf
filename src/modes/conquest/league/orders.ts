// L4: the secret order that each commander gives for a game.
import { formOf, pickIn } from "../../../engine/forms";
import { decision, lazyChoice, stay } from "../../../engine/game";
import { notice, record, reveal } from "../../../engine/log";
import { type Answer, type Heading, partOf } from "../../../engine/prompt";
import { omitted } from "../../../lib/collections";
import { eachOf } from "../../../lib/memo";
import { withLazy } from "../../../lib/native";
import { refuse } from "../../../lib/result";
import { ownerName } from "../rules/commanders";
import { sight } from "../rules/forces";
import { decorated } from "../rules/veterans";
import { enemyOf, type Settings, type Side, SIDES } from "../setup/settings";
import type { Choice, Decision, Game, Outcome, Step, World } from "../world";
import type { LeagueEvent } from "./events";
import { lacking, orderFields, secondLists } from "./order-form";
import { costOf, pay, pricesFor, spendable } from "./purses";
import { commanderIn, type Fixture, GAME_BONUSES, type Order } from "./season";
import { attacks, changeFixture, fighterIn, seasonOf } from "./state";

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
function spying(game: Game, now: World, fixture: Fixture, side: Side): Decision {
  const { world } = game;
  const [commander, { number }] = [commanderIn(fixture, side), fixture];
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

function orderHeading(world: Pick<World, "settings" | "departed">, fixture: Fixture, side: Side): Heading {
  const opponent = ownerName(world, commanderIn(fixture, enemyOf(side)));
  return {
    verb: "order",
    battle: fixture.number,
    subject: side,
    side,
    commander: commanderIn(fixture, side),
    known: true,
    title: `${attacks(fixture, side) ? "Name your target" : "Station your force"} against ${opponent}`,
  };
}

function openOrder(game: Game, now: World, fixture: Fixture, side: Side): Decision[] {
  const given = fixture.orders[side];
  const question = withLazy({ kind: "form" } as const, "fields", () => orderFields(now, fixture, side));
  const awaited = given ? undefined : `giving orders for battle ${fixture.number}`;
  const order = decision({ ...orderHeading(now, fixture, side), awaited }, question, (answer) =>
    takeOrder(game, fixture, side, answer),
  );
  return given || fixture.spied.includes(side) ? [order] : [order, spying(game, now, fixture, side)];
}

/** An order stays on offer, closed, so that a change is told why it comes too late. */
const closedOrders = eachOf((fixture: Fixture, settings: Settings, departed: World["departed"]) =>
  SIDES.map((side): Decision => {
    const closed = fixture.orders[side]?.late
      ? `That is too late: the due date passed, and the strategist gave your order for battle ${fixture.number}.`
      : `Both orders of battle ${fixture.number} are in, so neither can change.`;
    return decision({ ...orderHeading({ settings, departed }, fixture, side), closed }, formOf([]), () => stay());
  }),
);

/** L4.1. */
export function orderDecisions(game: Game, fixture: Fixture): readonly Decision[] {
  const { world } = game;
  if (fixture.stage !== "orders") return closedOrders(fixture, world.settings, world.departed);
  const now = { ...world };
  return SIDES.flatMap((side) => openOrder(game, now, fixture, side));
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
