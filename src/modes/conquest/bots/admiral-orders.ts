// C10.5: what the admiral remembers between his answers.
import type { Arm, Staff } from "./own-forces";

export interface Order {
  readonly force: string;
  readonly to: string;
  /** Where he last left the force. It is anywhere else only after a battle that it did not win. */
  readonly at: string;
  readonly raid?: boolean;
}

export interface Logbook {
  /** The player turn that the next three fields are about. */
  turn: number;
  /** Actions that he has yet to roll. */
  actions: number;
  /** A force that he is about to buy, once a list for it is staged. */
  buying?: { readonly arm: Arm; readonly to?: string };
  moved: readonly string[];
  /** The oldest first. */
  orders: readonly Order[];
  /** C10.8: Intelligence has earned him a die. */
  informed: boolean;
  /** The last round in which a squadron had an order. */
  busy: number;
}

const BLANK: Logbook = { turn: 0, actions: 0, moved: [], orders: [], informed: false, busy: -1 };

/** A copy to write in, without the orders that are over. */
export function logbookOf(staff: Staff, memory: object | undefined): Logbook {
  const book = { ...BLANK, ...memory };
  book.orders = book.orders.filter(({ force, to, at }) => at !== to && staff.force(force)?.at === at);
  return book;
}

export function withoutOrder({ orders }: Logbook, force: string): Order[] {
  return orders.filter((order) => order.force !== force);
}
