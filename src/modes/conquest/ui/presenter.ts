// Galactic Conquest's panels and pieces, as the table asks for them.
import { battleTitle, type Briefing, briefingText } from "../../../battles/briefing";
import { caseState, listDocument } from "../../../battles/hand-off";
import type { View } from "../../../engine/view";
import { lastOf } from "../../../lib/memo";
import type { Document, Parcel, Presenter } from "../../../shell/mode";
import type { DocumentName } from "../../../shell/ui/action";
import type { SeatDisplay } from "../../../shell/ui/display";
import type { Screen } from "../../../shell/ui/screen";
import { campaignDocument } from "../../../shell/ui/seat-panel";
import { grid } from "../../../shell/ui/widgets";
import { writeCampaign } from "../setup/campaign-file";
import type { Settings } from "../setup/settings";
import type { Conquest } from "../view";
import { boardOf, stagedPieces } from "./board";
import { SEAT_PANEL } from "./command-sheet";
import { dropOn, reachOf, receiveCode, touchOf } from "./gestures";
import { trailOf } from "./lines";
import { caseSpot, overview } from "./places";
import { rulebook } from "./rulebook";
import { setupSheet } from "./setup-sheet";
import { status } from "./status";
import { summary } from "./summary";
import { sideOf } from "./words";

function briefingNumbered({ game }: View<Conquest>, number: string): Briefing | undefined {
  return game.battles.find((battle) => `${battle.number}` === number)?.briefing;
}

function document(view: View<Conquest>, { id, battle = 0, corner }: DocumentName): Document | undefined {
  const { settings } = view.game;
  if (id === "campaign") return campaignDocument(writeCampaign(settings));
  if (id === "rules") return rulebook(settings);
  const briefing = briefingNumbered(view, `${battle}`);
  if (!briefing) return undefined;
  return id === "list"
    ? listDocument(briefing, corner === 0 ? 0 : 1)
    : { title: battleTitle(briefing), text: briefingText(briefing) };
}

function parcel(view: View<Conquest>, number: string): Parcel | undefined {
  const briefing = briefingNumbered(view, number);
  if (!briefing) return undefined;
  const { x, z } = caseSpot(sideOf(view.viewer) ?? view.game.active);
  return {
    name: `Dispatch case of battle ${number}`,
    state: caseState(view.campaign, view.game.settings.name, briefing),
    x,
    z,
  };
}

function waiting(screen: Screen<Conquest>): SeatDisplay {
  const display = SEAT_PANEL.waiting(screen);
  if (!screen.view.commanders || !display.prompt) return display;
  return { prompt: { ...display.prompt, rows: grid(SEAT_PANEL.seatButtons(screen, "Sit as").slice(0, -1), 4) } };
}

const notebook = lastOf((settings: Settings) => [rulebook(settings)]);

export const PRESENTER: Presenter<Conquest> = {
  status,
  setup: setupSheet,
  seat: (screen) => (screen.view.game.phase === "design" ? waiting(screen) : SEAT_PANEL.display(screen)),
  summary,
  board: boardOf,
  trail: trailOf,
  secrets: stagedPieces,
  reach: reachOf,
  drop: dropOn,
  touch: touchOf,
  receive: receiveCode,
  document,
  parcel,
  notebook: ({ game }) => notebook(game.settings),
  shot: ({ game }) => overview(game.settings.planets),
};
