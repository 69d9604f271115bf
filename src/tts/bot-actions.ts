// What players ask of bots: to take a side, to give it back, or to advise.
import { sideOfParty } from "../engine/commanders";
import type { Kinds } from "../engine/game";
import { mayKnow } from "../engine/log";
import type { Party } from "../engine/prompt";
import { adviceFor } from "../shell/bots/advice";
import { handOver } from "../shell/gm/bot-seats";
import type { Action } from "../shell/ui/action";
import type { Campaign } from "./campaign";
import { warn } from "./chat";
import { beforeChange, publish } from "./publish";
import { isHost } from "./seats";

/** The host rules on a side whose people are away, as on who may take their seat. */
function mayDispose<K extends Kinds>(campaign: Campaign<K>, player: Player, party: Party, side: Party): boolean {
  return (
    mayKnow(party, sideOfParty(side)) ||
    (isHost(player) && (!campaign.begun() || campaign.seats.playersOf(side).length === 0))
  );
}

export function changeBot<K extends Kinds>(
  campaign: Campaign<K>,
  player: Player,
  party: Party,
  { side, bot }: Action & { kind: "bot" },
): void {
  if (!mayDispose(campaign, player, party, side)) {
    const name = campaign.seats.nameOfRole(side);
    return warn(player, `That is for ${name}'s players or the game master, or for the host while they are away.`);
  }
  const was = beforeChange(campaign);
  const verdict = handOver(campaign.session, party, side, bot);
  if (verdict.ok) publish(campaign, player, verdict.news, was);
  else warn(player, verdict.reason);
}

/** The adviser's answer, which the player is asked about first. */
export function adviceAction<K extends Kinds>({ session }: Campaign<K>, party: Party, side: Party): Action {
  if (!mayKnow(party, sideOfParty(side))) return { kind: "explain", text: "That advice is for another side." };
  const advice = adviceFor(session, sideOfParty(party) === side ? party : side);
  if (!advice.ok) return { kind: "explain", text: advice.reason };
  const { reply, text } = advice.value;
  return { kind: "answer", prompt: reply.prompt, answer: reply.answer, offer: `${text} Do it?` };
}
