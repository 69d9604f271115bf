// The Candor campaign's panels and pieces, as the table asks for them.
import type { View } from "../../../engine/view";
import type { Document, Parcel, Presenter } from "../../../shell/mode";
import type { DocumentName } from "../../../shell/ui/action";
import { campaignDocument } from "../../../shell/ui/seat-panel";
import { standInList } from "../rules/stand-ins";
import { writeCampaign } from "../setup/campaign-file";
import { SIDES } from "../setup/units";
import type { Candor } from "../view";
import { boardOf, trailOf } from "./board";
import { SEAT_PANEL } from "./command-sheet";
import { dropOn, reachOf, receiveCode, touchOf } from "./gestures";
import { briefingDocument, caseState } from "./hand-off";
import { CASE_SPOT, OVERVIEW } from "./places";
import { rulebook } from "./rulebook";
import { setupSheet } from "./setup-sheet";
import { status, summary } from "./status";

function document({ game }: View<Candor>, { id, corner }: DocumentName): Document | undefined {
  const { settings, briefing } = game;
  if (id === "rules") return rulebook(settings.options);
  if (id === "campaign") return campaignDocument(writeCampaign(settings));
  const side = corner === undefined ? undefined : SIDES[corner];
  return briefing && (side === undefined ? briefingDocument(briefing) : standInList(briefing, settings.game, side));
}

function parcel({ game, campaign }: View<Candor>, number: string): Parcel | undefined {
  const { briefing, settings } = game;
  if (!briefing || `${briefing.number}` !== number) return undefined;
  return { name: `Dispatch case of battle ${number}`, state: caseState(campaign, settings, briefing), ...CASE_SPOT };
}

export const PRESENTER: Presenter<Candor> = {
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
  notebook: ({ game }) => [rulebook(game.settings.options)],
  shot: () => OVERVIEW,
};
