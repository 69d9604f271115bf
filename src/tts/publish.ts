// After each change to the game: redraw, tell everyone the news that they may know, and call whoever is awaited.
import { askedOf } from "../engine/commanders";
import type { Entry, Kinds } from "../engine/game";
import { botOf, type GmRecords } from "../engine/gm-records";
import { mayKnow } from "../engine/log";
import { GM, PUBLIC } from "../engine/prompt";
import { today } from "../lib/dates";
import { isCorrectionId } from "../shell/gm/corrections";
import { standingText } from "../shell/messages/recap";
import { look } from "./board/camera";
import type { Campaign } from "./campaign";
import { note, tell } from "./chat";
import { postNews } from "./discord/news-desk";
import { reviewSeats } from "./seating";

/** What has to be remembered from before the change. */
export interface BeforeChange {
  readonly begun: boolean;
  readonly awaited: readonly string[];
  readonly distance: number;
  readonly office: GmRecords;
}

export function beforeChange<K extends Kinds>(campaign: Campaign<K>): BeforeChange {
  const view = campaign.view(PUBLIC);
  const begun = campaign.begun();
  const distance = begun ? 0 : campaign.mode.presenter.shot(view).distance;
  return {
    begun,
    awaited: view.awaited.map((own) => askedOf(own) + own.text),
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

export function publish<K extends Kinds>(
  campaign: Campaign<K>,
  actor: Player | undefined,
  news: readonly Entry<K["event"]>[],
  was: BeforeChange,
  prefix = "",
): void {
  const { seats, mode } = campaign;
  campaign.changed(true);
  const { office } = campaign.session.state;
  campaign.drafts.prune((prompt) => isCorrectionId(prompt) || campaign.session.isOpen(prompt));
  if (!campaign.begun()) seats.bound = [];
  if (campaign.begun() !== was.begun || office.rulings !== was.office.rulings)
    reviewSeats(campaign, was.begun ? "ruling" : "start");
  if (!was.begun) afterDesign(campaign, was);
  // House rules change between rounds, and so just before a turn is marked.
  else if (office.marks !== was.office.marks) campaign.writeRules();
  if (prefix === "") campaign.scene.ping(news, actor);
  campaign.drawBoard();
  campaign.drawPanels();
  const { awaited, ending } = campaign.view(PUBLIC);
  for (const listener of Player.getPlayers()) {
    const role = seats.roleOf(listener);
    for (const entry of news) if (mayKnow(role, entry.audience)) note(listener, prefix + mode.rules.describe(entry));
    const call = awaited.find(
      (own) => mayKnow(role, askedOf(own)) && role !== GM && !was.awaited.includes(askedOf(own) + own.text),
    );
    if (office.motion && office.motion !== was.office.motion && campaign.session.mayDecide(role, office.motion)) {
      tell(listener, "A proposal waits for your answer.");
    }
    if (ending) tell(listener, standingText(campaign.session));
    else if (call && botOf(office, role) === undefined && listener.color !== actor?.color)
      tell(listener, `The game waits on you: ${seats.nameOfRole(role)} is ${call.text}.`);
  }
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
