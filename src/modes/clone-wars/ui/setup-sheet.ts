// The host's panel before play: the game, who plays, the options and the campaign file.
import { botOf } from "../../../engine/gm-records";
import { listed } from "../../../lib/text";
import { choiceRows, SetupSheet } from "../../../shell/setup/setup-sheet";
import type { Screen } from "../../../shell/ui/screen";
import { playerButtons } from "../../../shell/ui/seats";
import type { Cell, Row, Sheet } from "../../../shell/ui/sheet";
import { button, text } from "../../../shell/ui/widgets";
import { BOTS } from "../bots/bots";
import { coloursIn } from "../rules/design";
import { SETUP } from "../setup/campaign-file";
import { ALLY, armyOf, type Colour, COLOUR_NAMES, FACTION, FACTION_NAMES } from "../setup/colours";
import type { CloneWars } from "../view";
import { isCampaign, LOOKS } from "./words";

const GAME_CHOICES = [
  { value: "campaign", label: "The campaign", help: "Four colours fight for the galaxy, two on each side." },
  { value: "tournament", label: "The tournament", help: "Up to eight players claim systems, each with one squad." },
];
const FILE =
  "The links, the Order 66 numbers and many costs are stand-ins. If you own the boxed game, copy the campaign file, correct it and paste it back.";

function playerRows({ view, seated }: Screen<CloneWars>, colour: Colour): Row[] {
  const war = view.game;
  const army = isCampaign(war) ? armyOf(colour) : undefined;
  const { tone } = LOOKS[colour];
  if (army === undefined) return [[text(COLOUR_NAMES[colour], tone, 64), ...playerButtons(view, BOTS, colour)]];
  const lent = war.lent.includes(army);
  const people = seated(colour);
  const name = text(
    `${COLOUR_NAMES[army]}, for ${FACTION_NAMES[FACTION[army]]}${people.length > 0 ? `: ${people[0]}` : ""}`,
    tone,
  );
  const share = button(
    `${COLOUR_NAMES[ALLY[army]]} runs it`,
    { kind: "answer", prompt: "share:design", answer: { pick: army } },
    {
      width: 104,
      tone: lent ? "chosen" : "plain",
    },
  );
  return [[name, share], lent ? [] : playerButtons(view, BOTS, colour)];
}

export function setupSheet(screen: Screen<CloneWars>): Sheet | undefined {
  const { view, draft, seated } = screen;
  const war = view.game;
  if (war.phase !== "design") return undefined;
  const { settings } = war;
  const setup = new SetupSheet(SETUP, settings, draft);
  const colours = coloursIn(settings);
  const rows = (): Row[] => [
    ...choiceRows(GAME_CHOICES, settings.game, (pick) => setup.set("game", { pick })),
    ...setup.buttonsFor("battles"),
    ...setup.optionRows(isCampaign(war) ? "setUp" : "players"),
    ...colours.flatMap((colour) => playerRows(screen, colour)),
  ];
  const empty = colours.filter(
    (colour) =>
      seated(colour).length === 0 && botOf(view, colour) === undefined && !war.lent.some((army) => army === colour),
  );
  const start = (label: string, picks: readonly Colour[], more: Partial<Cell>): Row => [
    button(label, { kind: "answer", prompt: "start", answer: { picks } }, more),
  ];
  const filled = `Start, with ${empty.length > 1 ? "bots" : "a bot"} as ${empty.length > 4 ? "all the empty colours" : listed(empty.map((colour) => COLOUR_NAMES[colour]))}`;
  const foot =
    empty.length === 0
      ? [start("Start", [], { tone: "primary" })]
      : [start(filled, empty, { tone: "primary" }), start("Start, and keep the empty seats for people", [], {})];
  const pages = [{ id: "game", label: "Game", rows }, setup.rulesPage(), setup.filePage(FILE)];
  return setup.sheet("Set up the Clone Wars", pages, foot);
}
