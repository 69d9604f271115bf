// Orders and replies at the table, for game masters who never touch a terminal.
import { today } from "../engine/dates";
import type { Kinds } from "../engine/game";
import { mayKnow } from "../engine/log";
import { ordersFor } from "../engine/post";
import type { Party } from "../engine/prompt";
import { applyReply, receiptText } from "../engine/reply";
import type { Campaign } from "./campaign";
import { warn } from "./chat";
import { showDocument } from "./documents";
import { publish, standing } from "./publish";
import { stirDice } from "./seeds";

export function showOrders<K extends Kinds>(campaign: Campaign<K>, player: Player, actor: Party, side: Party): void {
  const { session, mode, seats } = campaign;
  const text = mayKnow(actor, side) ? ordersFor(session, mode.post, side, today()).text : undefined;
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
  const was = standing(campaign);
  stirDice(session);
  const receipt = applyReply(session, mode.post, side, reply, today());
  if (!receipt.ok) {
    warn(player, receipt.reason);
    return false;
  }
  if (receipt.value.undone.length > 0) publish(campaign, player, receipt.value.undone, was, "Undone: ");
  publish(campaign, player, receipt.value.news, was);
  const text = `${receiptText(session, side, receipt.value)}\n\n${ordersFor(session, mode.post, side, today()).text}`;
  showDocument(player, { title: `Send this back to ${seats.nameOfRole(side)} alone.`, text });
  return true;
}
