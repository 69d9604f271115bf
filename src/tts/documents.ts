// Text for a person to copy. Lua has no clipboard, and a dialog goes to one player alone.
import type { Kinds } from "../engine/game";
import { type Party, PUBLIC } from "../engine/prompt";
import type { Session } from "../engine/session";
import { joined, spend } from "../lib/native";
import { accept, type Result } from "../lib/result";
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

/** A page that ends with the entry `last`, or with the newest, and the place of the entry before it. */
export function pageOfLog<K extends Kinds>(
  session: Session<K>,
  viewer: Party,
  last?: number,
): Result<Document & { readonly before: number }> {
  const history = session.history(viewer);
  if (!history.ok) return history;
  const entries = history.value;
  const lines: string[] = [];
  let [at, size, count] = [Math.min(last ?? entries.length, entries.length - 1), 0, 0];
  for (; at >= 0 && size < PAGE; at--) {
    spend(0.2);
    lines[count] = session.rules.describe(entries[at]);
    size += lines[count++].length + 1;
  }
  const title = at >= 0 ? "The log. OK shows the page before." : "The log, from its start";
  return accept({ title, text: joined(lines.reverse(), "\n"), before: at });
}

export function showRecap<K extends Kinds>(campaign: Campaign<K>, player: Player): void {
  const text = recapText(campaign.session, campaign.mode.presenter.status(campaign.screen(PUBLIC, EVERYONE)));
  showDocument(player, { title: "A recap to paste into chat. It holds no secret.", text });
}
