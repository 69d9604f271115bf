// S7.1 to S7.3: tiles are dealt, starting tiles are picked in secret, and all are placed in turn.
import {
  CORNER_NAMES,
  dealt,
  fitsSomewhere,
  inCorner,
  MAP_CORNERS,
  placementFault,
  randomPlace,
  randomStart,
} from "../../../battles/terrain/placing";
import { MAP_DEPTH, MAP_WIDTH, type Placement } from "../../../battles/terrain/tiles";
import { drawn } from "../../../engine/dice";
import { amountField, amountIn, formOf, pickField, pickIn, plainOptions } from "../../../engine/forms";
import { choice, decision, done, stay } from "../../../engine/game";
import { omitted } from "../../../lib/collections";
import { refuse } from "../../../lib/result";
import { listed } from "../../../lib/text";
import type { Battlefield, Choice, Decision, Game, Hand, Outcome, Procedure, Step } from "../world";
import { choose, disclose, everyone, pickOf, rollFor, say, takePicks } from "./steps";

export const deal: Procedure<"deal"> = {
  run: (game) => {
    const { world } = game;
    if (world.hands.length === 0) {
      const deals = dealt(game, world.settings.players);
      const players = everyone(game);
      world.hands = players.map((player, at) => ({ player, tiles: deals[at].map((tile) => ({ tile, turn: 0 })) }));
      players.forEach((player, at) => say(game, "dealt", player, deals[at]));
      const ballots = players.map((player, at) => ({ player, options: plainOptions(deals[at]) }));
      return stay([choose("Pick your starting tile, in secret", "picking a starting tile", ballots)]);
    }
    const picks = takePicks(game);
    world.hands = rollFor(game, "the first tile", everyone(game)).map((player) => ({
      ...world.hands.filter((hand) => hand.player === player)[0],
      start: pickOf(picks, player),
    }));
    return done([{ kind: "tiles" }]);
  },
};

function cornerOf({ tile, turn, x, y }: Placement): number {
  return MAP_CORNERS.findIndex(
    (corner) => inCorner(tile, turn, corner).x === x && inCorner(tile, turn, corner).y === y,
  );
}

/** S7.2: any for the first, the opposite one for the second, and then those that are free. */
export function openCorners({ tiles }: Battlefield): number[] {
  const taken = tiles.map((tile) => cornerOf(tile));
  if (taken.length === 1) return [taken[0] + (taken[0] % 2 === 0 ? 1 : -1)];
  return MAP_CORNERS.filter((corner) => !taken.includes(corner));
}

/** S7.5: when a player's turn comes, the tiles that fit nowhere are discarded. */
function passOn(game: Game): void {
  const { world } = game;
  for (let turns = world.hands.length; turns > 0; turns--) {
    const [hand, ...rest] = world.hands;
    const tiles = hand.tiles.filter(({ tile }) => {
      const fits = hand.start !== undefined || fitsSomewhere(world.maps[0].tiles, tile);
      if (!fits) say(game, "discarded", tile);
      return fits;
    });
    world.hands = tiles.length === 0 ? rest : [{ ...hand, tiles }, ...rest];
    if (tiles.length > 0) return;
  }
}

function lay(game: Game, placement: Placement): Step {
  const { world } = game;
  const [[hand, ...rest], { tiles, starters }] = [world.hands, world.maps[0]];
  const starts = hand.start !== undefined;
  world.maps = [{ tiles: [...tiles, placement], starters: starts ? [...starters, hand.player] : starters }];
  if (starts) disclose(game, "started", hand.player, placement.tile, CORNER_NAMES[cornerOf(placement)]);
  else say(game, "placed", hand.player, placement.tile);
  const left = hand.tiles.filter(({ tile }) => tile !== placement.tile);
  world.hands = [...rest, { ...omitted(hand, "start"), tiles: left }];
  passOn(game);
  return stay();
}

function place(game: Game, hand: Hand, placement: Placement): Outcome {
  const [map] = game.world.maps;
  if (hand.start !== undefined && !openCorners(map).includes(cornerOf(placement))) {
    const names = openCorners(map).map((corner) => CORNER_NAMES[corner]);
    return refuse(`Your starting tile goes in the ${listed(names, "or")} corner.`);
  }
  const fault = placementFault(map.tiles, placement);
  return fault === undefined ? lay(game, placement) : refuse(fault);
}

/** The next player's tile, at random. It fits, or it would have been discarded. */
export function layAnywhere(game: Game, tile: string): Outcome {
  const { hands, maps } = game.world;
  const placement =
    hands[0].start === undefined
      ? randomPlace(game, maps[0].tiles, tile)
      : randomStart(game, tile, drawn(game, openCorners(maps[0])));
  return placement ? lay(game, placement) : refuse(`${tile} fits nowhere.`);
}

function placing(game: Game, hand: Hand): Decision[] {
  const { player: side, tiles, start } = hand;
  const options = tiles.map(({ tile }) => ({
    id: tile,
    label: tile,
    closed: start === undefined || start === tile ? undefined : `Your starting tile, ${start}, goes first.`,
  }));
  const question = formOf([
    pickField("tile", "Tile", options),
    amountField("x", "Squares from the left", 0, MAP_WIDTH),
    amountField("y", "Squares from the bottom", 0, MAP_DEPTH),
    amountField("turn", "Quarter turns", 0, 3),
  ]);
  return [
    choice(
      { verb: "anywhere", subject: side, side, title: "Have the mod place a tile", awaited: "placing a tile" },
      options.map((option): Choice => ({ ...option, take: () => layAnywhere(game, option.id) })),
    ),
    decision({ verb: "place", subject: side, side, title: "Place a tile" }, question, (answer) => {
      const [x, y, turn] = ["x", "y", "turn"].map((field) => amountIn(answer, field));
      return place(game, hand, { tile: pickIn(answer, "tile"), x, y, turn });
    }),
  ];
}

function turning({ world }: Game, hand: Hand): Decision {
  const { player: side } = hand;
  const options = plainOptions(hand.tiles.map(({ tile }) => tile));
  return decision(
    { verb: "turn", subject: side, side, title: "Turn a tile in your hand" },
    { kind: "one", options },
    ({ pick }) => {
      const tiles = hand.tiles.map(({ tile, turn }) => ({ tile, turn: tile === pick ? (turn + 1) % 4 : turn }));
      world.hands = world.hands.map((own) => (own.player === side ? { ...own, tiles } : own));
      return stay();
    },
  );
}

export const tiles: Procedure<"tiles"> = {
  run: ({ world }) => (world.hands.length > 0 ? stay() : done()),
  ask: (game) => [
    ...placing(game, game.world.hands[0]),
    ...game.world.hands.filter((hand) => hand.tiles.length > 0).map((hand) => turning(game, hand)),
  ],
};
