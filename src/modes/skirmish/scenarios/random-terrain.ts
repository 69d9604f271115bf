// S7: a plain skirmish, for two to four, on tiles that the players place in turn.
import { build, crownVictor, everyone, fightAll, order, prepareMaps, stage } from "../rules/steps";
import type { Scenario } from "../scenario";

export const SCENARIO: Scenario = {
  id: "random-terrain",
  name: "Random Terrain",
  game: "Miniatures",
  order: 10,
  summary: "A plain skirmish, each for themselves, on a map that the players build from dealt tiles.",
  players: [2, 3, 4],
  options: ["points"],
  maps: ["tiles", "random", "agreed"],
  rules: ({ options: { points } }) => [
    `Each player builds ${points} points. The last one with a figure on the map wins.`,
  ],
  stages: {
    start: (game) => {
      for (const player of everyone(game)) order(game, player, "squad", { limit: game.world.settings.options.points });
      return [build(), stage("map")];
    },
    map: (game) => [...prepareMaps(game), stage("fight")],
    fight: (game) => [fightAll(game), stage("end")],
    end: crownVictor,
  },
};
