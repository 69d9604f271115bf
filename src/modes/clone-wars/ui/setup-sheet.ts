// The host's panel before play: the game, who plays, the options and the campaign file.
import { botOf } from "../../../engine/gm-records";
import { listed } from "../../../lib/text";
import type { Action } from "../../../shell/ui/action";
import type { Screen } from "../../../shell/ui/screen";
import { playerButtons } from "../../../shell/ui/seats";
import type { Cell, Row, Sheet } from "../../../shell/ui/sheet";
import { button, line, promptOf, tabs, text, writeButton } from "../../../shell/ui/widgets";
import { BOTS } from "../bots/bots";
import { coloursIn } from "../rules/design";
import { ALLY, armyOf, COLOUR_NAMES, FACTION, FACTION_NAMES, type Colour } from "../setup/colours";
import { OPTION_RULES, type OptionRule, type Options } from "../setup/settings";
import type { CloneWars, WarView } from "../view";
import { isCampaign, LOOKS } from "./words";

const TABS = [
  { id: "game", label: "Game" },
  { id: "numbers", label: "Numbers" },
  { id: "file", label: "File" },
];
const CHOICE_LABELS: Record<string, string | undefined> = {
  ask: "Miniatures or dice",
  dice: "Dice only",
  random: "By chance",
  hand: "By hand",
};

function picking(prompt: string, pick: string): Action {
  return { kind: "answer", prompt, answer: { pick } };
}

function optionRow({ id, label, choices, range }: OptionRule, options: Options): Row {
  const value = options[id];
  const set = (words: string, to: string, more: Partial<Cell>): Cell =>
    button(
      words,
      { kind: "answer", prompt: "option:design", answer: { fields: { option: { pick: id }, text: { text: to } } } },
      more,
    );
  if (choices)
    return [
      text(label, "plain", 70),
      ...choices.map((own) => set(CHOICE_LABELS[own] ?? own, own, { tone: own === value ? "chosen" : "plain" })),
    ];
  if (id === "players") {
    const counts = [2, 3, 4, 5, 6, 7, 8].map((count) =>
      set(`${count}`, `${count}`, { tone: count === value ? "chosen" : "plain" }),
    );
    return [text(label, "plain", 70), ...counts];
  }
  if (!range)
    return [
      set(`${label}: ${value === true ? "on" : "off"}`, value === true ? "off" : "on", {
        tone: value === true ? "chosen" : "plain",
      }),
    ];
  const title = `${label}, from ${range[0]} to ${range[1]}`;
  return [
    button(`${label}: ${value}`, {
      kind: "write",
      prompt: "option:design",
      title,
      initial: `${value}`,
      fields: { option: { pick: id } },
    }),
  ];
}

function playerRows({ view, seated }: Screen<CloneWars>, colour: Colour): Row[] {
  const war = view.game;
  const army = isCampaign(war) ? armyOf(colour) : undefined;
  const { tone } = LOOKS[colour];
  if (army === undefined) return [[text(COLOUR_NAMES[colour], tone, 56), ...playerButtons(view, BOTS, colour)]];
  const lent = war.lent.includes(army);
  const people = seated(colour);
  const name = text(
    `${COLOUR_NAMES[army]}, for ${FACTION_NAMES[FACTION[army]]}${people.length > 0 ? `: ${people[0]}` : ""}`,
    tone,
  );
  const share = button(`${COLOUR_NAMES[ALLY[army]]} runs it`, picking("share:design", army), {
    width: 104,
    tone: lent ? "chosen" : "plain",
  });
  return [[name, share], lent ? [] : playerButtons(view, BOTS, colour)];
}

/** The options that shape a game come first, and the rest are under Numbers. */
function isPlain({ id, range }: OptionRule, war: WarView): boolean {
  return !range || !isCampaign(war) || id === "roundLimit";
}

export function setupSheet(screen: Screen<CloneWars>): Sheet | undefined {
  const { view, draft, seated } = screen;
  const war = view.game;
  if (war.phase !== "design") return undefined;
  const { settings } = war;
  const tab = draft.setup ?? "game";
  const colours = coloursIn(settings);
  const optionRows = (plain: boolean): Row[] =>
    OPTION_RULES.filter((rule) => (rule.game ?? settings.game) === settings.game && isPlain(rule, war) === plain).map(
      (rule) => optionRow(rule, settings.options),
    );
  const game = (id: string, label: string): Cell =>
    button(label, picking("game:design", id), { tone: id === settings.game ? "chosen" : "plain" });
  const pages: Record<string, () => Row[]> = {
    game: () => [
      [game("campaign", "The campaign"), game("tournament", "The tournament")],
      ...optionRows(true),
      ...colours.flatMap((colour) => playerRows(screen, colour)),
    ],
    numbers: () => [
      line(isCampaign(war) ? "Click a number to change it." : "A tournament's numbers are all under Game.", "dim"),
      ...optionRows(false),
    ],
    file: () => [
      line(
        "The links, the Order 66 numbers and many costs are stand-ins. If you own the boxed game, copy the campaign file, correct it and paste it back.",
      ),
      [
        button("Copy the campaign file", { kind: "document", id: "campaign" }),
        ...writeButton(promptOf(view.prompts, "file:design"), "Paste a campaign file"),
      ],
      [
        button("Read the rules", { kind: "document", id: "rules" }),
        ...writeButton(promptOf(view.prompts, "name:design"), "Rename the game", {}, { initial: settings.name }),
      ],
      [button("Run the self-check", { kind: "check" })],
    ],
  };
  const empty = colours.filter(
    (colour) =>
      seated(colour).length === 0 && botOf(view, colour) === undefined && !war.lent.some((army) => army === colour),
  );
  const start = (label: string, picks: readonly Colour[], more: Partial<Cell>): Row => [
    button(label, { kind: "answer", prompt: "start", answer: { picks } }, more),
  ];
  const filled = `Start, with ${empty.length > 1 ? "bots" : "a bot"} as ${empty.length > 4 ? "all the empty colours" : listed(empty.map((colour) => COLOUR_NAMES[colour]))}`;
  return {
    key: `${tab} ${settings.game}`,
    title: "Set up the Clone Wars",
    head: [tabs("setup", TABS, tab)],
    body: pages[tab](),
    foot:
      empty.length === 0
        ? [start("Start", [], { tone: "primary" })]
        : [start(filled, empty, { tone: "primary" }), start("Start, and keep the empty seats for people", [], {})],
  };
}
