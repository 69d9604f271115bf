// The host's panel: the scenarios, and the settings of the one that is picked.
import type { Answer } from "../../../engine/prompt";
import type { Screen } from "../../../shell/ui/screen";
import type { Cell, Row, Sheet } from "../../../shell/ui/sheet";
import { button, grid, line, pickButton, promptOf, text, writeButton } from "../../../shell/ui/widgets";
import { scenarioOf, SCENARIOS } from "../scenarios";
import { optionRule, optionsFor, playerCounts, type OptionId } from "../setup/campaign-file";
import type { Skirmish } from "../view";

function setting(label: string, id: string, answer: Answer, chosen: boolean, tip?: string): Cell {
  return button(label, { kind: "answer", prompt: `design:${id}`, answer }, { tone: chosen ? "chosen" : "plain", tip });
}

function optionRows({ view }: Screen<Skirmish>, id: OptionId): Row[] {
  const { settings } = view.game;
  const { label, values, range } = optionRule(scenarioOf(settings), id);
  const [now, fields] = [`${settings[id]}`, { option: { pick: id } }];
  const cells = values.map((own) =>
    setting(own.label, "option", { fields: { ...fields, text: { text: own.id } } }, own.id === now),
  );
  if (!range) return id === "edition" ? grid(cells, 2) : [[text(label, "dim", 110), ...cells]];
  const other = values.every((own) => own.id !== now);
  const typed = writeButton(
    promptOf(view.prompts, "design:option"),
    other ? now : "Other",
    { tone: other ? "chosen" : "plain" },
    { fields },
  );
  return [[text(label, "dim", 110), ...cells, ...typed]];
}

export function setupSheet(screen: Screen<Skirmish>): Sheet | undefined {
  const { game, prompts } = screen.view;
  if (game.begun) return undefined;
  const scenario = scenarioOf(game.settings);
  const shelves = ["X-Wing", "Miniatures"].flatMap((shelf) => {
    const own = SCENARIOS.filter((each) => each.game === shelf);
    const cells = own.map(({ id, name, summary }) =>
      setting(name, "scenario", { pick: id }, id === scenario.id, summary),
    );
    return [
      line(shelf === "X-Wing" ? shelf : "Star Wars Miniatures", "dim"),
      ...grid(cells, shelf === "X-Wing" ? 3 : 2),
    ];
  });
  const counts = playerCounts(scenario).map((count) =>
    setting(`${count}`, "players", { text: `${count}` }, count === game.settings.players),
  );
  return {
    key: "setup",
    title: "Pick a scenario",
    body: [
      ...shelves,
      line(scenario.summary, "warn"),
      counts.length > 1 ? [text("Players", "dim", 110), ...counts] : [],
      ...optionsFor(scenario).flatMap((id) => optionRows(screen, id)),
    ],
    foot: [
      line("In Options, Permissions, turn off Change Color, Change Team and Saving.", "dim"),
      [
        button("Rules", { kind: "document", id: "rules" }),
        button("Copy the file", { kind: "document", id: "campaign" }),
        ...writeButton(promptOf(prompts, "design:file"), "Paste a file"),
      ],
      pickButton(promptOf(prompts, "design"), "start", { text: `Start ${scenario.name}`, tone: "primary" }),
    ],
  };
}
