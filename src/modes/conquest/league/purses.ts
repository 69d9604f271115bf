// L4.5: each commander's share of the side's credits, and what an order costs.
import { lazyChoice, stay } from "../../../engine/game";
import { record } from "../../../engine/log";
import type { Party } from "../../../engine/prompt";
import { omitted, sumOf } from "../../../lib/collections";
import type { Purchase } from "../events";
import { ownerName, teamOf } from "../rules/commanders";
import { changeCamp } from "../rules/forces";
import { isListening, logisticsPrice, sideEffect } from "../rules/traits";
import { type Commander, type Side, SIDES } from "../setup/settings";
import type { Choice, Decision, Game, World } from "../world";
import { type GameBonus, type Order, playsIn, type Purse, type Season, sideOf } from "./season";
import { changeSeason, seasonOf } from "./state";

export type Prices = Readonly<Record<GameBonus | "sabotage", number>>;

export function purseOf({ purses }: Pick<Season, "purses">, commander: Party): Purse {
  return purses.find((purse) => purse.commander === commander) ?? { commander, credits: 0 };
}

function changePurse(world: World, purse: Purse): void {
  const others = seasonOf(world).purses.filter(({ commander }) => commander !== purse.commander);
  changeSeason(world, { purses: [...others, purse] });
}

/** Those with a game this week and no purse share what no purse holds. Whoever has no game gives theirs back. */
export function fillPurses(world: World): void {
  const { fixtures, purses } = seasonOf(world);
  const playing = (commander: Party): boolean =>
    fixtures.some((own) => own.week === world.round && playsIn(own, commander));
  const filled = SIDES.flatMap((side) => {
    const kept = purses.filter(({ commander }) => sideOf(commander) === side && playing(commander));
    const lacking = teamOf(world, side).filter(
      ({ id }) => playing(id) && !kept.some(({ commander }) => commander === id),
    );
    const spare = Math.max(0, world[side].credits - sumOf(kept, ({ credits }) => credits));
    return [...kept, ...lacking.map(({ id }) => ({ commander: id, credits: Math.floor(spare / lacking.length) }))];
  });
  changeSeason(world, { purses: filled });
}

/** L7.2: the commanders take turns at a listening post's report. */
export function shareIntelligence(world: World, side: Side): void {
  const own = seasonOf(world).purses.filter(({ commander }) => sideOf(commander) === side);
  if (own.length === 0 || !isListening(world, side)) return;
  const turn = world.round / sideEffect(world, side, "listensEvery");
  changePurse(world, { ...own[turn % own.length], freeIntelligence: true });
}

/** What the commander's order in another game has set aside. Only a volunteer has two. */
function otherOrders(world: World, commander: Party, except?: number): Order[] {
  return seasonOf(world).fixtures.flatMap((own) => {
    const order =
      own.stage === "orders" && own.number !== except && playsIn(own, commander)
        ? own.orders[sideOf(commander)]
        : undefined;
    return order ? [order] : [];
  });
}

export function pricesFor(world: World, commander: Party, fixture?: number): Prices {
  const { reinforcementsPrice, intelligencePrice, sabotagePrice } = world.settings.options;
  const claimed = otherOrders(world, commander, fixture).some(({ buys }) => buys.includes("intelligence"));
  const free = purseOf(seasonOf(world), commander).freeIntelligence === true && !claimed;
  return {
    reinforcements: reinforcementsPrice,
    intelligence: free ? 0 : intelligencePrice,
    logistics: logisticsPrice(world, sideOf(commander)),
    sabotage: sabotagePrice,
  };
}

export function costOf(prices: Prices, { buys, sabotage }: Order): number {
  return sumOf(buys, (bonus) => prices[bonus]) + (sabotage === undefined ? 0 : prices.sabotage);
}

/** What is left for the order of `fixture`, or without one, after all orders. */
export function spendable(world: World, commander: Party, fixture?: number): number {
  const purse = purseOf(seasonOf(world), commander);
  const others = otherOrders(world, commander, fixture);
  const prices = { ...pricesFor(world, commander), intelligence: world.settings.options.intelligencePrice };
  const free =
    purse.freeIntelligence && others.some(({ buys }) => buys.includes("intelligence")) ? prices.intelligence : 0;
  return Math.max(0, purse.credits + free - sumOf(others, (order) => costOf(prices, order)));
}

export function pay(game: Game, commander: Party, what: Purchase, price: number, target?: string): void {
  const { world } = game;
  const [side, purse] = [sideOf(commander), purseOf(seasonOf(world), commander)];
  const left = what === "intelligence" && price === 0 ? omitted(purse, "freeIntelligence") : purse;
  // The game master may have emptied the treasury since the order was given.
  changePurse(world, { ...left, credits: Math.max(0, purse.credits - price) });
  changeCamp(world, side, { credits: Math.max(0, world[side].credits - price) });
  record(game, { kind: "bought", side, by: ownerName(world, commander), what, price, target });
}

export function giftDecision(game: Game, { id, side, name }: Commander): Decision {
  const { world } = game;
  const now = { ...world };
  const choices = (): Choice[] => {
    const credits = spendable(now, id);
    const isOrdering = (mate: Party): boolean =>
      seasonOf(now).fixtures.some((own) => own.stage === "orders" && playsIn(own, mate));
    return teamOf(now, side)
      .filter((mate) => mate.id !== id)
      .map((mate) => ({
        id: mate.id,
        label: mate.name,
        closed:
          credits === 0
            ? "You have no credits left to give."
            : isOrdering(mate.id)
              ? undefined
              : `${mate.name} has no order left to give this week.`,
        take: () => {
          const [own, other] = [purseOf(seasonOf(world), id), purseOf(seasonOf(world), mate.id)];
          changePurse(world, { ...own, credits: own.credits - credits });
          changePurse(world, { ...other, credits: other.credits + credits });
          record(game, { kind: "notice", text: `${name} gives ${credits} credits to ${mate.name}.` }, side);
          return stay();
        },
      }));
  };
  const heading = {
    verb: "give",
    subject: id,
    side,
    commander: id,
    title: "Give what is left of your share to a team-mate",
  };
  return lazyChoice(heading, choices, "Only a team-mate can have your credits.");
}

/** After a treasury has been corrected. */
export function reshare(world: World, side: Side): void {
  changeSeason(world, { purses: seasonOf(world).purses.filter(({ commander }) => sideOf(commander) !== side) });
  fillPurses(world);
}
