// S8: the Squad Design Challenge.
import { roll } from "../../../engine/dice";
import { FRINGE, MAIN_FACTIONS } from "../../../lists/catalogue/figures";
import { build, crownVictor, everyone, fightAll, order, pickSides, prepareMaps, say, stage } from "../rules/steps";
import type { Scenario } from "../scenario";

/** By the d20: the bound on each figure's cost, and the squad's size. The first ten bounds are upper ones. */
const BOUNDS = [15, 15, 20, 20, 25, 30, 35, 35, 40, 50, 5, 5, 8, 10, 15, 20, 30, 30, 40, 50];
const SIZES = [50, 100, 50, 100, 100, 150, 150, 200, 200, 200, 50, 100, 50, 100, 100, 150, 150, 200, 200, 250];

export const SCENARIO: Scenario = {
  id: "challenge",
  name: "Squad Design Challenge",
  game: "Miniatures",
  order: 11,
  summary: "A d20 sets the size of both squads, and how cheap or how dear every figure must be.",
  maps: ["agreed", "tiles", "random"],
  rules: () => [
    "Each player picks a side, and one d20 is rolled for both. It gives the squad's size, and a most (1 to 10) or a least (11 to 20) that each figure may cost.",
  ],
  stages: {
    start: () => [pickSides([...MAIN_FACTIONS, FRINGE]), stage("build")],
    build: (game) => {
      const die = roll(game, 20) + 1;
      const [bound, limit] = [BOUNDS[die - 1], SIZES[die - 1]];
      say(game, "bounded", die, limit, die <= 10 ? "most" : "least", bound);
      const terms = die <= 10 ? { limit, most: bound } : { limit, least: bound };
      for (const player of everyone(game)) order(game, player, "squad", terms);
      return [build(), stage("map")];
    },
    map: (game) => [...prepareMaps(game), stage("fight")],
    fight: (game) => [fightAll(game), stage("end")],
    end: crownVictor,
  },
};
