// What a seat's sheets are made from.
import type { Party, Prompt } from "../../../engine/prompt";
import type { Draft, Outlook } from "../../../engine/scene";
import type { View } from "../../../engine/session";
import { promptOf } from "../../../engine/widgets";
import { actingSide } from "../../../shell/ui/seats";
import { playersOf } from "../settings";
import type { Skirmish, SkirmishView } from "../world";

/** @noSelf */
export interface Desk {
  readonly view: View<Skirmish>;
  readonly game: SkirmishView;
  readonly draft: Draft;
  /** The player in the seat, or the one whom the game master acts for. A spectator has none. */
  readonly side?: Party;
  /** That player's prompt with this verb. */
  readonly prompt: (verb: string) => Prompt | undefined;
}

export function deskOf(outlook: Pick<Outlook<Skirmish>, "view" | "draft">): Desk {
  const { view, draft } = outlook;
  const { side } = actingSide(outlook, playersOf(view.game.settings));
  return { view, game: view.game, draft, side, prompt: (verb) => promptOf(view.prompts, `${verb}:${side ?? ""}`) };
}
