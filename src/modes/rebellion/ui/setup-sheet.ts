// The host's panel before the war.
import { SetupSheet } from "../../../shell/setup/setup-sheet";
import type { Screen } from "../../../shell/ui/screen";
import { playerRows } from "../../../shell/ui/seats";
import type { Row, Sheet } from "../../../shell/ui/sheet";
import { line, pickButton, promptOf } from "../../../shell/ui/widgets";
import { BOTS } from "../bots/bots";
import { SETUP } from "../setup/settings";
import type { Rebellion } from "../view";
import { SIDE_LOOKS } from "./command-sheet";

export function setupSheet({ view, draft }: Screen<Rebellion>): Sheet | undefined {
  const design = promptOf(view.prompts, "design");
  if (!design) return undefined;
  const setup = new SetupSheet(SETUP, view.game.settings, draft);
  const rows = (): Row[] => [
    line("The Empire hunts a hidden base. The Rebels must keep it until time meets their reputation."),
    ...setup.optionRows("setup"),
    ...playerRows(view, SIDE_LOOKS, BOTS),
  ];
  const file = setup.filePage("A campaign file holds the name and the set-up, as text that can be kept or shared.");
  const start = pickButton(design, "start", { tone: "primary" });
  return setup.sheet("Set up the war", [{ id: "game", label: "Game", rows }, file], [start]);
}
