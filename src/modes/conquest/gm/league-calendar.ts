// L2.1 and L4.1: each week's two due dates, and the orders that are missing when the first has passed.
import { type State, stay } from "../../../engine/game";
import { dueOf } from "../../../engine/gm-records";
import { notice } from "../../../engine/log";
import { present } from "../../../lib/collections";
import { dateOf } from "../../../lib/dates";
import { planOrder } from "../bots/league-orders";
import { giveOrder } from "../league/orders";
import type { Fixture } from "../league/season";
import { changeSeason } from "../league/state";
import { gamesMatter, ordersMatter } from "../league/view";
import type { Side } from "../setup/settings";
import { type Conquest, viewOf } from "../view";
import type { Step } from "../world";

/** He sees what that side sees, and buys nothing. */
export function giveLateOrder(state: State<Conquest>, fixture: Fixture, side: Side): Step {
  const war = viewOf(state.world, side, []);
  const seen = present(
    war.season?.fixtures.find(({ number }) => number === fixture.number),
    "the fixture",
  );
  const { order } = planOrder(war, seen, side, state);
  return giveOrder(state, fixture, side, { ...order, late: true });
}

function setDates(state: State<Conquest>, today: number): Step {
  const { world, office } = state;
  const { orderDays, weekDays } = world.settings.options;
  const [orders, games] = [today + orderDays, today + Math.max(orderDays, weekDays)];
  const dues = [
    { matter: ordersMatter(world.round).id, day: orders },
    { matter: gamesMatter(world.round).id, day: games },
  ];
  // Earlier dates go, or a game that was carried over would stay overdue.
  state.office = { ...office, dues };
  changeSeason(world, { dated: world.round });
  notice(state, `Orders are due by the end of ${dateOf(orders)} UTC, and games by the end of ${dateOf(games)}.`);
  return stay();
}

export function calendar(state: State<Conquest>, today: number): (() => Step) | undefined {
  const { world, stack, office } = state;
  if (!world.season || stack[stack.length - 1].kind !== "games") return undefined;
  if (world.season.dated < world.round && world.settings.options.orderDays > 0) return () => setDates(state, today);
  if ((dueOf(office, ordersMatter(world.round)) ?? today) >= today) return undefined;
  const fixture = world.season.fixtures.find(({ stage }) => stage === "orders");
  return fixture && (() => giveLateOrder(state, fixture, fixture.orders.light ? "dark" : "light"));
}
