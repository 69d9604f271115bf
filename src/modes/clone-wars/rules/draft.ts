// W3.1 to W3.4: the armies, and who gets which Jedi.
import { choice, decision, done, stay } from "../../../engine/game";
import { record } from "../../../engine/log";
import { sortedBy } from "../../../lib/collections";
import { bookOf, figureNamed } from "../setup/book";
import { ALLY, ARMIES, FACTION, MEMBERS, type Army } from "../setup/colours";
import { ANAKIN, BASIC, KENOBI } from "../setup/figures";
import type { Decision, Frame, Game, Procedure, Step, World } from "../world";
import { countOf, joinedBy } from "./battle/troops";
import { changeCamp, die, playerOf, troopOf } from "./galaxy";
import { headingFor } from "./heading";

type Draft = Frame & { kind: "draft" };

/** 2d20 cannot beat this. */
const UNBEATABLE = 40;
/** A cost of 39 takes 400 throws on average, so only dice that were never seeded get this far. */
const MOST_THROWS = 20000;

export function lotName(lot: string): string {
  return lot === KENOBI ? "Kenobi and Anakin" : lot;
}

/** W3.6. Gives the frames of the set-up. */
export function openCampaign({ world }: Game): Frame[] {
  const { settings } = world;
  const { cardsOfClass: each, republicPoints, separatistPoints } = settings.options;
  const { figures } = bookOf(settings);
  const droids = joinedBy(
    [],
    settings.army.map(({ name, count }) => troopOf(settings, name, count)),
  );
  for (const army of ARMIES)
    changeCamp(
      world,
      army,
      FACTION[army] === "republic" ? { points: republicPoints } : { points: separatistPoints, reserve: droids },
    );
  world.decks = {
    republic: { ...world.decks.republic, cards: [each, each, each] },
    separatists: { ...world.decks.separatists, cards: [each, each, each - 1] },
  };
  world.pool = figures.filter(({ role }) => role === "token").map(({ name }) => name);
  const jedi = figures.filter(({ role, name }) => role === "starts" && name !== ANAKIN);
  return [
    { kind: "draft", lots: sortedBy(jedi, ({ cost }) => -cost).map(({ name }) => name) },
    { kind: "deploy", step: 0, hasty: settings.options.setUp === "random" ? ARMIES.slice() : [] },
    { kind: "round" },
  ];
}

function lotsOf(world: World, army: Army): number {
  return world.camps[army].reserve.filter(({ name }) => name !== ANAKIN).length;
}

function award(game: Game, army: Army, lot: string, roll?: number, throws?: number): void {
  const { world } = game;
  const jedi = (lot === KENOBI ? [KENOBI, ANAKIN] : [lot]).map((name) => troopOf(world.settings, name));
  changeCamp(world, army, { reserve: joinedBy(world.camps[army].reserve, jedi) });
  record(game, { kind: "drafted", colour: army, name: lotName(lot), roll, throws });
}

/** The higher roll of so many d20s, with ties rolled again. */
function rollOff(game: Game, first: Army, count: number): [winner: Army, roll: number, throws: number] {
  const total = (): number => die(game, 20) + (count === 2 ? die(game, 20) : 0);
  for (let throws = 2; throws < MOST_THROWS; throws += 2) {
    const own = total();
    const other = total();
    if (own !== other) return [own > other ? first : ALLY[first], Math.max(own, other), throws];
  }
  throw "the dice are stuck";
}

function rollToBeat(game: Game, first: Army, cost: number): [winner: Army, roll: number, throws: number] {
  for (let throws = 1; throws < MOST_THROWS; throws++) {
    const total = die(game, 20) + die(game, 20);
    if (total > cost) return [throws % 2 === 1 ? first : ALLY[first], total, throws];
  }
  throw "the dice are stuck";
}

function rollFor(game: Game, frame: Draft, count: number): Step {
  const { world } = game;
  for (const lot of frame.lots.slice(0, count)) {
    const first = frame.first ?? rollOff(game, "red", 1)[0];
    const { cost } = figureNamed(world.settings, lot);
    const full = MEMBERS.republic.find((army) => lotsOf(world, army) >= world.settings.options.lotLimit);
    if (full !== undefined) award(game, ALLY[full], lot);
    else {
      const [winner, roll, throws] = cost >= UNBEATABLE ? rollOff(game, first, 2) : rollToBeat(game, first, cost);
      award(game, winner, lot, roll, throws);
    }
    frame.first = ALLY[first];
  }
  frame.lots = frame.lots.slice(count);
  return stay();
}

function division(game: Game, frame: Draft): Decision {
  const { world } = game;
  const { lots } = frame;
  const room = (army: Army): number => world.settings.options.lotLimit - lotsOf(world, army);
  const options = lots.map((lot) => ({ id: lot, label: `${lotName(lot)} (${figureNamed(world.settings, lot).cost})` }));
  return decision(
    headingFor(world, "red", "divide", "Red's Jedi; Gold gets the rest"),
    {
      kind: "several",
      options,
      least: Math.max(0, lots.length - room("gold")),
      most: Math.min(lots.length, room("red")),
    },
    ({ picks }) => {
      for (const lot of lots) award(game, picks?.includes(lot) ? "red" : "gold", lot);
      frame.lots = [];
      return stay();
    },
  );
}

export const draft: Procedure<"draft"> = {
  run: ({ world }, { lots }) => {
    if (lots.length > 0) return stay();
    for (const army of MEMBERS.republic) {
      const { reserve } = world.camps[army];
      const clones = world.settings.options.republicFigures - countOf(reserve);
      if (clones > 0)
        changeCamp(world, army, { reserve: joinedBy(reserve, [troopOf(world.settings, BASIC.republic, clones)]) });
    }
    return done();
  },
  ask: (game, frame) => {
    const { world } = game;
    const heading = headingFor(world, frame.first ?? "red", "draft", "The Jedi draft", "rolling for the Jedi");
    const rolling = choice(heading, [
      { id: "all", label: "Roll for all the Jedi", take: () => rollFor(game, frame, frame.lots.length) },
      { id: "next", label: `Roll for ${lotName(frame.lots[0])}`, take: () => rollFor(game, frame, 1) },
    ]);
    return playerOf(world, "red") === playerOf(world, "gold") ? [rolling, division(game, frame)] : [rolling];
  },
};
