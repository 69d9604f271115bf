// S13.1 to S13.3: Reinforcements.
import { factionOf } from "../../../lists/catalogue/figures";
import { stands } from "../rules/losses";
import { build, crownVictor, everyone, fight, order, prepareMaps, show, squadsOf, stage } from "../rules/steps";
import type { Scenario } from "../scenario";
import { namesOf } from "../setup/settings";

const TRIGGER = 50;

export const SCENARIO: Scenario = {
  id: "reinforcements",
  name: "Reinforcements",
  game: "Miniatures",
  order: 16,
  summary: "Good initiative rolls bring your opponent's hidden 50 points in sooner.",
  maps: ["agreed", "tiles", "random"],
  rules: () => [
    "Each player builds 100 points and sets up. Having seen both squads, each builds a hidden reinforcement of 50.",
    `Initiative rolls are added up. Once a player's total is ${TRIGGER}, the other may bring in the hidden squad after any roll, where the first squad entered. A player with nothing on the map loses.`,
  ],
  // Nobody is called once the skirmish is decided.
  reserve: ({ teams }, team) =>
    teams[1 - team].total >= TRIGGER && teams.every((own) => stands(own)) ? "may" : undefined,
  standings: ({ bouts }) =>
    bouts.flatMap(({ teams }) =>
      teams.map(({ players, total }) => `${namesOf(players)}'s initiative total: ${total} of ${TRIGGER}`),
    ),
  stages: {
    start: (game) => {
      for (const player of everyone(game)) order(game, player, "squad", { limit: 100 });
      return [build(), stage("map")];
    },
    map: (game) => [...prepareMaps(game), stage("hide")],
    hide: (game) => {
      for (const { id, player, figures } of game.world.squads) {
        show(game, id);
        order(game, player, "reinforcement", { limit: 50, faction: factionOf(figures), apart: true });
      }
      return [build(), stage("fight")];
    },
    fight: (game) => {
      const entrants = everyone(game).map((player) => {
        const [first, reserve] = squadsOf(game.world, player);
        return { squads: [first], reserve };
      });
      return [fight(game, [entrants]), stage("end")];
    },
    end: crownVictor,
  },
};
