// W6: cards, and the troops and ships that they buy.
import { roll } from "../../../engine/dice";
import { formOf, pickField, pickIn } from "../../../engine/forms";
import { choice, decision, stay } from "../../../engine/game";
import { record } from "../../../engine/log";
import { refuse } from "../../../lib/result";
import { optionsFor, planetNamed } from "../setup/book";
import { FACTION, type Army } from "../setup/colours";
import { NAMES } from "../setup/map";
import type { Choice, Decision, Game, World } from "../world";
import { CLASSES, NO_SHIPS, plus, single, sizeOf, type Fleet } from "./battle/troops";
import { changeCamp, changeHolding, fleetOf, planetsOf, playerOf, type Galaxy } from "./galaxy";
import { headingFor } from "./heading";

/** The most valuable first, with the usual numbers. */
const SETS = [
  { id: "mixed", label: "One of each", cards: [1, 1, 1], worth: "mixedSet" },
  { id: "capitals", label: "Three capital ships", cards: [0, 0, 3], worth: "capitalSet" },
  { id: "corvettes", label: "Three corvettes", cards: [0, 3, 0], worth: "corvetteSet" },
  { id: "fighters", label: "Three fighters", cards: [3, 0, 0], worth: "fighterSet" },
] as const;

export function discard(world: World, army: Army, cards: Fleet): void {
  const deck = world.decks[FACTION[army]];
  world.hands = { ...world.hands, [army]: plus(world.hands[army], cards, -1) };
  world.decks = { ...world.decks, [FACTION[army]]: { ...deck, discards: plus(deck.discards, cards) } };
}

/** W6.1. With every card in a hand, there is none to draw. */
export function drawCards(game: Game, army: Army, count: number): void {
  const { world } = game;
  let { cards, discards } = world.decks[FACTION[army]];
  let drawn = NO_SHIPS;
  for (let card = 0; card < count && sizeOf(cards) + sizeOf(discards) > 0; card++) {
    if (sizeOf(cards) === 0) [cards, discards] = [discards, NO_SHIPS];
    const place = roll(game, sizeOf(cards));
    const one = single(place < cards[0] ? 0 : place < cards[0] + cards[1] ? 1 : 2);
    cards = plus(cards, one, -1);
    drawn = plus(drawn, one);
  }
  if (sizeOf(drawn) === 0) return;
  world.decks = { ...world.decks, [FACTION[army]]: { cards, discards } };
  world.hands = { ...world.hands, [army]: plus(world.hands[army], drawn) };
  record(game, { kind: "drew", colour: army, count: sizeOf(drawn) });
  record(game, { kind: "cards", colour: army, cards: drawn }, playerOf(world, army));
}

export function roomFault({ settings, holdings }: Galaxy, planet: number, more: number): string | undefined {
  const most = settings.options.shipsOnPlanet;
  return sizeOf(holdings[planet].ships) + more > most
    ? `${NAMES[planet]} has room for ${most} ships in all.`
    : undefined;
}

export function supplyFault(galaxy: Galaxy, fleet: Fleet, kind: number): string | undefined {
  const most = galaxy.settings.options.shipsOfClass;
  return fleet[kind] >= most ? `The faction has only ${most} of each class of ship, and all are in play.` : undefined;
}

function trading(game: Game, army: Army): Decision {
  const { world } = game;
  const { options } = world.settings;
  const hand = world.hands[army];
  const sets = SETS.map(({ id, label, cards, worth }): Choice => {
    const points = options[worth] * options.pointsPerTroop;
    const short = cards.some((count, kind) => hand[kind] < count) ? "You do not hold that set." : undefined;
    const take: Choice["take"] = () => {
      discard(world, army, cards);
      changeCamp(world, army, { points: world.camps[army].points + points });
      world.turn = { ...world.turn, traded: true };
      record(game, { kind: "traded", colour: army, cards, points });
      return stay();
    };
    return {
      id,
      label: `${label}, for ${points} points`,
      closed: world.turn.traded ? "One set may be traded a turn." : short,
      take,
    };
  });
  return choice(headingFor(world, army, "trade", "Trade a set of cards"), sets);
}

function launching(game: Game, army: Army): Decision {
  const { world } = game;
  const hand = world.hands[army];
  const fleet = fleetOf(world, army);
  const kinds = CLASSES.map((name, kind) => ({
    id: name,
    label: name,
    closed: hand[kind] === 0 ? `You hold no ${name} card.` : supplyFault(world, fleet, kind),
  }));
  const heading = headingFor(world, army, "launch", "Play a card for a ship");
  return decision(
    world.turn.launched ? { ...heading, closed: "One ship may be bought a turn." } : heading,
    formOf([pickField("ship", "Ship", kinds), pickField("planet", "Planet", optionsFor(planetsOf(world, army)))]),
    (answer) => {
      const [ship, planet] = [
        CLASSES.findIndex((name) => name === pickIn(answer, "ship")),
        planetNamed(pickIn(answer, "planet")),
      ];
      const fault = roomFault(world, planet, 1);
      if (fault !== undefined) return refuse(fault);
      discard(world, army, single(ship));
      changeHolding(world, planet, { ships: plus(world.holdings[planet].ships, single(ship)) });
      world.turn = { ...world.turn, launched: true };
      record(game, { kind: "launched", colour: army, ship, planet });
      return stay();
    },
  );
}

export function cardDecisions(game: Game, army: Army): Decision[] {
  return sizeOf(game.world.hands[army]) === 0 ? [] : [trading(game, army), launching(game, army)];
}
