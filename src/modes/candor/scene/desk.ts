// What a seat's sheets are made from.
import { GM, type Prompt } from "../../../engine/prompt";
import type { Draft, Outlook } from "../../../engine/scene";
import type { View } from "../../../engine/session";
import { sideOf, type Side } from "../units";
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

export function deskOf({ view, draft }: Outlook<Candor>): Desk {
  const followed = sideOf(draft.acting) ?? sideOf(view.awaited[0]?.side) ?? "rebels";
  const side = view.viewer === GM ? followed : sideOf(view.viewer);
  const prompts = view.prompts.filter((prompt) => view.viewer !== GM || prompt.side === side);
  return {
    view,
    system: view.game,
    draft,
    side,
    prompt: (verb) => prompts.find(({ id }) => id.startsWith(`${verb}:`)),
  };
}
