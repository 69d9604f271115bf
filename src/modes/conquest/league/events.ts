// What a league logs, beside the events of any Galactic Conquest. People are named as they were at the time.
import type { Arena } from "../../../battles/briefing";
import { listed } from "../../../lib/text";
import { type Side, SIDE_NAMES } from "../setup/settings";
import { placeName } from "./front";
import type { GameBonus, Order } from "./season";

export interface Billing {
  readonly arena: Arena;
  readonly attacker: string;
  readonly defender: string;
}

export type LeagueEvent =
  /** `light` and `dark` are the totals as the week begins. */
  | { kind: "week"; week: number; finale: boolean; light: number; dark: number; games: readonly Billing[] }
  /** For the side alone when it is given, and for everyone once both are in. */
  | { kind: "orders"; number: number; name: string; arena: Arena; attacks: boolean; order: Order; secret: boolean }
  | { kind: "orbit"; planet: string; side: Side }
  | { kind: "salvage"; side: Side; name: string; credits: number };

export const BONUS_NAMES: Record<GameBonus, string> = {
  reinforcements: "Reinforcements",
  intelligence: "Intelligence",
  logistics: "Improved Logistics",
};

export function billingText({ arena, attacker, defender }: Billing): string {
  return `${attacker} attacks ${defender} ${arena === "space" ? "in space" : "on the ground"}`;
}

/** "attack Hoth, with Reinforcements". */
export function orderText({ planet, buys, sabotage }: Order, arena: Arena, attacks: boolean): string {
  const move =
    planet === undefined
      ? "raid"
      : attacks
        ? `attack ${placeName(arena, planet)}`
        : `defend from ${placeName(arena, planet)}`;
  const bought = [
    ...buys.map((bonus) => BONUS_NAMES[bonus]),
    ...(sabotage === undefined ? [] : [`Sabotage of ${sabotage}`]),
  ];
  return bought.length === 0 ? move : `${move}, with ${listed(bought)}`;
}

export function describeLeague(event: LeagueEvent): string {
  switch (event.kind) {
    case "week": {
      const games =
        event.games.length === 0 ? "Nobody has a game" : event.games.map((game) => billingText(game)).join("; ");
      return `${event.finale ? "The finale! " : ""}Light has ${event.light} points and Dark ${event.dark}. ${games}.`;
    }
    case "orders": {
      // Purchases have their own lines once they are paid.
      const order = event.secret ? event.order : { planet: event.order.planet, buys: [] };
      const whose = event.order.late
        ? `The strategist's order for ${event.name}`
        : `${event.name}'s ${event.secret ? "secret " : ""}order`;
      return `${whose} in battle ${event.number}: ${orderText(order, event.arena, event.attacks)}.`;
    }
    case "orbit":
      return `${SIDE_NAMES[event.side]} takes the orbit of ${event.planet}.`;
    case "salvage":
      return `${event.name} brings ${SIDE_NAMES[event.side]} ${event.credits} credits of salvage.`;
  }
}
