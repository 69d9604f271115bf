// The Candor campaign's panels and pieces, as the table asks for them.
import type { View } from "../../../engine/view";
import type { Document, Parcel, Presenter } from "../../../shell/mode";
import { gameMasterSheet } from "../../../shell/ui/game-master-sheet";
import type { Screen } from "../../../shell/ui/screen";
import { campaignDocument } from "../../../shell/ui/seat-panel";
import type { Panel, Sheet } from "../../../shell/ui/sheet";
import { standInList } from "../rules/stand-ins";
import { writeCampaign } from "../setup/campaign-file";
import { SIDES } from "../setup/units";
import type { Candor } from "../view";
import { battleSheet } from "./battle-sheet";
import { boardOf } from "./board";
import { SEAT_PANEL, SIDE_LOOKS } from "./command-sheet";
import { dropOn, reachOf, receiveCode, touchOf } from "./gestures";
import { briefingDocument, caseState } from "./hand-off";
import { CASE_SPOT, OVERVIEW } from "./places";
import { rulebook } from "./rulebook";
import { seatContext } from "./seat";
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

function seatSheet(screen: Screen<Candor>): Sheet | undefined {
  const seat = seatContext(screen);
  // The admiral gets no messages, and has no say in a correction.
  const sides = SIDE_LOOKS.filter(({ id }) => !seat.system[id].admiral || id === seat.view.viewer);
  return (seat.side === undefined ? undefined : gameMasterSheet(screen, sides)) ?? battleSheet(seat);
}

function sheet(panel: string, screen: Screen<Candor>): Sheet | undefined {
  if (panel === "status") return statusSheet(screen);
  if (panel === "setup") return setupSheet(screen);
  if (screen.view.game.phase === "design") return undefined;
  return panel === "command" ? SEAT_PANEL.sheet(screen) : seatSheet(screen);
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
