// The host picks the scenario, and its stages then follow one another.
import { formOf, pickField, pickIn, plainOptions, textField, textIn } from "../../../engine/forms";
import { choice, decision, done, stay } from "../../../engine/game";
import { HOST, type Answer, type Question } from "../../../engine/prompt";
import { present } from "../../../lib/collections";
import { accept, type Result } from "../../../lib/result";
import { FILE_LIMIT } from "../../../shell/setup/campaign-file";
import { scenarioOf, SCENARIOS } from "../scenarios";
import { optionsFor, readSettings, withOption, withPlayers, withScenario, type OptionId } from "../setup/campaign-file";
import { namesOf, type Settings } from "../setup/settings";
import type { Decision, Procedure, Step } from "../world";
import { everyone, FIRST_CHAPTER, say, stage } from "./steps";

export const design: Procedure<"design"> = {
  ask: (game) => {
    const { world } = game;
    const { settings } = world;
    const scenario = scenarioOf(settings);
    const setting = (
      id: string,
      title: string,
      question: Question,
      read: (answer: Answer) => Result<Settings>,
    ): Decision =>
      decision({ verb: "design", subject: id, side: HOST, title }, question, (answer) => {
        const changed = read(answer);
        if (changed.ok) world.settings = changed.value;
        return changed.ok ? stay() : changed;
      });
    const start = (): Step => {
      world.begun = true;
      say(game, `${scenario.name} begins, for ${namesOf(everyone(game))}.`, { chapter: FIRST_CHAPTER });
      return done([stage("start")]);
    };
    const scenarios = SCENARIOS.map(({ id, name }) => ({ id, label: name }));
    const option = formOf([
      pickField("option", "Option", plainOptions(optionsFor(scenario))),
      textField("text", "Value"),
    ]);
    return [
      choice({ verb: "design", side: HOST, title: "Set-up", awaited: "picking a scenario" }, [
        { id: "start", label: "Start", take: start },
      ]),
      setting("scenario", "Scenario", { kind: "one", options: scenarios }, ({ pick = "" }) =>
        accept(withScenario(settings, scenarioOf({ scenario: pick }))),
      ),
      setting("players", "Players", { kind: "text", limit: 10 }, ({ text = "" }) => withPlayers(settings, text)),
      setting("option", "Type a number", option, (answer) =>
        withOption(settings, pickIn(answer, "option") as OptionId, textIn(answer, "text")),
      ),
      setting("file", "Paste a skirmish file", { kind: "text", limit: FILE_LIMIT }, ({ text = "" }) =>
        readSettings(text),
      ),
    ];
  },
};

export const stages: Procedure<"stage"> = {
  run: (game, { name, teams }) =>
    done(present(scenarioOf(game.world.settings).stages[name], `the stage ${name}`)(game, teams)),
};
