// The page under More: documents, cameras, who plays, and the mode's own settings.
import type { Kinds } from "../../engine/game";
import { GM, type Party } from "../../engine/prompt";
import { GM_KEY, GM_MENU } from "./game-master-sheet";
import type { Page, SeatPanelParts } from "./page";
import type { Screen } from "./screen";
import { playerRows } from "./seats";
import { button, drafting, grid, optionButtons, promptOf } from "./widgets";

export const OPEN_GM_SHEET = drafting(GM_KEY, GM_MENU);
const SCREENSHOT = button(
  "Take a screenshot",
  { kind: "screenshot" },
  { tip: "Hides the panels and frames the map for ten seconds." },
);

export function morePage<K extends Kinds>(parts: SeatPanelParts<K>, screen: Screen<K>, side: Party | undefined): Page {
  const { view } = screen;
  const sides = parts.sides(view);
  const common = [
    button("Read the rules", { kind: "document", id: "rules" }, { tip: "They are in the Notebook too." }),
    button("Copy the campaign file", { kind: "document", id: "campaign" }),
    ...parts.sights(view).map(({ name, at }) => button(`Look at ${name}`, { kind: "look", at })),
    SCREENSHOT,
  ];
  if (side === undefined) return { body: grid(common, 2) };
  const own = [
    button("Pack an archive", { kind: "archive" }, { tip: "Carries the campaign to a newer version of the mod." }),
    ...optionButtons(promptOf(view.prompts, `concede:${side}`), { tone: "bad" }),
  ];
  return {
    body: [
      view.viewer === GM ? [] : [button("Messages and corrections", OPEN_GM_SHEET)],
      ...grid([...common, ...own], 2),
      ...playerRows(view, sides, parts.bots),
      ...parts.more(screen),
    ],
  };
}
