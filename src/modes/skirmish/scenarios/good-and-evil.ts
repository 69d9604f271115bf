// S11: Good and Evil.
import { shuffled } from "../../../engine/dice";
import type { Party } from "../../../engine/prompt";
import { sortedBy, sumOf } from "../../../lib/collections";
import { wholeNumber } from "../../../lib/text";
import { MAIN_FACTIONS } from "../../../lists/catalogue/figures";
import { costLeft, hpLeft } from "../rules/losses";
import {
  build,
  choose,
  crown,
  everyone,
  fight,
  heatOf,
  lastHeat,
  leaders,
  order,
  prepareMaps,
  say,
  show,
  squadsOf,
  stage,
  takePicks,
  winnersOf,
} from "../rules/steps";
import type { Scenario } from "../scenario";
import { nameOf, playersOf } from "../setup/settings";
import type { Frame, Game, Squad, Team, World } from "../world";

const HEATS = 4;

function finished({ bouts }: Readonly<World>, player: Party): Team[] {
  return bouts.flatMap(({ stage, teams }) => teams.filter(({ players }) => stage === "over" && players[0] === player));
}

const survivorsOf = (world: Readonly<World>, player: Party): number =>
  sumOf(finished(world, player), (team) => costLeft(world, team));
const hitPointsOf = (world: Readonly<World>, player: Party): number =>
  sumOf(finished(world, player), (team) => hpLeft(team));

function unused(world: World, player: Party): Squad[] {
  const used = finished(world, player).map(({ troops }) => troops[0].squad);
  return squadsOf(world, player).filter(({ id }) => !used.includes(id));
}

function pickSquads({ world }: Game, players: readonly Party[]): Frame {
  const ballots = players.map((player) => ({
    player,
    options: unused(world, player).map(({ id, label }) => ({ id: `${id}`, label })),
  }));
  return choose(`Pick your squad for skirmish ${heatOf(world) + 1}`, "picking a squad", ballots);
}

function showPicks(game: Game): void {
  for (const { pick } of takePicks(game)) show(game, wholeNumber(pick) ?? 0);
}

const lastWinners = (world: World): Party[] => lastHeat(world).map((bout) => winnersOf(bout)[0]);
const lastLosers = (world: World): Party[] =>
  lastHeat(world).map(({ teams, winner = 0 }) => teams[1 - winner].players[0]);

/** S11.5: winners keep their maps, and each loser moves on by one. */
function nextPairs(world: World): Party[][] {
  const losers = lastLosers(world);
  return lastWinners(world).map((winner, map) => [winner, losers[(map + losers.length - 1) % losers.length]]);
}

/** Each plays the squad that has been shown and not yet used, or the only one left. */
function play(game: Game, pairs: readonly Party[][]): Frame[] {
  const squadOf = (player: Party): Squad[] =>
    sortedBy(unused(game.world, player), ({ status }) => (status === "shown" ? 0 : 1)).slice(0, 1);
  const pairings = pairs.map((pair) => pair.map((player) => ({ squads: squadOf(player) })));
  return [fight(game, pairings, { lastRound: 6, decisive: true }), stage("next")];
}

export const SCENARIO: Scenario = {
  id: "good-and-evil",
  name: "Good and Evil",
  game: "Miniatures",
  order: 14,
  summary: "Four squads each, one for each faction, and four short skirmishes. The most survivors win.",
  players: [2, 4, 6, 8],
  maps: ["agreed", "random"],
  rules: () => [
    "Each player builds four squads of 150: Rebel, Imperial, Republic and Separatist. No unique character is in two of them.",
    "Pairs play four skirmishes of six rounds, each squad once. After each the losers move on by one map. In the second and third, the winners pick and set up first.",
    "The highest total cost of survivors wins, and then their hit points. Mark both before you report.",
  ],
  standings: (world) =>
    sortedBy(playersOf(world.settings), (player) => -survivorsOf(world, player)).map(
      (player) =>
        `${nameOf(player)}: ${survivorsOf(world, player)} points and ${hitPointsOf(world, player)} hit points survived`,
    ),
  stages: {
    start: (game) => {
      for (const player of everyone(game))
        for (const faction of MAIN_FACTIONS)
          order(game, player, `${faction} squad`, { limit: 150, faction, apart: true, hp: true });
      return [build(), stage("maps")];
    },
    maps: (game) => [
      ...prepareMaps(game, game.world.settings.players / 2),
      pickSquads(game, everyone(game)),
      stage("first"),
    ],
    first: (game) => {
      showPicks(game);
      const players = shuffled(game, everyone(game));
      return play(
        game,
        game.world.maps.map((_map, at) => players.slice(2 * at, 2 * at + 2)),
      );
    },
    next: (game) => {
      const { world } = game;
      if (heatOf(world) === HEATS) return [stage("end")];
      if (heatOf(world) === HEATS - 1) return play(game, nextPairs(world));
      say(game, "nextPairs", nextPairs(world));
      return [pickSquads(game, lastWinners(world)), stage("answer")];
    },
    answer: (game) => {
      showPicks(game);
      return [pickSquads(game, lastLosers(game.world)), stage("again")];
    },
    again: (game) => {
      showPicks(game);
      return play(game, nextPairs(game.world));
    },
    end: (game) => {
      const { world } = game;
      const best = leaders(everyone(game), [
        (player) => survivorsOf(world, player),
        (player) => hitPointsOf(world, player),
      ]);
      return crown(
        game,
        best,
        `${survivorsOf(world, best[0])} points survived, with ${hitPointsOf(world, best[0])} hit points`,
      );
    },
  },
};
