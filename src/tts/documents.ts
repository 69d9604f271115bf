// Text for a person to copy. Lua has no clipboard, and a dialog goes to one player alone.
import type { Kinds } from "../engine/game";
import { type Party, PUBLIC } from "../engine/prompt";
import type { Session } from "../engine/session";
import { joined } from "../lib/native";
import { recapText } from "../shell/messages/recap";
import type { Document } from "../shell/mode";
import type { Campaign } from "./campaign";
import { note, warn } from "./chat";
import { EVERYONE } from "./panels/copies";

/** Unity draws nothing for a text of much over 16,000 characters. */
const PAGE = 12000;

export function showDocument(player: Player, document: Document | undefined, next?: () => void): void {
  if (!document) {
    warn(player, "That is no longer on offer.");
    return;
  }
  // A dialog may cut a long title short.
  if (document.title.length > 80) note(player, document.title);
  player.showMemoDialog(document.title, document.text, () => next?.());
}

/** The whole log, newest page first. */
export function showHistory<K extends Kinds>(player: Player, session: Session<K>, viewer: Party): void {
  const history = session.history(viewer);
  if (!history.ok) {
    warn(player, history.reason);
    return;
  }
  const entries = history.value;
  const showFrom = (last: number): void => {
    const lines: string[] = [];
    let [at, size, count] = [last, 0, 0];
    for (; at >= 0 && size < PAGE; at--) {
      lines[count] = session.rules.describe(entries[at]);
      size += lines[count++].length + 1;
    }
    const title = at >= 0 ? "The log. OK shows the page before." : "The log, from its start";
    showDocument(player, { title, text: joined(lines.reverse(), "\n") }, at >= 0 ? () => showFrom(at) : undefined);
  };
  showFrom(entries.length - 1);
}

export function showRecap<K extends Kinds>(campaign: Campaign<K>, player: Player): void {
  const text = recapText(campaign.session, campaign.mode.presenter.status(campaign.screen(PUBLIC, EVERYONE)));
  showDocument(player, { title: "A recap to paste into chat. It holds no secret.", text });
}
