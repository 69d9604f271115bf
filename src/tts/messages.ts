// Orders and replies at the table, for game masters who never touch a terminal.
import { sideOfParty } from "../engine/commanders";
import type { Kinds } from "../engine/game";
import { mayKnow } from "../engine/log";
import { GM, type Party } from "../engine/prompt";
import { today } from "../lib/dates";
import { cutAt } from "../lib/text";
import { ordersFor } from "../shell/messages/orders";
import { applyReply, previewText, receiptText } from "../shell/messages/reply";
import { briefFor } from "../shell/news/brief";
import { paged, unpinged } from "../shell/news/pages";
import type { Campaign } from "./campaign";
import { showDocument } from "./documents";
import { beforeChange, passTime, publish } from "./publish";
import { turnDown } from "./refusals";
import { stirDice } from "./seeds";
import { forgetRefused, keepRefused, showBox } from "./text-box";

/** Wraps a dialog's callback, so that it checks again who is answering. */
type Later = (run: (player: Player, text: string) => void) => (text: string) => void;

/** Each in a dialog of its own, so that it can be copied whole. */
function showInTurn(player: Player, title: string, texts: readonly string[], at = 0): void {
  const more = at + 1 < texts.length;
  const count = texts.length > 1 ? ` Message ${at + 1} of ${texts.length}.${more ? " OK shows the next." : ""}` : "";
  showDocument(
    player,
    { title: title + count, text: texts[at] },
    more ? () => showInTurn(player, title, texts, at + 1) : undefined,
  );
}

export function showOrders<K extends Kinds>(
  { session, mode }: Campaign<K>,
  player: Player,
  actor: Party,
  party: Party,
  short: boolean,
): void {
  if (!mayKnow(actor, sideOfParty(party))) return showDocument(player, undefined);
  const brief = short ? briefFor(session, mode.messages, party, today()) : undefined;
  const texts = brief ? [brief.text, ...brief.lists] : [ordersFor(session, mode.messages, party, today()).text];
  showInTurn(player, `Secret: for ${session.nameOf(party)} alone.`, texts);
}

/** Shows how the reply is understood, and applies it on OK. What comes back is the receipt, and then the next orders. */
export function askForReply<K extends Kinds>(
  campaign: Campaign<K>,
  first: Player,
  actor: Party,
  party: Party,
  later: Later,
): void {
  const { session, mode } = campaign;
  if (!mayKnow(actor, sideOfParty(party))) return showDocument(first, undefined);
  const name = session.nameOf(party);
  const box = { id: `reply ${party}`, title: `Paste ${name}'s reply`, long: true };

  const apply = (player: Player, reply: string): void => {
    const was = beforeChange(campaign);
    const receipt = applyReply(session, mode.messages, party, reply, today());
    if (!receipt.ok) return turnDown(campaign, player, receipt.reason);
    forgetRefused(player);
    if (receipt.value.undone.length > 0) publish(campaign, player, receipt.value.undone, was, { prefix: "Undone: " });
    publish(campaign, player, receipt.value.news, was, { isLong: true });
    const { text, lists } = briefFor(session, mode.messages, party, today());
    showInTurn(player, `Send this back to ${name} alone.`, [
      ...paged(cutAt(unpinged(receiptText(session, party, receipt.value)), "\n")),
      text,
      ...lists,
    ]);
  };

  /** The game may move on while the dialog is open, so OK counts only for what was shown. */
  const preview = (player: Player, reply: string, shown?: string): void => {
    passTime(campaign);
    stirDice(session);
    const trial = applyReply(session, mode.messages, party, reply, today(), actor === GM ? "dry" : "wary");
    keepRefused(player, box, reply);
    if (!trial.ok) return turnDown(campaign, player, trial.reason);
    const text = previewText(trial.value);
    if (text === shown) return apply(player, reply);
    const title = `${shown === undefined ? "Nothing is applied yet" : "The game has moved on"}. OK applies ${name}'s reply like this.`;
    player.showMemoDialog(
      title,
      text,
      later((again) => preview(again, reply, text)),
    );
  };
  showBox(
    first,
    box,
    later((player, reply) => preview(player, reply)),
  );
}
