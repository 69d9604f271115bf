// Galactic Conquest's panels and pieces, as the table asks for them.
import { battleTitle, briefingText, type Briefing } from "../../../battles/briefing";
import { caseState, listDocument } from "../../../battles/hand-off";
import { refitSheet } from "../../../battles/refit/sheet";
import type { View } from "../../../engine/view";
import type { Document, Parcel, Presenter } from "../../../shell/mode";
import type { Screen } from "../../../shell/ui/screen";
import { campaignDocument } from "../../../shell/ui/seat-panel";
import type { Panel, Sheet } from "../../../shell/ui/sheet";
import { writeCampaign } from "../setup/campaign-file";
import type { Conquest } from "../view";
import { battleSheet } from "./battle-sheet";
import { boardOf, stagedPieces } from "./board";
import { SEAT_PANEL } from "./command-sheet";
import { dropOn, reachOf, receiveCode, touchOf } from "./gestures";
import { caseSpot, overview } from "./places";
import { rulebook } from "./rulebook";
import { seatContext } from "./seat";
import { setupSheet } from "./setup-sheet";
import { statusSheet } from "./status-sheet";
import { tourSheet } from "./tour";
import { sideOf } from "./words";

/** They fit a 1366 by 768 screen beside the game's own menus. */
const PANELS: readonly Panel[] = [
  {
    id: "status",
    audience: "everyone",
    anchor: "UpperCenter",
    x: -50,
    y: -56,
    width: 620,
    height: 150,
    texts: 8,
    buttons: 3,
  },
  {
    id: "setup",
    audience: "host",
    anchor: "UpperRight",
    x: -8,
    y: -120,
    width: 410,
    height: 640,
    texts: 20,
    buttons: 60,
  },
  {
    id: "command",
    audience: "seats",
    anchor: "UpperRight",
    x: -8,
    y: -120,
    width: 390,
    height: 640,
    texts: 28,
    buttons: 40,
  },
  {
    id: "desk",
    audience: "seats",
    anchor: "UpperLeft",
    x: 64,
    y: -184,
    width: 560,
    height: 576,
    texts: 40,
    buttons: 56,
  },
  { id: "tour", audience: "seats", anchor: "UpperLeft", x: 64, y: -56, width: 252, height: 300, texts: 2, buttons: 3 },
];

/** What needs room: a list being checked or changed, else a battle. */
function seatSheet(screen: Screen<Conquest>): Sheet | undefined {
  const seat = seatContext(screen);
  const { war, side, prompts, draft } = seat;
  const office = SEAT_PANEL.running(screen);
  if (office !== undefined || screen.view.ending) return office;
  const open = war.refits.filter((refit) => refit.side === side && seat.prompt(refit.id) !== undefined);
  const refit = open.find(({ purpose }) => purpose === "stage") ?? open.find(() => true);
  if (refit) return refitSheet(refit, prompts, draft);
  return battleSheet(seat);
}

function sheet(panel: string, screen: Screen<Conquest>): Sheet | undefined {
  if (panel === "status") return statusSheet(screen);
  if (panel === "setup") return setupSheet(screen);
  if (panel === "tour") return tourSheet(seatContext(screen));
  if (screen.view.game.phase === "design") return undefined;
  return panel === "command" ? SEAT_PANEL.sheet(screen) : seatSheet(screen);
}

function briefingNumbered({ game }: View<Conquest>, number: string): Briefing | undefined {
  return game.battles.find((battle) => `${battle.number}` === number)?.briefing;
}

function document(view: View<Conquest>, id: string): Document | undefined {
  const { settings } = view.game;
  const [kind, number, corner] = id.split(":");
  if (kind === "campaign") return campaignDocument(writeCampaign(settings));
  if (kind === "rules") return rulebook(settings);
  const briefing = briefingNumbered(view, number);
  if (!briefing) return undefined;
  return kind === "list"
    ? listDocument(briefing, corner === "0" ? 0 : 1)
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

export const PRESENTER: Presenter<Conquest> = {
  panels: PANELS,
  sheet,
  board: boardOf,
  secrets: stagedPieces,
  reach: reachOf,
  drop: dropOn,
  touch: touchOf,
  receive: receiveCode,
  document,
  parcel,
  notebook: ({ game }) => [rulebook(game.settings)],
  shot: ({ game }) => overview(game.planets),
};
