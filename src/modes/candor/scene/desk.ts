// What a seat's sheets are made from.
import type { Prompt } from "../../../engine/prompt";
import type { Draft, Outlook } from "../../../engine/scene";
import type { View } from "../../../engine/session";
import { actingSide } from "../../../shell/ui/seats";
import { SIDES, type Side } from "../units";
import type { SystemView } from "../view";
import type { Candor } from "../world";

/** @noSelf */
export interface Desk {
  readonly view: View<Candor>;
  readonly system: SystemView;
  readonly draft: Draft;
  /** The side that the seat plays, or that the game master acts for. A spectator has none. */
  readonly side?: Side;
  /** That side's, or a guest's, open prompt with this verb. */
  readonly prompt: (verb: string) => Prompt | undefined;
}

export function deskOf(outlook: Outlook<Candor>): Desk {
  const { view, draft } = outlook;
  const { side, prompts } = actingSide(outlook, SIDES, "rebels");
  return {
    view,
    system: view.game,
    draft,
    side,
    prompt: (verb) => prompts.find((prompt) => prompt.verb === verb),
  };
}
