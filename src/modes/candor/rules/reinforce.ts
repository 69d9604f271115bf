// C5: the Reinforce table, and where its cards go.
import { choice, done, stay } from "../../../engine/game";
import { record } from "../../../engine/log";
import {
  CARD_KINDS,
  type CardKind,
  cardPhrase,
  isArmed,
  isSpaceship,
  placeName,
  type Posting,
  type Side,
  some,
  type Unit,
  unitLabel,
  unitName,
  type UnitType,
} from "../setup/units";
import type { Choice, Frame, Game, Procedure, Step, World } from "../world";
import { strengthOf } from "./battle-orders";
import { addUnits, changeUnit, d6, deed, least, unitsAt } from "./forces";

export const REINFORCE_ROWS = [
  "More fighters",
  "Even more fighters",
  "More spaceships",
  "More weapons",
  "More crew",
  "More equipment",
];

/** What a roll on a table did: its dice, its effect in words, and any choice that it leaves. */
export interface Arrival {
  readonly dice: string;
  readonly effect: string;
  readonly frames: readonly Frame[];
}

function unitsRolled(row: number, second: number): [UnitType, number] {
  if (row === 1) return ["fighter", second <= 3 ? 1 : 2];
  if (row === 2) return ["fighter", 1 + Math.ceil(second / 2)];
  return second === 6 ? ["nebulon", 1] : ["corvette", second <= 3 ? 1 : 2];
}

export function giveCard(world: World, unit: Unit, kind: CardKind): void {
  changeUnit(world, { ...unit, cards: [...unit.cards, { kind }] });
}

function hasRoom({ settings }: World, { cards }: Unit): boolean {
  return cards.length < settings.options.cardLimit;
}

function shipsWithRoom(world: World, side: Side, among: Posting): Unit[] {
  return unitsAt(world, side, among).filter(
    (unit) => isSpaceship(unit.type) && isArmed(unit.type) && hasRoom(world, unit),
  );
}

/** C5.2, C6.5 and C6.6. */
function cardArrives(world: World, side: Side, at: Posting, card: CardKind): Omit<Arrival, "dice"> {
  const instead = (why: string): Omit<Arrival, "dice"> => {
    addUnits(world, side, at, "fighter", 1);
    return { effect: `${why}, so 1 fighter comes instead`, frames: [] };
  };
  if (at === "fleet" || at === "convoy") {
    if (shipsWithRoom(world, side, at).length === 0) return instead("no spaceship has room for a card");
    return { effect: cardPhrase(card), frames: [{ kind: "card", side, card, among: at }] };
  }
  const station = unitsAt(world, side, at).find(({ type }) => type === "station");
  if (station && !hasRoom(world, station)) return instead("the station has no room for a card");
  giveCard(world, station ?? addUnits(world, side, at, "station", 1)[0], card);
  return { effect: `${cardPhrase(card)} for ${station ? "the" : "a new"} station`, frames: [] };
}

export function rollArrival(game: Game, side: Side, at: Posting): Arrival {
  const row = d6(game);
  const name = REINFORCE_ROWS[row - 1];
  if (row > 3) {
    const { effect, frames } = cardArrives(game.world, side, at, CARD_KINDS[row - 4]);
    return { dice: `${row}`, effect: `${name}: ${effect}`, frames };
  }
  const second = d6(game);
  const [type, count] = unitsRolled(row, second);
  addUnits(game.world, side, at, type, count);
  return { dice: `${row}${second}`, effect: `${name}: ${some(count, type)}`, frames: [] };
}

/** `before` is the die that chose the action, if one did. */
export function reinforce(game: Game, side: Side, before = "", instead?: boolean): readonly Frame[] {
  const { dice, effect, frames } = rollArrival(game, side, "fleet");
  record(game, { kind: "reinforce", side, dice: before + dice, effect, instead });
  return frames;
}

/** C2.2 and C3.6: `left` rolls on the table, and as many more as `dice` dice show. */
export const arrivals: Procedure<"arrivals"> = {
  run: (game, frame) => {
    const { side } = frame;
    if (!frame.rolled) {
      let dice = "";
      for (let i = 0; i < frame.dice; i++) {
        const face = d6(game);
        dice += `${face}`;
        frame.left += face;
      }
      frame.rolled = true;
      record(game, { kind: "arrivals", side, dice, rolls: frame.left });
    }
    while (frame.left > 0) {
      frame.left--;
      const frames = reinforce(game, side);
      if (frames.length > 0) return stay(frames);
    }
    return done();
  },
};

type CardFrame = Extract<Frame, { kind: "card" }>;

function place(game: Game, { side, card: kind }: CardFrame, ship: Unit): Step {
  giveCard(game.world, ship, kind);
  deed(game, side, `gives the ${kind} card to ${unitName(ship)}`);
  return done();
}

/** The admiral's pick: the fewest cards, then the strongest, then the oldest. */
function neediest({ settings }: World, ships: readonly Unit[]): Unit {
  return least(ships, ({ cards, type }) => cards.length * 100 - strengthOf(settings.options, type));
}

export const card: Procedure<"card"> = {
  run: (game, frame) => {
    const { world } = game;
    const ships = shipsWithRoom(world, frame.side, frame.among);
    return world[frame.side].admiral || ships.length === 1 ? place(game, frame, neediest(world, ships)) : stay();
  },
  ask: (game, frame) => {
    const { side, among } = frame;
    const ships = shipsWithRoom(game.world, side, among);
    // The admiral's pick comes first, which makes it the default.
    const first = neediest(game.world, ships);
    const choices = [first, ...ships.filter((ship) => ship !== first)].map((ship): Choice => ({
      id: `${ship.id}`,
      label: unitLabel(ship),
      take: () => place(game, frame, ship),
    }));
    const title = `Give ${cardPhrase(frame.card)} to a spaceship of ${placeName(among)}`;
    return [choice({ verb: "card", subject: side, side, title, awaited: "placing a card" }, choices)];
  },
};
