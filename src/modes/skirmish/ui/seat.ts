// What a seat's sheets are made from.
import { checkingPage } from "../../../battles/report-rows";
import { reportPrompts } from "../../../battles/reporting";
import type { Party, Prompt } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import type { Draft } from "../../../shell/ui/action";
import type { Page } from "../../../shell/ui/page";
import type { Screen } from "../../../shell/ui/screen";
import { actingSide } from "../../../shell/ui/seats";
import { promptOf } from "../../../shell/ui/widgets";
import { nameOf, playersOf } from "../setup/settings";
import type { Skirmish, SkirmishView } from "../view";
import type { Bout, Sortie } from "../world";

/** @noSelf */
export interface SeatContext {
  readonly view: View<Skirmish>;
  readonly game: SkirmishView;
  readonly draft: Draft;
  /** The player in the seat, or the one whom the game master acts for. A spectator has none. */
  readonly side?: Party;
  /** That player's prompt with this verb. */
  readonly prompt: (verb: string) => Prompt | undefined;
}

export function seatContext(screen: Pick<Screen<Skirmish>, "view" | "draft">): SeatContext {
  const { view, draft } = screen;
  const { side } = actingSide(screen, playersOf(view.game.settings));
  return { view, game: view.game, draft, side, prompt: (verb) => promptOf(view.prompts, `${verb}:${side ?? ""}`) };
}

/** A filed report, which `rows` tell, and what the seat can do about it. */
export function reportedPage(
  { view, side }: SeatContext,
  number: number,
  battle: Bout | Sortie,
  account: readonly string[],
): Page {
  // The game master has every player's prompts, and a skirmish's name no battle.
  const prompts = reportPrompts(view.prompts.filter((prompt) => prompt.side === side));
  return checkingPage({ viewer: view.viewer, number, battle, prompts, nameOf, summary: () => account.join(" ") });
}
