// The host's panel, before the campaign begins.
import { choiceRows, SetupSheet } from "../../../shell/setup/setup-sheet";
import type { Screen } from "../../../shell/ui/screen";
import type { Row, Sheet } from "../../../shell/ui/sheet";
import { button, line, pickButton, promptOf } from "../../../shell/ui/widgets";
import { SETUP } from "../setup/campaign-file";
import { GAME_LABELS, GAMES, PLAYER_LABELS, PLAYERS } from "../setup/settings";
import { ORDER, SIDE_NAMES } from "../setup/units";
import type { Candor } from "../view";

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
  const setup = new SetupSheet(SETUP, settings, draft);
  const players = PLAYERS.map((value) => ({ value, label: PLAYER_LABELS[value] }));
  const games = GAMES.map((value) => ({ value, label: GAME_LABELS[value] }));
  const rows = (): Row[] => [
    line(`Fight for the five areas of one star system. After ${settings.options.turns} turns, victory points decide.`),
    line("Who plays", "heading"),
    ...choiceRows(players, settings.players, (pick) => setup.set("players", { pick })),
    ...(settings.players === "both" ? [] : [line("The admiral", "heading"), ...setup.presetRows()]),
    line("Battles", "heading"),
    line("Each can be auto-resolved, or fought in any space game. A briefing has stand-in lists for:", "dim"),
    ...choiceRows(games, settings.game, (pick) => setup.set("game", { pick })),
    ...setup.optionRows("autoResolve"),
  ];
  const file = setup.filePage(
    "A campaign file holds these choices and every rule, as text that can be kept or shared.",
  );
  const pages = [{ id: "game", label: "Campaign", rows }, setup.rulesPage(), file];
  return setup.sheet(`Set up ${settings.name}`, pages, [
    ...seatRows(screen),
    pickButton(start, "start", { tone: "primary" }),
  ]);
}
