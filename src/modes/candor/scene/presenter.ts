// The Candor campaign's panels and pieces, as the table asks for them.
import type { Document, Outlook, Panel, Parcel, Presenter, Sheet } from "../../../engine/scene";
import type { View } from "../../../engine/session";
import { campaignDocument } from "../../../shell/ui/seat-panel";
import { gameMasterSheet } from "../../../shell/ui/game-master-sheet";
import { briefingDocument, caseState } from "../battle/hand-off";
import { standInList } from "../battle/stand-ins";
import { writeCampaign } from "../setup/campaign-file";
import { SIDES } from "../units";
import type { Candor } from "../world";
import { battleSheet } from "./battle-sheet";
import { boardOf } from "./board";
import { SEAT_PANEL, SIDE_LOOKS } from "./command-sheet";
import { deskOf } from "./desk";
import { dropOn, reachOf, receiveCode, touchOf } from "./gestures";
import { CASE_SPOT, OVERVIEW } from "./places";
import { rulebook } from "./rulebook";
import { setupSheet } from "./setup-sheet";
import { statusSheet } from "./status-sheet";

const RIGHT = { anchor: "UpperRight", x: -8, y: -120, width: 390, height: 640 } as const;

/** They fit a 1366 by 768 screen beside the game's own menus. */
const PANELS: readonly Panel[] = [
  {
    id: "status",
    audience: "everyone",
    anchor: "UpperCenter",
    x: -50,
    y: -56,
    width: 620,
    height: 120,
    texts: 6,
    buttons: 3,
  },
  { id: "setup", audience: "host", ...RIGHT, texts: 20, buttons: 26 },
  { id: "command", audience: "seats", ...RIGHT, texts: 28, buttons: 34 },
  {
    id: "desk",
    audience: "seats",
    anchor: "UpperLeft",
    x: 64,
    y: -160,
    width: 580,
    height: 600,
    texts: 36,
    buttons: 60,
  },
];

function deskSheet(outlook: Outlook<Candor>): Sheet | undefined {
  const desk = deskOf(outlook);
  // The admiral gets no messages, and has no say in a correction.
  const sides = SIDE_LOOKS.filter(({ id }) => !desk.system[id].admiral || id === desk.view.viewer);
  return (desk.side === undefined ? undefined : gameMasterSheet(outlook, sides)) ?? battleSheet(desk);
}

function sheet(panel: string, outlook: Outlook<Candor>): Sheet | undefined {
  if (panel === "status") return statusSheet(outlook);
  if (panel === "setup") return setupSheet(outlook);
  if (outlook.view.game.phase === "design") return undefined;
  return panel === "command" ? SEAT_PANEL.sheet(outlook) : deskSheet(outlook);
}

function document({ game }: View<Candor>, id: string): Document | undefined {
  const { settings, briefing } = game;
  if (id === "rules") return rulebook(settings.options);
  if (id === "campaign") return campaignDocument(writeCampaign(settings));
  const side = SIDES.find((own) => id === `list:${own}`);
  return briefing && (side === undefined ? briefingDocument(briefing) : standInList(briefing, settings.game, side));
}

function parcel({ game, campaign }: View<Candor>, number: string): Parcel | undefined {
  const { briefing, settings } = game;
  if (!briefing || `${briefing.number}` !== number) return undefined;
  return { name: `Dispatch case of battle ${number}`, state: caseState(campaign, settings, briefing), ...CASE_SPOT };
}

export const PRESENTER: Presenter<Candor> = {
  panels: PANELS,
  sheet,
  board: boardOf,
  reach: reachOf,
  drop: dropOn,
  touch: touchOf,
  receive: receiveCode,
  document,
  parcel,
  notebook: ({ game }) => [rulebook(game.settings.options)],
  shot: () => OVERVIEW,
};
