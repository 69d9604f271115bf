// What a seat's sheets are made from.
import { GM, type Party, type Prompt } from "../../../engine/prompt";
import type { Draft, Outlook, Row, Sheet } from "../../../engine/scene";
import type { View } from "../../../engine/session";
import { promptOf } from "../../../engine/widgets";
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

export type Parts = Pick<Sheet, "head" | "body"> & { readonly foot?: readonly Row[] };

export function deskOf({ view, draft }: Pick<Outlook<Skirmish>, "view" | "draft">): Desk {
  const players = playersOf(view.game.settings);
  const playing = (party: Party | undefined): Party | undefined => players.find((own) => own === party);
  const side =
    view.viewer === GM ? (playing(draft.acting) ?? playing(view.awaited[0]?.side) ?? players[0]) : playing(view.viewer);
  return { view, game: view.game, draft, side, prompt: (verb) => promptOf(view.prompts, `${verb}:${side ?? ""}`) };
}
