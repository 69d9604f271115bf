// S9: We'll Redouble Our Efforts.
import { build, changeSquad, crownVictor, everyone, fightAll, order, prepareMaps, stage } from "../rules/steps";
import type { Scenario } from "../scenario";

export const SCENARIO: Scenario = {
  id: "redouble",
  name: "We'll Redouble Our Efforts",
  game: "Miniatures",
  order: 12,
  summary: "Build 100 points, and every figure that is not unique comes twice.",
  maps: ["agreed", "tiles", "random"],
  rules: () => ["Each player builds 100 points. The mod then doubles every character that is not unique."],
  stages: {
    start: (game) => {
      for (const player of everyone(game)) order(game, player, "squad", { limit: 100 });
      return [build(), stage("map")];
    },
    map: (game) => [...prepareMaps(game), stage("fight")],
    fight: (game) => {
      for (const { id, figures } of game.world.squads) {
        const doubled = figures.flatMap((figure) => (figure.character === undefined ? [figure, figure] : [figure]));
        changeSquad(game.world, id, { figures: doubled });
      }
      return [fightAll(game), stage("end")];
    },
    end: crownVictor,
  },
};
