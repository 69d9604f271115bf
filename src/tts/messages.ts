// Orders and replies at the table, for game masters who never touch a terminal.
import type { Kinds } from "../engine/game";
import { mayKnow } from "../engine/log";
import type { Party } from "../engine/prompt";
import { today } from "../lib/dates";
import { ordersFor } from "../shell/messages/orders";
import { applyReply, receiptText } from "../shell/messages/reply";
import type { Campaign } from "./campaign";
import { warn } from "./chat";
import { showDocument } from "./documents";
import { beforeChange, publish } from "./publish";
import { stirDice } from "./seeds";

export function showOrders<K extends Kinds>(campaign: Campaign<K>, player: Player, actor: Party, side: Party): void {
  const { session, mode, seats } = campaign;
  const text = mayKnow(actor, side) ? ordersFor(session, mode.messages, side, today()).text : undefined;
  const title = `${seats.nameOfRole(side)}'s orders. They are secret: send them to that side alone.`;
  showDocument(player, text === undefined ? undefined : { title, text });
}

/** Says whether it was applied. What comes back to copy is the receipt, and the orders that follow from it. */
export function takeReply<K extends Kinds>(
  campaign: Campaign<K>,
  player: Player,
  actor: Party,
  side: Party,
  reply: string,
): boolean {
  const { session, mode, seats } = campaign;
  if (!mayKnow(actor, side)) return false;
  const was = beforeChange(campaign);
  stirDice(session);
  const receipt = applyReply(session, mode.messages, side, reply, today());
  if (!receipt.ok) {
    warn(player, receipt.reason);
    return false;
  }
  if (receipt.value.undone.length > 0) publish(campaign, player, receipt.value.undone, was, "Undone: ");
  publish(campaign, player, receipt.value.news, was);
  const text = `${receiptText(session, side, receipt.value)}\n\n${ordersFor(session, mode.messages, side, today()).text}`;
  showDocument(player, { title: `Send this back to ${seats.nameOfRole(side)} alone.`, text });
  return true;
}
