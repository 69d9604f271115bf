// What a seat's sheets are made from.
import { lastOf } from "../../../engine/memo";
import { GM, type Prompt } from "../../../engine/prompt";
import type { Draft, Outlook } from "../../../engine/scene";
import type { View } from "../../../engine/session";
import { promptOf } from "../../../engine/widgets";
import type { Side } from "../setup/settings";
import type { WarView } from "../view";
import type { Conquest } from "../world";
import { sideOf } from "./words";

/** @noSelf */
export interface Desk {
  readonly view: View<Conquest>;
  readonly war: WarView;
  readonly draft: Draft;
  /** The side that the seat plays, or that the game master acts for. A spectator has none. */
  readonly side?: Side;
  /** That side's, or a guest's. */
  readonly prompts: readonly Prompt[];
  readonly prompt: (id: string) => Prompt | undefined;
}

export const deskOf = lastOf(({ view, draft }: Outlook<Conquest>): Desk => {
  const followed = sideOf(draft.acting) ?? sideOf(view.awaited[0]?.side) ?? view.game.active;
  const side = view.viewer === GM ? followed : sideOf(view.viewer);
  const prompts = view.viewer === GM ? view.prompts.filter((prompt) => prompt.side === side) : view.prompts;
  return { view, war: view.game, draft, side, prompts, prompt: (id) => promptOf(prompts, id) };
});
