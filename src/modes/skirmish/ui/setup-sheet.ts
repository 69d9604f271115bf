// The host's panel: the scenarios, and the settings of the one that is picked.
import { choiceRows, PERMISSIONS, SetupSheet } from "../../../shell/setup/setup-sheet";
import type { Screen } from "../../../shell/ui/screen";
import type { Row, Sheet } from "../../../shell/ui/sheet";
import { line, pickButton, promptOf } from "../../../shell/ui/widgets";
import type { Scenario } from "../scenario";
import { scenarioOf, SCENARIOS } from "../scenarios";
import { playerCounts, SETUP } from "../setup/campaign-file";
import type { Skirmish } from "../view";

export function setupSheet({ view, draft }: Screen<Skirmish>): Sheet | undefined {
  const { game, prompts } = view;
  if (game.begun) return undefined;
  const { settings } = game;
  const scenario = scenarioOf(settings);
  const setup = new SetupSheet(SETUP, settings, draft);
  const counts = playerCounts(scenario).map((value) => ({ value, label: `${value}` }));
  const players = choiceRows(counts, settings.players, (count) => setup.set("players", { text: `${count}` }));
  const shelf = (name: Scenario["game"]): Row[] => {
    const choices = SCENARIOS.filter((own) => own.game === name).map((own) => ({
      value: own.id,
      label: own.name,
      help: own.summary,
    }));
    return choiceRows(choices, scenario.id, (pick) => setup.set("scenario", { pick }), name === "X-Wing" ? 3 : 2);
  };
  const rows = (): Row[] => [
    line("X-Wing", "heading"),
    ...shelf("X-Wing"),
    line("Star Wars Miniatures", "heading"),
    ...shelf("Miniatures"),
    ...(counts.length > 1 ? [line("Players"), ...players] : []),
    ...setup.rulesPage().rows(),
    line(PERMISSIONS, "dim"),
  ];
  const file = setup.filePage(
    "A campaign file holds the scenario and its options, as text that can be kept or shared.",
  );
  const start = pickButton(promptOf(prompts, "design"), "start", { text: `Start ${scenario.name}`, tone: "primary" });
  return setup.sheet("Pick a scenario", [{ id: "scenario", label: "Scenario", rows }, file], [start]);
}
