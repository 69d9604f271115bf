// The panels and pieces of the Clone Wars, as the table asks for them.
import type { View } from "../../../engine/view";
import { writeJson } from "../../../lib/json-write";
import { lastOf } from "../../../lib/memo";
import type { Document, Parcel, Presenter } from "../../../shell/mode";
import type { DocumentName } from "../../../shell/ui/action";
import { campaignDocument } from "../../../shell/ui/seat-panel";
import { type Briefing, briefingText } from "../rules/battle/briefing";
import { briefingOf } from "../rules/battle/terms";
import { writeCampaign } from "../setup/campaign-file";
import type { Settings } from "../setup/settings";
import type { CloneWars } from "../view";
import { boardOf, trailOf } from "./board";
import type { CaseContents } from "./case";
import { SEAT_PANEL } from "./command-sheet";
import { dropOn, reachOf, receiveCode, touchOf } from "./gestures";
import { CASE_SPOT, OVERVIEW } from "./places";
import { rulebook } from "./rulebook";
import { setupSheet } from "./setup-sheet";
import { status, summary } from "./status";

function briefingNumbered({ game }: View<CloneWars>, number: string): Briefing | undefined {
  const battle = game.battles.find((own) => `${own.number}` === number);
  return battle && briefingOf(game.settings, battle);
}

function document(view: View<CloneWars>, { id, battle = 0 }: DocumentName): Document | undefined {
  const { settings } = view.game;
  if (id === "campaign") return campaignDocument(writeCampaign(settings));
  if (id === "rules") return rulebook(settings);
  const briefing = briefingNumbered(view, `${battle}`);
  return briefing && { title: briefing.title, text: briefingText(briefing) };
}

function parcel(view: View<CloneWars>, number: string): Parcel | undefined {
  const briefing = briefingNumbered(view, number);
  if (!briefing) return undefined;
  const contents: CaseContents = { campaign: view.campaign, briefing };
  return { name: `Dispatch case of battle ${number}`, state: writeJson({ contents }), ...CASE_SPOT };
}

/** The table asks at the start of every turn. */
const pagesOf = lastOf((settings: Settings) => [rulebook(settings)]);

export const PRESENTER: Presenter<CloneWars> = {
  status,
  setup: setupSheet,
  seat: (screen) => (screen.view.game.phase === "design" ? SEAT_PANEL.waiting(screen) : SEAT_PANEL.display(screen)),
  summary,
  board: boardOf,
  trail: trailOf,
  reach: reachOf,
  drop: dropOn,
  touch: touchOf,
  receive: receiveCode,
  document,
  parcel,
  notebook: ({ game }) => pagesOf(game.settings),
  shot: () => OVERVIEW,
};
