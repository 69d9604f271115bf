// The host's panel, before the campaign begins.
import { optionsOf, type Prompt } from "../../../engine/prompt";
import type { Screen } from "../../../shell/ui/screen";
import type { Cell, Row, Sheet } from "../../../shell/ui/sheet";
import {
  answering,
  button,
  grid,
  line,
  optionButton,
  pickButton,
  promptOf,
  tabs,
  text,
  writeButton,
} from "../../../shell/ui/widgets";
import { OPTION_RULES, optionText, type OptionRule } from "../setup/options";
import { ADMIRAL_REPS, DIFFICULTIES, type Settings } from "../setup/settings";
import { ORDER, SIDE_NAMES } from "../setup/units";
import type { Candor } from "../view";

const TABS = [
  { id: "game", label: "Campaign" },
  { id: "rules", label: "Rules and numbers" },
];

function picks(prompt: Prompt | undefined, chosen: string | undefined): Cell[] {
  return prompt
    ? optionsOf(prompt.question).map((option) =>
        optionButton(prompt, option, { tone: option.id === chosen ? "chosen" : "plain" }),
      )
    : [];
}

function optionRow(prompt: Prompt | undefined, { options }: Settings, { id, label, range }: OptionRule): Row {
  const value = options[id];
  const rule = { pick: id };
  if (!prompt) return [];
  if (range)
    return [
      text(label),
      ...writeButton(
        prompt,
        `${value}`,
        { width: 56, tip: `From ${range[0]} to ${range[1]}` },
        { fields: { rule }, initial: `${value}` },
      ),
    ];
  const toggle = answering(prompt, { fields: { rule, text: { text: optionText(value !== true) } } });
  return [
    text(label),
    button(optionText(value), toggle, { width: 56, tone: value === true ? "chosen" : "plain", tip: label }),
  ];
}

/** The seats that the players need, and have not taken. */
function seatRows({ view, seated }: Screen<Candor>): Row[] {
  const { players } = view.game.settings;
  const wanted = ORDER.filter((side) => players === side || players === "both" || players === "none");
  const empty = wanted.filter((side) => seated(side).length === 0);
  if (empty.length === 0 || (players === "none" && empty.length === 1)) return [];
  return [empty.map((role) => button(`Sit as ${SIDE_NAMES[role]}`, { kind: "sit", role }, { tone: "warn" }))];
}

export function setupSheet(screen: Screen<Candor>): Sheet | undefined {
  const { view, draft } = screen;
  const start = promptOf(view.prompts, "design");
  if (!start) return undefined;
  const { settings } = view.game;
  const prompt = (verb: string): Prompt | undefined => promptOf(view.prompts, `design:${verb}`);
  const rules = (all: readonly OptionRule[]): Row[] => all.map((rule) => optionRow(prompt("option"), settings, rule));
  const tab = draft.setup === "rules" ? "rules" : "game";
  const difficulty = DIFFICULTIES.find((id) => ADMIRAL_REPS[id] === settings.options.admiralRep);
  const body =
    tab === "rules"
      ? rules(OPTION_RULES.slice(1))
      : [
          line(
            `Fight for the five areas of one star system. After ${settings.options.turns} turns, victory points decide.`,
          ),
          line("Who plays", "heading"),
          ...grid(picks(prompt("players"), settings.players), 2),
          ...(settings.players === "both"
            ? []
            : [line("The admiral", "heading"), picks(prompt("difficulty"), difficulty)]),
          line("Battles", "heading"),
          line("Each can be auto-resolved, or fought in any space game. A briefing has stand-in lists for:", "dim"),
          picks(prompt("game"), settings.game),
          ...rules(OPTION_RULES.slice(0, 1)),
          [
            ...writeButton(prompt("name"), "Rename", {}, { initial: settings.name }),
            ...writeButton(prompt("file"), "Paste a file"),
            button("Copy the file", { kind: "document", id: "campaign" }),
          ],
        ];
  return {
    key: `setup ${tab}`,
    title: `Set up ${settings.name}`,
    head: [tabs("setup", TABS, tab)],
    body,
    foot: [...seatRows(screen), pickButton(start, "start", { tone: "primary" })],
  };
}
