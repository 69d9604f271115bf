// What a seat's sheets are made from.
import type { Refit } from "../../../battles/refit/refit";
import type { Prompt } from "../../../engine/prompt";
import type { View } from "../../../engine/view";
import { lastOf } from "../../../lib/memo";
import type { Draft } from "../../../shell/ui/action";
import type { Screen } from "../../../shell/ui/screen";
import { actingSide, type SideLook } from "../../../shell/ui/seats";
import { promptOf } from "../../../shell/ui/widgets";
import { type Side, SIDE_NAMES, SIDES } from "../setup/settings";
import type { Conquest, WarView } from "../view";

/** @noSelf */
export interface SeatContext {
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

export const seatContext = lastOf((screen: Screen<Conquest>): SeatContext => {
  const { view, draft } = screen;
  const { side, prompts } = actingSide(screen, SIDES, view.game.active);
  return { view, war: view.game, draft, side, prompts, prompt: (id) => promptOf(prompts, id) };
});

/** The list that the seat is asked to check or to change. A pasted one comes first. */
export function openRefit({ view, war, side, prompt }: SeatContext): Refit | undefined {
  if (view.ending || war.refits.length === 0) return undefined;
  const open = war.refits.filter((refit) => refit.side === side && prompt(refit.id) !== undefined);
  return open.find(({ purpose }) => purpose === "stage") ?? open.find(() => true);
}
