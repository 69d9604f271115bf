// What a seat's sheets are made from.
import type { Prompt } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import { lastOf } from "../../../lib/memo";
import type { Draft } from "../../../shell/ui/action";
import type { Screen } from "../../../shell/ui/screen";
import { actingSide } from "../../../shell/ui/seats";
import { type Side, SIDES } from "../setup/units";
import type { Candor, SystemView } from "../view";

/** @noSelf */
export interface SeatContext {
  readonly view: View<Candor>;
  readonly system: SystemView;
  readonly draft: Draft;
  readonly whenKnown: Screen<Candor>["whenKnown"];
  /** The side that the seat plays, or that the game master acts for. A spectator has none. */
  readonly side?: Side;
  /** That side's, or a guest's. */
  readonly prompts: readonly Prompt[];
  /** The one of those with this verb. */
  readonly prompt: (verb: string) => Prompt | undefined;
}

export const seatContext = lastOf((screen: Screen<Candor>): SeatContext => {
  const { view, draft } = screen;
  const { side, prompts } = actingSide(screen, SIDES, "rebels");
  return {
    view,
    system: view.game,
    draft,
    whenKnown: screen.whenKnown,
    side,
    prompts,
    prompt: (verb) => prompts.find((prompt) => prompt.verb === verb),
  };
});
