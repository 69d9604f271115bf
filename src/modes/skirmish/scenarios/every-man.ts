// S14: Every Man for Himself.
import { counted } from "../../../engine/text";
import { costOf, MAIN_FACTIONS } from "../../../lists/figures";
import { build, crownVictor, everyone, fightAll, order, pickSides, prepareMaps, say, stage } from "../rules/steps";
import type { Scenario } from "../scenario";
import { nameOf } from "../settings";
import type { World } from "../world";

const LIMIT = 150;
const MOST_FORCE = 3;

/** S14.2, once the squads are shown. */
function forceLines({ squads }: Readonly<World>): string[] {
  return squads
    .filter(({ status }) => status === "shown")
    .map(({ player, figures }) => {
      const extra = Math.min(MOST_FORCE, LIMIT - costOf(figures));
      return `${nameOf(player)} has ${extra === 0 ? "no extra Force point" : `${counted(extra, "extra Force point")} to give out`}`;
    });
}

export const SCENARIO: Scenario = {
  id: "every-man",
  name: "Every Man for Himself",
  game: "Miniatures",
  order: 18,
  summary: "150 points of unique characters only, from two different sides.",
  maps: ["agreed", "tiles", "random"],
  rules: () => [
    `Each player picks a different side, and builds ${LIMIT} points of unique characters, Fringe included.`,
    `A squad gets an extra Force point for each point that it falls short, up to ${MOST_FORCE}, to give to any of its characters.`,
  ],
  standings: forceLines,
  stages: {
    start: () => [pickSides(MAIN_FACTIONS, true), stage("build")],
    build: (game) => {
      for (const player of everyone(game)) order(game, player, "squad", { limit: LIMIT, only: "unique" });
      return [build(), stage("map")];
    },
    map: (game) => [...prepareMaps(game), stage("fight")],
    fight: (game) => {
      const skirmish = fightAll(game);
      for (const line of forceLines(game.world)) say(game, `${line}.`);
      return [skirmish, stage("end")];
    },
    end: crownVictor,
  },
};
