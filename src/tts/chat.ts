// Messages. A player's own `print` and `broadcast` are safe even when the seat has just emptied.
import { harmless } from "../lib/text";
import { PALETTE } from "../shell/ui/palette";
import { tintOf } from "./board/tint";

/** In the chat alone. */
export function note(player: Player, text: string): void {
  player.print(text, tintOf(PALETTE.text));
}

/** Across that player's screen, and in the chat. */
export function tell(player: Player, text: string): void {
  player.broadcast(text, tintOf(PALETTE.holo));
}

/** A reason may quote a paste or a fault, brackets and all. */
export function warn(player: Player, reason: string): void {
  player.broadcast(harmless(reason), tintOf(PALETTE.warn));
}

export function announce(text: string): void {
  broadcastToAll(text, tintOf(PALETTE.holo));
}
