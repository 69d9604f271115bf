// S3.7: the Candor engagement, with ordinary lists.
import { ENGAGEMENT } from "../../../battles/missions/engagement";
import { ATTACKER, DEFENDER } from "../../../battles/missions/layout";
import { askForLists, bareOperation, fly, ORDINARY_LISTS, showLists } from "../rules/missions";
import { stage } from "../rules/steps";
import type { Scenario } from "../scenario";

export const SCENARIO: Scenario = {
  id: "engagement",
  name: ENGAGEMENT.name,
  game: "X-Wing",
  order: 2,
  summary: ENGAGEMENT.summary,
  options: ["edition", "attacker"],
  rules: (settings) => [
    "Each side flies an ordinary list and has four containers. The defender adds a transport. Small and medium bases are small ships, large ones medium spaceships, and huge ones large spaceships.",
    ...ENGAGEMENT.rules(bareOperation("engagement", settings)),
  ],
  mission: "engagement",
  ...ORDINARY_LISTS,
  stages: {
    start: (game) => [askForLists(game), stage("fly")],
    fly: (game) => [fly(game, bareOperation("engagement", game.world.settings, showLists(game)), [DEFENDER, ATTACKER])],
  },
};
