// Tells a player why nothing was done.
import type { Kinds } from "../engine/game";
import { clipped, harmless } from "../lib/text";
import { GM_KEY, REFUSAL_KEY } from "../shell/ui/game-master-sheet";
import type { Campaign } from "./campaign";
import { warn } from "./chat";

/** A broadcast fades, so the game master's sheet keeps the reason too, where it can be read and copied. */
export function turnDown<K extends Kinds>(campaign: Campaign<K>, player: Player, reason: string): void {
  warn(player, reason);
  const copy = campaign.copyFor(player);
  if ((campaign.drafts.of(copy)[GM_KEY] ?? "") === "") return;
  campaign.drafts.set(copy, { [REFUSAL_KEY]: clipped(harmless(reason), 1500) });
  campaign.drawPanels(copy);
}
