// What a seat's sheets are made from.
import { lastOf } from "../../../engine/memo";
import type { Prompt } from "../../../engine/prompt";
import type { Draft, Outlook } from "../../../engine/scene";
import type { View } from "../../../engine/session";
import { promptOf } from "../../../engine/widgets";
import { actingSide, type SideLook } from "../../../shell/ui/seats";
import { SIDE_NAMES, SIDES, type Side } from "../setup/settings";
import type { WarView } from "../view";
import type { Conquest } from "../world";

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

export const SIDE_LOOKS = SIDES.map((id): SideLook<Side> => ({ id, label: SIDE_NAMES[id], tone: id }));

export const deskOf = lastOf((outlook: Outlook<Conquest>): Desk => {
  const { view, draft } = outlook;
  const { side, prompts } = actingSide(outlook, SIDES, view.game.active);
  return { view, war: view.game, draft, side, prompts, prompt: (id) => promptOf(prompts, id) };
});
