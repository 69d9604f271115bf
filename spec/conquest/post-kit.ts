// Plays by message, as a game master and two players who never meet do.
import type { Party } from "../../src/engine/prompt";
import { loadSave, SaveWriter } from "../../src/engine/save";
import { CONQUEST } from "../../src/modes/conquest/conquest";
import { MESSAGES } from "../../src/modes/conquest/messages/messages";
import { ordersFor } from "../../src/shell/messages/orders";
import { applyReply, receiptText } from "../../src/shell/messages/reply";
import { canonical, freeze, reasonOf, valueOf } from "../engine/kit";
import type { War } from "./kit";

/** 2027-01-15. */
export const TODAY = 20833;

export const orders = (war: War, party: Party, day = TODAY) => ordersFor(war.session, MESSAGES, party, day).text;
export const stateOf = (war: War) => canonical(war.session.state);

/** The receipt. */
export function say(war: War, party: Party, reply: string, day = TODAY): string {
  freeze(war.session.state);
  return receiptText(war.session, party, valueOf(applyReply(war.session, MESSAGES, party, reply, day)));
}

/** Why a reply is refused. It must leave the whole save as it was. */
export function refused(war: War, party: Party, reply: string, day = TODAY): string {
  const saved = () => new SaveWriter(war.session).write({});
  const before = saved();
  const reason = reasonOf(applyReply(war.session, MESSAGES, party, reply, day));
  expect(saved()).toBe(before);
  return reason;
}

export function reload(war: War): War {
  war.session = valueOf(loadSave(CONQUEST, new SaveWriter(war.session).write({}))).session;
  return war;
}
