// S10: I Want Those Plans.
import { FRINGE, MAIN_FACTIONS } from "../../../lists/catalogue/figures";
import { hpLeft, stands } from "../rules/losses";
import { build, crownVictor, everyone, fight, order, pickSides, prepareMaps, rollFor, stage } from "../rules/steps";
import type { Scenario } from "../scenario";

export const SCENARIO: Scenario = {
  id: "plans",
  name: "I Want Those Plans",
  game: "Miniatures",
  order: 13,
  summary: "150 points hold the middle against two squads of 90, the second hidden until the first has fallen.",
  options: ["rounds"],
  maps: ["agreed", "random"],
  rim: 2,
  rules: ({ options: { rounds } }) => [
    "Players pick sides and roll. The winner builds two squads of 90 that share no unique character, and the other one of 150.",
    "The 150 sets up anywhere but the two outer rows. The first 90 enters in those rows, on an edge of its choice. When it is all defeated, the reserve enters at once on any edge, and can activate that round.",
    `Time runs out after round ${rounds}. The two squads then win if the first still lives. Once the reserve is in, more hit points left win.`,
  ],
  reserve: ({ teams }, team) => (stands(teams[team]) ? undefined : "must"),
  stopped: ({ teams }) =>
    teams.map((team) => (teams[1].reserve === undefined ? hpLeft(team) : team === teams[1] ? 1 : 0)),
  stages: {
    start: () => [pickSides([...MAIN_FACTIONS, FRINGE]), stage("build")],
    build: (game) => {
      const [raider, holder] = rollFor(game, "the two squads", everyone(game));
      order(game, holder, "squad", { limit: 150, hp: true });
      for (const label of ["first squad", "reserve"]) order(game, raider, label, { limit: 90, hp: true, apart: true });
      return [build(), stage("fight")];
    },
    fight: (game) => {
      const [held, first, reserve] = game.world.squads;
      const pairing = [{ squads: [held] }, { squads: [first], reserve }];
      return [
        ...prepareMaps(game),
        fight(game, [pairing], { lastRound: game.world.settings.options.rounds }),
        stage("end"),
      ];
    },
    end: crownVictor,
  },
};
