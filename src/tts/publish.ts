// After each change to the game: redraw, tell everyone the news that they may know, and call whoever is awaited.
import { askedOf } from "../engine/commanders";
import type { Entry, Kinds } from "../engine/game";
import { botOf, type GmRecords } from "../engine/gm-records";
import { mayKnow } from "../engine/log";
import { GM, PUBLIC } from "../engine/prompt";
import type { View } from "../engine/view";
import { today } from "../lib/dates";
import { isCorrectionId } from "../shell/gm/corrections";
import { standingText } from "../shell/messages/recap";
import { look } from "./board/camera";
import type { Campaign } from "./campaign";
import { note, tell } from "./chat";
import { postNews } from "./discord/news-desk";
import { reviewSeats } from "./seating";

const FEW_NEWS = 6;

/** What has to be remembered from before the change. */
export interface BeforeChange {
  readonly begun: boolean;
  readonly awaited: View<Kinds>["awaited"];
  readonly distance: number;
  readonly office: GmRecords;
}

export function beforeChange<K extends Kinds>(campaign: Campaign<K>): BeforeChange {
  const view = campaign.view(PUBLIC);
  const begun = campaign.begun();
  const distance = begun ? 0 : campaign.mode.presenter.shot(view).distance;
  return {
    begun,
    awaited: view.awaited,
    distance,
    office: campaign.session.state.office,
  };
}

/** The map may have been designed anew. Cameras follow only a big change, not every planet that is dragged. */
function afterDesign<K extends Kinds>(campaign: Campaign<K>, was: BeforeChange): void {
  campaign.writeRules();
  campaign.warmUp();
  const shot = campaign.mode.presenter.shot(campaign.view(PUBLIC));
  if (!campaign.begun() && Math.abs(shot.distance - was.distance) < was.distance / 4) return;
  for (const player of Player.getPlayers()) look(player, shot);
}

function newlyAwaited<K extends Kinds>(campaign: Campaign<K>, was: BeforeChange): View<K>["awaited"] {
  const { awaited } = campaign.view(PUBLIC);
  return awaited.filter((own) => !was.awaited.some((old) => old.text === own.text && askedOf(old) === askedOf(own)));
}

function tellEveryone<K extends Kinds>(
  campaign: Campaign<K>,
  actor: string | undefined,
  news: readonly Entry<K["event"]>[],
  was: BeforeChange,
  prefix: string,
): void {
  const { seats, session } = campaign;
  const { office } = session.state;
  const { ending } = campaign.view(PUBLIC);
  const texts = news.map((entry) => prefix + session.rules.describe(entry));
  const calls = newlyAwaited(campaign, was);
  for (const { player, color, role } of seats.everyone()) {
    for (let at = 0; at < news.length; at++) if (mayKnow(role, news[at].audience)) note(player, texts[at]);
    const call = calls.find((own) => role !== GM && mayKnow(role, askedOf(own)));
    if (office.motion && office.motion !== was.office.motion && session.mayDecide(role, office.motion))
      tell(player, "A proposal waits for your answer.");
    if (ending) tell(player, standingText(session));
    else if (call && botOf(office, role) === undefined && color !== actor)
      tell(player, `The game waits on you: ${seats.nameOfRole(role)} is ${call.text}.`);
  }
}

/** `prefix` marks news that was undone. A change that `isLong` has taken most of its frame, so the drawing starts in the next. */
export function publish<K extends Kinds>(
  campaign: Campaign<K>,
  actor: Player | undefined,
  news: readonly Entry<K["event"]>[],
  was: BeforeChange,
  { prefix = "", isLong = news.length > FEW_NEWS }: { prefix?: string; isLong?: boolean } = {},
): void {
  const { seats } = campaign;
  campaign.changed(true);
  const { office } = campaign.session.state;
  campaign.drafts.prune((prompt) => isCorrectionId(prompt) || campaign.session.isOpen(prompt));
  if (!campaign.begun()) seats.bound = [];
  const isReseated = campaign.begun() !== was.begun || office.rulings !== was.office.rulings;
  if (isReseated) reviewSeats(campaign, was.begun ? "ruling" : "start");
  if (!was.begun) afterDesign(campaign, was);
  // House rules change between rounds, and so just before a turn is marked.
  else if (office.marks !== was.office.marks) campaign.writeRules();
  seats.whileSeated(() => {
    if (prefix === "") campaign.scene.ping(news, actor);
    // Any player can lock a piece, and no event says so.
    campaign.pieces.isUnlockDue ||= newlyAwaited(campaign, was).length > 0;
    // Whoever has lost a role loses its secrets at once.
    if (isReseated && was.begun) campaign.drawAll();
    else campaign.drawInTurn(actor && campaign.copyFor(actor), actor !== undefined && was.begun && !isLong);
    tellEveryone(campaign, actor?.color, news, was, prefix);
  });
  postNews(campaign, news, prefix !== "");
  campaign.onPublished?.();
}

/** Lets the date have its effect, and shows that. */
export function passTime<K extends Kinds>(campaign: Campaign<K>): void {
  if (campaign.session.today === today()) return;
  const was = beforeChange(campaign);
  const passed = campaign.session.catchUp(today());
  if (passed?.ok) publish(campaign, undefined, passed.news, was);
}
