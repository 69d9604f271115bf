// S4.9: the Candor convoy, with ordinary lists.
import { CONVOY, spaceEffects } from "../../../battles/missions/convoy";
import { DEFENDER } from "../../../battles/missions/layout";
import { askForLists, bareOperation, fly, ORDINARY_LISTS, showLists } from "../rules/missions";
import { say, stage } from "../rules/steps";
import type { Scenario } from "../scenario";

export const SCENARIO: Scenario = {
  id: "convoy",
  name: CONVOY.name,
  game: "X-Wing",
  order: 3,
  summary: CONVOY.summary,
  options: ["edition", "attacker", "spaceEffects"],
  rules: (settings) => [
    "Each side flies an ordinary list, and the defender adds four transports. Large and huge ships are spaceships.",
    ...CONVOY.rules(bareOperation("convoy", settings)),
  ],
  mission: "convoy",
  ...ORDINARY_LISTS,
  stages: {
    start: (game) => [askForLists(game), stage("fly")],
    fly: (game) => {
      const { settings } = game.world;
      const operation = bareOperation("convoy", settings, showLists(game));
      const effect = settings.options.spaceEffects ? spaceEffects(game) : undefined;
      if (effect) say(game, "spaceEffect", effect.text);
      return [fly(game, { ...operation, obstacles: effect?.obstacles, nebula: effect?.nebula }, [DEFENDER])];
    },
  },
};
