// The host picks the scenario, and its stages then follow one another.
import { choice, done } from "../../../engine/game";
import { HOST } from "../../../engine/prompt";
import { present } from "../../../lib/collections";
import { accept } from "../../../lib/result";
import { SetupPrompts } from "../../../shell/setup/setup";
import { scenarioOf, SCENARIOS } from "../scenarios";
import { SETUP, withPlayers, withScenario } from "../setup/campaign-file";
import type { Options } from "../setup/options";
import type { Settings } from "../setup/settings";
import type { Frame, Procedure, Step } from "../world";
import { everyone, FIRST_CHAPTER, stage, tell } from "./steps";

export const design: Procedure<"design"> = {
  ask: (game) => {
    const { world } = game;
    const { settings } = world;
    const scenario = scenarioOf(settings);
    const host = new SetupPrompts<Frame, Settings, Options>(SETUP, world);
    const start = (): Step => {
      world.begun = true;
      tell(game, { chapter: FIRST_CHAPTER }, "begun", scenario.name, everyone(game));
      return done([stage("start")]);
    };
    const scenarios = SCENARIOS.map(({ id, name }) => ({ id, label: name }));
    return [
      choice({ verb: "design", side: HOST, title: "Set-up", awaited: "picking a scenario" }, [
        { id: "start", label: "Start", take: start },
      ]),
      host.setting("scenario", "Scenario", { kind: "one", options: scenarios }, ({ pick = "" }) =>
        accept(withScenario(settings, scenarioOf({ scenario: pick }))),
      ),
      host.setting("players", "Players", { kind: "text", limit: 10 }, ({ text = "" }) => withPlayers(settings, text)),
      ...host.shared(),
    ];
  },
};

export const stages: Procedure<"stage"> = {
  run: (game, { name, teams }) =>
    done(present(scenarioOf(game.world.settings).stages[name], `the stage ${name}`)(game, teams)),
};
