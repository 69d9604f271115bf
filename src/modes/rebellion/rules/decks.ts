// Drawing cards (R1.8, R1.9), and the effects that look through decks and hands.
import { shuffled } from "../../../engine/dice";
import { done, stay } from "../../../engine/game";
import { counted } from "../../../lib/text";
import { MISSION, MISSIONS, nameOf } from "../data/cards";
import { OBJECTIVE } from "../data/objectives";
import { TACTIC } from "../data/tactics";
import { distinct, type Side, type Theater, without } from "../data/terms";
import { confide, say, show } from "../events";
import { ASSIGNED, type Combat, type Game, POOL, type Procedures, type World } from "../world";
import { asking, doing, picks, skip } from "./ask";
import { changeCamp, changeCombat, changeFront, changeLeaders, changeSpell } from "./changes";
import type { Cast } from "./frames";
import { idsOf } from "./galaxy";

type Deck = "missions" | "projects" | "objectives" | "probes";

const NOUNS: Record<Deck, string> = {
  missions: "mission",
  projects: "project",
  objectives: "objective",
  probes: "probe",
};
const FIELDS = { projects: "projectDeck", objectives: "objectiveDeck", probes: "probeDeck" } as const;

function deckOf(world: World, side: Side, deck: Deck): readonly string[] {
  return deck === "missions" ? world[side].missionDeck : world[FIELDS[deck]];
}

function setDeck(world: World, side: Side, deck: Deck, cards: readonly string[]): void {
  if (deck === "missions") changeCamp(world, side, { missionDeck: cards });
  else world[FIELDS[deck]] = cards;
}

/** The top cards, which stay on the deck. R1.8: discards are shuffled in under a deck that is too short. */
function topOf(game: Game, side: Side, deck: Deck, count: number): string[] {
  const { world } = game;
  if (deckOf(world, side, deck).length < count && (deck === "missions" || deck === "projects")) {
    const { discards } = world.fronts[side];
    const own = discards.filter((card) => MISSION[card].deck === NOUNS[deck]);
    changeFront(world, side, { discards: without(discards, own) });
    setDeck(world, side, deck, [...deckOf(world, side, deck), ...shuffled(game, own)]);
  }
  return deckOf(world, side, deck).slice(0, count);
}

/** Takes these cards from anywhere in the deck into the side's hand. */
export function take(game: Game, side: Side, deck: Deck, cards: readonly string[]): void {
  const { world } = game;
  setDeck(world, side, deck, without(deckOf(world, side, deck), cards));
  if (deck === "objectives") world.objectives = [...world.objectives, ...cards];
  else if (deck !== "probes") changeCamp(world, side, { missions: [...world[side].missions, ...cards] });
  else {
    world.probes = [...world.probes, ...cards];
    world.probed = distinct([...world.probed, ...cards]);
  }
  say(game, "draws", side, counted(cards.length, NOUNS[deck]));
  show(game, side, "drew", cards);
}

export function draw(game: Game, side: Side, deck: Deck, count: number): void {
  take(game, side, deck, topOf(game, side, deck, count));
}

export function drawTactics(game: Game, side: Side, theater: Theater, count: number): void {
  const { world } = game;
  if (count === 0) return;
  let deck = world.tacticDecks[theater];
  if (deck.length < count) {
    const { discards } = world.combat as Combat;
    const own = discards.filter((card) => TACTIC[card].theater === theater);
    changeCombat(world, { discards: without(discards, own) });
    deck = [...deck, ...shuffled(game, own)];
  }
  const cards = deck.slice(0, count);
  world.tacticDecks = { ...world.tacticDecks, [theater]: deck.slice(count) };
  changeCamp(world, side, { tactics: [...world[side].tactics, ...cards] });
  say(game, "draws", side, counted(cards.length, `${theater} tactic card`));
  show(game, side, "drew", cards);
}

/** R4.2 */
export function assignTo(game: Game, side: Side, card: string, leaders: readonly string[]): void {
  const { world } = game;
  const { missions, plans } = world[side];
  changeCamp(world, side, { missions: without(missions, [card]), plans: [...plans, { card, leaders }] });
  changeLeaders(world, leaders, { at: ASSIGNED });
  say(game, "assigned", side, leaders);
  confide(game, side, "planned", card);
}

export function hasPortrait({ card, leaders }: Cast): boolean {
  return leaders.includes(MISSION[card]?.portrait ?? "");
}

export const DECKS: Procedures<"draw" | "sift" | "reorder" | "fetch" | "replan" | "expose" | "bury"> = {
  draw: doing((game, { cast, deck, count, withPortrait }) =>
    draw(game, cast.side, deck, hasPortrait(cast) ? (withPortrait ?? count) : count),
  ),
  sift: asking(
    (game, { cast: { side }, deck, to }) => {
      const cards = deckOf(game.world, side, deck);
      const seen = cards.slice(0, 2);
      return {
        side,
        title: `Keep one ${to === "hand" ? "in hand" : "on top"}. The other goes under the deck`,
        awaited: `looking at ${deck}`,
        picks: picks("card", distinct(seen), (card) => {
          const other = without(seen, [card]);
          setDeck(game.world, side, deck, [card, ...cards.slice(2), ...other]);
          if (other.length > 0) confide(game, side, "under", other);
          if (to === "hand") draw(game, side, deck, 1);
        }),
      };
    },
    { enter: (game, { cast, deck }) => show(game, cast.side, "saw", topOf(game, cast.side, deck, 2)) },
  ),
  reorder: asking(
    (game, frame) => {
      const deck = game.world.objectiveDeck;
      const placed = frame.placed ?? 0;
      const left = deck.slice(placed, frame.count);
      if (left.length < 2) return undefined;
      return {
        side: "rebels",
        title: `Choose the objective to be drawn ${["first", "second", "third"][placed]}`,
        awaited: "looking at objectives",
        picks: picks("card", left, (card) => {
          game.world.objectiveDeck = [...deck.slice(0, placed), card, ...without(deck.slice(placed), [card])];
          frame.placed = placed + 1;
          return stay();
        }),
      };
    },
    { enter: (game, { count }) => show(game, "rebels", "saw", game.world.objectiveDeck.slice(0, count)) },
  ),
  fetch: asking((game, { cast: { side, leaders }, deck, toHand }) => {
    const { world } = game;
    const cards = deckOf(world, side, deck);
    // In the order of the data, so that the deck's own stays hidden.
    const found = picks(
      "card",
      (toHand ?? idsOf(MISSIONS)).filter((card) => cards.includes(card)),
      (card) => {
        setDeck(world, side, deck, shuffled(game, cards));
        take(game, side, deck, [card]);
        if (toHand) return done();
        assignTo(game, side, card, leaders);
        return done([{ kind: "join", side }]);
      },
    );
    const options = found.length > 0 ? found : [skip("The deck holds none")];
    return { side, title: "Take a card from the deck", awaited: "searching a deck", picks: options };
  }),
  replan: asking(
    (game, { cast }) => {
      const starting = game.world.rebels.missions.filter((card) => MISSION[card].deck === "starting");
      const options = picks("card", starting, (card) => assignTo(game, "rebels", card, cast.leaders));
      return {
        side: "rebels",
        title: "Choose the new mission",
        awaited: "choosing a new mission",
        picks: options.length > 0 ? options : [skip("No starting mission is in hand")],
      };
    },
    {
      enter: ({ world }, { cast }) => {
        changeLeaders(world, cast.leaders, { at: POOL });
        if (hasPortrait(cast)) changeSpell(world, { lucky: MISSION[cast.card].portrait });
      },
    },
  ),
  expose: doing((game) => {
    say(game, "shown");
    show(game, "empire", "saw", game.world.objectives);
  }),
  bury: asking((game) => ({
    side: "empire",
    title: "Put an objective under the deck",
    awaited: "choosing an objective",
    picks: picks("card", game.world.objectives, (card) => {
      const { world } = game;
      world.objectives = without(world.objectives, [card]);
      world.objectiveDeck = [...world.objectiveDeck, card];
      say(game, "under", `An objective of stage ${OBJECTIVE[card].stage}`);
      confide(game, "rebels", "under", nameOf(card));
    }),
  })),
};
